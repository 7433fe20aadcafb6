/* Names in every script: typed, pasted, picked from the keys, and read from a file. */
#include "steps/cookoff_steps.h"

#include "common/key_pages.h"
#include "common/typing.h"
#include "store/unicode.h"
#include "view/legible.h"

#include <stdio.h>
#include <utf8proc.h>

#define IN_FIELD ((Vec){60, 114})

static const Score *begin_signing(Driver *driver, const char *offered)
{
    driver_start(driver, "names");
    ScoreTable *table = &driver->app->session.profile.tables[MODE_ARCADE];
    table->count = 1;
    table->scores[0] = (Score){.date = "2027-01-31", .hash = 1, .points = 900, .pace.speed = 100};
    snprintf(table->scores[0].name, NAME_SIZE, "%s", offered);
    driver->app->request.mode = MODE_ARCADE;
    driver->app->result = (GameResult){.kitchen.setup.mode = MODE_ARCADE};
    flow_sign_result(driver->app);
    driver_settle(driver);
    return &table->scores[0];
}

static void type_each_character(Driver *driver, const char *text)
{
    while (*text != '\0') {
        char character[NAME_SIZE];
        text += snprintf(character, sizeof character, "%.*s", (int)unicode_size_of(text, 1), text);
        driver_type(driver, character);
    }
}

/* With the key that has V on it, in a Russian layout. */
static void paste(Driver *driver, const char *text)
{
    SDL_SetClipboardText(text);
    SDL_Keysym key = {.scancode = SDL_SCANCODE_V, .sym = 0x43C, .mod = KMOD_LCTRL};
    driver_send(driver, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
}

static void erase_all(Driver *driver)
{
    driver->hurried = true;
    for (int i = 0; i < NAME_LENGTH; i++) {
        driver_key(driver, SDL_SCANCODE_BACKSPACE);
    }
    driver->hurried = false;
}

TEST(a_name_is_the_same_however_it_arrives)
{
    static const char *const names[][3] = {
        {"Иван", "Иван"},
        {"Νι\u0301κος\n", "Νίκος"},
        {"Nguye\u0302\u0303n", "Nguyễn"},
        {"Abcdefghijke\u0308", "Abcdefghijkë"},
        {"Abcdefghijkeo\u0308", "Abcdefghijke", "name.no_room"},
        {"Zoe中\u0308y", "Zoey", "name.undrawable"},
        {"Al\xe2\x80\xae\xe2\x80\xac", "Al", "name.undrawable"},
    };
    void (*const ways[])(Driver *, const char *) = {driver_type, type_each_character, paste};
    Driver driver;
    begin_signing(&driver, "");
    for (int i = 0; i < COUNT_OF(names) * COUNT_OF(ways); i++) {
        const char *const *name = names[i / COUNT_OF(ways)];
        ways[i % COUNT_OF(ways)](&driver, name[0]);
        Phrase typed = ((const Typing *)stack_top(&driver.app->stack))->text;
        name_trim(typed.text);
        assert_string_equal(typed.text, name[1]);
        assert_true(driver_shows(&driver, name[2] != NULL ? name[2] : "Score 900"));
        driver_photograph(&driver, name[2] != NULL ? name[2] : "name_typed");
        erase_all(&driver);
    }
    driver_close(&driver);
}

TEST(what_an_input_method_is_composing_is_shown_and_then_replaced)
{
    Driver driver;
    const Score *score = begin_signing(&driver, "");
    driver_send(&driver, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "Vie"}});
    assert_true(driver_shows(&driver, "Vie"));
    driver_type(&driver, "Việt ");
    driver_send(&driver, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "Hà"}});
    driver_choose(&driver, "name.done");
    assert_string_equal(score->name, "Việt Hà");
    driver_close(&driver);
}

TEST(what_the_font_lacks_survives_editing_and_saving)
{
    Driver driver;
    const Score *score = begin_signing(&driver, "花q\u0303🧟Bo");
    assert_true(driver_shows(&driver, STAND_IN "q" STAND_IN STAND_IN "Bo"));
    driver_type(&driver, "中");
    driver_photograph(&driver, "name_kept");
    driver_click(&driver, IN_FIELD);
    driver_key(&driver, SDL_SCANCODE_BACKSPACE);
    driver_type(&driver, "ея");
    driver_choose(&driver, "name.done");
    assert_string_equal(score->name, "花q\u0303🧟Bея");
    assert_true(driver_shows(&driver, STAND_IN "q" STAND_IN STAND_IN "Bея"));
    driver_photograph(&driver, "scores_kept");
    driver_close(&driver);
    driver_open(&driver);
    assert_string_equal(driver.app->session.profile.name, "花q\u0303🧟Bея");
    driver_close(&driver);
}

