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
#include "view/sides.h"
#include "view/spice_art.h"

/* The clock starts late, so that a zeroed time is long ago. */
#define CLOCK_START 100.0f

#define SHOUT_SIZE 0.85f
#define BANNER_SECONDS 1.7f
#define COIN_FLIGHT 0.45f
#define ORDER_LEAD 4.0f /* how far ahead of his feet a zombie's order hangs */

/* Those on their way out no longer count toward the lane's five. */
enum { MAX_ACTORS = 2 * LANE_CAPACITY, MAX_SNATCHED = 8, DANGER_LEVELS = 4, MAX_TOKENS = 6 };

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
    int relishes; /* dishes on their way to him that count for two */
    float relished_at;
} Actor;

typedef struct BoardView {
    float landed_at[CELL_COUNT];
    float refused_at[CELL_COUNT];
    float frozen_at[CELL_COUNT];
    float turned_at, turn_warned_at;
    float restock_told_at;
    int hovered;
    float hovered_at;
} BoardView;

/* The higher has first choice of room, and larger letters. */
typedef enum LabelRank { LABEL_POINTS, LABEL_NOTE, LABEL_CALL, LABEL_GREAT } LabelRank;

typedef struct Label {
    Phrase words;
    LabelRank rank;
    Colour colour;
    Cells about;
    Cells line; /* the part of those that it is written on */
    float size, shown_at;
} Label;

enum { MAX_LABELS = 24 };

typedef struct Labels {
    Label items[MAX_LABELS];
    int count;
} Labels;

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
    int rung_up;                  /* what came in or went out at that time */
    float ammo_at, streak_at;
    float boost_at[BOOST_COUNT];
} Hud;

/* Words that are on the screen for a while. */
typedef struct Message {
    Phrase words;
    float shown_at;
    bool brief; /* it is about something that happens a second later */
    Vec at;
} Message;

/* What the sign on the kerb last showed, and how that was set. */
typedef struct Sign {
    Message message;
    float width;
    TextMeasure rolled; /* zeroed if it fits without rolling */
} Sign;

/* One call-out doesn't cut short another of a higher rank. */
typedef enum Rank { RANK_DISH, RANK_DOUBLE, RANK_FEAST, RANK_BURST, RANK_COMBINED, RANK_BITE } Rank;

/* The words are one of the Texts. */
typedef struct CallOut {
    const char *words;
    const char *note; /* a smaller line under them, or NULL */
    Vec at;           /* of what it is about; it goes above that, or else below */
    float clearance;  /* more than usual */
    float delay;      /* for what it is about to be seen first; it then has no flash of its own */
    Colour colour;
    Rank rank;
} CallOut;

typedef struct Shout {
    Message message;
    Phrase note;
    bool has_rays;
    Colour colour;
    Rank rank;
} Shout;

/* A spice on its way to a cell. */
typedef struct Flight {
    Vec from;
    float left_at;
} Flight;

/* The chains of a Double. */
typedef struct Link {
    Cells first, second;
    float made_at;
} Link;

typedef struct SpicesView {
    Flight flights[CELL_COUNT];  /* to wait over it */
    Flight landings[CELL_COUNT]; /* on to its tile */
    Link link;
} SpicesView;

typedef struct Fuse {
    Blast blast;
    float due_at;
    bool burning;
} Fuse;

typedef struct Bursts {
    Fuse fuses[CELL_COUNT]; /* the latest from each cell */
    float jolt, jolted_at, flashed_at;
} Bursts;

/* What the tile in hand would set off. Zeroed if nothing. */
typedef struct Prospect {
    Cells taken, served;
    int fed[LANE_CAPACITY]; /* dishes, in the order of lane_queue */
    bool sure;              /* the swap itself would do it */
    Spice combined;
    int cell; /* that it would go to */
} Prospect;

/* A dish on the hot plate. */
typedef struct Helping {
    float arrives_at;
    float behind; /* places that it has still to slide */
} Helping;

/* A gadget that has just acted. */
typedef struct Token {
    int gadget;
    Vec from; /* on the board, or zero */
    float came_at, acted_at;
} Token;

typedef enum Lesson { LESSON_SWAP, LESSON_SHAPES, LESSON_SHOOT, LESSON_OVER } Lesson;

/* What is taught after the first lessons, most pressing first. */
typedef enum Topic {
    TOPIC_NONE,
    TOPIC_HOT,
    TOPIC_USE_SKEWER,
    TOPIC_COMBINE,
    TOPIC_USE_PEPPER,
    TOPIC_SKEWER,
    TOPIC_DOUBLE,
} Topic;

enum { TOPIC_COUNT = TOPIC_DOUBLE + 1 };

