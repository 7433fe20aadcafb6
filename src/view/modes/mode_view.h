/* What a mode is to the view. Each is the constant NAME_VIEW, in a file of this folder. Every field
 * may be left out, and the comments say what happens then. */
#ifndef VIEW_MODE_VIEW_H
#define VIEW_MODE_VIEW_H

#include "view/kitchen_view.h"
#include "view/particles.h"

/* A control that only this mode has. It sits in EXTRA_CONTROL_BOX, at the end of the kerb, and
 * keys reach it ahead of the boosts. */
typedef struct ExtraControl {
    CommandType command; /* that using it sends */
    const char *prompt;  /* for say_prompt, while keys have it selected */
    void (*draw)(KitchenView *view, bool lit);
} ExtraControl;

/* How the player's hand works. */
typedef struct ModeControls {
    const ExtraControl *extra;
    bool unarmed;          /* the chef keeps to his pan, and can't be made to fire */
    bool freezer_is_aimed; /* at one tile; otherwise it is used at once */
    bool sends_no_holds;   /* the rules aren't told which tile is in hand */
    /* Whether commands may be sent just now. Without it, they always may. */
    bool (*is_ready)(const Kitchen *kitchen);
    /* Whether to refuse a boost, or a swap of two tiles on the board, as a slip of the hand. */
    bool (*is_wasted)(const Kitchen *kitchen, Command command);
} ModeControls;

typedef struct ModeGauges {
    /* Draws the mode's own in place of the ammunition, progress, score and till. */
    void (*draw)(KitchenView *view);
    /* Draws on the front of the counter, in place of the money. */
    void (*draw_till)(KitchenView *view, Box box);
    /* Draws the mode's own in PROGRESS_BOX, in place of the label and the bar. */
    void (*draw_progress)(KitchenView *view);
    /* From 0 to 1. Without it, the share of the shift's customers who are done with. */
    float (*progress)(const Kitchen *kitchen);
    /* Beside the progress bar. Without it, the time played. */
    Phrase (*progress_label)(const KitchenView *view);
    bool names_wave;        /* after the progress bar */
    bool ranks_by_money;    /* so that is shown in place of the score */
    bool counts_last_boost; /* otherwise a boost has a number only from two up */
} ModeGauges;

typedef struct ModeView {
    const char *backdrop; /* the lane's art; without it, the diner */
    /* The week, from 0, that the diner is dressed for. Without it, a new one follows each boss. */
    int (*week)(const Kitchen *kitchen);
    /* The track while there is no boss. Without it, two take turns as the waves go by. */
    const char *(*music)(const Kitchen *kitchen);
    /* Shown as a wave begins. Without it, the wave's number. */
    Phrase (*banner)(const KitchenView *view);
    /* For the sign while it has nothing more pressing. Without it, or if empty, the usual. */
    Phrase (*advice)(const KitchenView *view);
    /* How many customers are known to be on their way. Without it, the rest of the shift. */
    int (*in_street)(const Kitchen *kitchen);
    bool no_flies;
    bool rests_when_idle; /* nothing has to move, so frames stop when the player does */
    /* Whether to mark the way tiles fall even while that is down and no turn is to come. */
    bool (*marks_gravity)(const Kitchen *kitchen);
    /* What becomes of a chain as it clears. Without it, its points fly to the score. */
    void (*show_chain)(KitchenView *view, const Event *chain);

    ModeGauges gauges;
    ModeControls controls;

    /* Text keys for the verdict, in place of play.won, and of play.lost when nobody has bitten. */
    const char *won_words, *lost_words;
    /* What each tile bursts into at a win. Without it, a coin. */
    Particle (*confetti)(void);

    /* For anything else that the mode shows. KitchenView.mode_state is this many zeroed bytes, and
     * each function is called after the shared code has done the same for its own parts. */
    size_t state_size;
    void (*open)(KitchenView *view);
    void (*react)(KitchenView *view, const Event *event);
    void (*update)(KitchenView *view, float seconds);
} ModeView;

#define DECLARE_VIEW(NAME, name) extern const ModeView NAME##_VIEW;
EACH_MODE(DECLARE_VIEW)
#undef DECLARE_VIEW

const ModeView *mode_view(Mode mode);

#endif
