/* The tiles themselves: resting, lifted, sliding, falling, landing and popping. */
#include "kitchen/view_state.h"

#define SQUASH_SECONDS 0.2f
#define REFUSAL_SECONDS 0.3f
#define TURN_SECONDS 0.45f
#define DIMMED 0x8880a0ffU

static Colour rainbow(float time)
{
    Colour colour = 0xff;
    for (int channel = 0; channel < 3; channel++) {
        /* In twelve steps, so that a box is repainted a few times a second and not sixty. */
        float level = 185 + 70 * wave(floorf(time * 6) / 12 + ratio(channel, 3));
        colour |= (Colour)level << (24 - 8 * channel);
    }
    return colour;
}

/* All that there is to see of a tile. */
typedef struct Topping {
    Kind kind;
    Spice spice;
    const char *mark; /* art, or NULL */
} Topping;

/* A part that is on order wears a speech bubble: a large one with a "!" if it is the front zombie
 * who wants it. */
static const char *mark_for(const Kitchen *kitchen, Kind kind)
{
    const Zombie *front = lane_front(&kitchen->lane);
    for (int i = 0; i < kitchen->lane.count; i++) {
        if (zombie_wants(&kitchen->lane.zombies[i], kind)) {
            return zombie_wants(front, kind) ? "tiles/wanted#first" : "tiles/wanted#soon";
        }
    }
    return NULL;
}

static Topping topping_at(const KitchenView *view, int cell)
{
    Kind kind = board_at(&view->kitchen->worktop.board, cell);
    return (Topping){kind, spices_on_show(view, cell), mark_for(view->kitchen, kind)};
}

/* `lift` raises the part off its plate, from 0 to 1 or a little more. */
static void draw_plate_and_part(KitchenView *view, Topping tile, Vec centre, Look look, float lift,
                                float wiggle)
{
    Kind kind = tile.kind;
    if (lift == 0 && kind != KIND_BOX && tile.spice == SPICE_NONE) {
        draw_art_centred(view->canvas, tile_art(kind).text, centre, look);
        return;
    }
    Look plate = look;
    plate.tint = kind == KIND_BOX ? rainbow(view->now) : look.tint;
    draw_art_centred(view->canvas, tile_plate_art(kind).text, centre, plate);
    spice_draw_under_part(view->frontend, tile.spice, centre, look, view->now);
    Look part = look;
    if (lift > 0) {
        part.zoom = zoomed(1 + 0.12f * lift);
        part.angle = wiggle;
    }
    draw_art_centred(view->canvas, tile_part_art(kind).text, (Vec){centre.x, centre.y - 2 * lift},
                     part);
    spice_draw_over_part(view->canvas, tile.spice, centre, look);
}

static void draw_tile(KitchenView *view, Topping tile, Vec centre, Look look, float lift,
                      float wiggle)
{
    draw_plate_and_part(view, tile, centre, look, lift, wiggle);
    if (tile.mark != NULL) {
        draw_art_centred(view->canvas, tile.mark, centre, look);
    }
}

static float progress_of(const KitchenView *view, const Tile *tile)
{
    return ((float)tile->age + view->between) / (float)tile->duration;
}

static int held_tile(const KitchenView *view)
{
    return view->hand != NULL ? view->hand->held : view->kitchen->worktop.held;
}

/* Flattens a tile against the floor that it has landed on, and lets it spring back. */
static Look squash(const KitchenView *view, int cell, Vec *centre)
{
    float t = since(view, view->board.landed_at[cell]) / SQUASH_SECONDS;
    if (t >= 1 || frontend_is_calm(view->frontend)) {
        return (Look){0};
    }
    Step step = gravity_step(view->kitchen->worktop.gravity);
    float amount = 0.04f * roundf(3.4f * ease_hump(sqrtf(t)));
    *centre = vec_add(
        *centre, vec_scale((Vec){(float)step.across, (float)step.down}, amount * TILE_SIZE / 2));
    return (Look){.zoom = step.down != 0 ? (Vec){1 + amount / 3, 1 - amount}
                                         : (Vec){1 - amount, 1 + amount / 3}};
}

/* Shakes a tile that was refused, and leans all of them when gravity turns. */
static Vec nudge(const KitchenView *view, int cell)
{
    if (frontend_is_calm(view->frontend)) {
        return (Vec){0, 0};
    }
    float refusal = progress(since(view, view->board.refused_at[cell]), 0, REFUSAL_SECONDS);
    float lean = 6 * ease_hump(since(view, view->board.turned_at) / TURN_SECONDS);
    Step step = gravity_step(view->kitchen->worktop.gravity);
    return (Vec){3 * (1 - refusal) * wave(refusal * 3) + lean * (float)step.across,
                 lean * (float)step.down};
}

static void draw_settled(KitchenView *view, int cell, bool dimmed)
{
    const Worktop *worktop = &view->kitchen->worktop;
    bool held = worktop->tiles[cell].id == held_tile(view);
    bool frozen = cells_has(worktop->board.frozen, cell);
    Vec centre = vec_add(box_centre(layout_tile(worktop, cell, view->between)), nudge(view, cell));
    Look look = squash(view, cell, &centre);
    look.tint = dimmed ? DIMMED : 0;
    float lift = 0;
    if (held && view->hand != NULL && view->hand->dragging) {
        look.fade = 0.7f;
    } else if (held) {
        lift = 1.2f;
    } else if (cell == view->board.hovered && !frozen) {
        lift = 0.5f + 0.5f * ease_out(since(view, view->board.hovered_at) / 0.1f);
    }
    float wiggle = held && !frontend_is_calm(view->frontend) ? 6 * wave(view->now * 2.2f) : 0;
    draw_tile(view, topping_at(view, cell), centre, look, lift, wiggle);
    if (frozen) {
        int thaw = worktop->tiles[cell].thaw;
        float melted = thaw > 0 ? 0.5f * (1 - progress((float)thaw, 0, 2 * TICKS_PER_SECOND)) : 0;
        float grown = ease_pop(since(view, view->board.frozen_at[cell]) / 0.25f);
        draw_art_centred(view->canvas, "icons/frost", centre,
                         (Look){.zoom = zoomed(grown), .fade = melted});
    }
}

