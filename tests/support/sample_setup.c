#include "support/sample_setup.h"

static void add_zombies(Tuning *tuning)
{
    ZombieSpec *zombies = tuning->zombies;
    tuning->zombie_count = SAMPLE_TYPES;
    for (int type = 0; type < SAMPLE_TYPES; type++) {
        bool boss = type >= GLUTTON;
        zombies[type] = (ZombieSpec){.crossing = 1000,
                                     .dishes = boss ? 6 : 1,
                                     .open_dishes = 1,
                                     .chain = 4,
                                     .price = PRICE,
                                     .tip = TIP,
                                     .boss = boss,
                                     .trick_gap = boss ? TRICK_GAP : 0};
        zombies[type].id[0] = (char)('a' + type);
    }
    zombies[TRUCKER].favourites[KIND_BRAIN] = 24;
    zombies[GRANNY].dishes = 2;
    zombies[GRANNY].same_dish = 1;
    zombies[JOGGER].crossing = 500;
    zombies[COP].armour = 1;
    zombies[TWINS].dishes = 2;
    zombies[TWINS].open_dishes = 2;
    zombies[TWINS].tough = 1;
    zombies[CRAWLER].ducks = 1;
    zombies[CRITIC].chain = 5;
    zombies[CRITIC].tip = 3 * TIP;
    zombies[COURIER].leaves_box = 1;
    for (int trick = 0; trick < TRICK_COUNT; trick++) {
        zombies[SUNDAE + trick].tricks[trick] = 3;
        zombies[MAYOR].tricks[trick] = 2;
    }
}

static void add_weapons(Tuning *tuning)
{
    WeaponSpec *weapons = tuning->weapons;
    tuning->weapon_count = SAMPLE_WEAPONS;
    for (int i = 0; i < SAMPLE_WEAPONS; i++) {
        weapons[i] = (WeaponSpec){
            .capacity = 2, .kills = 1, .spread = 30, .flight = SHOT_TICKS, .reload = RELOAD_TICKS};
        weapons[i].id[0] = (char)('a' + i);
    }
    weapons[REVOLVER].capacity = 4;
    weapons[REVOLVER].light = 1;
    weapons[BLUNDERBUSS].capacity = 1;
    weapons[BLUNDERBUSS].kills = 3;
    weapons[MEAT_HOOK].charge = 50;
}

Setup sample_night(void)
{
    Setup setup = {
        .mode = MODE_STORY,
        .night = {"sample", 1},
        .tuning.tiles = {.swap = SWAP_TICKS,
                         .clear = CLEAR_TICKS,
                         .arrive = 8,
                         .fall = FALL_TICKS,
                         .thaw = THAW_TICKS},
        .tuning.serving = {.chain_points = 40,
                           .extra_tile_points = 25,
                           .shot_points = 15,
                           .flight = FLIGHT_TICKS,
                           .eating = EATING_TICKS,
                           .hearty_tip = 150,
                           .feast_stare = 90,
                           .quick_line = 50,
                           .streak_step = 25,
                           .streak_limit = 4,
                           .free_swaps = 3,
                           .fluster = 120,
                           .fluster_limit = 300,
                           .slow_cooking = 60,
                           .stall = 100,
                           .stall_decay = 50},
        .tuning.lane = {.first_arrival = 60,
                        .empty_wait = 30,
                        .wave_break = 120,
                        .stagger = 40,
                        .duck = 45,
                        .stagger_push = 6,
                        .boss_push = 20},
        .tuning.gear = {.barricade = 100,
                        .grease = 25,
                        .bear_trap = 140,
                        .trap_snaps = 1,
                        .jukebox = 50,
                        .tip_jar = 20,
                        .shell_box = 2,
                        .bandolier = 600,
                        .freezer = 200,
                        .heat_lamp = 400,
                        .tilt_push = 10},
        .shift = {.customers = 6,
                  .cast = {[TRUCKER] = 1},
                  .debut = NO_TYPE,
                  .boss = NO_TYPE,
                  .gap = {100, 200},
                  .group = {1, 1},
                  .pace = {100, 100},
                  .pantry = {{10, 10, 10, 10, 10, 10, 10, 1}}},
    };
    add_zombies(&setup.tuning);
    add_weapons(&setup.tuning);
    setup.gear = gear_starting(&setup.tuning);
    return setup;
}

Setup sample_arcade(void)
{
    Setup setup = sample_night();
    setup.mode = MODE_ARCADE;
    setup.night = (ContentRef){0};
    for (int type = 0; type < GLUTTON; type++) {
        setup.shift.cast[type] = 1;
    }
    setup.shift.pantry.weights[KIND_BOX] = 1;
    setup.shift.turn_gap = 700;
    setup.shift.frost_gap = 450;
    setup.shift.frost_tiles = 2;
    setup.waves = (Waves){.customers = 2,
                          .pace = 10,
                          .extra_dish = 20,
                          .gap = 90,
                          .boss_every = 2,
                          .bosses = {MAYOR, STRONGMAN, DISCO_KING, SUNDAE, GLUTTON},
                          .boss_count = 5};
    return setup;
}
