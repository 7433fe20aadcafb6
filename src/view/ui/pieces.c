#include "view/pieces.h"

/* In the units of the art. */
#define FRAME_SIZE 180.0f
#define FRAME_BORDER 10.0f
#define SLOT_SIZE 40.0f

#define RING_INSETS ((Insets){11, 11, 11, 11})
#define MEDALLION_RADIUS 22.0f
#define LINK_RADIUS 5.5f
#define COLOUR_LINK COLOUR_GREEN

#define CARD_ICON_ROOM 56.0f
#define CARD_SHAPE_ROOM 52.0f
#define CARD_SLOT_SIZE 10.0f
#define CARD_HEADING 17.0f
#define TAG_TEXT 10.0f

static float scale_of(Box shelf)
{
    return shelf.w / FRAME_SIZE;
}

Vec slot_place(int slot)
{
    int row = slot / SHELF_SIZE;
    return (Vec){(float)(slot % SHELF_SIZE), (float)row};
}

Box slot_box(Box shelf, int slot)
{
    float scale = scale_of(shelf);
    Vec at = vec_scale(slot_place(slot), SLOT_SIZE);
    return (Box){shelf.x + (FRAME_BORDER + at.x) * scale, shelf.y + (FRAME_BORDER + at.y) * scale,
                 SLOT_SIZE * scale, SLOT_SIZE * scale};
}

int slot_at(Box shelf, Vec point)
{
    if (!box_contains(shelf, point)) {
        return NO_SLOT;
    }
    Box first = slot_box(shelf, 0);
    int column = (int)clamp((point.x - first.x) / first.w, 0, SHELF_SIZE - 1);
    int row = (int)clamp((point.y - first.y) / first.h, 0, SHELF_SIZE - 1);
    return row * SHELF_SIZE + column;
}

Vec shape_extent(Shape shape, int turns)
{
    Slots slots = shape_slots(shape, shelf_spot(0, turns));
    Vec extent = {0, 0};
    for (int slot = 0; slot < SHELF_SLOTS; slot++) {
        if (slots >> slot & 1) {
            Vec place = slot_place(slot);
            extent = (Vec){fmaxf(extent.x, place.x + 1), fmaxf(extent.y, place.y + 1)};
        }
    }
    return extent;
}

ShelfPiece piece_of(const Gadget *gadget, ShelfSpot spot)
{
    return (ShelfPiece){gadget->id, gadget->shape, spot, gadget->family};
}

int piece_at(const GadgetShelf *shelf, const Gadget *gadgets, int slot)
{
    for (int i = 0; i < shelf->count; i++) {
        const Shelved *item = &shelf->items[i];
        if (shape_slots(gadgets[item->gadget].shape, item->spot) >> slot & 1) {
            return item->gadget;
        }
    }
    return NO_GADGET;
}

void piece_draw_cursor(Canvas *canvas, Box box)
{
    draw_art_sliced(canvas, "shelf/ring", box_inset(box, -2, -2), RING_INSETS);
}

Colour family_colour(Family family)
{
    static const Colour colours[FAMILY_COUNT] = {
        [FAMILY_DOUBLES] = 0x7cc4ffffU,   [FAMILY_SPICES] = 0xff8f70ffU,
        [FAMILY_PLATE] = 0xffd95affU,     [FAMILY_SHELLS] = 0xd2deeeffU,
        [FAMILY_PARTS] = 0xffb0dcffU,     [FAMILY_SHAPES] = 0x6fe6c4ffU,
        [FAMILY_CLOCKWORK] = 0xc4a0ffffU,
    };
    return colours[family];
}

bool gadget_is_known(const Frontend *frontend, const char *id)
{
    return text_exists(frontend->texts, art_name("gadgets.%s_note", id).text);
}

const char *gadget_name(const Frontend *frontend, const Gadget *gadget)
{
    return gadget_is_known(frontend, gadget->id)
               ? text_of(frontend->texts, "gadgets.%s", gadget->id)
               : say(frontend, "shelf.unknown");
}

const char *gadget_sentence(const Frontend *frontend, const Gadget *gadget)
{
    return gadget_is_known(frontend, gadget->id)
               ? text_of(frontend->texts, "gadgets.%s_note", gadget->id)
               : say(frontend, "shelf.unknown_note");
}

