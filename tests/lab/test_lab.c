/* The lab tool, run as a script would run it. */
#include "base/numbers.h"
#include "store/replay_file.h"
#include "store/scratch.h"
#include "system/process.h"

#include <stdlib.h>
#include <string.h>

#define IDLE_GAME "play --mode arcade --bot idle --seed 1"
#define INSTALLED_LAB "prefix/bin/lab.exe"

#define EMPTY_ROW ".......\n"
#define BOARD "HH.....\nH*BB...\n..B....\n" EMPTY_ROW "....E..\n" EMPTY_ROW "LLLL..A\n"
#define CHAINS "B:8,9,10,16 H:0,1,7,8 L:42,43,44,45\n"
#define BLANK_BOARD EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW

/* Runs a program on the file "in", with its output in "out" and "err", and returns its status. */
static int run_program(const char *program, const char *line)
{
    return process_finish(process_start(program, line, ERRORS_TO_FILE));
}

static void assert_file_mentions(const char *path, const char *part)
{
    char *text = scratch_read(path);
    assert_mentions(text, part);
    free(text);
}

static void assert_prints(const char *line, const char *input, const char *output)
{
    scratch_write("in", input);
    assert_int_equal(run_program(TEST_LAB, line), 0);
    assert_file_is("out", output);
    assert_file_is("err", "");
}

static void assert_fails(const char *line, int status, const char *cause)
{
    assert_int_equal(run_program(TEST_LAB, line), status);
    assert_file_mentions("err", cause);
    assert_file_is("out", "");
}

TEST(chains_prints_a_line_for_each_board)
{
    assert_prints("chains", BOARD BLANK_BOARD "\n" BOARD, CHAINS "-\n" CHAINS);
    assert_prints("chains in", BOARD, CHAINS);
    assert_prints("chains -", BOARD, CHAINS);
    assert_prints("chains", "# nothing\n", "");
}

TEST(a_board_reads_the_same_however_it_is_typed)
{
    assert_prints("chains",
                  "\xef\xbb\xbf# né\r\nHH.....\r\nH*BB...\r\n..B....\r\n"
                  ".......\r\n....E..\r\n.......\r\nLLLL..A\r\n",
                  CHAINS);
    assert_prints("chains",
                  "hh.....\nh*bB...\n\n..b....\n  # aside\n.......\n....e..\n.......\nllll..a",
                  CHAINS);
    assert_prints(
        "chains",
        " H H . . . . . \n\tH\t*\tB\tB\t.\t.\t.\n..B....\r.......\r....E..\n.......\nLLLL..A\n \n",
        CHAINS);
}

