#include "fixture.h"

#include "input/key_caps.h"
#include "support/sdl_events.h"

static void push_click(Uint32 type, Uint8 button, Uint32 mouse, Vec at)
{
    fixture_push((SDL_Event){
        .button = {
            .type = type, .which = mouse, .button = button, .x = (int)at.x, .y = (int)at.y}});
}

static Vec click(Fixture fixture, Vec in_window)
{
    push_click(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 0, in_window);
    return fixture_expect(fixture, INPUT_POINTER_DOWN).at;
}

static void push_finger(Uint32 type, SDL_FingerID finger)
{
    fixture_push((SDL_Event){
        .tfinger = {.type = type, .touchId = 1, .fingerId = finger, .x = 0.5f, .y = 0.25f}});
}

static void expect_key(Fixture fixture, SDL_Scancode key, Action action)
{
    fixture_push_key(key, true);
    fixture_push_key(key, false);
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, action);
    fixture_expect_action(fixture, INPUT_ACTION_UP, action);
}

TEST(a_click_lands_on_what_is_drawn_under_it_in_any_window)
{
    const SDL_Point sizes[] = {{320, 480}, {333, 977}, {1001, 601}, {1920, 1080}};
    const Box corners[] = {{0, 0, 6, 6}, {314, 0, 6, 6}, {0, 474, 6, 6}, {314, 474, 6, 6}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Fixture fixture = fixture_open(sizes[i].x, sizes[i].y);
        for (int j = 0; j < COUNT_OF(corners); j++) {
            canvas_begin(fixture.canvas);
            draw_fill(fixture.canvas, corners[j], 0x00ff00ff);
            canvas_present(fixture.canvas);
            Vec at = canvas_to_window(fixture.canvas, box_centre(corners[j]));
            assert_int_equal(fixture_pixel(fixture, (int)at.x, (int)at.y), 0x00ff00);
            assert_true(box_contains(corners[j], click(fixture, at)));
        }
        Vec far_corner = {(float)sizes[i].x - 1, (float)sizes[i].y - 1};
        assert_int_equal(box_contains(SCREEN_BOX, click(fixture, (Vec){0, 0})), i == 0);
        assert_int_equal(box_contains(SCREEN_BOX, click(fixture, far_corner)), i == 0);
        fixture_close(fixture);
    }
}

TEST(a_tap_counts_once_and_other_fingers_not_at_all)
{
    Fixture fixture = fixture_open(1000, 960);
    push_finger(SDL_FINGERDOWN, 7);
    push_click(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, SDL_TOUCH_MOUSEID, (Vec){500, 240});
    push_finger(SDL_FINGERDOWN, 8);
    push_finger(SDL_FINGERMOTION, 7);
    push_finger(SDL_FINGERUP, 7);
    push_click(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, SDL_TOUCH_MOUSEID, (Vec){500, 240});
    push_finger(SDL_FINGERUP, 8);
    InputEvent down = fixture_expect(fixture, INPUT_POINTER_DOWN);
    assert_int_equal(down.device, DEVICE_TOUCH);
    assert_float_equal(down.at.x, 160, 0.01f);
    assert_float_equal(down.at.y, 120, 0.01f);
    fixture_expect(fixture, INPUT_POINTER_MOVE);
    fixture_expect(fixture, INPUT_POINTER_UP);
    fixture_expect_nothing(fixture);
    fixture_close(fixture);
}

TEST(keys_mean_what_the_map_says)
{
    Fixture fixture = fixture_open(320, 480);
    expect_key(fixture, SDL_SCANCODE_SPACE, ACTION_CONFIRM);
    expect_key(fixture, SDL_SCANCODE_ESCAPE, ACTION_BACK);
    expect_key(fixture, SDL_SCANCODE_TAB, ACTION_NEXT);
    input_set_map(fixture.input, MAP_PLAY);
    expect_key(fixture, SDL_SCANCODE_SPACE, ACTION_PICK);
    expect_key(fixture, SDL_SCANCODE_ESCAPE, ACTION_PAUSE);
    expect_key(fixture, SDL_SCANCODE_TAB, ACTION_BOOST);
    expect_key(fixture, SDL_SCANCODE_F11, ACTION_FULLSCREEN);
    assert_int_equal(input_device(fixture.input), DEVICE_KEYBOARD);
    push_click(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, 0, (Vec){0, 0});
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_DROP);
    fixture_push(
        (SDL_Event){.key = {.type = SDL_KEYDOWN,
                            .keysym = {.scancode = SDL_SCANCODE_RETURN, .mod = KMOD_LALT}}});
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_FULLSCREEN);
    fixture_close(fixture);
}

