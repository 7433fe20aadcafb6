/* What the play screen shows and sounds like, over whole games played by bots. */
#include "driver.h"

#include "view/kitchen/view_state.h"

#include <stdio.h>

typedef struct Show {
    Driver driver;
    Kitchen kitchen;
    KitchenView *view;
    Bot bot;
    bool seen[EVENT_WON + 1];
} Show;

/* Everything that can be bought, with the weapon and costumes taking turns. */
static Gear full_gear(const Tuning *tuning, int turn)
{
    Gear gear = {.of = {[GEAR_WEAPON] = turn % tuning->weapon_count,
                        [GEAR_CHEF_COSTUME] = turn % 5,
                        [GEAR_ZOMBIE_COSTUME] = turn % 4}};
    for (int slot = GEAR_CAPACITY; slot <= GEAR_TILT; slot++) {
        gear.of[slot] = 1;
    }
    gear.of[GEAR_SHELLS] = gear_limit(&gear, tuning, GEAR_SHELLS);
    return gear;
}

static void begin_night(Show *show, int night, BotKind bot)
{
    App *app = show->driver.app;
    Gear gear = full_gear(&app->content.rulebook.tuning, night / 2);
    Setup setup = rulebook_night(&app->content.rulebook, night, DIFFICULTY_HARD, &gear);
    setup.shift.boss_after = 0; /* so that he is seen however the bot fares */
    kitchen_start(&show->kitchen, &setup, (uint64_t)night);
    kitchen_view_close(show->view);
    show->view = kitchen_view_open(&app->frontend, &show->kitchen, NULL, false);
    show->bot = bot_start(bot, (uint64_t)night);
}

static void draw(Show *show)
{
    canvas_begin(show->view->canvas);
    kitchen_view_draw(show->view);
    canvas_present(show->view->canvas);
}

/* Returns whether something happened for the first time. */
static bool step(Show *show)
{
    EventList events;
    bool novel = false;
    events.count = 0;
    kitchen_tick(&show->kitchen, bot_think(&show->bot, &show->kitchen), &events);
    kitchen_view_tick(show->view, &events);
    kitchen_view_update(show->view, 1.0f / TICKS_PER_SECOND, 0);
    for (int i = 0; i < events.count; i++) {
        novel |= !show->seen[events.items[i].type];
        show->seen[events.items[i].type] = true;
    }
    return novel;
}

static void end(Show *show)
{
    kitchen_view_close(show->view);
    driver_close(&show->driver);
}

static void check_bubbles(KitchenView *view)
{
    const Lane *lane = &view->kitchen->lane;
    int queue[LANE_CAPACITY];
    for (int i = 0, count = lane_queue(lane, queue); i < count; i++) {
        const Actor *one = actors_find(view, lane->zombies[queue[i]].id);
        float half = bubble_width(view, &one->zombie) / 2;
        assert_true(one->bubble_x + half <= SCREEN_WIDTH);
        for (int j = 0; j < i; j++) {
            const Actor *other = actors_find(view, lane->zombies[queue[j]].id);
            float room = fabsf(one->bubble_x - other->bubble_x) + 0.01f;
            assert_true(room >= half + bubble_width(view, &other->zombie) / 2);
        }
    }
}

TEST(every_boss_draws_cleanly_and_bubbles_never_overlap)
{
    static Show show;
    driver_start(&show.driver, "show");
    for (int night = 2; night <= MAX_NIGHTS; night += 2) {
        begin_night(&show, night, night % NIGHTS_PER_WEEK == 0 ? BOT_REGULAR : BOT_NOVICE);
        for (int frames_due = 0; show.kitchen.outcome == OUTCOME_PLAYING; frames_due--) {
            frames_due = step(&show) ? 40 : frames_due;
            check_bubbles(show.view);
            if (show.kitchen.tick % (frames_due > 0 ? 8 : 600) == 0) {
                draw(&show);
            }
        }
    }
    assert_true(show.seen[EVENT_SNATCHED]);
    assert_true(show.seen[EVENT_HOOKED]);
    assert_true(show.seen[EVENT_BOOST_USED]);
    end(&show);
}

TEST(a_replay_with_an_unknown_weapon_and_zombie_still_draws)
{
    static Show show;
    driver_start(&show.driver, "strangers");
    begin_night(&show, 1, BOT_MASHER);
    Tuning *tuning = &show.kitchen.setup.tuning;
    snprintf(tuning->weapons[0].id, ID_SIZE, "ray_gun");
    snprintf(tuning->zombies[0].id, ID_SIZE, "martian");
    while (!show.seen[EVENT_FIRED] || !show.seen[EVENT_ARRIVED]) {
        step(&show);
    }
    draw(&show);
    assert_null(canvas_fault(show.view->canvas));
    end(&show);
}

