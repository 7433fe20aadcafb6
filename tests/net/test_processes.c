/* zombie-chef-server and the lab's join, as a script would run them: on loopback, on a port that
 * the system picks. Matches that must end are played fast, but every wait is as long as a player's,
 * and the test itself waits only for what the programs say. */
#include "store/scratch.h"
#include "system/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINE_SIZE = 256, MOST_PROGRAMS = 10 };

typedef struct Program {
    Process *process; /* NULL once it has ended */
    char out[LINE_SIZE];
    char line[LINE_SIZE]; /* the latest on its standard error */
} Program;

typedef struct Run {
    void *scratch;
    Program programs[MOST_PROGRAMS];
    int count, port;
} Run;

/* Each has a folder of its own, for its output. */
static Program *start(Run *run, const char *path, const char *arguments)
{
    Program *program = &run->programs[run->count];
    char folder[] = {(char)('a' + run->count++), '\0'};
    make_folders(folder);
    assert_int_equal(chdir(folder), 0);
    program->process = process_start(path, arguments, ERRORS_TO_PIPE);
    assert_int_equal(chdir(".."), 0);
    snprintf(program->out, sizeof program->out, "%s/out", folder);
    return program;
}

static void await_line(Program *program, const char *part)
{
    size_t length = 0;
    for (char byte = 0; process_read(program->process, &byte);) {
        program->line[length] = byte;
        program->line[length + 1] = '\0';
        if (byte == '\n' && strstr(program->line, part) != NULL) {
            return;
        }
        length = byte == '\n' || length + 2 == LINE_SIZE ? 0 : length + 1;
    }
    fail_msg("it never said \"%s\", and ended with: %s", part, program->line);
}

static int finish(Program *program)
{
    int status = process_finish(program->process);
    program->process = NULL;
    return status;
}

static void end(Program *program)
{
    if (program->process != NULL) {
        process_kill(program->process);
        finish(program);
    }
}

static int open_run(void **state)
{
    Run *run = *state = calloc(1, sizeof(Run));
    scratch_enter(&run->scratch);
    Program *server = start(run, TEST_SERVER, "--listen 127.0.0.1 --port 0 --speed 10");
    await_line(server, "Listening on 127.0.0.1:");
    run->port = (int)strtol(strchr(server->line, ':') + 1, NULL, 10);
    return 0;
}

static int close_run(void **state)
{
    Run *run = *state;
    for (int i = 0; i < run->count; i++) {
        end(&run->programs[i]);
    }
    scratch_leave(&run->scratch);
    free(run);
    return 0;
}

static Program *join(Run *run, const char *arguments)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "join 127.0.0.1:%d %s", run->port, arguments);
    return start(run, TEST_LAB, line);
}

/* For the caller to release. */
static json_t *result_of(Program *program)
{
    assert_int_equal(finish(program), 0);
    char *text = scratch_read(program->out);
    json_t *result = json_loads(text, 0, NULL);
    free(text);
    assert_non_null(json_object_get(result, "hash"));
    return result;
}

static void assert_result_is(Program *program, const json_t *expected)
{
    json_t *result = result_of(program);
    assert_true(json_equal(result, expected));
    json_decref(result);
}

static bool has_resigned(const json_t *result, int seat)
{
    return json_is_true(
        json_object_get(json_array_get(json_object_get(result, "seats"), seat), "resigned"));
}

static void assert_bad_call(Program *program, const char *cause)
{
    await_line(program, cause);
    assert_int_equal(finish(program), 2);
}

/* Two rooms at once, to save time. */
static void two_local_seats_play_two_remote_while_another_room_loses_a_client(void **state)
{
    Run *run = *state;
    Program *survivor = join(run, "--room KILLED23 --bot regular");
    await_line(survivor, "In the room");
    Program *victim = join(run, "--room KILLED23 --bot regular");
    await_line(victim, "has begun");
    end(victim);

    Program *pair =
        join(run, "--room four-seat --players 4 --bot idle --bot regular --speed 10 --record m");
    await_line(pair, "In the room");
    assert_bad_call(join(run, "--room FOURSEAT --bot idle,idle,idle"), "the room is full");
    Program *third = join(run, "--room FOURSEAT --bot idle --speed 10");
    Program *fourth = join(run, "--room FOURSEAT --bot idle --speed 10");

    await_line(survivor, "for seat 1");
    json_t *result = result_of(survivor);
    assert_int_equal(json_integer_value(json_object_get(result, "winner")), 0);
    assert_true(has_resigned(result, 1));
    json_decref(result);

    result = result_of(pair);
    assert_result_is(third, result);
    assert_result_is(fourth, result);
    assert_result_is(start(run, TEST_LAB, "verify ../d/m"), result);
    json_decref(result);
}

static void a_killed_host_is_reported(void **state)
{
    Run *run = *state;
    Program *guests[] = {join(run, "--room HOSTDIES --bot regular"),
                         join(run, "--room HOSTDIES --bot regular")};
    await_line(guests[0], "has begun");
    await_line(guests[1], "has begun");
    end(&run->programs[0]);
    for (int i = 0; i < 2; i++) {
        await_line(guests[i], "the host was lost");
        assert_int_equal(finish(guests[i]), 1);
    }
}

static void a_server_that_is_stopped_tells_its_rooms(void **state)
{
    skip_on_windows("signals");
    Run *run = *state;
    Program *guest = join(run, "--room STOPPED2 --bot regular");
    await_line(guest, "In the room");
    process_ask_to_stop(run->programs[0].process, 1);
    assert_int_equal(finish(&run->programs[0]), 0);
    await_line(guest, "the host closed the room");
}

static void bad_calls_name_their_cause(void **state)
{
    Run *run = *state;
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "--listen 127.0.0.1 --port %d", run->port);
    assert_bad_call(start(run, TEST_SERVER, line), "it is in use");
    assert_bad_call(start(run, TEST_SERVER, "--port 65536"), "--port");
    assert_bad_call(join(run, "--room SHORT --bot idle"), "8 letters or digits");
    assert_bad_call(join(run, "--room ABCD2345 --bot idle,idle --bot idle,idle"), "1 to 3");
    assert_bad_call(join(run, "--room ABCD2345 --players 2 --bot idle,idle,idle"), "--players");
    assert_bad_call(join(run, "--bot idle --bot idle --bot idle --bot idle"), "at most 3 times");
    assert_bad_call(start(run, TEST_LAB, "join"), "HOST:PORT --room --bot");
}

#define WITH_SERVER(test) cmocka_unit_test_setup_teardown(test, open_run, close_run)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SERVER(two_local_seats_play_two_remote_while_another_room_loses_a_client),
        WITH_SERVER(a_killed_host_is_reported),
        WITH_SERVER(a_server_that_is_stopped_tells_its_rooms),
        WITH_SERVER(bad_calls_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
