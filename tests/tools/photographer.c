/* Takes the README's pictures, into the folder that ZC_SHOTS names; scripts/pictures runs it. It
 * scouts a fixed range of seeds for each moment of play, so rebalancing never leaves a dull one. */
#include "scenes/driver.h"

#include "bots/shopper.h"

#include <stdlib.h>

enum {
    SEEDS = 300,
    LEAD_IN = 3 * TICKS_PER_SECOND, /* for the view to catch up with a game joined part-way */
    LONGEST_SCOUTING = 300 * TICKS_PER_SECOND,
    FILM_SECONDS = 7,
    FILM_RATE = 25,  /* frames a second; scripts/pictures has the same */
    ELBOW_ROOM = 28, /* percent of the lane */
    BOSS_ELBOW_ROOM = 38,
    DISCO_NIGHT = 18,
    NIGHTS_WON = 17,
    WIDE_WIDTH = 1600,
    WIDE_HEIGHT = 900,
};

/* What was going on in one tick. */
typedef struct Beat {
    int hungry, hot, kinds, dishes, finished;
    int clutter; /* zombies in front of each other, and what else hides the lane */
    bool boss, boss_is_near, tongue, kill, doubled;
    int burst;   /* how good a show the best of them is, or 0 */
    bool muddle; /* something that would puzzle a stranger */
    int served;  /* the size of a chain, or 0 */
} Beat;

/* How good a picture the tick would make, or begin. The beats run on for a film's length. */
typedef int Judge(const Beat *beat);

typedef struct Highlight {
    uint64_t seed;
    int tick, merit;
} Highlight;

static int overlap(const Kitchen *kitchen, const Zombie *one, const Zombie *other)
{
    bool boss = kitchen_spec(kitchen, one)->boss || kitchen_spec(kitchen, other)->boss;
    int room = boss ? BOSS_ELBOW_ROOM : ELBOW_ROOM;
    return max_int(room - abs(one->place - other->place) / LANE_PERCENT, 0) / 2;
}

static Beat beat_of(const Kitchen *kitchen, const EventList *events)
{
    Beat beat = {.finished = kitchen->door.finished, .dishes = kitchen->chef.dish_count};
    bool seen[MAX_ZOMBIE_TYPES] = {0};
    for (int i = 0; i < kitchen->lane.count; i++) {
        const Zombie *zombie = &kitchen->lane.zombies[i];
        bool in_view = zombie->place > 6 * LANE_PERCENT;
        beat.hungry += in_view && zombie->wanted > 0;
        beat.hot += in_view && zombie->wanted > 0 && zombie->hot;
        beat.kinds += in_view && !seen[zombie->type];
        beat.boss |= in_view && kitchen_spec(kitchen, zombie)->boss;
        seen[zombie->type] |= in_view;
        for (int other = 0; other < i; other++) {
            beat.clutter += overlap(kitchen, zombie, &kitchen->lane.zombies[other]);
        }
    }
    for (int boost = 0; boost < BOOST_COUNT; boost++) {
        beat.clutter += 3 * (kitchen->gear.of[gear_boost_slot((Boost)boost)] > 0);
    }
    beat.clutter += 20 * (kitchen->lane.frozen > 0 || kitchen->chef.heat_lamp > 0);
    int before_boss = kitchen->door.shift.boss_after - kitchen->door.admitted;
    beat.boss_is_near = kitchen->door.shift.boss != NO_TYPE && before_boss >= 0 && before_boss <= 1;
    beat.muddle = kitchen->door.resting > 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        beat.served = event->type == EVENT_SERVED ? event->level : beat.served;
        beat.kill |= event->type == EVENT_KILLED;
        beat.doubled |= event->type == EVENT_DOUBLE;
        if (event->type == EVENT_BURST) {
            int off_centre = cell_distance(event->cell, CELL_COUNT / 2);
            beat.burst = max_int(beat.burst, 60 + 30 * spice_is_combined((Spice)event->level) +
                                                 2 * cells_count(event->cells) - 10 * off_centre);
        }
        beat.burst += event->type == EVENT_BURST_FED ? 25 * min_int(event->amount, 3) : 0;
        beat.tongue |= event->type == EVENT_TRICK;
        beat.muddle |= event->type == EVENT_RESTOCKED || event->type == EVENT_FLUSTERED ||
                       event->type == EVENT_BOOST_USED || event->type == EVENT_BOX_BURST;
    }
    return beat;
}

