/* Which screen follows which. Those that take only the app can serve as a Next. */
#ifndef APP_FLOW_H
#define APP_FLOW_H

#include "questions.h"
#include "scenes/game.h"
#include "scenes/lineup.h"
#include "stack.h"

/* The ways on from a receipt. The last answer is the primary one. */
typedef struct ReceiptPlan {
    ReceiptButtons buttons;
    Next *then[MAX_ANSWERS];
    Next *back;
} ReceiptPlan;

/* Where a mode's screens lead. All of it is optional: without any, it is one of the Specials. */
typedef struct ModeFlow {
    Next *choose; /* its button in a menu; otherwise flow_offer */
    Next *menu;   /* back from its briefing; otherwise flow_specials */
    Next *exit;   /* from its pause; otherwise flow_title */
    /* After a game that counted; otherwise Menu or Retry. */
    ReceiptPlan (*plan_receipt)(const App *app);
    const char *give_up; /* the question before giving up; otherwise flow.end_run */
} ModeFlow;

extern const ModeFlow STORY_FLOW, ARCADE_FLOW, PUZZLE_FLOW;

/* flow_menus.c */

void flow_title(App *app);

/* After a demonstration that nobody was watching. */
void flow_rested_title(App *app);

/* Whether the title is at the bottom of the stack, and is staying. */
bool flow_is_at_title(const App *app);

void flow_specials(App *app);

/* These lie over the top scene. */
void flow_options(App *app);
void flow_manual(App *app);
void flow_scores(App *app, Mode mode, int marked);
void flow_sign(App *app, int table, int rank, ReportHandler *once_signed);

/* flow_game.c: these are about app->request. */

const ModeFlow *flow_of(Mode mode);

/* A mode's button in a menu. */
void flow_choose(App *app, Mode mode);

/* Begins a game, or offers to continue one of its mode that was left unfinished. */
void flow_offer(App *app);

/* Goes straight into play, as --mode does. A game that was left unfinished is resumed instead. */
void flow_launch(App *app, GameRequest request);

/* With a new board, unless the request has a seed. */
void flow_begin(App *app, Opening opening);
void flow_begin_briefed(App *app);
void flow_retry(App *app);
void flow_resume(App *app);
void flow_demonstration(App *app);

/* Whether a game is the special of some day other than today, and isn't practice. */
bool flow_is_out_of_date(const App *app, const Setup *setup);

/* flow_play.c */

/* Shows a game, which it takes over. */
void flow_play(App *app, Game *game, Opening opening);

void flow_pause(App *app);

/* Replaces a briefing that has been left open past its day. Returns whether there was one. */
bool flow_renew_briefing(App *app);

/* Over the top scene. */
void flow_gadget_book(App *app);

/* Between waves, where no gadgets are offered. */
void flow_offer_shop(App *app);

/* Ends the game in progress at the player's wish. */
void flow_give_up(App *app);

/* flow_exhibition.c */

/* Shows a match between the launch's bots. No match scene may be on the stack. */
void flow_exhibition(App *app, uint64_t seed);

/* flow_results.c */

/* The receipt for app->result. */
void flow_results(App *app);

/* Asks for the name of its high score, and then shows that in its table. */
void flow_sign_result(App *app);

/* flow_shop.c: the shop of app->request's mode. */

void flow_shop_then(App *app, const char *sign, Next *then);
void flow_shop_over(App *app);

/* flow_story.c */

/* It first hands over any gifts that the story is owed. */
void flow_map(App *app);

/* Over the top scene. */
void flow_gifts(App *app, const Presents *presents);

/* A broken script is no reason to keep the player from the game: he is told, and goes on. */
void flow_cutscene(App *app, const char *id, Next *then);

/* Asks for a difficulty, after a warning if there is a story to lose. */
void flow_new_story(App *app);

/* Plays a night of the player's story, after its boss's scene if it has one. */
void flow_night(App *app, int night);

/* flow_puzzles.c */

void flow_cold_storage(App *app);

/* Plays one of Cold Storage's puzzles, numbered from 1. */
void flow_puzzle(App *app, int number);
void flow_own_puzzle(App *app);

/* Once the par of the player's own puzzle is found to be wrong, puts it right and tells him.
 * Returns whether it did. */
bool flow_correct_par(App *app);

/* flow_cookoff.c */

void flow_cookoff(App *app);

/* Plays a bout on this machine alone, and takes it over. No match scene may be on the stack. */
void flow_match(App *app, Bout *bout, Seating seating, Next *then);

/* Enters and saves the latest match, unless that has been done. */
void flow_keep_match(App *app, Bout *bout);

/* flow_ladder.c */

void flow_ladder(App *app);

/* flow_online.c */

/* Asks where to play. */
void flow_online(App *app);

/* flow_room.c */

/* The lobby of the room that is being visited. */
void flow_room(App *app);

/* Whether there is such a room. If so, flow_tend_stay is due fifty times a second. */
bool flow_is_online(const App *app);

/* Talks to the room, and follows what happens in it. Returns whether the screen has changed. */
bool flow_tend_stay(App *app, double now);

/* Leaves any room at once. No scene of the stay may be drawn after this. */
void flow_end_stay(App *app);

/* `culprit` is the name of whoever a foul is laid to. */
Question flow_ending_notice(const App *app, Ending ending, const char *culprit);

/* The window has been told to close. With other players in his room he is asked first, once. */
void flow_quit(App *app);

/* flow_files.c */

/* Shows a kept match over the top scene. See session_open_match. */
void flow_watch_match(App *app, uint64_t hash);

/* Takes over a replay of either kind, and shows it and then the title. */
void flow_replay(App *app, Replay *replay);

/* Shows the replay of a score, or LAST_GAME, over the top scene. */
void flow_watch(App *app, uint64_t hash);

/* Opens a replay, a match, a puzzle or a profile that was chosen, or dropped on the window; unless
 * that would end a match, or a stay in a room. */
void flow_open_file(App *app, const char *path);

/* The screen for taking files in and out, over the top scene. */
void flow_files(App *app);

/* flow_import.c */

/* Asks whether a profile should replace the player's, or tells him why it can't. Returns false,
 * having done nothing, if the file is no profile. */
bool flow_import(App *app, const char *path);

#endif
