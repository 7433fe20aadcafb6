#include "fixture.h"

#include "board/random.h"
#include "input/bindings.h"

static int in_play(const Bindings *bindings, SDL_Scancode key)
{
    return bindings_action(bindings, MAP_PLAY, DEVICE_KEYBOARD, (int)key);
}

/* Whether every action has a real code of its own. */
static bool codes_are_valid(const int *codes, Device device)
{
    bool valid = true;
    for (int action = 0; action < PLAY_ACTION_COUNT; action++) {
        bool usual_pause = device == DEVICE_KEYBOARD && action == ACTION_PAUSE &&
                           codes[action] == SDL_SCANCODE_ESCAPE;
        valid &= usual_pause || bindings_allow(device, codes[action]);
        for (int earlier = 0; earlier < action; earlier++) {
            valid &= codes[earlier] != codes[action];
        }
    }
    return valid;
}

static bool bindings_valid(const Bindings *bindings)
{
    return codes_are_valid(bindings->keys, DEVICE_KEYBOARD) &&
           codes_are_valid(bindings->buttons, DEVICE_PAD);
}

TEST(a_key_in_use_is_exchanged)
{
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_FIRE, SDL_SCANCODE_SPACE);
    assert_int_equal(in_play(&bindings, SDL_SCANCODE_SPACE), ACTION_FIRE);
    assert_int_equal(in_play(&bindings, SDL_SCANCODE_F), ACTION_PICK);
}

TEST(a_second_key_gives_way_to_a_binding)
{
    Bindings bindings = bindings_default();
    assert_int_equal(in_play(&bindings, SDL_SCANCODE_W), ACTION_UP);
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_FIRE, SDL_SCANCODE_W);
    assert_int_equal(in_play(&bindings, SDL_SCANCODE_W), ACTION_FIRE);
    assert_int_equal(bindings_action(&bindings, MAP_MENU, DEVICE_KEYBOARD, SDL_SCANCODE_W),
                     ACTION_UP);
}

TEST(the_extra_key_of_european_keyboards_can_be_bound_and_is_kept)
{
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_FIRE, SDL_SCANCODE_NONUSBACKSLASH);
    bindings = bindings_mended(bindings);
    assert_int_equal(in_play(&bindings, SDL_SCANCODE_NONUSBACKSLASH), ACTION_FIRE);
}

TEST(no_rebinding_leaves_an_action_unbound_or_takes_escape_from_pause)
{
    for (int seed = 0; seed < 200; seed++) {
        Random random = random_seeded(seed, 0);
        Bindings bindings = bindings_default();
        for (int i = 0; i < 50; i++) {
            Device device = random_below(&random, 2) == 0 ? DEVICE_KEYBOARD : DEVICE_PAD;
            bindings_assign(&bindings, device, (Action)random_below(&random, PLAY_ACTION_COUNT),
                            random_below(&random, 90) - 2);
            assert_true(bindings_valid(&bindings));
            assert_int_equal(in_play(&bindings, SDL_SCANCODE_ESCAPE), ACTION_PAUSE);
            assert_int_equal(in_play(&bindings, SDL_SCANCODE_F11), ACTION_FULLSCREEN);
        }
    }
}

TEST(shared_and_unreal_codes_give_way_to_the_usual_ones)
{
    const Bindings usual = bindings_default();
    const int keys[] = {-1, 0, 3, 9999, SDL_SCANCODE_SPACE, SDL_SCANCODE_F11};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Bindings bindings = bindings_default();
        bindings.keys[ACTION_FIRE] = keys[i];
        bindings = bindings_mended(bindings);
        assert_memory_equal(&bindings, &usual, sizeof usual);
    }
    Bindings bindings = bindings_default();
    bindings.buttons[ACTION_FIRE] = BUTTON_STICK_UP;
    bindings = bindings_mended(bindings);
    assert_memory_equal(&bindings, &usual, sizeof usual);
}

TEST(one_bad_code_costs_one_binding_however_the_rest_were_rebound)
{
    for (int seed = 0; seed < 2000; seed++) {
        Random random = random_seeded(seed, 0);
        Device device = seed % 2 == 0 ? DEVICE_KEYBOARD : DEVICE_PAD;
        Bindings saved = bindings_default();
        for (int i = 0; i < seed % 30; i++) {
            bindings_assign(&saved, device, (Action)random_below(&random, PLAY_ACTION_COUNT),
                            random_below(&random, 90));
        }
        int *codes = device == DEVICE_PAD ? saved.buttons : saved.keys;
        int action = random_below(&random, PLAY_ACTION_COUNT);
        codes[action] = random_below(&random, 90) - 2;
        Bindings mended = bindings_mended(saved);
        int changed = 0;
        for (int i = 0; i < PLAY_ACTION_COUNT; i++) {
            changed += (mended.keys[i] != saved.keys[i]) + (mended.buttons[i] != saved.buttons[i]);
        }
        assert_true(bindings_valid(&mended));
        assert_int_equal(changed, !bindings_valid(&saved));
    }
}

TEST(bindings_that_were_never_saved_are_the_defaults)
{
    Bindings mended = bindings_mended((Bindings){0});
    Bindings usual = bindings_default();
    assert_memory_equal(&mended, &usual, sizeof usual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_in_use_is_exchanged),
        cmocka_unit_test(a_second_key_gives_way_to_a_binding),
        cmocka_unit_test(the_extra_key_of_european_keyboards_can_be_bound_and_is_kept),
        cmocka_unit_test(no_rebinding_leaves_an_action_unbound_or_takes_escape_from_pause),
        cmocka_unit_test(shared_and_unreal_codes_give_way_to_the_usual_ones),
        cmocka_unit_test(one_bad_code_costs_one_binding_however_the_rest_were_rebound),
        cmocka_unit_test(bindings_that_were_never_saved_are_the_defaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