TEST(reduced_motion_has_no_shake_and_no_flash)
{
    static Show show;
    for (int calm = 0; calm <= 1; calm++) {
        driver_start(&show.driver, "calm");
        preferences_set(&show.driver.app->preferences, SETTING_REDUCED_MOTION, calm);
        show.view = NULL;
        begin_night(&show, 24, BOT_REGULAR);
        const char *room = "lanes/circus";
        Box still;
        draw(&show);
        assert_true(canvas_find(show.view->canvas, room, &still));
        int shakes = 0;
        int flashes = 0;
        while (show.kitchen.outcome == OUTCOME_PLAYING) {
            step(&show);
            if (since(show.view, show.view->shaken_at) < 0.1f ||
                since(show.view, show.view->stomped_at) < 0.1f) {
                Box box;
                draw(&show);
                canvas_find(show.view->canvas, room, &box);
                shakes += box.x != still.x || box.y != still.y;
                flashes += driver_shows(&show.driver, "ui/muzzle_flash") ||
                           driver_shows(&show.driver, "effects/burst");
            }
        }
        assert_int_equal(shakes > 0, !calm);
        assert_true(!calm || flashes == 0);
        end(&show);
    }
}

static void assert_sound_exists(const char *name)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/sounds/%s.ogg", TEST_ASSETS, name);
    if (os_path_kind(path) != PATH_FILE) {
        fail_msg("%s is missing", path);
    }
}

TEST(every_sound_that_can_be_asked_for_exists)
{
    Driver driver;
    driver_start(&driver, "sounds");
    const Tuning *tuning = &driver.app->content.rulebook.tuning;
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        const SoundSpec *spec = &SOUNDS[sound];
        assert_sound_exists(spec->variations == 0
                                ? spec->name
                                : art_name("%s_%d", spec->name, spec->variations).text);
    }
    for (int weapon = 0; weapon < tuning->weapon_count; weapon++) {
        assert_sound_exists(art_name("shot_%s", tuning->weapons[weapon].id).text);
    }
    for (int i = 0; i < tuning->zombie_count * PART_COUNT; i++) {
        const Role *role =
            cast_role(&driver.app->frontend.cast, tuning->zombies[i / PART_COUNT].id);
        assert_sound_exists(art_name("moans/%s_%s", role->voice, KIND_NAMES[i % PART_COUNT]).text);
    }
    driver_close(&driver);
}

TEST(a_rope_sags_between_its_ends_and_comes_to_rest)
{
    const Vec start = {0, 0};
    const Vec finish = {100, 0};
    Rope rope = rope_at(start);
    for (int tick = 0; tick < 600; tick++) {
        rope_step(&rope, start, finish, 1.1f);
    }
    Vec middle = rope.knots[ROPE_KNOTS / 2];
    assert_true(rope.knots[0].x == start.x && rope.knots[ROPE_KNOTS - 1].x == finish.x);
    assert_in_range((int)middle.y, 10, 35);
    assert_true(vec_length(vec_sub(middle, rope.before[ROPE_KNOTS / 2])) < 0.01f);
}

TEST(debris_bounces_and_settles_on_its_floor)
{
    static Particles particles;
    particles_add(&particles, (Particle){.velocity = {100, -200}, .floor = 50, .life = 4});
    bool bounced = false;
    for (int frame = 0; frame < 200; frame++) {
        particles_update(&particles, 1.0f / 60);
        bounced |= particles.items[0].at.y > 40 && particles.items[0].velocity.y < -20;
    }
    assert_true(bounced);
    assert_true(fabsf(particles.items[0].at.y - 50) < 1 &&
                fabsf(particles.items[0].velocity.x) < 1);
    particles_update(&particles, 1);
    assert_int_equal(particles.count, 0);
}

static int note_rumble(void *shaken, Uint16 low, Uint16 high)
{
    *(bool *)shaken |= low > 0 || high > 0;
    return 0;
}

static bool a_shot_shakes_the_pad(bool rumble, bool hushed)
{
    static Show show;
    bool shaken = false;
    const SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                         .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                         .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                         .userdata = &shaken,
                                         .Rumble = note_rumble};
    show = (Show){0};
    driver_start(&show.driver, "rumble");
    driver_wait(&show.driver, 0.2);
    show.driver.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    driver_wait(&show.driver, 0.1);
    driver_button(&show.driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    preferences_set(&show.driver.app->preferences, SETTING_RUMBLE, rumble);
    begin_night(&show, 1, BOT_MASHER);
    show.driver.app->frontend.speaker.hushed = hushed;
    while (!show.seen[EVENT_FIRED]) {
        step(&show);
    }
    end(&show);
    return shaken;
}

TEST(the_pad_shakes_only_with_rumble_on_and_the_kitchen_heard)
{

    assert_true(a_shot_shakes_the_pad(true, false));
    assert_false(a_shot_shakes_the_pad(false, false));
    assert_false(a_shot_shakes_the_pad(true, true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_boss_draws_cleanly_and_bubbles_never_overlap),
        cmocka_unit_test(a_replay_with_an_unknown_weapon_and_zombie_still_draws),
        cmocka_unit_test(reduced_motion_has_no_shake_and_no_flash),
        cmocka_unit_test(every_sound_that_can_be_asked_for_exists),
        cmocka_unit_test(a_rope_sags_between_its_ends_and_comes_to_rest),
        cmocka_unit_test(debris_bounces_and_settles_on_its_floor),
        cmocka_unit_test(the_pad_shakes_only_with_rumble_on_and_the_kitchen_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
