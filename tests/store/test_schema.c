#include "base/numbers.h"
#include "scratch.h"
#include "store/schema.h"

#include <string.h>

typedef struct Crust {
    int baking;
    bool glazed; /* followed by padding */
    uint64_t seed, hash;
} Crust;

typedef struct Pie {
    char id[8], label[13];
    int price, hot, garnish;
    int filling_count, fillings[3];
    int size[2];
    int shares[GRAVITY_COUNT];
    Crust crust;
} Pie;

static const Field CRUST[] = {
    {MEMBER(Crust, baking), AS_SECONDS(1, SECONDS(600)), .initial = SECONDS(20)},
    {MEMBER(Crust, glazed), AS_BOOL},
    {MEMBER(Crust, seed), AS_SEED},
    {MEMBER(Crust, hash), AS_HASH},
    {0},
};

static const Field PIE_FIELDS[] = {
    {MEMBER(Pie, id), AS_ID, REQUIRED},
    {MEMBER(Pie, label), AS_TEXT(3)},
    {MEMBER(Pie, price), AS_INT(-5, 50), .initial = 7},
    {MEMBER(Pie, hot), AS_FLAG, .initial = 1},
    {MEMBER(Pie, garnish), AS_WORD(KIND_NAMES), .initial = NO_WORD},
    {MEMBER(Pie, fillings), AS_LIST(Pie, fillings, filling_count, 0, 3), EACH(AS_WORD(KIND_NAMES))},
    {MEMBER(Pie, size), AS_TUPLE(2), EACH(AS_INT(1, 9), .initial = 2)},
    {MEMBER(Pie, shares), AS_MAP(GRAVITY_COUNT), .words = GRAVITY_NAMES,
     EACH(AS_INT(0, 9), .initial = 1)},
    {MEMBER(Pie, crust), AS_OBJECT(CRUST)},
    {0},
};

static const Field PIE = {.size = sizeof(Pie), AS_OBJECT(PIE_FIELDS)};

static bool read_pie(Pie *pie, const char *text, Problem *problem)
{
    json_t *json = scratch_json(text);
    memset(pie, 0x5a, sizeof *pie);
    bool good = schema_read(&PIE, json, pie, NULL, problem);
    json_decref(json);
    return good;
}

static void assert_round_trip(const Pie *pie)
{
    Pie again;
    memset(&again, 0xa5, sizeof again);
    json_t *json = schema_write(&PIE, pie, NULL);
    assert_true(schema_read(&PIE, json, &again, NULL, &(Problem){""}));
    assert_memory_equal(&again, pie, sizeof again);
    json_decref(json);
}

TEST(what_is_left_out_takes_its_default)
{
    Pie pie;
    assert_true(read_pie(&pie, "{'id': 'p'}", &(Problem){""}));
    assert_true(pie.price == 7 && pie.hot == 1 && pie.garnish == NO_WORD && pie.filling_count == 0);
    assert_true(pie.size[1] == 2 && pie.shares[3] == 1 && pie.crust.baking == 1200);
    assert_round_trip(&pie);
}

TEST(every_type_reads_and_writes_back)
{
    Pie pie;
    assert_true(read_pie(&pie,
                         "{'id': 'pie_2', 'label': 'Zoë', 'price': 5.0, 'hot': false, "
                         "'garnish': 'eye', 'fillings': ['leg', 'arm'], 'size': [3, 4e0], "
                         "'shares': {'left': 9}, 'crust': {'baking': 1.5, 'glazed': true, "
                         "'seed': '18446744073709551615', 'hash': '00FF'}}",
                         &(Problem){""}));
    assert_string_equal(pie.label, "Zoë");
    assert_true(pie.price == 5 && pie.hot == 0 && pie.garnish == KIND_EYE && pie.size[1] == 4);
    assert_true(pie.filling_count == 2 && pie.fillings[1] == KIND_ARM && pie.fillings[2] == 0);
    assert_true(pie.shares[GRAVITY_LEFT] == 9 && pie.shares[GRAVITY_UP] == 1);
    assert_true(pie.crust.baking == 90 && pie.crust.glazed);
    assert_true(pie.crust.seed == UINT64_MAX && pie.crust.hash == 255);
    assert_round_trip(&pie);
}

