/* The state of the play screen, and the files that share it. Fields ending in _at hold the time on
 * the view's clock at which something last happened; `since` turns one into seconds ago. */
#ifndef VIEW_KITCHEN_VIEW_STATE_H
#define VIEW_KITCHEN_VIEW_STATE_H

#include "board/board_view.h"
#include "coach.h"
#include "flies.h"
#include "lane/lane_view.h"
#include "messages.h"
#include "view/kitchen_view.h"
#include "view/layout.h"
#include "view/particles.h"
#include "view/sides.h"
#include "view/tile_art.h"

/* The clock starts late, so that a zeroed time is long ago. */
#define CLOCK_START 100.0f

#define SHOUT_SIZE 0.85f
#define BANNER_SECONDS 1.7f
#define COIN_FLIGHT 0.45f

enum { DANGER_LEVELS = 4 };

typedef struct Hud {
    float score, money, progress; /* as shown, rolling toward the truth */
    float money_at;               /* it waits for the coins to reach the till */
    int rung_up;                  /* what came in or went out at that time */
    float ammo_at, streak_at;
    float boost_at[BOOST_COUNT];
} Hud;

struct KitchenView {
    Frontend *frontend;
    Canvas *canvas;
    const Kitchen *kitchen;
    const struct ModeView *mode;
    void *mode_state; /* see ModeView.state_size */
    Hand *hand;
    const Match *match; /* or NULL; see kitchen_view_set_seat */
    int seat;
    float now;
    float between;
    float danger;
    bool waiting;     /* see kitchen_view_set_waiting */
    float stirred_at; /* by any event or input; see ModeView.rests_when_idle */
    float preloaded_at;
    Crowding crowding;
    float ended_at, shaken_at, stomped_at, barricade_at, burst_at;
    Actor actors[MAX_ACTORS];
    int actor_count;
    BoardView board;
    Labels labels;
    ChefView chef;
    Tongue tongue;
    Hud hud;
    SpicesView spices;
    Bursts bursts;
    Prospect prospect;
    Helping helpings[MAX_PLATE_PLACES];
    Token tokens[MAX_TOKENS];
    float gadget_led_at; /* only one at a time is shown on the board */
    Message banner, warning, remark, caption;
    Sign sign;
    Coach coach;
    Swarm swarm;
    Sides sides;
    Particles particles;
    Cells last_chain; /* the latest of this tick, which a dish may be made of */
};

static inline float since(const KitchenView *view, float moment)
{
    return view->now - moment;
}

static inline const char *weapon_id(const KitchenView *view)
{
    return cast_weapon(&view->frontend->cast, kitchen_weapon(view->kitchen)->id);
}

static inline void play_at(KitchenView *view, Sound sound, float x)
{
    sound_play_at(&view->frontend->speaker, sound, x);
}

static inline void play(KitchenView *view, Sound sound)
{
    sound_play(&view->frontend->speaker, sound);
}

/* kitchen_view.c */
const char *backdrop_of(const KitchenView *view, int wave);

/* The two tracks for ordinary play, one for even turns and one for odd. */
const char *music_in_turn(int turn);

/* preload.c */
void preload(KitchenView *view);

/* hud.c */
void hud_update(KitchenView *view, float seconds);
void hud_draw(KitchenView *view);

/* The look of a figure's sign that swells for a moment. */
Look hud_pulse(const KitchenView *view, float began, float size);

/* The number in full, or else in thousands or millions: the first that there is room for. */
Phrase hud_figure(const KitchenView *view, int number, float width);

/* ending.c: what becomes of the board when the game is over. */
bool ending_is_on(const KitchenView *view);
void ending_begin(KitchenView *view);
void ending_draw_tiles(KitchenView *view);
void ending_draw_words(KitchenView *view);

/* react_board.c and react_lane.c: each takes the events that are its own and ignores the rest. */
void react_on_board(KitchenView *view, const Event *event);
void react_in_lane(KitchenView *view, const Event *event);

/* react_board.c: sends the parts in some cells to the chef. */
void fly_to_pan(KitchenView *view, Cells cells, Kind part);

#endif