void gadget_draw_icon(const Frontend *frontend, const char *id, Vec centre, Look look)
{
    if (gadget_is_known(frontend, id)) {
        draw_art_centred(frontend->canvas, art_name("gadgets/%s", id).text, centre, look);
    }
}

void gadget_draw_medallion(const Frontend *frontend, const char *id, Vec centre, Colour colour,
                           Look look)
{
    draw_disc(frontend->canvas, centre, MEDALLION_RADIUS * look.size + 1.2f, COLOUR_INK);
    draw_disc(frontend->canvas, centre, MEDALLION_RADIUS * look.size, colour);
    gadget_draw_icon(frontend, id, centre, look);
}

static bool are_side_by_side(int slot, int other)
{
    return vec_length(vec_sub(slot_place(slot), slot_place(other))) == 1;
}

/* The middle of the slots that have most of the piece around them. A zigzag has two. */
static Vec heart_of(Box shelf, Slots slots)
{
    Vec sum = {0, 0};
    int most = 0;
    int count = 0;
    for (int slot = 0; slot < SHELF_SLOTS; slot++) {
        int beside = 0;
        for (int other = 0; other < SHELF_SLOTS; other++) {
            beside += (slots >> other & 1) && are_side_by_side(slot, other);
        }
        if ((slots >> slot & 1) && beside >= most) {
            sum = vec_add(beside > most ? (Vec){0, 0} : sum, box_centre(slot_box(shelf, slot)));
            count = beside > most ? 1 : count + 1;
            most = beside;
        }
    }
    return vec_scale(sum, ratio(1, count));
}

static void draw_layer(Canvas *canvas, Box shelf, ShelfPiece piece, const char *layer, Look look)
{
    look.size = scale_of(shelf);
    draw_art_as(
        canvas,
        art_name("shelf/%s#%s_%d", SHAPE_NAMES[piece.shape], layer, spot_turns(piece.spot)).text,
        box_corner(slot_box(shelf, spot_slot(piece.spot))), look);
}

void piece_draw(const Frontend *frontend, Box shelf, ShelfPiece piece, PieceLook look)
{
    Slots slots = shape_slots(piece.shape, piece.spot);
    if (slots == 0) {
        return;
    }
    shelf = box_moved(shelf, look.shift.x, look.shift.y);
    draw_layer(frontend->canvas, shelf, piece, "body",
               (Look){.tint = family_colour(piece.family), .fade = look.fade});
    if (look.edge != 0) {
        draw_layer(frontend->canvas, shelf, piece, "edge", (Look){.tint = look.edge});
    }
    float size = piece.shape == SHAPE_SQUARE ? 1.3f : 0.8f;
    gadget_draw_icon(frontend, piece.id,
                     vec_add(heart_of(shelf, slots), (Vec){0, -scale_of(shelf)}),
                     (Look){.size = size * scale_of(shelf), .fade = look.fade});
}

/* Only a gadget with a trigger acts, and so can be made to act twice or be counted acting. */
static bool works_on(const Gadget *gadget, const Gadget *neighbour)
{
    bool acts = neighbour->when != TRIGGER_ALWAYS;
    return gadget->effect == EFFECT_SLOW ||
           (acts && (gadget->effect == EFFECT_AMPLIFY || gadget->when == TRIGGER_NEIGHBOUR));
}

/* A stud on the first edge that two pieces share. */
static void draw_link(Canvas *canvas, Box shelf, Slots one, Slots other)
{
    for (int pair = 0; pair < SHELF_SLOTS * SHELF_SLOTS; pair++) {
        int a = pair / SHELF_SLOTS;
        int b = pair % SHELF_SLOTS;
        if ((one >> a & 1) && (other >> b & 1) && are_side_by_side(a, b)) {
            Vec at = vec_mix(box_centre(slot_box(shelf, a)), box_centre(slot_box(shelf, b)), 0.5f);
            draw_disc(canvas, at, LINK_RADIUS + 1.2f, COLOUR_INK);
            draw_disc(canvas, at, LINK_RADIUS, COLOUR_LINK);
            draw_fill(canvas, box_around(at, 7, 2), COLOUR_INK);
            draw_fill(canvas, box_around(at, 2, 7), COLOUR_INK);
            return;
        }
    }
}

