/* Nothing hides a zombie, an order or a counter. Frames are judged from the visible pixels' bounds
 * of all that they really drew. */
#include "screen.h"

#include "base/numbers.h"
#include "bots/bot.h"
#include "kitchen/view_state.h"
#include "view/star_way.h"

#include <string.h>

#define PAUSE_BOX box_around(PAUSE_POINT, 28, 28) /* which the scene draws */
#define GRAZE 1.0f                                /* bounds are rounded out to whole pixels */

enum { MAX_THINGS = 512, LOOK_EVERY = 37, LONGEST_GAME = 330 * TICKS_PER_SECOND };

typedef enum Sort {
    SORT_OTHER,
    SORT_ZOMBIE,
    SORT_ORDER,
    SORT_COUNTER,
    SORT_COVER,
    SORT_WORDS
} Sort;

typedef struct Thing {
    const char *name;
    Box box;
    Sort sort;
} Thing;

static Sort sort_of(const char *name)
{
    static const struct {
        const char *start;
        Sort sort;
    } sorts[] = {
        {"characters/chef", SORT_OTHER},  {"characters/", SORT_ZOMBIE},
        {"costumes/zombie", SORT_ZOMBIE}, {"ui/order#", SORT_ORDER},
        {"ui/ammo", SORT_COUNTER},        {"ui/progress_track", SORT_COUNTER},
        {"ui/meter", SORT_COUNTER},       {"ui/streak", SORT_COUNTER},
        {"ui/hot_plate", SORT_COUNTER},   {"ui/slot", SORT_COVER},
        {"ui/sign", SORT_COVER},          {"ui/strip", SORT_COVER},
        {"ui/ribbon", SORT_COVER},        {"ui/token", SORT_COVER},
        {"ui/radar", SORT_COVER},         {"ui/pump", SORT_COVER},
        {"effects/shout", SORT_COVER},
    };
    for (int i = 0; i < COUNT_OF(sorts); i++) {
        if (strncmp(name, sorts[i].start, strlen(sorts[i].start)) == 0) {
            return sorts[i].sort;
        }
    }
    size_t folder = strspn(name, "abcdefghijklmnopqrstuvwxyz");
    bool disc = name[0] == '\0';
    return disc || (folder > 0 && name[folder] == '/') ? SORT_OTHER : SORT_WORDS;
}

static bool overlap(Box a, Box b)
{
    return fminf(a.x + a.w, b.x + b.w) - fmaxf(a.x, b.x) > GRAZE &&
           fminf(a.y + a.h, b.y + b.h) - fmaxf(a.y, b.y) > GRAZE;
}

static bool is_within(Box inner, Box outer)
{
    outer = box_inset(outer, -2 * GRAZE, -2 * GRAZE);
    return box_contains(outer, box_corner(inner)) &&
           box_contains(outer, (Vec){inner.x + inner.w, inner.y + inner.h});
}

/* Words are a counter if they are where one belongs, and otherwise a message. */
static Thing thing_of(const char *name, Box box)
{
    const Box wells[] = {AMMO_BOX, PROGRESS_BOX, SCORE_BOX, TILL_BOX};
    Thing thing = {name, box, sort_of(name)};
    for (int i = 0; i < COUNT_OF(wells) && thing.sort == SORT_WORDS; i++) {
        thing.sort = is_within(box, wells[i]) ? SORT_COUNTER : SORT_WORDS;
    }
    return thing;
}

static int list_things(Screen *screen, Thing things[MAX_THINGS])
{
    int count = 0;
    int index = 0;
    Box box;
    const char *name;
    screen_shows(screen, "");
    things[count++] = (Thing){"Pause", PAUSE_BOX, SORT_COVER};
    things[count++] = (Thing){"Not saving", NOT_SAVING_BOX, SORT_COVER};
    while ((name = canvas_next_shown(screen->frontend.canvas, &index, &box)) != NULL) {
        assert_true(count < MAX_THINGS);
        things[count] = thing_of(name, box);
        count += things[count].sort != SORT_OTHER;
    }
    return count;
}

static bool is_figure_of(const Thing *words, const Thing *things, int count)
{
    for (int i = 0; i < count; i++) {
        if (things[i].sort == SORT_ORDER && is_within(words->box, things[i].box)) {
            return strspn(words->name, "+0123456789") == strlen(words->name);
        }
    }
    return false;
}