TEST(the_lobby_takes_and_refuses_as_the_scores_do)
{
    Driver driver;
    driver_start(&driver, "names");
    snprintf(driver.app->session.profile.name, NAME_SIZE, "花Bo");
    go_to_cookoff(&driver, "lobby.here");
    click_control(&driver, row_id(0, ROW_JOIN));
    assert_true(driver_shows(&driver, STAND_IN "Bo"));
    click_control(&driver, row_id(0, ROW_NAME));
    driver_type(&driver, "Андреи\u0306🧟");
    assert_true(driver_shows(&driver, "name.undrawable"));
    driver_choose(&driver, "name.done");
    assert_string_equal(place_at(&driver, 0)->entrant.name, "Андрей");
    driver_close(&driver);
}

TEST(the_keys_spell_every_script)
{
    static const char *const keys[] = {
        "Ж", "И", "ї", "Ω", "ί", "Ẩ", "ễ", "Ơ", "ự", "1?", "@", "Ł", "ı", "i", "name.to_upper",
        "I", "İ"};
    Driver driver;
    const Score *score = begin_signing(&driver, "");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_choose(&driver, keys[i]);
        driver_photograph(&driver, art_name("keys_%d", i).text);
    }
    driver_choose(&driver, "name.done");
    assert_string_equal(score->name, "Иїίễự@ıiIİ");
    driver_close(&driver);
}

TEST(a_long_entry_is_cut_between_characters)
{
    static const char entry[] = "ẨẨЖЖẨẨЖЖẨẨЖЖ";
    Driver driver;
    driver_start(&driver, "names");
    for (int width = 0; width < 100; width++) {
        Phrase shown = typing_tail(driver.app->frontend.canvas, entry, 12, (float)width);
        for (const char *rest = shown.text; *rest != '\0';) {
            assert_int_not_equal(unicode_take(&rest), NOT_UTF8);
        }
    }
    driver_close(&driver);
}

static void check_page(const Frontend *frontend, int page)
{
    Phrase capitals = key_page(frontend, page, true);
    Phrase smalls = key_page(frontend, page, false);
    assert_true(draw_can_show(frontend->canvas, capitals.text));
    assert_true(draw_can_show(frontend->canvas, smalls.text));
    assert_int_equal(unicode_length(capitals.text), unicode_length(smalls.text));
    bool dotted = strstr(smalls.text, "ı") != NULL;
    for (const char *upper = capitals.text, *lower = smalls.text; *lower != '\0';) {
        int capital = unicode_take(&upper);
        int small = unicode_take(&lower);
        int expected = small == 'i' && dotted ? 0x130 : utf8proc_toupper(small);
        assert_true(capital == expected || (capital == small && small > '~'));
    }
}

TEST(in_every_language_the_alphabet_fits_and_each_key_has_its_capital)
{
    Driver driver;
    driver_start(&driver, "names");
    const Frontend *frontend = &driver.app->frontend;
    const Languages *languages = texts_languages(frontend->texts);
    for (int i = 0; i < languages->count; i++) {
        Problem problem;
        assert_true(texts_switch(driver.app->texts, languages->of[i].code, &problem));
        assert_in_range(unicode_length(say(frontend, "name.lower")), 1, KEYS_ON_A_PAGE);
        const char *tabs[MOST_KEY_PAGES];
        for (int page = key_pages_list(frontend, tabs) - 1; page >= 0; page--) {
            assert_true(page == 0 ||
                        unicode_length(key_page(frontend, page, true).text) <= KEYS_ON_A_PAGE);
            check_page(frontend, page);
        }
    }
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_the_same_however_it_arrives),
        cmocka_unit_test(what_an_input_method_is_composing_is_shown_and_then_replaced),
        cmocka_unit_test(what_the_font_lacks_survives_editing_and_saving),
        cmocka_unit_test(the_lobby_takes_and_refuses_as_the_scores_do),
        cmocka_unit_test(the_keys_spell_every_script),
        cmocka_unit_test(a_long_entry_is_cut_between_characters),
        cmocka_unit_test(in_every_language_the_alphabet_fits_and_each_key_has_its_capital),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