TEST(a_held_direction_repeats_until_focus_is_lost)
{
    Fixture fixture = fixture_open(320, 480);
    fixture_push_key(SDL_SCANCODE_LEFT, true);
    for (int i = 0; i < 3; i++) {
        InputEvent event;
        assert_true(input_next(fixture.input, 60, &event));
        assert_int_equal(event.type, INPUT_ACTION_DOWN);
        assert_int_equal(event.action, ACTION_LEFT);
    }
    fixture_push_window(SDL_WINDOWEVENT_FOCUS_LOST);
    fixture_expect_action(fixture, INPUT_ACTION_UP, ACTION_LEFT);
    fixture_expect(fixture, INPUT_INTERRUPTED);
    InputEvent event;
    assert_false(input_next(fixture.input, 0.15, &event));
    fixture_close(fixture);
}

TEST(the_key_that_began_a_capture_is_not_captured)
{
    Fixture fixture = fixture_open(320, 480);
    fixture_push_key(SDL_SCANCODE_RETURN, true);
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_CONFIRM);
    input_set_map(fixture.input, MAP_CAPTURE);
    fixture_push((SDL_Event){
        .key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_RETURN}});
    fixture_push_key(SDL_SCANCODE_RETURN, false);
    fixture_expect_nothing(fixture);
    expect_key(fixture, SDL_SCANCODE_ESCAPE, ACTION_BACK);
    fixture_push_key(SDL_SCANCODE_J, true);
    InputEvent captured = fixture_expect(fixture, INPUT_CAPTURED);

    Bindings bindings = bindings_default();
    bindings_assign(&bindings, captured.device, ACTION_FIRE, captured.code);
    input_set_bindings(fixture.input, &bindings);
    input_set_map(fixture.input, MAP_PLAY);
    expect_key(fixture, SDL_SCANCODE_J, ACTION_FIRE);
    const char *fire = input_label(fixture.input, DEVICE_KEYBOARD, ACTION_FIRE);
    assert_string_equal(input_label(fixture.input, DEVICE_KEYBOARD, ACTION_NEXT), "E");
    assert_string_equal(fire, "J");
    fixture_close(fixture);
}

TEST(letters_are_text_only_while_typing)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Event typed = {.text = {.type = SDL_TEXTINPUT, .text = "é"}};
    deliver_event(fixture.input, typed);
    fixture_expect_nothing(fixture);
    input_set_map(fixture.input, MAP_TYPING);
    fixture_push_key(SDL_SCANCODE_W, true);
    fixture_push_key(SDL_SCANCODE_SPACE, true);
    fixture_expect_nothing(fixture);
    deliver_event(fixture.input, typed);
    fixture_push_key(SDL_SCANCODE_BACKSPACE, true);
    assert_string_equal(fixture_expect(fixture, INPUT_TEXT).text, "é");
    fixture_expect(fixture, INPUT_ERASE);
    expect_key(fixture, SDL_SCANCODE_RETURN, ACTION_CONFIRM);
    fixture_close(fixture);
}

TEST(a_key_is_labelled_as_its_cap_is_printed)
{
    static const struct {
        SDL_Keycode key;
        bool turkic;
        const char *cap;
    } keys[] = {{0x446, false, "Ц"},    {0x3C3, false, "Σ"},
                {0x3C2, false, "ς"},    {0xDF, false, "ß"},
                {0xF6, false, "Ö"},     {'i', false, "I"},
                {'i', true, "İ"},       {0x131, true, "I"},
                {SDLK_F1, false, "F1"}, {SDLK_SPACE, false, "Space"}};
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        KeyCap cap = key_cap_for(keys[i].key, keys[i].turkic);
        assert_string_equal(cap.text, keys[i].cap);
    }
}

TEST(dropped_files_and_quitting_arrive)
{
    Fixture fixture = fixture_open(320, 480);
    deliver_event(fixture.input,
                  (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("α β.json")}});
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the input frees the dropped path */
    fixture_push((SDL_Event){.type = SDL_QUIT});
    assert_string_equal(fixture_expect(fixture, INPUT_FILE_DROPPED).text, "α β.json");
    fixture_expect(fixture, INPUT_QUIT);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_lands_on_what_is_drawn_under_it_in_any_window),
        cmocka_unit_test(a_tap_counts_once_and_other_fingers_not_at_all),
        cmocka_unit_test(keys_mean_what_the_map_says),
        cmocka_unit_test(a_held_direction_repeats_until_focus_is_lost),
        cmocka_unit_test(the_key_that_began_a_capture_is_not_captured),
        cmocka_unit_test(letters_are_text_only_while_typing),
        cmocka_unit_test(a_key_is_labelled_as_its_cap_is_printed),
        cmocka_unit_test(dropped_files_and_quitting_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
