/* The map, the films, the shop and the shelf. */
#include "tour.h"

#include "cutscene/cutscene_caption.h"
#include "cutscene/cutscene_script.h"
#include "scenes/shelf.h"
#include "scenes/shop.h"
#include "scenes/story.h"
#include "shop/shop_stall.h"

#include <string.h>

enum { ROLL_SECONDS = 60 };

static void map(Driver *driver)
{
    App *app = driver->app;
    Profile *profile = &app->session.profile;
    profile->has_story = true;
    for (int won = 0; won <= MAX_NIGHTS; won++) {
        profile->story =
            story_starting(&app->content.rulebook, (Difficulty)(won % DIFFICULTY_COUNT));
        profile->story.wallet.money = MAX_MONEY;
        for (int night = 0; night < won; night++) {
            profile->story.nights[night] = (NightRecord){1 + night % MAX_STARS, MAX_MONEY, true};
        }
        (won % MAX_NIGHTS == 0 ? browse : visit)(driver, map_scene(&app->frontend, &app->session));
    }
    keep_a_replay(driver);
    for (int night = 0; night < app->content.rulebook.night_count; night++) {
        Score best = {.points = MAX_SCORE,
                      .hash = app->session.last_game.final_hash,
                      .night = content_ref(app->content.rulebook.nights[night].id, night + 1),
                      .pace = {.speed = FULL_SPEED / 2, .by_turns = true}};
        night_bests_enter(&profile->bests, &best);
    }
    visit(driver, map_scene(&app->frontend, &app->session));
    stack_push(&app->stack, roll_scene(&app->frontend, profile), (Route){0});
    watch(driver, ROLL_SECONDS);
}

static void gifts(Driver *driver)
{
    const Rulebook *rulebook = &driver->app->content.rulebook;
    for (int night = NIGHTS_PER_WEEK; night <= MAX_NIGHTS; night += NIGHTS_PER_WEEK) {
        for (int count = 0; count <= MAX_BOOSTS_HELD; count++) {
            Presents presents = {{{night, count, count % 2 ? 0 : MAX_MONEY}}, 1};
            visit(driver, gifts_scene(&driver->app->frontend, rulebook, &presents));
        }
    }
}

static void count_lines(Driver *driver, const char *key)
{
    int lines = 1;
    for (const char *at = say(&driver->app->frontend, key); *at != '\0'; at++) {
        lines += *at == '\n';
    }
    if (lines > CAPTION_LINES) {
        complain(tour_catalogue(driver), key, "has more than %d lines", CAPTION_LINES);
    }
}

static void film(Driver *driver, const char *id)
{
    App *app = driver->app;
    Film script;
    Problem problem;
    assert_true(film_load(&script, TEST_ASSETS, id, &problem));
    stack_push(&app->stack, cutscene_scene(&app->frontend, TEST_ASSETS, id, &problem), (Route){0});
    for (int i = 0; i < script.shot_count; i++) {
        ArtName key = art_name("story.%s", script.shots[i].caption);
        count_lines(driver, key.text);
        pass(driver, caption_length(say(&app->frontend, key.text)) + 1);
        look(driver);
        press(driver, (Choice){CHOICE_PAGE, .value = 1});
    }
    stack_pop(&app->stack);
}

static void films(Driver *driver)
{
    const Tuning *tuning = &driver->app->content.rulebook.tuning;
    film(driver, "opening");
    for (int type = 0; type < tuning->zombie_count; type++) {
        if (tuning->zombies[type].boss) {
            film(driver, tuning->zombies[type].id);
        }
    }
    take_up(driver, DEVICE_TOUCH);
    film(driver, "finale");
    take_up(driver, DEVICE_KEYBOARD);
    film(driver, "closing");
}

/* Poor, rich, and with more and more already bought. */
static void shop(Driver *driver)
{
    Frontend *frontend = &driver->app->frontend;
    const Rulebook *rulebook = &driver->app->content.rulebook;
    Wallet wallet = wallet_starting(&rulebook->tuning);
    Phrase sign = say_number(frontend, "shop.next_night", MAX_NIGHTS);
    browse(driver, shop_scene(frontend, rulebook, &wallet, 1, sign.text));
    browse(driver, shop_scene(frontend, rulebook, &wallet, MAX_NIGHTS / 2, sign.text));
    for (int round = 0; round <= MAX_GEAR_LEVEL; round++) {
        wallet.money = MAX_MONEY;
        browse(driver, shop_scene(frontend, rulebook, &wallet, ANY_NIGHT, ""));
        for (int i = 0; i < rulebook->shop.count; i++) {
            wallet.money = MAX_MONEY;
            shop_take(&rulebook->shop.items[i], &wallet, &rulebook->tuning, ANY_NIGHT);
        }
    }
}

