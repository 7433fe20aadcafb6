/* zombie-chef-lab: the game's rules without its window, for testers and scripts. */
#include "base/numbers.h"
#include "commands.h"
#include "os/arguments.h"
#include "os/terminal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct LabCommand {
    const char *name;
    int (*run)(int count, char *const *arguments, Problem *problem);
    const char *usage, *purpose;
} LabCommand;

static const LabCommand COMMANDS[] = {
    {"chains", lab_chains, "[FILE]",
     "List each board's chains. With no FILE, read standard input."},
    {"settle", lab_settle, "[--gravity down|up|left|right] [FILE]",
     "Let each board fall and clear until it has no chain, and print it."},
    {"play", lab_play,
     "--mode arcade|story|truck|daily|puzzle [--night N] [--difficulty easy|normal|hard]\n"
     "       --bot idle|masher|novice|regular|expert|shooter|junk|hasty|planner --seed N\n"
     "       [--turns] [--record FILE]",
     "Have a bot play one game with the starting gear, and print the result as JSON."},
    {"match", lab_match, "--bots NAME,NAME[,...] --seed N [--record FILE]",
     "Have two to four bots play a Cook-off, and print the result as JSON. NAME+2 has a handicap."},
    {"join", lab_join,
     "HOST:PORT --room CODE [--players N] --bot NAME[,...] [--record FILE] [--speed N]",
     "Have up to three bots play one Cook-off online. The first to name a room opens it."},
    {"verify", lab_verify, "FILE",
     "Play a replay or a match again, check it, and print the result as JSON."},
    {"puzzles", lab_puzzles, "[FILE]",
     "Prove the par and the idea of each Cold Storage puzzle, or check and solve your own."},
    {"balance", lab_balance, "[--seed N] [--runs N] [--only PART] [--json]",
     "Have bots play campaigns, Arcade runs and matches, and check the balance targets."},
    {"bench", lab_bench, "[--seed N] [--json]",
     "Time the searches, the rules, and checking and seeking a replay."},
};

static void describe(const LabCommand *command, FILE *out)
{
    fprintf(out, "  %s %s\n      %s\n", command->name, command->usage, command->purpose);
}

static void print_help(FILE *out)
{
    fputs("Usage: zombie-chef-lab COMMAND [OPTIONS]\n\n", out);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        describe(&COMMANDS[i], out);
    }
    fputs("  --help, --version\n\n"
          "A board is seven lines of seven cells: B H I A L E S, * for a shell, . for empty.\n"
          "Exit status: 0 done, 1 a check failed, 2 a bad call or bad input.\n",
          out);
}

static bool is_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static int run(int count, char *const *arguments, Problem *problem)
{
    const char *name = arguments[0];
    for (int i = 0; i < count; i++) {
        if (is_help(arguments[i])) {
            print_help(stdout);
            return EXIT_SUCCESS;
        }
    }
    if (strcmp(name, "--version") == 0) {
        puts("zombie-chef-lab " ZC_VERSION);
        return EXIT_SUCCESS;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i].name) == 0) {
            return COMMANDS[i].run(count - 1, arguments + 1, problem);
        }
    }
    problem_set(problem, "unknown command \"%.60s\"; --help lists them", name);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    os_prepare_streams();
    char *const *arguments = os_arguments(&argc, argv);
    if (argc < 2) {
        print_help(stderr);
        return EXIT_BAD_INPUT;
    }
    Problem problem = {"failed"};
    int status = run(argc - 1, arguments + 1, &problem);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        problem_set(&problem, "standard output: %s", strerror(errno));
        status = EXIT_BAD_INPUT;
    }
    if (status != EXIT_SUCCESS) {
        fprintf(stderr, "zombie-chef-lab: %s\n", problem.text);
    }
    return status;
}