static bool hides(const Thing *cover, const Thing *thing)
{
    bool covers = cover->sort == SORT_COVER || cover->sort == SORT_WORDS;
    bool matters = thing->sort >= SORT_ZOMBIE && thing->sort <= SORT_COUNTER;
    bool orders = cover != thing && cover->sort == SORT_ORDER &&
                  (thing->sort == SORT_ORDER || thing->sort == SORT_COUNTER);
    return ((covers && matters) || orders) && overlap(cover->box, thing->box);
}

/* Returns what is hidden by what, or nothing. */
static Phrase find_overlap(Screen *screen)
{
    Thing things[MAX_THINGS];
    int count = list_things(screen, things);
    for (const Thing *cover = things; cover < things + count; cover++) {
        if (cover->sort == SORT_WORDS && is_figure_of(cover, things, count)) {
            continue;
        }
        for (const Thing *thing = things; thing < things + count; thing++) {
            if (hides(cover, thing)) {
                return phrase_fill("{1} overlaps {2}", cover->name, thing->name);
            }
        }
    }
    return (Phrase){""};
}

static void assert_clear(Screen *screen, const char *game)
{
    Phrase fault = find_overlap(screen);
    if (fault.text[0] != '\0') {
        screen_photograph(screen, "overlap", 0);
        fail_msg("%s, tick %d: %s", game, screen->kitchen.tick, fault.text);
    }
}

static Gear fullest_gear(const Tuning *tuning, int variety)
{
    Gear gear = gear_starting(tuning);
    for (int slot = GEAR_COUNT - 1; slot > GEAR_WEAPON; slot--) {
        gear.of[slot] = gear_limit(&gear, tuning, (GearSlot)slot);
    }
    gear.of[GEAR_ZOMBIE_COSTUME] = variety % (gear.of[GEAR_ZOMBIE_COSTUME] + 1);
    gear.of[GEAR_WEAPON] = variety % tuning->weapon_count;
    gear.of[GEAR_SHELLS] = gear_limit(&gear, tuning, GEAR_SHELLS);
    return gear;
}

static void hold_every_boost(Kitchen *kitchen)
{
    for (int boost = 0; boost < BOOST_COUNT; boost++) {
        kitchen->gear.of[gear_boost_slot((Boost)boost)] = MAX_BOOSTS_HELD;
    }
}

/* Whoever is drawn more than a body ahead of his place is still far from the chef. */
static void assert_nobody_seems_near(const KitchenView *view)
{
    for (const Actor *actor = view->actors; actor < view->actors + view->actor_count; actor++) {
        bool stays = lane_find(&view->kitchen->lane, actor->zombie.id) >= 0;
        assert_false(stays && actor->elbowed > 40 &&
                     actor->feet.x > layout_lane_x(70 * LANE_PERCENT));
    }
}

static void assert_nobody_leaves_through_the_queue(const KitchenView *view)
{
    const Lane *lane = &view->kitchen->lane;
    for (const Actor *leaver = view->actors; leaver < view->actors + view->actor_count; leaver++) {
        for (const Actor *other = view->actors; other < view->actors + view->actor_count; other++) {
            bool stays = lane_find(lane, other->zombie.id) >= 0;
            assert_false(leaver->act == DOING_LEAVE && stays &&
                         fabsf(leaver->feet.x - other->feet.x) < 30);
        }
    }
}

/* Returns the most zombies that were seen at once. */
static int watch(Screen *screen, Setup setup, Bot bot, const char *game)
{
    static const Toast trophy = {{"Trophy: Running on Fumes"}, {"ui/trophy"}, 1};
    Kitchen *kitchen = &screen->kitchen;
    int most = 0;
    screen->settings.of[SETTING_CAPTIONS] = 1;
    screen_begin(screen, setup);
    while (kitchen->outcome == OUTCOME_PLAYING && kitchen->tick < LONGEST_GAME) {
        if (kitchen->tick % LOOK_EVERY == 1) {
            screen->frontend.toast = kitchen->tick % 11 == 0 ? &trophy : NULL;
            hold_every_boost(kitchen);
            assert_clear(screen, game);
            if (kitchen->lane.count > most) {
                most = kitchen->lane.count;
                screen_photograph(screen, game, most);
            }
        }
        screen_tick(screen, bot_think(&bot, kitchen));
        assert_nobody_leaves_through_the_queue(screen->view);
        assert_nobody_seems_near(screen->view);
    }
    return most;
}

