/* Gadgets: rules that are picked up between waves and last for one run. Each is data. Most wait for
 * a trigger and then have an effect; the others, which need no trigger, add up to the Perks. */
#ifndef RULES_GADGET_H
#define RULES_GADGET_H

#include "rules/harvest.h"
#include "rules/tuning.h"

enum { MAX_GADGETS = 48, FAR_SWAP = 7 /* steps */ };

typedef enum Trigger {
    TRIGGER_ALWAYS, /* for a perk */
    /* A chain that a swap made. */
    TRIGGER_CHAIN,
    TRIGGER_DOUBLE,    /* once for the two */
    TRIGGER_BIG,       /* of five tiles or more */
    TRIGGER_SQUARE,    /* with a 2x2 in it */
    TRIGGER_STRAIGHT,  /* all in one row or column */
    TRIGGER_CORNER,    /* that reaches a corner of the board */
    TRIGGER_CENTRE,    /* that covers its middle cell */
    TRIGGER_SHELL,     /* with a shell in it */
    TRIGGER_UNORDERED, /* that nobody wants */
    TRIGGER_NEAR,      /* by swapping neighbours */
    TRIGGER_FAR,       /* by swapping tiles FAR_SWAP apart, or more */
    TRIGGER_REPEAT,    /* of a part that the last swap to make a chain also cooked */
    TRIGGER_SET_UP,    /* straight after a swap that made none */
    /* Anything else. */
    TRIGGER_CASCADE, /* a chain that no swap made */
    TRIGGER_BURST,   /* one spice or more going off together */
    TRIGGER_COMBINED,
    TRIGGER_PLATE, /* a dish leaving the hot plate for a customer */
    TRIGGER_SHOT,  /* a zombie shot down */
    TRIGGER_WAVE,
    TRIGGER_NEIGHBOUR, /* a gadget beside it on the shelf acting */
} Trigger;

enum { TRIGGER_COUNT = TRIGGER_NEIGHBOUR + 1 };

/* A bit for each Trigger. */
typedef uint32_t Triggers;

static inline Triggers trigger_bit(Trigger trigger)
{
    return UINT32_C(1) << trigger;
}

/* The comments say what Gadget.amount is, where it matters. */
typedef enum Effect {
    EFFECT_PEPPER,   /* earns so many */
    EFFECT_SKEWER,   /* likewise */
    EFFECT_SHELL,    /* loads so many */
    EFFECT_SERVE,    /* throws the front customer so many of his dishes */
    EFFECT_ROUND,    /* throws every customer so many */
    EFFECT_PUSH,     /* everyone back, by a percentage of the lane */
    EFFECT_STOP,     /* everyone, for tenths of a second */
    EFFECT_SURROUND, /* takes the tiles beside the chain, as a burst does */
    EFFECT_SLICE, /* takes the row or column that the chain lies along and those beside it, likewise
                   */
    /* Perks. */
    EFFECT_CORNERS,    /* its part joins at the corners too */
    EFFECT_OFF_MENU,   /* its part is neither ordered nor dealt */
    EFFECT_STAND_IN,   /* its part and its other part pass for each other */
    EFFECT_TWO_DISHES, /* every customer shows two */
    EFFECT_WIDE_PEPPER,
    EFFECT_STAR_SKEWER,
    EFFECT_LASTING,   /* each spice comes back once */
    EFFECT_PLACES,    /* nothing but its `places` */
    EFFECT_LEFTOVERS, /* portions that nobody wants go to free places on the hot plate */
    EFFECT_AMPLIFY,   /* its neighbours act twice */
    EFFECT_SLOW,      /* zombies are slower by a percentage for each of its neighbours */
} Effect;

enum { EFFECT_COUNT = EFFECT_SLOW + 1, FIRST_PERK = EFFECT_CORNERS };

typedef enum Shape {
    SHAPE_DOT,
    SHAPE_TWO,
    SHAPE_THREE,
    SHAPE_BEND,
    SHAPE_FOUR,
    SHAPE_SQUARE,
    SHAPE_ELL,
    SHAPE_TEE,
    SHAPE_ZIGZAG,
} Shape;

enum { SHAPE_COUNT = SHAPE_ZIGZAG + 1 };

/* Gadgets that go well together. The only rule that asks is Gadget.by_family. */
typedef enum Family {
    FAMILY_DOUBLES,
    FAMILY_SPICES,
    FAMILY_PLATE,
    FAMILY_SHELLS,
    FAMILY_PARTS,
    FAMILY_SHAPES,
    FAMILY_CLOCKWORK
} Family;

enum { FAMILY_COUNT = FAMILY_CLOCKWORK + 1 };

extern const char *const TRIGGER_NAMES[TRIGGER_COUNT + 1], *const EFFECT_NAMES[EFFECT_COUNT + 1];
extern const char *const SHAPE_NAMES[SHAPE_COUNT + 1], *const FAMILY_NAMES[FAMILY_COUNT + 1];

enum { ANY_PART = -1 };

typedef struct Gadget {
    char id[ID_SIZE]; /* its name and sentence are the texts gadgets.ID and gadgets.ID_note */
    Family family;
    Shape shape;
    Trigger when;
    int every; /* it acts on every so many triggers */
    Effect effect;
    int amount;
    int by_family; /* flag: it acts once for each gadget of its family on the shelf, itself too */
    int part, other_part; /* Kinds, or ANY_PART. With a trigger, only chains of `part` count. */
    /* Any gadget can bring these too. */
    int places;  /* on the hot plate */
    int shells;  /* added to their weight in the pantry */
    int helping; /* added to PlanningTuning.helping */
    int hurry;   /* percent faster zombies */
} Gadget;

/* What the gadgets on a shelf come to, apart from their triggers. All zero changes nothing. */
typedef struct Perks {
    SpicePerks spices;
    int corner_parts, parts_off;        /* a bit for each part */
    int passes_for[PART_COUNT];         /* a bit for each part that this one can stand in for */
    int two_dishes, lasting, leftovers; /* flags */
    int places, shells, helping, hurry; /* see Gadget */
    int slow;                           /* percent */
} Perks;

/* What a chain's triggers depend on, besides itself. */
typedef struct ChainContext {
    Cells shells;
    int last_parts; /* a bit for each: see TRIGGER_REPEAT */
    bool set_up, ordered;
} ChainContext;

/* Of a chain that harvest_judge has seen. */
Triggers gadget_triggers_of(const Cleared *cleared, ChainContext context);

/* `part` is what the trigger was about, or KIND_EMPTY. */
bool gadget_is_triggered(const Gadget *gadget, Triggers triggers, Kind part);

/* The cells that an effect takes around a chain, if it takes any. */
Cells gadget_reach(Effect effect, Cells chain);

#endif