void piece_draw_links(const Frontend *frontend, Box box, const GadgetShelf *shelf,
                      const Gadget *gadgets, int gadget)
{
    int item = shelf_find(shelf, gadget);
    for (int i = 0; i < shelf->count && item >= 0; i++) {
        const Gadget *own = &gadgets[gadget];
        const Gadget *other = &gadgets[shelf->items[i].gadget];
        if (shelf_are_neighbours(shelf, gadgets, item, i) &&
            (works_on(own, other) || works_on(other, own))) {
            draw_layer(frontend->canvas, box, piece_of(other, shelf->items[i].spot), "edge",
                       (Look){.tint = COLOUR_LINK});
            draw_link(frontend->canvas, box, shape_slots(own->shape, shelf->items[item].spot),
                      shape_slots(other->shape, shelf->items[i].spot));
        }
    }
}

void shelf_draw(const Frontend *frontend, Box box, const ShelfPiece *pieces, int count)
{
    draw_art_as(frontend->canvas, "shelf/frame", box_corner(box), (Look){.size = scale_of(box)});
    for (int i = 0; i < count; i++) {
        piece_draw(frontend, box, pieces[i], (PieceLook){0});
    }
}

void shelf_draw_kitchen(const Frontend *frontend, Box box, const Kitchen *kitchen)
{
    ShelfPiece pieces[MAX_SHELVED];
    for (int i = 0; i < kitchen->shelf.count; i++) {
        const Shelved *item = &kitchen->shelf.items[i];
        pieces[i] = piece_of(&kitchen->setup.gadgets[item->gadget], item->spot);
    }
    shelf_draw(frontend, box, pieces, kitchen->shelf.count);
}

/* The shape in small, as slots that can be counted, over the name of the family. */
static void draw_shape_and_family(const Frontend *frontend, Box box, const Gadget *gadget)
{
    const float pitch = CARD_SLOT_SIZE;
    Slots slots = shape_slots(gadget->shape, shelf_spot(0, 0));
    Vec extent = vec_scale(shape_extent(gadget->shape, 0), pitch);
    Box whole = box_around((Vec){box_centre(box).x, box.y + 20}, extent.x, extent.y);
    for (int slot = 0; slot < SHELF_SLOTS; slot++) {
        if (slots >> slot & 1) {
            Vec at = vec_add(box_corner(whole), vec_scale(slot_place(slot), pitch));
            Box square = {roundf(at.x), roundf(at.y), pitch, pitch};
            draw_fill(frontend->canvas, box_inset(square, -0.5f, -0.5f), COLOUR_INK);
            draw_fill(frontend->canvas, box_inset(square, 0.5f, 0.5f),
                      family_colour(gadget->family));
        }
    }
    draw_text(frontend->canvas,
              text_of(frontend->texts, "shelf.family_%s", FAMILY_NAMES[gadget->family]),
              (Box){box.x, box.y + 35, box.w, 14}, text_plain(TAG_TEXT, COLOUR_INK));
}

void gadget_draw_card(const Frontend *frontend, Box card, const Gadget *gadget)
{
    Canvas *canvas = frontend->canvas;
    Vec icon = {card.x + CARD_ICON_ROOM / 2 + 1, box_centre(card).y - 1};
    Box name = {card.x + CARD_ICON_ROOM + 1, card.y + 4,
                card.w - CARD_ICON_ROOM - CARD_SHAPE_ROOM - 6, CARD_HEADING};
    Box sentence = {name.x, name.y + name.h, name.w, card.h - name.h - 8};
    gadget_draw_medallion(frontend, gadget->id, icon, family_colour(gadget->family),
                          (Look){.size = 1});
    draw_text(canvas, gadget_name(frontend, gadget), name,
              text_aligned(text_plain(15, COLOUR_DEEP_RED), ALIGN_LEFT));
    draw_text(canvas, gadget_sentence(frontend, gadget), sentence,
              text_wrapped(text_aligned(text_plain(12, COLOUR_INK), ALIGN_LEFT)));
    draw_shape_and_family(frontend, (Box){name.x + name.w + 1, card.y, CARD_SHAPE_ROOM, card.h},
                          gadget);
}
