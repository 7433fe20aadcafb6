/* How gadgets look: as pieces on the shelf, and on cards. */
#ifndef VIEW_PIECES_H
#define VIEW_PIECES_H

#include "rules/kitchen.h"
#include "view/frontend.h"

/* What it takes to draw a gadget on a shelf. */
typedef struct ShelfPiece {
    const char *id; /* one that this version doesn't know is drawn without an icon */
    Shape shape;
    ShelfSpot spot; /* one that is not on the shelf is not drawn */
    Family family;  /* for its colour */
} ShelfPiece;

/* Draws the wooden shelf, with pieces on it, to fill a square box. It reads from about 60 wide. */
void shelf_draw(const Frontend *frontend, Box box, const ShelfPiece *pieces, int count);

/* The same for the shelf of a kitchen. */
void shelf_draw_kitchen(const Frontend *frontend, Box box, const Kitchen *kitchen);

enum { NO_SLOT = -1 };

/* In the shelf that fills `shelf`. */
Box slot_box(Box shelf, int slot);
int slot_at(Box shelf, Vec point);

/* A slot's column and row. */
Vec slot_place(int slot);

/* The columns and rows that a shape takes up. */
Vec shape_extent(Shape shape, int turns);

ShelfPiece piece_of(const Gadget *gadget, ShelfSpot spot);

/* The gadget that covers a slot, or NO_GADGET. */
int piece_at(const GadgetShelf *shelf, const Gadget *gadgets, int slot);

/* How a piece departs from lying plainly in its place. */
typedef struct PieceLook {
    Vec shift;
    Colour edge;
    float fade;
} PieceLook;

void piece_draw(const Frontend *frontend, Box shelf, ShelfPiece piece, PieceLook look);

/* Rings the gadgets that one on the shelf works on, or that work on it, and joins them to it. */
void piece_draw_links(const Frontend *frontend, Box box, const GadgetShelf *shelf,
                      const Gadget *gadgets, int gadget);

/* A ring around a slot or a card. */
void piece_draw_cursor(Canvas *canvas, Box box);

Colour family_colour(Family family);

/* Whether this version has its texts and art. One in another's replay may have neither. */
bool gadget_is_known(const Frontend *frontend, const char *id);

/* These three allow for one that it doesn't know. */
const char *gadget_name(const Frontend *frontend, const Gadget *gadget);
const char *gadget_sentence(const Frontend *frontend, const Gadget *gadget);
void gadget_draw_icon(const Frontend *frontend, const char *id, Vec centre, Look look);

/* An icon on a disc. The look needs a size. */
void gadget_draw_medallion(const Frontend *frontend, const char *id, Vec centre, Colour colour,
                           Look look);

#define GADGET_CARD_HEIGHT 57.0f

/* What goes on a pale card that is 280 wide or more: icon, name, family, shape and sentence. */
void gadget_draw_card(const Frontend *frontend, Box card, const Gadget *gadget);

#endif
