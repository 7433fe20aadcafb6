/* The board's share of the play screen's state, and the files that draw it. */
#ifndef VIEW_BOARD_BOARD_VIEW_H
#define VIEW_BOARD_BOARD_VIEW_H

#include "view/kitchen_view.h"
#include "view/particles.h"
#include "view/spice_art.h"

typedef struct BoardView {
    float landed_at[CELL_COUNT];
    float refused_at[CELL_COUNT];
    float frozen_at[CELL_COUNT];
    float turned_at, turn_warned_at;
    float restock_told_at;
    int hovered;
    float hovered_at;
    Particles particles; /* cut off at its edge, so that they cross no counter or order */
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
    bool stacked; /* in two rows of letters */
    bool turned;  /* to be read up a column */
} Label;

enum { MAX_LABELS = 24 };

typedef struct Labels {
    Label items[MAX_LABELS];
    int count;
} Labels;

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

#endif
