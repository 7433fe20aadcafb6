#include "fixture.h"

static SDL_Joystick *plug_in(Fixture fixture)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    fixture_expect_nothing(fixture);
    return pad;
}

/* Only the pad last plugged in. */
static void unplug(SDL_Joystick *pad)
{
    SDL_JoystickClose(pad);
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
}

TEST(a_pad_works_at_once_and_leaves_nothing_held_when_unplugged)
{
    Fixture fixture = fixture_open(320, 480);
    /* The second time, its instance id is not its index. */
    for (int i = 0; i < 2; i++) {
        SDL_Joystick *pad = plug_in(fixture);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
        fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_LEFT);
        assert_int_equal(input_device(fixture.input), DEVICE_PAD);
        unplug(pad);
        fixture_expect_action(fixture, INPUT_ACTION_UP, ACTION_LEFT);
        fixture_expect(fixture, INPUT_INTERRUPTED);
        input_rumble(fixture.input, 1, 1);
    }
    InputEvent event;
    assert_false(input_next(fixture.input, 0.3, &event));
    fixture_close(fixture);
}

TEST(a_drifting_stick_does_nothing_and_a_wavering_one_presses_once)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Joystick *pad = plug_in(fixture);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -4000);
    fixture_expect_nothing(fixture);
    assert_int_equal(input_device(fixture.input), DEVICE_MOUSE);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 17000);
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_RIGHT);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 15000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 17000);
    InputEvent event;
    /* On a slow machine the direction may repeat, but it is neither let go nor changed. */
    while (input_next(fixture.input, 0, &event)) {
        assert_true(event.type == INPUT_ACTION_DOWN && event.action == ACTION_RIGHT);
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -4000);
    fixture_expect_action(fixture, INPUT_ACTION_UP, ACTION_RIGHT);
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_DOWN);
    unplug(pad);
    fixture_close(fixture);
}

TEST(a_trigger_fires_and_can_be_captured_only_when_pulled_afresh)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Joystick *pad = plug_in(fixture);
    input_set_map(fixture.input, MAP_PLAY);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 20000);
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_FIRE);
    input_set_map(fixture.input, MAP_CAPTURE);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30000);
    fixture_expect_nothing(fixture);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 30000);
    InputEvent captured = fixture_expect(fixture, INPUT_CAPTURED);

    Bindings bindings = bindings_default();
    bindings_assign(&bindings, captured.device, ACTION_BOOST, captured.code);
    input_set_bindings(fixture.input, &bindings);
    assert_string_equal(input_label(fixture.input, DEVICE_PAD, ACTION_BOOST), "LT");
    assert_string_equal(input_label(fixture.input, DEVICE_PAD, ACTION_BACK), "B");
    unplug(pad);
    fixture_close(fixture);
}

TEST(either_of_two_pads_can_play)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Joystick *first = plug_in(fixture);
    SDL_Joystick *second = plug_in(fixture);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, 1);
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_CONFIRM);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_START, 1);
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_BACK);
    unplug(second);
    unplug(first);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_works_at_once_and_leaves_nothing_held_when_unplugged),
        cmocka_unit_test(a_drifting_stick_does_nothing_and_a_wavering_one_presses_once),
        cmocka_unit_test(a_trigger_fires_and_can_be_captured_only_when_pulled_afresh),
        cmocka_unit_test(either_of_two_pads_can_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
