/* The state of the play screen, and the files that share it. Fields ending in _at hold the time on
 * the view's clock at which something last happened; `since` turns one into seconds ago. */
#ifndef VIEW_KITCHEN_VIEW_STATE_H
#define VIEW_KITCHEN_VIEW_STATE_H

#include "bots/hint.h"
#include "flies.h"
#include "view/acting.h"
#include "view/kitchen_view.h"
#include "view/layout.h"
#include "view/particles.h"
#include "view/rope.h"

/* The clock starts late, so that a zeroed time is long ago. */
#define CLOCK_START 100.0f

#define SHOUT_SIZE 0.85f
#define PROGRESS_BOX ((Box){119, 8, 97, 11})
#define TILL_BOX ((Box){240, 454, 78, 20})

/* Those on their way out no longer count toward the lane's five. */
enum { MAX_ACTORS = 2 * LANE_CAPACITY, MAX_SNATCHED = 8, DANGER_LEVELS = 4 };

typedef enum Activity {
    DOING_WALK,
    DOING_STAND,
    DOING_BEG,
    DOING_EAT,
    DOING_DIZZY,
    DOING_REEL,
    DOING_DUCK,
    DOING_STRUGGLE,
    DOING_GNAW,
    DOING_LEAVE,
    DOING_TOPPLE,
} Activity;

/* A zombie as he is seen, from the door until he is out of sight. */
typedef struct Actor {
    Zombie zombie; /* as the rules last had him */
    int last_place;
    const Role *role;
    Puppet puppet;
    Activity act;
    Pose pose, last_pose; /* the second is where the act began, to blend from */
    Vec feet, mouth, crown;
    float walked;
    float elbowed; /* how far he is drawn from his true place, so as not to hide another */
    float lane_x;  /* that place */
    float aside;   /* how far he has stepped out of the way, from 0 to 1 */
    float entered_at, act_at, hit_at, moaned_at, order_at;
    float moan_due;
    float bubble_x;
} Actor;

typedef struct BoardView {
    float landed_at[CELL_COUNT];
    float refused_at[CELL_COUNT];
    float frozen_at[CELL_COUNT];
    float turned_at, turn_warned_at;
    int hovered;
    float hovered_at;
} BoardView;

typedef struct ChefView {
    Puppet puppet;
    Pose pose;
    Vec muzzle;
    float cooked_at, fired_at, paid_at, sweated_at, busy_at;
    Rope line;
    Vec hook;
    bool hook_is_out;
} ChefView;

typedef struct Tongue {
    Rope rope;
    Vec tip;
    Vec reach; /* the farthest tile */
    int owner; /* a zombie's id, or 0 when it is in */
    float out_at;
    Kind kinds[MAX_SNATCHED];
    Vec places[MAX_SNATCHED];
    int count;
} Tongue;

typedef struct Hud {
    float score, money, progress; /* as shown, rolling toward the truth */
    float money_at;               /* it waits for the coins to reach the till */
    float ammo_at, streak_at;
    float boost_at[BOOST_COUNT];
} Hud;

/* Words that are on the screen for a while. */
typedef struct Message {
    Phrase words;
    float shown_at;
    bool brief; /* it is about something that happens a second later */
    Vec at;
    Colour colour;
} Message;

typedef enum Lesson { LESSON_SWAP, LESSON_SHAPES, LESSON_SHOOT, LESSON_OVER } Lesson;

typedef struct Coach {
    Lesson lesson;
    Hint hint;       /* zeroed when there is none on show */
    bool asked;      /* for the hint, so it stays until it is followed */
    bool suggesting; /* a tilt or a freeze */
    PuzzleMove suggestion;
    float progress_at, lesson_at;
} Coach;

struct KitchenView {
    Frontend *frontend;
    Canvas *canvas;
    const Kitchen *kitchen;
    const struct ModeView *mode;
    void *mode_state; /* see ModeView.state_size */
    Hand *hand;
    float now;
    float between;
    float danger;
    bool waiting; /* see kitchen_view_set_waiting */
    float waiting_at;
    float stirred_at; /* by any event or input; see ModeView.rests_when_idle */
    float preloaded_at, crowded_at;
    float ended_at, shaken_at, stomped_at, barricade_at, burst_at;
    Actor actors[MAX_ACTORS];
    int actor_count;
    BoardView board;
    ChefView chef;
    Tongue tongue;
    Hud hud;
    Message banner, call_out, warning, caption;
    Coach coach;
    Swarm swarm;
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

/* tiles.c */
void tiles_draw(KitchenView *view);
void tiles_draw_dragged(KitchenView *view);

/* board_marks.c: what is drawn over the tiles. */
void board_marks_draw(KitchenView *view);

/* actors.c */
void actors_follow_lane(KitchenView *view);
void actors_update(KitchenView *view, float seconds);
void actors_draw(KitchenView *view);
Actor *actors_find(KitchenView *view, int id);
void actor_begin(KitchenView *view, Actor *actor, Activity act);

/* bubbles.c */
void bubbles_update(KitchenView *view, float seconds);
void bubbles_draw(KitchenView *view);

/* chef.c */
void chef_update(KitchenView *view);
void chef_draw(KitchenView *view);

/* missiles.c: dishes, shots, the hook and the tongue. */
void missiles_tick(KitchenView *view);
void missiles_draw(KitchenView *view);

/* hud.c */
void hud_update(KitchenView *view, float seconds);
void hud_draw(KitchenView *view);

/* ending.c: what becomes of the board when the game is over. */
bool ending_is_on(const KitchenView *view);
void ending_begin(KitchenView *view);
void ending_draw_tiles(KitchenView *view);
void ending_draw_words(KitchenView *view);

/* messages.c */
void message_show(const KitchenView *view, Message *message, const char *words);
void message_call_out(KitchenView *view, const char *words, Vec at, Colour colour);
void message_caption(KitchenView *view, const char *key);
void messages_draw(KitchenView *view);

/* coach.c: hints, and the first lessons. */
void coach_tick(KitchenView *view, const EventList *events);
Phrase coach_words(const KitchenView *view);
void coach_draw(KitchenView *view);

/* The tiles that the first lesson is about, so that the rest can be dimmed. */
Cells coach_spotlight(const KitchenView *view);

/* react_board.c and react_lane.c: each takes the events that are its own and ignores the rest. */
void react_on_board(KitchenView *view, const Event *event);
void react_in_lane(KitchenView *view, const Event *event);

/* react_board.c: sends the parts in some cells to the chef. */
void fly_to_pan(KitchenView *view, Cells cells, Kind part);

#endif
