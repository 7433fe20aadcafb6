#include "base/flags.h"
#include "base/numbers.h"
#include "scratch.h"

#include <string.h>

typedef struct Call {
    bool good, mute, has_scale;
    int scale, gravity;
    uint64_t seed;
    const char *file, *folder;
    Problem problem;
    char line[200];
} Call;

static void call_with(Call *call, const char *line)
{
    *call = (Call){0};
    const Flag flags[] = {
        {"--mute", .on = &call->mute},
        {"--scale", .number = &call->scale, .low = -2, .high = 8, .given = &call->has_scale},
        {"--gravity", .number = &call->gravity, .words = GRAVITY_NAMES},
        {"--seed", .seed = &call->seed},
        {"--folder", .text = &call->folder},
        {.text = &call->file},
    };
    char *arguments[16];
    int count = 0;
    snprintf(call->line, sizeof call->line, "%s", line);
    for (char *word = strtok(call->line, " "); word != NULL; word = strtok(NULL, " ")) {
        arguments[count++] = word;
    }
    call->good = flags_read(flags, COUNT_OF(flags), count, arguments, &call->problem);
}

TEST(values_follow_a_space_or_an_equals_sign)
{
    Call call;
    call_with(&call,
              "--mute a.txt --scale -2 --gravity=left --folder=x=y --seed 18446744073709551615");
    assert_true(call.good && call.mute && call.has_scale);
    assert_int_equal(call.scale, -2);
    assert_int_equal(call.gravity, GRAVITY_LEFT);
    assert_true(call.seed == UINT64_MAX);
    assert_string_equal(call.file, "a.txt");
    assert_string_equal(call.folder, "x=y");
    call_with(&call, "-");
    assert_true(call.good && !call.mute && !call.has_scale);
    assert_string_equal(call.file, "-");
}

TEST(a_bad_call_is_told_what_would_do)
{
    static const char *const cases[][2] = {
        {"--mut", "unknown option --mut"},
        {"-x", "unknown option -x"},
        {"--mute=1", "--mute: takes no value"},
        {"--scale", "--scale: needs a value"},
        {"--scale=", "--scale: needs a value"},
        {"--folder --mute", "--folder: needs a value"},
        {"--scale 9", "from -2 to 8"},
        {"--scale 2x", "from -2 to 8"},
        {"--scale 4294967298", "from -2 to 8"},
        {"--seed -1", "from 0 to 18446744073709551615"},
        {"--seed 18446744073709551616", "from 0 to 18446744073709551615"},
        {"--gravity in", "\"in\" is not one of: down, up, left, right"},
        {"a b", "unexpected argument \"b\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Call call;
        call_with(&call, cases[i][0]);
        assert_false(call.good);
        assert_mentions(call.problem.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_follow_a_space_or_an_equals_sign),
        cmocka_unit_test(a_bad_call_is_told_what_would_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