TEST(nothing_is_hidden_on_any_night)
{
    Screen *screen = screen_open();
    const Rulebook *rulebook = &screen->rulebook;
    int crowded = 0;
    for (int night = 1; night <= rulebook->night_count; night++) {
        Gear gear = fullest_gear(&rulebook->tuning, night);
        Setup setup = rulebook_night(rulebook, night, DIFFICULTY_NORMAL, &gear);
        Bot bot = bot_start(BOT_REGULAR, (uint64_t)night);
        crowded += watch(screen, setup, bot, art_name("night_%d", night).text) == LANE_CAPACITY;
    }
    assert_true(crowded >= NIGHTS_PER_WEEK);
    screen_close(screen);
}

TEST(nothing_is_hidden_in_arcade_or_the_truck)
{
    Screen *screen = screen_open();
    Gear gear = fullest_gear(&screen->rulebook.tuning, 0);
    Bot bot = bot_start(BOT_PLANNER, 1);
    bot.drafting = DRAFT_FOR_BUILD;
    watch(screen, rulebook_arcade(&screen->rulebook, &gear), bot, "arcade");
    assert_true(screen->kitchen.shelf.count >= 4);
    watch(screen, rulebook_truck(&screen->rulebook), bot_start(BOT_REGULAR, 1), "truck");
    assert_true(screen->kitchen.truck.spent > 0);
    screen_close(screen);
}

/* Five of a type, all at one place, with the longest orders and hot plate. */
static void bunch(Screen *screen, int type, int place)
{
    Kitchen *kitchen = &screen->kitchen;
    const ZombieSpec *spec = &kitchen->setup.tuning.zombies[type];
    kitchen->lane.count = LANE_CAPACITY;
    kitchen->perks.places = MAX_PLATE_PLACES;
    for (int i = 0; i < LANE_CAPACITY; i++) {
        int wanted = spec->boss && i != 2 ? 1 : spec->dishes + i % 3;
        kitchen->lane.zombies[i] = (Zombie){.id = i + 1,
                                            .type = spec->boss && i != 2 ? i : type,
                                            .place = place,
                                            .speed = 1,
                                            .trick = TRICK_NONE,
                                            .order = {(Kind)i, (Kind)(i + 1)},
                                            .wanted = wanted,
                                            .ordered = wanted,
                                            .open = max_int(spec->open_dishes, 1),
                                            .chain = spec->chain};
    }
    screen_resume(screen);
}

static void assert_apart_and_under_their_orders(const KitchenView *view)
{
    for (const Actor *actor = view->actors; actor < view->actors + view->actor_count; actor++) {
        assert_true(fabsf(actor->bubble_x - actor->feet.x) <
                    bubble_width(view, &actor->zombie) / 2);
        assert_true(actor->feet.x > 10 && actor->feet.x <= BITE_X);
        assert_true(actor == view->actors || actor[-1].feet.x - actor->feet.x > 22);
    }
}

TEST(five_in_one_place_stand_apart_and_each_under_his_order)
{
    static const int places[] = {0, BARRICADE_PLACE, LANE_LENGTH - 1};
    Screen *screen = screen_open();
    Gear gear = fullest_gear(&screen->rulebook.tuning, 0);
    screen_begin(screen, rulebook_arcade(&screen->rulebook, &gear));
    for (int type = 0; type < screen->rulebook.tuning.zombie_count; type++) {
        for (int i = 0; i < COUNT_OF(places); i++) {
            const char *id = screen->rulebook.tuning.zombies[type].id;
            bunch(screen, type, places[i]);
            screen_photograph(screen, id, i);
            assert_apart_and_under_their_orders(screen->view);
            assert_true(screen->view->crowding.dish_size >= 15);
            assert_true(places[i] > 0 ||
                        screen->view->actors[0].feet.x < layout_lane_x(52 * LANE_PERCENT));
            assert_clear(screen, id);
        }
    }
    screen_close(screen);
}

