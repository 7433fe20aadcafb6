/* Keys and pads: they reach a chosen swap quickly, and find no move by themselves. Both devices
 * send the hand the same actions, one for each press. */
#include "screen.h"

#include "base/numbers.h"
#include "bots/bot.h"

#include <string.h>

enum {
    NIGHT = 4,
    LONGEST_GAME = 600 * TICKS_PER_SECOND,
    PRESS_GAP = TICKS_PER_SECOND / 5, /* the masher's pace */
    LONGEST_SEQUENCE = 5,
    FEW_GAMES = 6,
    MANY_GAMES = 300,
    FRESH_SEED = 100,
    MOST_PRESSES = 16,
};

#define SAMPLING_ERROR 0.25f /* customers: twice the standard error over MANY_GAMES */

static const Action MOVES[] = {ACTION_UP,    ACTION_DOWN, ACTION_LEFT,
                               ACTION_RIGHT, ACTION_NEXT, ACTION_PREVIOUS};

/* In a sequence, each letter is a press. Left and up would only mirror right and down. */
static const char LETTERS[] = "_eqrdf";
static const Action LETTER_ACTIONS[] = {ACTION_PICK,  ACTION_NEXT, ACTION_PREVIOUS,
                                        ACTION_RIGHT, ACTION_DOWN, ACTION_FIRE};

static void press(Hand *hand, Action action)
{
    hand_input(hand, &(InputEvent){.type = INPUT_ACTION_DOWN, .action = action});
    hand_input(hand, &(InputEvent){.type = INPUT_ACTION_UP, .action = action});
}

static void begin(Screen *screen, int night, int seed)
{
    Gear gear = gear_starting(&screen->rulebook.tuning);
    Setup setup = rulebook_night(&screen->rulebook, night, DIFFICULTY_NORMAL, &gear);
    kitchen_start(&screen->kitchen, &setup, (uint64_t)seed);
    screen->hand = hand_start(&screen->frontend, &screen->kitchen);
    screen->frontend.speaker.hushed = true;
}

static bool is_on(const Kitchen *kitchen)
{
    return kitchen->outcome == OUTCOME_PLAYING && kitchen->tick < LONGEST_GAME;
}

/* Means over many games. */
typedef struct Showing {
    float seen_off; /* customers fed or shot, which is what wins a night */
    float seconds;
} Showing;

/* Repeats a sequence, or with NULL lets the masher play. */
static void play_blindly(Screen *screen, const char *sequence)
{
    Kitchen *kitchen = &screen->kitchen;
    Bot masher = bot_start(BOT_MASHER, kitchen->seed);
    while (is_on(kitchen)) {
        if (sequence != NULL && kitchen->tick % PRESS_GAP == 0) {
            char letter = sequence[kitchen->tick / PRESS_GAP % (int)strlen(sequence)];
            press(&screen->hand, LETTER_ACTIONS[strchr(LETTERS, letter) - LETTERS]);
        }
        kitchen_tick(kitchen,
                     sequence != NULL ? hand_next_command(&screen->hand)
                                      : bot_think(&masher, kitchen),
                     NULL);
    }
}

static Showing showing_of(Screen *screen, const char *sequence, int first_seed, int games)
{
    Showing showing = {0};
    for (int seed = first_seed; seed < first_seed + games; seed++) {
        begin(screen, NIGHT, seed);
        play_blindly(screen, sequence);
        showing.seen_off += ratio(screen->kitchen.door.finished, games);
        showing.seconds += ratio(screen->kitchen.tick, games * TICKS_PER_SECOND);
    }
    return showing;
}

/* Spells the `number`th sequence that ends with a pick. False when there are no more. */
static bool spell(int number, char sequence[LONGEST_SEQUENCE + 1])
{
    int length = 0;
    for (; number > 0 && length < LONGEST_SEQUENCE - 1; number /= COUNT_OF(LETTER_ACTIONS)) {
        sequence[length++] = LETTERS[--number % COUNT_OF(LETTER_ACTIONS)];
    }
    sequence[length] = LETTERS[0];
    sequence[length + 1] = '\0';
    return number == 0;
}

