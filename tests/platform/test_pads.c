#include "fixture.h"

static SDL_Joystick *plug_in_a(Fixture fixture, const char *model)
{
    const SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                 .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                 .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                 .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                 .name = model};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    fixture_expect_nothing(fixture);
    return pad;
}

static SDL_Joystick *plug_in(Fixture fixture)
{
    return plug_in_a(fixture, "Pad");
}

static void unplug(SDL_Joystick *pad)
{
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad)) {
        index++;
    }
    SDL_JoystickClose(pad);
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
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

/* Presses and releases a button, to see whose it is. */
static DeviceId id_of(Fixture fixture, SDL_Joystick *pad)
{
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    InputEvent down = fixture_expect(fixture, INPUT_ACTION_DOWN);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 0);
    assert_int_equal(fixture_expect(fixture, INPUT_ACTION_UP).device_id, down.device_id);
    assert_int_equal(down.device, DEVICE_PAD);
    return down.device_id;
}

static void expect_unplugging(Fixture fixture, SDL_Joystick *pad, DeviceId id)
{
    unplug(pad);
    InputEvent event = fixture_expect(fixture, INPUT_INTERRUPTED);
    assert_int_equal(event.device, DEVICE_PAD);
    assert_int_equal(event.device_id, id);
}

TEST(each_of_two_like_pads_gets_its_own_id_back)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Joystick *pads[] = {NULL, NULL};
    pads[0] = plug_in(fixture);
    pads[1] = plug_in(fixture);
    for (int i = 0; i < 2; i++) {
        expect_unplugging(fixture, pads[i], DEVICE_ID_FIRST_PAD + i);
        assert_int_equal(id_of(fixture, pads[1 - i]), DEVICE_ID_FIRST_PAD + 1 - i);
        pads[i] = plug_in(fixture);
        assert_int_equal(id_of(fixture, pads[i]), DEVICE_ID_FIRST_PAD + i);
    }
    /* The second keeps its id even with the first gone for good. */
    expect_unplugging(fixture, pads[0], DEVICE_ID_FIRST_PAD);
    expect_unplugging(fixture, pads[1], DEVICE_ID_FIRST_PAD + 1);
    pads[1] = plug_in(fixture);
    assert_int_equal(id_of(fixture, pads[1]), DEVICE_ID_FIRST_PAD + 1);
    unplug(pads[1]);
    fixture_close(fixture);
}

TEST(a_pad_of_another_model_does_not_take_an_absent_pads_id)
{
    Fixture fixture = fixture_open(320, 480);
    expect_unplugging(fixture, plug_in(fixture), DEVICE_ID_FIRST_PAD);
    expect_unplugging(fixture, plug_in_a(fixture, "Stick"), DEVICE_ID_FIRST_PAD + 1);
    expect_unplugging(fixture, plug_in(fixture), DEVICE_ID_FIRST_PAD);
    fixture_close(fixture);
}

TEST(a_pad_beyond_the_most_is_ignored)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Joystick *pads[MOST_PADS + 1];
    for (int i = 0; i <= MOST_PADS; i++) {
        pads[i] = plug_in(fixture);
    }
    SDL_JoystickSetVirtualButton(pads[MOST_PADS], SDL_CONTROLLER_BUTTON_A, 1);
    fixture_expect_nothing(fixture);
    unplug(pads[MOST_PADS]);
    for (int i = 0; i < MOST_PADS; i++) {
        expect_unplugging(fixture, pads[i], DEVICE_ID_FIRST_PAD + i);
    }
    fixture_close(fixture);
}

/* Takes events until a device has pressed so many times. Nothing else may happen to that device. */
static void await_presses(Fixture fixture, DeviceId id, Action action, int count)
{
    for (int others = 0; count > 0;) {
        InputEvent event;
        assert_true(input_next(fixture.input, 10, &event));
        if (event.device_id == id) {
            assert_true(event.type == INPUT_ACTION_DOWN && event.action == action);
            count--;
        } else {
            assert_in_range(others++, 0, 100);
        }
    }
}

TEST(a_held_direction_repeats_whatever_other_devices_do)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Joystick *first = plug_in(fixture);
    SDL_Joystick *second = plug_in(fixture);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    await_presses(fixture, DEVICE_ID_FIRST_PAD, ACTION_LEFT, 1);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    await_presses(fixture, DEVICE_ID_FIRST_PAD + 1, ACTION_LEFT, 2);
    fixture_push_key(SDL_SCANCODE_UP, true);
    await_presses(fixture, DEVICE_ID_KEYBOARD, ACTION_UP, 2);
    await_presses(fixture, DEVICE_ID_FIRST_PAD, ACTION_LEFT, 2);
    fixture_push_key(SDL_SCANCODE_UP, false);
    unplug(second);
    await_presses(fixture, DEVICE_ID_FIRST_PAD, ACTION_LEFT, 2);
    unplug(first);
    fixture_close(fixture);
}

TEST(the_mouse_and_keyboard_have_ids_and_the_window_has_none)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Joystick *pad = plug_in(fixture);
    fixture_push((SDL_Event){.type = SDL_MOUSEMOTION});
    assert_int_equal(fixture_expect(fixture, INPUT_POINTER_MOVE).device_id, DEVICE_ID_MOUSE);
    fixture_push_key(SDL_SCANCODE_RETURN, true);
    assert_int_equal(fixture_expect(fixture, INPUT_ACTION_DOWN).device_id, DEVICE_ID_KEYBOARD);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    fixture_expect_action(fixture, INPUT_ACTION_DOWN, ACTION_CONFIRM);

    fixture_push_window(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_int_equal(fixture_expect(fixture, INPUT_ACTION_UP).device_id, DEVICE_ID_KEYBOARD);
    assert_int_equal(fixture_expect(fixture, INPUT_ACTION_UP).device_id, DEVICE_ID_FIRST_PAD);
    assert_int_equal(fixture_expect(fixture, INPUT_INTERRUPTED).device_id, DEVICE_ID_NONE);
    unplug(pad);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_works_at_once_and_leaves_nothing_held_when_unplugged),
        cmocka_unit_test(a_drifting_stick_does_nothing_and_a_wavering_one_presses_once),
        cmocka_unit_test(a_trigger_fires_and_can_be_captured_only_when_pulled_afresh),
        cmocka_unit_test(either_of_two_pads_can_play),
        cmocka_unit_test(each_of_two_like_pads_gets_its_own_id_back),
        cmocka_unit_test(a_pad_of_another_model_does_not_take_an_absent_pads_id),
        cmocka_unit_test(a_pad_beyond_the_most_is_ignored),
        cmocka_unit_test(a_held_direction_repeats_whatever_other_devices_do),
        cmocka_unit_test(the_mouse_and_keyboard_have_ids_and_the_window_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
