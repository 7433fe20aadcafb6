#include "fixture.h"

static void expect_press(Fixture fixture, SDL_Scancode key, DeviceId id, Action action)
{
    for (int up = 0; up <= 1; up++) {
        fixture_push_key(key, !up);
        InputEvent event = fixture_expect(fixture, up ? INPUT_ACTION_UP : INPUT_ACTION_DOWN);
        assert_int_equal(event.device, DEVICE_KEYBOARD);
        assert_int_equal(event.device_id, id);
        assert_int_equal(event.action, action);
    }
}

static SDL_Scancode key_labelled(const char *label)
{
    return SDL_GetScancodeFromName(SDL_strcmp(label, "Enter") == 0 ? "Return" : label);
}

static Fixture open_split(ActionMap map)
{
    Fixture fixture = fixture_open(320, 480);
    input_set_map(fixture.input, map);
    input_split_keyboard(fixture.input, true);
    return fixture;
}

TEST(each_half_has_every_action_on_the_key_that_it_shows)
{
    Fixture fixture = open_split(MAP_PLAY);
    for (DeviceId half = DEVICE_ID_LEFT_KEYS; half <= DEVICE_ID_RIGHT_KEYS; half++) {
        for (Action action = ACTION_UP; action < ACTION_PAUSE; action++) {
            expect_press(fixture, key_labelled(input_label_on(fixture.input, half, action)), half,
                         action);
        }
    }
    expect_press(fixture, SDL_SCANCODE_ESCAPE, DEVICE_ID_KEYBOARD, ACTION_PAUSE);
    expect_press(fixture, SDL_SCANCODE_F11, DEVICE_ID_KEYBOARD, ACTION_FULLSCREEN);
    fixture_close(fixture);
}

TEST(each_half_can_work_a_menu)
{
    Fixture fixture = open_split(MAP_MENU);
    for (DeviceId half = DEVICE_ID_LEFT_KEYS; half <= DEVICE_ID_RIGHT_KEYS; half++) {
        for (Action action = ACTION_CONFIRM; action <= ACTION_BACK; action++) {
            expect_press(fixture, key_labelled(input_label_on(fixture.input, half, action)), half,
                         action);
        }
    }
    expect_press(fixture, SDL_SCANCODE_ESCAPE, DEVICE_ID_KEYBOARD, ACTION_BACK);
    fixture_close(fixture);
}

TEST(rebinding_and_typing_leave_the_halves_out)
{
    Fixture fixture = open_split(MAP_PLAY);
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_FIRE, SDL_SCANCODE_J);
    input_set_bindings(fixture.input, &bindings);
    fixture_push_key(SDL_SCANCODE_J, true);
    fixture_expect_nothing(fixture);
    input_set_map(fixture.input, MAP_TYPING);
    expect_press(fixture, SDL_SCANCODE_RETURN, DEVICE_ID_KEYBOARD, ACTION_CONFIRM);
    fixture_close(fixture);
}

TEST(both_halves_can_hold_the_same_direction)
{
    Fixture fixture = open_split(MAP_PLAY);
    fixture_push_key(SDL_SCANCODE_A, true);
    fixture_push_key(SDL_SCANCODE_LEFT, true);
    fixture_push_key(SDL_SCANCODE_A, false);
    InputEvent event;
    do {
        assert_true(input_next(fixture.input, 60, &event));
    } while (event.type != INPUT_ACTION_UP);
    assert_int_equal(event.device_id, DEVICE_ID_LEFT_KEYS);
    assert_true(input_next(fixture.input, 60, &event));
    assert_int_equal(event.device_id, DEVICE_ID_RIGHT_KEYS);
    assert_int_equal(event.action, ACTION_LEFT);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_half_has_every_action_on_the_key_that_it_shows),
        cmocka_unit_test(each_half_can_work_a_menu),
        cmocka_unit_test(rebinding_and_typing_leave_the_halves_out),
        cmocka_unit_test(both_halves_can_hold_the_same_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