/* The best of hundreds is lucky, so any that looks good is tried again on many fresh boards. */
TEST(no_blind_sequence_does_better_than_the_masher)
{
    Screen *screen = screen_open();
    Showing masher = showing_of(screen, NULL, FRESH_SEED, MANY_GAMES);
    Showing best = showing_of(screen, "e_e_", FRESH_SEED, MANY_GAMES);
    char sequence[LONGEST_SEQUENCE + 1];
    for (int number = 0; spell(number, sequence); number++) {
        if (showing_of(screen, sequence, 1, FEW_GAMES).seen_off > masher.seen_off) {
            Showing showing = showing_of(screen, sequence, FRESH_SEED, MANY_GAMES);
            best = (Showing){fmaxf(best.seen_off, showing.seen_off),
                             fmaxf(best.seconds, showing.seconds)};
        }
    }
    print_message("The masher sees off %.1f in %.0f s, and a sequence at best %.1f in %.0f s.\n",
                  (double)masher.seen_off, (double)masher.seconds, (double)best.seen_off,
                  (double)best.seconds);
    assert_true(best.seconds <= masher.seconds);
    assert_true(best.seen_off <= masher.seen_off + SAMPLING_ERROR);
    screen_close(screen);
}

TEST(where_a_key_takes_the_cursor_never_depends_on_the_game)
{
    Screen *screen = screen_open();
    Random random = random_seeded(1, 0);
    Hand *hand = &screen->hand;
    begin(screen, NIGHT, 1);
    Kitchen other = screen->kitchen;
    begin(screen, NIGHT, 2);
    while (is_on(&screen->kitchen)) {
        Action move = MOVES[random_below(&random, COUNT_OF(MOVES))];
        Hand empty = hand_start(&screen->frontend, &other);
        empty.cursor = hand->cursor;
        press(&empty, move);
        press(hand, move);
        assert_int_equal(hand->cursor, empty.cursor);
        if (screen->kitchen.tick % PRESS_GAP == 0) {
            press(hand, ACTION_PICK);
        }
        kitchen_tick(&screen->kitchen, hand_next_command(hand), NULL);
    }
    screen_close(screen);
}

/* The fewest presses that take the cursor from one cell to another, tried on copies of the hand. */
static int presses_between(const Hand *hand, int from, int to)
{
    int presses = 0;
    for (Cells reached = cells_one(from); !cells_has(reached, to); presses++) {
        for (Cells left = reached; left != 0;) {
            int cell = cells_take(&left);
            for (int i = 0; i < COUNT_OF(MOVES); i++) {
                Hand trial = *hand;
                trial.cursor = cell;
                press(&trial, MOVES[i]);
                reached |= cells_one(trial.cursor);
            }
        }
    }
    return presses;
}

/* Counts a bot's swaps by their presses, taking the tiles in his order. Returns how many. */
static int tally_swaps(Screen *screen, BotKind kind, int tally[MOST_PRESSES])
{
    const int picks = 2;
    Kitchen *kitchen = &screen->kitchen;
    Hand *hand = &screen->hand;
    Bot bot = bot_start(kind, kitchen->seed);
    int swaps = 0;
    while (is_on(kitchen)) {
        Command command = bot_think(&bot, kitchen);
        int a = worktop_find(&kitchen->worktop, command.a);
        int b = worktop_find(&kitchen->worktop, command.b);
        if (command.type == COMMAND_SWAP && a != NO_CELL && b != NO_CELL) {
            tally[presses_between(hand, hand->cursor, a) + presses_between(hand, a, b) + picks]++;
            hand->cursor = b;
            swaps++;
        }
        kitchen_tick(kitchen, command, NULL);
    }
    return swaps;
}

TEST(a_chosen_swap_takes_a_median_of_at_most_seven_presses)
{
    static const BotKind kinds[] = {BOT_REGULAR, BOT_PLANNER};
    Screen *screen = screen_open();
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        int tally[MOST_PRESSES] = {0};
        int swaps = 0;
        for (int night = 1; night <= 2 * NIGHTS_PER_WEEK; night++) {
            begin(screen, night, night);
            swaps += tally_swaps(screen, kinds[i], tally);
        }
        int median = 0;
        int within = tally[0];
        while (2 * within <= swaps) {
            within += tally[++median];
        }
        print_message("The %s: %d of %d swaps take at most %d presses.\n", BOT_NAMES[kinds[i]],
                      within, swaps, median);
        assert_in_range(median, 3, 7);
    }
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_blind_sequence_does_better_than_the_masher),
        cmocka_unit_test(where_a_key_takes_the_cursor_never_depends_on_the_game),
        cmocka_unit_test(a_chosen_swap_takes_a_median_of_at_most_seven_presses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