typedef struct Coach {
    Lesson lesson;
    Hint hint;       /* zeroed when there is none on show */
    bool asked;      /* for the hint, so it stays until it is followed */
    bool suggesting; /* a tilt or a freeze */
    PuzzleMove suggestion;
    float progress_at, lesson_at;
    int vain_swaps; /* since a dish was last served */
    bool new_player;
    const Career *career; /* or NULL */
    Topic topic;
    Hint move;   /* that shows the topic */
    bool looked; /* for a topic, since anything last happened */
    int passed_over[TOPIC_COUNT];
    bool told_of_heat;
    float heat_at;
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
    bool waiting;     /* see kitchen_view_set_waiting */
    float stirred_at; /* by any event or input; see ModeView.rests_when_idle */
    float preloaded_at;
    float dish_size; /* in the bubbles, which shrink only when five would not fit */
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
    Shout shout;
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

/* tiles.c */
void tiles_draw(KitchenView *view);
void tiles_draw_dragged(KitchenView *view);

/* tray.c: under the tiles, and over their outer edge. */
void tray_draw_sockets(KitchenView *view, int wave);
void tray_draw_rim(KitchenView *view, int wave);

/* labels.c */
void labels_tick(KitchenView *view);
void labels_draw(KitchenView *view);

/* Asks for words on some of `cells`, which are clearing. The labels_tick that follows finds them
 * room, or drops them. */
void label_add(KitchenView *view, LabelRank rank, const char *words, Cells cells, Colour colour);

/* board_marks.c: what is drawn over the tiles. */
void board_marks_draw(KitchenView *view);

/* spices.c */
void spices_tick(KitchenView *view, const EventList *events);
void spices_draw_link(KitchenView *view);
void spices_draw_loose(KitchenView *view);

/* The spice on a tile, once it has been seen to land. */
Spice spices_on_show(const KitchenView *view, int cell);

/* bursts.c */
void bursts_tick(KitchenView *view, const EventList *events);
void bursts_update(KitchenView *view);
void bursts_draw(KitchenView *view);

/* How hard the board is shaking, in pixels. */
float bursts_jolt(const KitchenView *view);

/* prospect.c */
Prospect prospect_of(const KitchenView *view);
void prospect_draw(KitchenView *view);
void prospect_draw_tick(KitchenView *view, Vec at);

/* hot_plate.c */
void plate_view_react(KitchenView *view, const Event *event);
void plate_view_update(KitchenView *view, float seconds);
void plate_view_draw(KitchenView *view);

/* gadgets.c */
void gadgets_react(KitchenView *view, const Event *event);
void gadgets_draw(KitchenView *view);

/* Draws those on show from the left of a box, while they leave `spare`. Returns what is left. */
Box gadgets_draw_row(KitchenView *view, Box box, float spare);

void gadgets_draw_token(KitchenView *view, int gadget, Vec at, float zoom);

/* Of those that are on show, or NULL. */
const char *gadgets_latest_name(const KitchenView *view);

/* actors.c */
void actors_follow_lane(KitchenView *view);
void actors_update(KitchenView *view, float seconds);
void actors_draw(KitchenView *view);
Actor *actors_find(KitchenView *view, int id);
void actor_begin(KitchenView *view, Actor *actor, Activity act);

/* How far short of his place he is drawn, while he comes in at the door. */
float actor_still_to_enter(const KitchenView *view, const Actor *actor);

/* spacing.c */
void spacing_update(KitchenView *view, float seconds);

/* bubbles.c */
float bubble_width(const KitchenView *view, const Zombie *zombie); /* 0 if he has none */
void bubbles_update(KitchenView *view);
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

/* The look of a figure's sign that swells for a moment. */
Look hud_pulse(const KitchenView *view, float began, float size);

/* The number in full, or else in thousands or millions: the first that there is room for. */
Phrase hud_figure(const KitchenView *view, int number, float width);

/* till.c: the figures on and around the counter. */
void till_draw(KitchenView *view);

/* Shows money coming in, or going out if it is negative. */
void till_ring_up(KitchenView *view, int money);

/* kerb.c: the controls along the foot of the lane. */
void kerb_draw(KitchenView *view);

/* sign.c: the one place for messages. */
void sign_draw(KitchenView *view);

/* Says something in passing, unless the sign has anything more pressing. */
void sign_remark(KitchenView *view, const char *words);

/* ending.c: what becomes of the board when the game is over. */
bool ending_is_on(const KitchenView *view);
void ending_begin(KitchenView *view);
void ending_draw_tiles(KitchenView *view);
void ending_draw_words(KitchenView *view);

/* messages.c */
void message_show(const KitchenView *view, Message *message, const char *words);
void message_call_out(KitchenView *view, CallOut call);
void message_caption(KitchenView *view, const char *key);
void messages_update(KitchenView *view);
void messages_draw(KitchenView *view);

/* Whether something large may flash now, in which case nothing else may for a while. */
bool message_claim_flash(KitchenView *view);

/* coach.c: hints, and the first lessons. */
void coach_tick(KitchenView *view, const EventList *events);
Phrase coach_words(const KitchenView *view);
void coach_draw(KitchenView *view);

/* The tiles that the first lesson is about, so that the rest can be dimmed. */
Cells coach_spotlight(const KitchenView *view);

/* coach_topics.c */
void topics_tick(KitchenView *view, const EventList *events);
const char *topics_words(const KitchenView *view);

/* react_board.c and react_lane.c: each takes the events that are its own and ignores the rest. */
void react_on_board(KitchenView *view, const Event *event);
void react_in_lane(KitchenView *view, const Event *event);

/* react_board.c: sends the parts in some cells to the chef. */
void fly_to_pan(KitchenView *view, Cells cells, Kind part);

#endif