static int company(const Beat *beat)
{
    return 4 * min_int(beat->hungry, 3) + 4 * min_int(beat->kinds, 3) - beat->clutter;
}

/* A Double and later a burst, the greater the better, with a dish in as many seconds as can be, but
 * no pile-up. */
static int judge_film(const Beat *beat)
{
    const int length = FILM_SECONDS * TICKS_PER_SECOND;
    int crowd = 0;
    int greatest = 0;
    int doubled_at = length;
    int pace = 0;
    int last_served = -length;
    for (int i = 0; i < length; i++) {
        bool plays_out = i > TICKS_PER_SECOND / 2 && i < length - TICKS_PER_SECOND;
        crowd += company(&beat[i]) - 30 * beat[i].boss - 10 * (beat[i].hungry > 3);
        pace -= 100 * (beat[i - TICKS_PER_SECOND].muddle || beat[i].muddle) +
                40 * (!plays_out && (beat[i].served > 0 || beat[i].kill || beat[i].burst > 0));
        if (plays_out && beat[i].doubled && beat[i].burst == 0) {
            doubled_at = min_int(doubled_at, i);
        }
        if (plays_out && i > doubled_at + TICKS_PER_SECOND) {
            greatest = max_int(greatest, beat[i].burst);
        }
        if (plays_out && beat[i].served > 0) {
            pace += i - last_served > TICKS_PER_SECOND ? 40 : 0;
            last_served = i;
        }
    }
    return greatest > 0 ? 14 * crowd / length + greatest + pace : 0;
}

/* A call-out is at its best a third of a second after its chain. */
static int judge_service(const Beat *beat)
{
    int served = beat[-TICKS_PER_SECOND / 3].served;
    return company(beat) + 3 * (beat->dishes > 0) + 5 * (served > 0) + 5 * (served >= HEARTY_SIZE);
}

/* His tongue is at full stretch a fifth of a second after its trick. */
static int judge_boss(const Beat *beat)
{
    return beat->boss && beat[-TICKS_PER_SECOND / 5].tongue ? company(beat) + 3 * (beat->dishes > 0)
                                                            : 0;
}

/* A burst is at its best a fifth of a second in. The rail should be well hung, with a chilli on it.
 */
static int judge_wide(const Beat *beat)
{
    const Beat *before = &beat[-TICKS_PER_SECOND / 5];
    if (before->burst == 0 || beat->hot == 0 || before->muddle) {
        return 0;
    }
    return before->burst / 4 + 25 * min_int(beat->hungry, 4) + 6 * beat->kinds +
           90 * beat->boss_is_near - 30 * before->doubled + 8 * min_int(beat->finished, 3) -
           2 * beat->clutter;
}

static Game *begin(App *app, GameRequest request, uint64_t seed)
{
    Game *game = game_new(request, (Occasion){.luck = seed}, &app->content, &app->session.profile);
    game->profile = NULL; /* it has the profile's gear, and earns nothing */
    return game;
}

static Highlight scout(App *app, GameRequest request, Judge *judge)
{
    Beat *beats = test_calloc(LONGEST_SCOUTING, sizeof *beats);
    Highlight best = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game *game = begin(app, request, seed);
        int ticks = 0;
        while (ticks < LONGEST_SCOUTING && !game_is_over(game)) {
            EventList events;
            events.count = 0;
            game_tick(game, (Command){0}, &events);
            beats[ticks++] = beat_of(&game->kitchen, &events);
        }
        for (int tick = LEAD_IN; tick < ticks - FILM_SECONDS * TICKS_PER_SECOND; tick++) {
            int merit = judge(&beats[tick]);
            best = merit > best.merit ? (Highlight){seed, tick, merit} : best;
        }
        game_free(game);
    }
    test_free(beats);
    assert_true(best.merit > 0);
    return best;
}