TEST(a_mistake_in_a_board_names_its_line)
{
    static const char *const cases[][2] = {
        {"#\r\n\r\nBBXBBBB\r\n", "line 3: 'X' is not a cell"},
        {EMPTY_ROW "BBB\n", "line 2: the row has only 3"},
        {EMPTY_ROW "BBB", "line 2: the row has only 3"},
        {"BBBBBBBB\n", "line 1: the row has more than 7"},
        {"....... # aside\n", "line 1: '#' is not a cell"},
        {"\n" EMPTY_ROW EMPTY_ROW, "line 2: the board that starts here has only 2"},
        {"\xff\xfe" EMPTY_ROW, "line 1: byte 0xFF"},
        {"\xef\xbb" EMPTY_ROW, "line 1: byte 0xEF"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("in", cases[i][0]);
        assert_fails("chains in", 2, cases[i][1]);
        assert_fails("settle", 2, cases[i][1]);
    }
}

TEST(settle_falls_each_way_and_cascades)
{
    static const char board[] =
        EMPTY_ROW EMPTY_ROW "..E....\n" EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW;
    assert_prints("settle", board,
                  EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW "..E....\n\n");
    assert_prints("settle --gravity up", board,
                  "..E....\n" EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW "\n");
    assert_prints("settle in --gravity=left", board,
                  EMPTY_ROW EMPTY_ROW "E......\n" EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW "\n");
    assert_prints("settle --gravity right", board,
                  EMPTY_ROW EMPTY_ROW "......E\n" EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW "\n");
    assert_prints("settle", "A......\nA......\nB......\nB......\nB......\nB......\nAA.....\n",
                  BLANK_BOARD "\n");
}

TEST(boards_are_read_across_blocks)
{
    FILE *file = fopen("many", "wb");
    for (int i = 0; i < 3000; i++) {
        fputs(BOARD, file);
    }
    fclose(file);
    assert_int_equal(run_program(TEST_LAB, "chains many"), 0);
    char *output = scratch_read("out");
    assert_int_equal(strlen(output), 3000 * strlen(CHAINS));
    free(output);
}

TEST(verify_prints_what_play_did)
{
    static const char *const calls[] = {
        "play --mode arcade --bot idle --seed 0 --record r.json",
        "play --mode arcade --bot masher --seed 18446744073709551615 --record r.json",
        "play --mode story --night 3 --difficulty hard --bot novice --seed 5 --record r.json",
        "play --mode truck --bot novice --seed 5 --record r.json",
        "play --mode daily --bot novice --seed 20820 --record r.json",
        "play --mode puzzle --night 12 --bot masher --seed 5 --record r.json",
    };
    for (int i = 0; i < COUNT_OF(calls); i++) {
        assert_int_equal(run_program(TEST_LAB, calls[i]), 0);
        char *played = scratch_read("out");
        json_t *result = json_loads(played, 0, NULL);
        assert_int_equal(json_unpack_ex(result, NULL, JSON_VALIDATE_ONLY, "{ss si si si si si ss}",
                                        "outcome", "ticks", "score", "fed", "shot", "money",
                                        "hash"),
                         0);
        assert_prints(calls[i], "", played);
        assert_prints("verify r.json", "", played);
        json_decref(result);
        free(played);
    }
}

TEST(each_outcome_has_its_word)
{
    assert_int_equal(run_program(TEST_LAB, "play --mode story --bot expert --seed 1"), 0);
    assert_file_mentions("out", "\"outcome\": \"won\"");
    assert_file_mentions("out", "\"night\": 1,");
    assert_int_equal(run_program(TEST_LAB, "play --mode arcade --bot idle --seed 1"), 0);
    assert_file_mentions("out", "\"outcome\": \"lost\"");

    Rulebook rulebook;
    load_rulebook(&rulebook);
    Setup setup = rulebook_arcade(&rulebook, &(Gear){0});
    Recording recording;
    record_game(&recording, &(Kitchen){0}, &setup, 1, 100);
    assert_true(replay_file_save(&recording, "r.json", &(Problem){""}));
    recording_free(&recording);
    assert_int_equal(run_program(TEST_LAB, "verify r.json"), 0);
    assert_file_mentions("out", "\"outcome\": \"unfinished\", \"ticks\": 100,");
}

TEST(a_result_names_its_night_or_puzzle_and_otherwise_its_wave)
{
    static const char *const cases[][2] = {
        {"play --mode story --night 7 --bot idle --seed 1", "\"night\": 7,"},
        {"play --mode puzzle --night 40 --bot masher --seed 1", "\"night\": 40,"},
        {"play --mode daily --bot idle --seed 1", "\"wave\": 1,"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(run_program(TEST_LAB, cases[i][0]), 0);
        assert_file_mentions("out", cases[i][1]);
    }
}

TEST(verify_says_when_it_could_not_compare_the_checks)
{
    copy_file(TEST_CORPUS "/1.0.0/replays/story-easy-fun_run.json", "r.json");
    assert_int_equal(run_program(TEST_LAB, "verify r.json"), 0);
    assert_file_mentions("out", "{\"outcome\": \"won\", \"ticks\": 9816, \"score\": 4205,");
    assert_file_mentions("err", "checks weren't compared");
}

TEST(a_replay_that_differs_is_1_and_a_damaged_one_is_2)
{
    assert_int_equal(
        run_program(TEST_LAB, "play --mode arcade --bot idle --seed 1 --record r.json"), 0);
    scratch_edit("r.json", "commands", "['130 fire']");
    assert_fails("verify r.json", 1, "first differs at tick 180");
    scratch_edit("r.json", "ticks", "1e9");
    assert_fails("verify r.json", 2, "r.json: ticks: must be");
}

TEST(a_bad_call_is_2_and_says_why)
{
    static const char *const cases[][2] = {
        {"", "Usage:"},
        {"dance", "unknown command \"dance\""},
        {"chains nowhere", "nowhere: No such file"},
        {"chains .", "Is a directory"},
        {"chains a b", "unexpected argument"},
        {"settle --gravity in", "not one of: down, up, left, right"},
        {"verify", "needs a replay file"},
        {"play --bot idle", "needs --mode --seed"},
        {"play --mode story --night 999 --bot idle --seed 1", "--night: \"999\" is not"},
        {"play --mode arcade --night 1 --bot idle --seed 1",
         "--night doesn't go with --mode arcade"},
        {"play --mode story --night 31 --bot idle --seed 1", "--night must be from 1 to 30"},
        {"play --mode puzzle --difficulty hard --bot idle --seed 1", "--difficulty doesn't go"},
        {"play --mode arcade --bot idle --seed 1 --record no/r.json", "No such file"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(cases[i][0], 2, cases[i][1]);
    }
}

TEST(bench_gives_every_figure_as_json)
{
    static const char *const keys[] = {"chain_search_ns", "move_search_ns", "tick_ns",
                                       "replay_open_ms", "seek_us"};
    assert_int_equal(run_program(TEST_LAB, "bench --json --seed 2"), 0);
    json_t *figures = json_load_file("out", 0, NULL);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_true(json_number_value(json_object_get(figures, keys[i])) > 0);
    }
    json_decref(figures);
}

TEST(help_and_version_go_to_standard_output)
{
    assert_int_equal(run_program(TEST_LAB, "play --help"), 0);
    assert_file_mentions("out", "--bot idle|masher");
    assert_int_equal(run_program(TEST_LAB, "--version"), 0);
    assert_file_mentions("out", "zombie-chef-lab ");
}

TEST(a_replay_may_have_a_greek_name)
{
    assert_int_equal(run_program(TEST_LAB, IDLE_GAME " --record Ζόμπι.json"), 0);
    assert_int_equal(os_path_kind("Ζόμπι.json"), PATH_FILE);
    assert_int_equal(run_program(TEST_LAB, "verify Ζόμπι.json"), 0);
}

static void install_lab(void)
{
    make_folders("prefix/bin");
    copy_file(TEST_LAB, INSTALLED_LAB);
    assert_int_equal(run_program(INSTALLED_LAB, IDLE_GAME), 2);
    assert_file_mentions("err", "assets are in neither");
    copy_files(TEST_ASSETS "/data", "", "prefix/share/zombie-chef/data");
    copy_files(TEST_ASSETS "/puzzles", "", "prefix/share/zombie-chef/puzzles");
}

TEST(an_installed_copy_finds_its_assets)
{
    install_lab();
    assert_int_equal(run_program(INSTALLED_LAB, IDLE_GAME), 0);
}

TEST(an_installed_copy_finds_its_assets_through_a_link)
{
    install_lab();
    make_link(INSTALLED_LAB, "link.exe");
    assert_int_equal(run_program("./link.exe", IDLE_GAME), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(chains_prints_a_line_for_each_board),
        IN_SCRATCH(a_board_reads_the_same_however_it_is_typed),
        IN_SCRATCH(a_mistake_in_a_board_names_its_line),
        IN_SCRATCH(settle_falls_each_way_and_cascades),
        IN_SCRATCH(boards_are_read_across_blocks),
        IN_SCRATCH(verify_prints_what_play_did),
        IN_SCRATCH(each_outcome_has_its_word),
        IN_SCRATCH(a_result_names_its_night_or_puzzle_and_otherwise_its_wave),
        IN_SCRATCH(verify_says_when_it_could_not_compare_the_checks),
        IN_SCRATCH(a_replay_that_differs_is_1_and_a_damaged_one_is_2),
        IN_SCRATCH(a_bad_call_is_2_and_says_why),
        IN_SCRATCH(bench_gives_every_figure_as_json),
        IN_SCRATCH(help_and_version_go_to_standard_output),
        IN_SCRATCH(a_replay_may_have_a_greek_name),
        IN_SCRATCH(an_installed_copy_finds_its_assets),
        IN_SCRATCH(an_installed_copy_finds_its_assets_through_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