TEST(every_tick_survives_as_seconds)
{
    Pie pie;
    assert_true(read_pie(&pie, "{'id': 'p'}", &(Problem){""}));
    for (int ticks = 1; ticks <= SECONDS(600); ticks += ticks < 200 ? 1 : 97) {
        pie.crust.baking = ticks;
        assert_round_trip(&pie);
    }
}

TEST(a_mistake_is_named_by_its_path)
{
    static const char *const cases[][2] = {
        {"[]", "must be an object"},
        {"{}", "id: is missing"},
        {"{'id': ''}", "id: must be a name"},
        {"{'id': 'Pie'}", "id: must be a name"},
        {"{'id': 'eight_ch'}", "id: must be a name of up to 7"},
        {"{'id': 3}", "id: must be a name"},
        {"{'id': 'p', 'prise': 1}", "\"prise\" is not one of: id, label, price"},
        {"{'id': 'p', 'label': 'four'}", "label: must be one line of up to 3"},
        {"{'id': 'p', 'label': 'a\\nb'}", "label: must be one line"},
        {"{'id': 'p', 'label': 1}", "label: must be one line"},
        {"{'id': 'p', 'price': 51}", "price: must be a whole number from -5 to 50"},
        {"{'id': 'p', 'price': -6}", "price: must be a whole number"},
        {"{'id': 'p', 'price': 1.5}", "price: must be a whole number"},
        {"{'id': 'p', 'price': 1e300}", "price: must be a whole number"},
        {"{'id': 'p', 'price': 4294967297}", "price: must be a whole number"},
        {"{'id': 'p', 'price': '5'}", "price: must be a whole number"},
        {"{'id': 'p', 'price': null}", "price: must be a whole number"},
        {"{'id': 'p', 'hot': 1}", "hot: must be true or false"},
        {"{'id': 'p', 'garnish': 2}", "garnish: must be a name"},
        {"{'id': 'p', 'fillings': ['arm', 'toe']}", "fillings[1]: \"toe\" is not one of"},
        {"{'id': 'p', 'fillings': [null]}", "fillings[0]: must be a name"},
        {"{'id': 'p', 'fillings': ['arm', 'arm', 'arm', 'arm']}", "must be a list of 0 to 3"},
        {"{'id': 'p', 'fillings': 'arm'}", "fillings: must be a list"},
        {"{'id': 'p', 'size': [1]}", "size: must be a list of 2"},
        {"{'id': 'p', 'shares': {'in': 1}}", "shares: \"in\" is not one of"},
        {"{'id': 'p', 'shares': {'up': 10}}", "shares.up: must be"},
        {"{'id': 'p', 'crust': {'baking': 0}}",
         "crust.baking: must be a number of seconds from 0.02 to 600"},
        {"{'id': 'p', 'crust': {'baking': 1e308}}", "crust.baking: must be"},
        {"{'id': 'p', 'crust': {'seed': 5}}", "crust.seed: must be a 64-bit decimal"},
        {"{'id': 'p', 'crust': {'seed': '-1'}}", "crust.seed: must be"},
        {"{'id': 'p', 'crust': {'hash': '0x1'}}", "crust.hash: must be a 64-bit hexadecimal"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pie pie;
        Problem problem;
        assert_false(read_pie(&pie, cases[i][0], &problem));
        assert_mentions(problem.text, cases[i][1]);
    }
}

TEST(a_value_with_no_spelling_fails_the_whole_write)
{
    assert_null(schema_write(&PIE, &(Pie){.label = "\xc3"}, NULL));
    assert_null(schema_write(&PIE, &(Pie){.filling_count = 1, .fillings = {40}}, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_left_out_takes_its_default),
        cmocka_unit_test(every_type_reads_and_writes_back),
        cmocka_unit_test(every_tick_survives_as_seconds),
        cmocka_unit_test(a_mistake_is_named_by_its_path),
        cmocka_unit_test(a_value_with_no_spelling_fails_the_whole_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