/* Leaves a bot's game on the screen, at the moment that the judge likes best. */
static void go_to_best(Driver *driver, Mode mode, int night, BotKind bot, Judge *judge)
{
    GameRequest request = {.mode = mode, .level = night, .bot = bot, .by_bot = true};
    Highlight moment = scout(driver->app, request, judge);
    Game *game = begin(driver->app, request, moment.seed);
    while (game->kitchen.tick < moment.tick - LEAD_IN) {
        game_tick(game, (Command){0}, NULL);
    }
    flow_play(driver->app, game, OPENING_AT_ONCE);
    driver_settle(driver);
    while (game->kitchen.tick <= moment.tick) {
        driver_wait(driver, 1.0 / TICKS_PER_SECOND);
    }
}

/* Opens the game for a player who has won some nights and spent some money on the way. */
static App *open_story(Driver *driver, int nights_won, int spent)
{
    driver_start(driver, "pictures");
    App *app = driver->app;
    Story *story = &app->session.profile.story;
    mute_trophies(app);
    app->session.profile.has_story = true;
    *story = story_starting(&app->content.rulebook, DIFFICULTY_NORMAL);
    for (int night = 0; night < nights_won; night++) {
        int stars = night % 3 == 1 ? 2 : MAX_STARS;
        story->nights[night] =
            (NightRecord){stars, app->content.rulebook.nights[night].stars[stars - 2], true};
    }
    story->wallet.money = spent;
    shopper_visit(&app->content.rulebook, &story->wallet, nights_won + 1);
    for (int boost = 0; boost < BOOST_COUNT; boost++) { /* their sockets would hide the zombies */
        story->wallet.gear.of[gear_boost_slot((Boost)boost)] = 0;
    }
    story->wallet.money = 1240;
    return app;
}

static void photograph_at_rest(Driver *driver, const char *name)
{
    driver_settle(driver);
    driver_wait(driver, 2);
    driver_photograph(driver, name);
}

static int tiles_in(const PuzzleSheet *sheet)
{
    return cells_count(board_filled(&sheet->puzzle.board));
}

static int fullest_puzzle(const PuzzleBook *book)
{
    int best = 0;
    for (int i = 1; i < book->count; i++) {
        best = tiles_in(&book->sheets[i]) >= tiles_in(&book->sheets[best]) ? i : best;
    }
    return best + 1;
}

TEST(menus)
{
    Driver driver;
    App *app = open_story(&driver, NIGHTS_WON, 1200);
    photograph_at_rest(&driver, "title");
    flow_map(app);
    photograph_at_rest(&driver, "map");
    app->request.mode = MODE_STORY;
    flow_shop_then(app, "", flow_title);
    driver_choose(&driver, "shop.weapons");
    driver_move(&driver, (Vec){0, 0});
    photograph_at_rest(&driver, "shop");
    app->request = request_for(MODE_PUZZLE, fullest_puzzle(&app->content.puzzles));
    flow_retry(app);
    photograph_at_rest(&driver, "puzzle");
    driver_close(&driver);
}

TEST(stills)
{
    Driver driver;
    open_story(&driver, DISCO_NIGHT - 1, 2500);
    go_to_best(&driver, MODE_STORY, DISCO_NIGHT, BOT_REGULAR, judge_boss);
    driver_photograph(&driver, "boss");
    go_to_best(&driver, MODE_TRUCK, 0, BOT_REGULAR, judge_service);
    driver_photograph(&driver, "truck");
    driver_close(&driver);
}

TEST(wide)
{
    Driver driver;
    open_story(&driver, 0, 0);
    driver_resize(&driver, WIDE_WIDTH, WIDE_HEIGHT);
    go_to_best(&driver, MODE_ARCADE, 0, BOT_PLANNER, judge_wide);
    driver_photograph(&driver, "wide");
    driver_close(&driver);
}

TEST(film)
{
    Driver driver;
    open_story(&driver, 0, 0);
    driver_resize(&driver, (int)SCREEN_WIDTH, (int)SCREEN_HEIGHT);
    go_to_best(&driver, MODE_ARCADE, 0, BOT_PLANNER, judge_film);
    for (int frame = 0; frame < FILM_SECONDS * FILM_RATE; frame++) {
        driver_photograph(&driver, art_name("film_%03d", frame).text);
        driver_wait(&driver, 1.0 / FILM_RATE);
    }
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest shoots[] = {
        cmocka_unit_test(menus),
        cmocka_unit_test(stills),
        cmocka_unit_test(wide),
        cmocka_unit_test(film),
    };
    return cmocka_run_group_tests(shoots, NULL, NULL);
}
