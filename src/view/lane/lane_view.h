/* The lane's share of the play screen's state, and the files that draw it. */
#ifndef VIEW_LANE_LANE_VIEW_H
#define VIEW_LANE_LANE_VIEW_H

#include "kitchen/messages.h"
#include "view/acting.h"
#include "view/kitchen_view.h"
#include "view/rope.h"

#define ORDER_LEAD 4.0f                    /* how far ahead of his feet a zombie's order hangs */
#define HARMLESS_PLACE (35 * LANE_PERCENT) /* short of this, no zombie is cause for alarm */
#define KERB_LIP 6.0f                      /* how far the walk is drawn behind the kerb */
#define WALK_CLIP ((Box){0, LANE_BOX.y, LANE_BOX.w, KERB_BOX.y + KERB_LIP - LANE_BOX.y})

/* Those on their way out no longer count toward the lane's five. */
enum { MAX_ACTORS = 2 * LANE_CAPACITY, MAX_SNATCHED = 8, MAX_TOKENS = 6 };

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
    DOING_BURROW, /* how he leaves when somebody is between him and the door */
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
    float entered_at, act_at, hit_at, moaned_at, order_at;
    float moan_due;
    float bubble_x;
    int relishes; /* dishes on their way to him that count for two */
    float relished_at;
} Actor;

/* How much is in the bubbles behind the front one, which always has everything. */
typedef enum Detail {
    DETAIL_ALL,
    DETAIL_DISHES,    /* no count of those that he has yet to name */
    DETAIL_NEXT_DISH, /* with any need for a long chain hanging under it */
} Detail;

/* How bodies and bubbles give way when the lane is crowded. */
typedef struct Crowding {
    float squeeze; /* the share of a body's width that no neighbour may stand in */
    float dish_size;
    Detail detail;
} Crowding;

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

/* What the sign on the kerb last showed, and how that was set. */
typedef struct Sign {
    Message message;
    float width;
    TextMeasure rolled; /* zeroed if it fits without rolling */
} Sign;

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
bool actors_touch(const KitchenView *view, const Actor *one, const Actor *other);

/* bubbles.c */
float bubble_width(const KitchenView *view, const Zombie *zombie); /* 0 if he has none */
int bubble_dishes(const KitchenView *view, const Zombie *zombie);  /* given room */
void bubbles_update(KitchenView *view);
void bubbles_draw(KitchenView *view);

/* chef.c */
void chef_update(KitchenView *view);
void chef_draw(KitchenView *view);

/* missiles.c: dishes, shots, the hook and the tongue. */
void missiles_tick(KitchenView *view);
void missiles_draw(KitchenView *view);

/* till.c: the figures on and around the counter. */
void till_draw(KitchenView *view);

/* Shows money coming in, or going out if it is negative. */
void till_ring_up(KitchenView *view, int money);

/* kerb.c: the controls along the foot of the lane. */
void kerb_draw(KitchenView *view);

/* sign.c: the one place for messages. */
void sign_draw(KitchenView *view);

/* Lets a zombie say why he won't eat, if one of a tick's events calls for it. */
void sign_tick(KitchenView *view, const EventList *events);

/* Says something in passing, unless the sign has anything more pressing. */
void sign_remark(KitchenView *view, const char *words);

#endif