/* Where no shells fall, and with more of them than the gun holds. */
static void shop_for_shells(Driver *driver)
{
    App *app = driver->app;
    Rulebook *rulebook = &app->content.rulebook;
    Wallet wallet = wallet_starting(&rulebook->tuning);
    wallet.spare_shells = 99;
    rulebook->first_wave.pantry.weights[KIND_SHELL] = 0;
    browse(driver, shop_scene(&app->frontend, rulebook, &wallet, ANY_NIGHT, ""));
}

static void sale(Driver *driver)
{
    App *app = driver->app;
    app->request = request_for(MODE_ARCADE, 0);
    flow_shop_over(app);
    look(driver);
    driver_buy(driver, "tip_jar", &app->session.profile.arcade);
    look(driver);
}

/* What he says is shop.TOPIC_1, shop.TOPIC_2 and so on. */
static void hear_shopkeeper(Driver *driver, const char *key)
{
    Stall *stall = (Stall *)(stack_top(&driver->app->stack) + 1);
    if (strpbrk(key, "123456789") != NULL) {
        stall->line = art_name("%s", key);
        look(driver);
    }
}

static void shopkeeper(Driver *driver)
{
    App *app = driver->app;
    Wallet wallet = wallet_starting(&app->content.rulebook.tuning);
    Phrase retry = say_number(&app->frontend, "shop.retry_night", MAX_NIGHTS);
    stack_push(&app->stack,
               shop_scene(&app->frontend, &app->content.rulebook, &wallet, 1, retry.text),
               (Route){0});
    pass(driver, 1);
    for_each_key(driver, "shop.", hear_shopkeeper);
    stack_pop(&app->stack);
}

static Game *play_to_the_shelf(Driver *driver)
{
    App *app = driver->app;
    Game *game = push_play(driver, MODE_ARCADE, 0, OPENING_AT_ONCE)->game;
    Kitchen *kitchen = &game->kitchen;
    rulebook_stock_gadgets(&app->content.rulebook, NULL, &kitchen->setup);
    kitchen->door.admitted = kitchen->door.due = kitchen->door.shift.customers;
    kitchen->door.finished = kitchen->door.shift.customers;
    while (strcmp(driver_scene(driver), "play") == 0) {
        driver_tick(driver);
    }
    return game;
}

/* With one gadget in the bin, and no room for an offer that this version doesn't know. */
static void crowded_shelf(Driver *driver)
{
    enum { ODD, BINNED, FIRST_FILLER };
    App *app = driver->app;
    Game *game = play_to_the_shelf(driver);
    Gadget *gadgets = game->kitchen.setup.gadgets;
    GadgetShelf *shelf = &game->kitchen.shelf;
    SDL_strlcpy(gadgets[ODD].id, "odd", sizeof gadgets[ODD].id);
    *shelf = (GadgetShelf){{{BINNED, OFF_SHELF, 0}}, 1, .offers = {ODD}, .offer_count = 1};
    for (int i = 0; i < SHELF_SLOTS / 2; i++) {
        gadgets[FIRST_FILLER + i].shape = SHAPE_TWO;
        shelf->items[shelf->count++] = (Shelved){FIRST_FILLER + i, shelf_spot(2 * i, 0), 0};
    }
    visit(driver, draft_scene(&app->frontend, game));
    shelf->items[shelf->count++] = (Shelved){ODD, OFF_SHELF, 0};
    visit(driver, draft_scene(&app->frontend, game));
    visit(driver, pause_scene(&app->frontend, game, &app->preferences, &(bool){true}));
}

static void shelf(Driver *driver)
{
    App *app = driver->app;
    Game *game = play_to_the_shelf(driver);
    Kitchen *kitchen = &game->kitchen;
    visit(driver, build_scene(&app->frontend, kitchen));
    kitchen->door.wave = MOST_WAVES;
    driver_choose(driver, "flow.next_wave");
    look_and_pop(driver);
    for (int gadget = 0; gadget < kitchen->setup.gadget_count; gadget++) {
        take_up(driver, (Device)(gadget % (DEVICE_PAD + 1)));
        kitchen->shelf = (GadgetShelf){.offers = {gadget}, .offer_count = 1};
        visit(driver, draft_scene(&app->frontend, game));
        assert_true(shelf_place(&kitchen->shelf, kitchen->setup.gadgets, gadget, shelf_spot(0, 0)));
        (gadget <= DEVICE_PAD ? browse : visit)(driver, draft_scene(&app->frontend, game));
        browse(driver, build_scene(&app->frontend, kitchen));
    }
}

Stop *const STORY_STOPS[] = {map,  gifts,      films, shop,          shop_for_shells,
                             sale, shopkeeper, shelf, crowded_shelf, NULL};