TEST(a_fed_zombie_walks_out_if_he_can_and_otherwise_burrows)
{
    Screen *screen = screen_open();
    screen_begin_arcade(screen);
    Lane *lane = &screen->kitchen.lane;
    for (int behind = 0; behind < LANE_CAPACITY; behind += LANE_CAPACITY - 1) {
        bunch(screen, 0, BARRICADE_PLACE);
        lane->zombies[0] = lane->zombies[behind];
        lane->count = behind;
        actor_begin(screen->view, actors_find(screen->view, 1), DOING_LEAVE);
        for (int frame = 0; frame < 4; frame++) {
            kitchen_view_update(screen->view, 0.09f, 0);
            screen_photograph(screen, art_name("leaving_%d", behind).text, frame);
            assert_int_equal(actors_find(screen->view, 1)->act,
                             behind > 0 ? DOING_BURROW : DOING_LEAVE);
        }
        kitchen_view_update(screen->view, 2, 0);
        assert_null(actors_find(screen->view, 1));
    }
    screen_close(screen);
}

TEST(a_shout_over_a_zombie_or_the_till_is_found)
{
    Screen *screen = screen_open();
    screen_begin_arcade(screen);
    bunch(screen, 0, BARRICADE_PLACE);
    const Vec places[] = {screen->view->actors[0].mouth, vec_add(TILL_POINT, (Vec){14, 0})};
    for (int i = 0; i < COUNT_OF(places); i++) {
        screen->view->particles.count = 0;
        assert_string_equal(find_overlap(screen).text, "");
        particles_add(&screen->view->particles,
                      (Particle){.art = {"effects/shout"}, .at = places[i], .life = 1});
        assert_non_null(strstr(find_overlap(screen).text, "effects/shout"));
    }
    screen_close(screen);
}

TEST(the_wave_is_named_beside_its_bar)
{
    Screen *screen = screen_open();
    screen_begin_arcade(screen);
    for (int wave = 1; wave <= 100; wave *= 10) {
        Box name;
        Box bar;
        screen->kitchen.door.wave = wave;
        assert_true(screen_shows(screen, "ui/progress_track"));
        canvas_find(screen->frontend.canvas, "ui/progress_track", &bar);
        assert_true(canvas_find(screen->frontend.canvas,
                                say_number(&screen->frontend, "common.wave", wave).text, &name));
        assert_true(name.x >= bar.x + bar.w);
    }
    screen_close(screen);
}

TEST(a_night_shows_the_price_of_the_next_star_and_the_truck_that_of_gas)
{
    Screen *screen = screen_open();
    screen_begin_night(screen, 1);
    const Setup *setup = &screen->kitchen.setup;
    for (int star = 2; star <= MAX_STARS; star++) {
        int needed = setup->stars[star - 2];
        screen->kitchen.tally.money = needed - 1;
        screen_resume(screen);
        assert_true(
            screen_shows(screen, say_number(&screen->frontend, "play.of_target", needed).text));
        assert_int_equal(star_way(setup, needed - 1).lacking, 1);
        assert_int_equal(star_way(setup, needed).stars, star);
    }
    screen_begin(screen, rulebook_truck(&screen->rulebook));
    assert_false(screen_shows(screen, "ui/meter#track"));
    assert_true(screen_shows(screen, say(&screen->frontend, "play.fill_up")));
    assert_true(screen_shows(screen, say_figure(&screen->frontend, setup->truck.price).text));
    screen_close(screen);
}

TEST(a_message_too_long_for_the_sign_rolls_through_it)
{
    const char *words = "This is far too long for the little room that five boosts leave on the "
                        "kerb, as any message might be in another language.";
    Screen *screen = screen_open();
    screen_begin_arcade(screen);
    hold_every_boost(&screen->kitchen);
    kitchen_view_tell(screen->view, words);
    for (int second = 0; second < 3; second++) {
        Box shown;
        assert_true(screen_shows(screen, words));
        canvas_find(screen->frontend.canvas, words, &shown);
        assert_true(is_within(shown, layout_sign(&screen->kitchen.gear, false)));
        screen_photograph(screen, "rolling", second);
        kitchen_view_update(screen->view, 1, 0);
    }
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_hidden_on_any_night),
        cmocka_unit_test(nothing_is_hidden_in_arcade_or_the_truck),
        cmocka_unit_test(five_in_one_place_stand_apart_and_each_under_his_order),
        cmocka_unit_test(a_fed_zombie_walks_out_if_he_can_and_otherwise_burrows),
        cmocka_unit_test(a_shout_over_a_zombie_or_the_till_is_found),
        cmocka_unit_test(the_wave_is_named_beside_its_bar),
        cmocka_unit_test(a_night_shows_the_price_of_the_next_star_and_the_truck_that_of_gas),
        cmocka_unit_test(a_message_too_long_for_the_sign_rolls_through_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