static void draw_swapping(KitchenView *view, int cell)
{
    const Worktop *worktop = &view->kitchen->worktop;
    const Tile *tile = &worktop->tiles[cell];
    float t = progress_of(view, tile);
    Vec centre = box_centre(layout_tile(worktop, cell, view->between));
    if (view->hand != NULL && tile->id == view->hand->dropped) {
        centre = vec_mix(view->hand->dropped_at, box_centre(layout_cell(cell)), ease_out(t));
    }
    draw_tile(view, topping_at(view, cell), centre, (Look){0}, ease_hump(t), 0);
}

/* It swells and whitens, then shrinks away as its part flies off. One that a burst is taking stays
 * whole until that gets there, and doesn't whiten: so many at once would be a flash. */
static void draw_clearing(KitchenView *view, int cell)
{
    const Tile *tile = &view->kitchen->worktop.tiles[cell];
    float age = (float)tile->age + view->between;
    if (age < (float)tile->fuse) {
        draw_tile(view, (Topping){tile->was, tile->seasoning.spice, NULL},
                  box_centre(layout_cell(cell)), (Look){0}, 0, 0);
        return;
    }
    float t = roundf(progress(age, (float)tile->fuse, (float)tile->duration) * 10) / 10;
    float zoom = t < 0.3f ? 1 + 0.4f * t : 1.12f * (1 - ease_in((t - 0.3f) / 0.7f));
    if (tile->was != KIND_EMPTY && t < 1) {
        Look look = {
            .zoom = zoomed(zoom),
            .flash = frontend_is_calm(view->frontend) || tile->fuse > 0 ? 0 : 0.7f * ease_hump(t)};
        draw_art_centred(view->canvas, tile_art(tile->was).text, box_centre(layout_cell(cell)),
                         look);
    }
}

static void draw_arriving(KitchenView *view, int cell)
{
    const Worktop *worktop = &view->kitchen->worktop;
    float t = progress_of(view, &worktop->tiles[cell]);
    draw_tile(view, topping_at(view, cell), box_centre(layout_cell(cell)),
              (Look){.zoom = zoomed(ease_pop(t))}, 0, 0);
}

/* Takes note of what the hand has done since the last frame. */
static void watch_hand(KitchenView *view)
{
    Hand *hand = view->hand;
    int hovered = hand != NULL ? hand_target(hand) : NO_CELL;
    if (hovered != view->board.hovered) {
        view->board.hovered = hovered;
        view->board.hovered_at = view->now;
        view->stirred_at = view->now;
    }
    while (hand != NULL && hand->refused != 0) {
        view->board.refused_at[cells_take(&hand->refused)] = view->now;
        view->stirred_at = view->now;
    }
}

/* With Short Arms and a tile in hand, those within reach; in the first lesson, the coach's. */
static Cells cells_that_matter(const KitchenView *view)
{
    int held = worktop_find(&view->kitchen->worktop, held_tile(view));
    if (view->hand == NULL || held == NO_CELL || !view->kitchen->door.shift.short_arms) {
        return coach_spotlight(view);
    }
    const Board *board = &view->kitchen->worktop.board;
    return kitchen_reach(view->kitchen, held) | board->of[board_at(board, held)];
}

void tiles_draw(KitchenView *view)
{
    const Worktop *worktop = &view->kitchen->worktop;
    watch_hand(view);
    Cells lit = cells_that_matter(view);

    /* Others fall past behind frozen tiles, and spices reach over their neighbours. */
    SpiceMap spices = worktop_spices(worktop);
    Cells on_top = worktop->board.frozen | (spice_cells(&spices) & board_filled(&worktop->board));
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const Tile *tile = &worktop->tiles[cell];
        if (tile->state != TILE_RESTING && tile->state != TILE_FALLING) {
            on_top |= cells_one(cell);
        } else if (tile->id != NO_TILE && !cells_has(on_top, cell)) {
            draw_settled(view, cell, !cells_has(lit, cell));
        }
    }
    while (on_top != 0) {
        int cell = cells_take(&on_top);
        switch (worktop->tiles[cell].state) {
        case TILE_SWAPPING:
            draw_swapping(view, cell);
            break;
        case TILE_CLEARING:
            draw_clearing(view, cell);
            break;
        case TILE_ARRIVING:
            draw_arriving(view, cell);
            break;
        default:
            draw_settled(view, cell, !cells_has(lit, cell));
            break;
        }
    }
}

void tiles_draw_dragged(KitchenView *view)
{
    const Worktop *worktop = &view->kitchen->worktop;
    int cell = worktop_find(worktop, held_tile(view));
    if (cell != NO_CELL && view->hand != NULL && view->hand->dragging) {
        draw_tile(view, topping_at(view, cell), view->hand->pointer, (Look){0}, 1, 0);
        draw_art_centred(view->canvas, "ui/select", view->hand->pointer, (Look){0});
    }
}
