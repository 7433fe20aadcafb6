/* Words on the board. Each takes a line of cells that are clearing, has it to itself, and is gone
 * when a tile lands there. So none hides another, or a tile that can be played. */
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "view/widgets.h"

#include <string.h>

#define POP_SECONDS 0.1f
#define GOING_SECONDS 0.05f
#define LONGEST_SECONDS 0.9f /* where nothing falls in */
#define MARGIN 8.0f          /* at both ends together */
#define PLAQUE_STEP 8.0f     /* each size is another picture */
#define UPRIGHT_WORTH 0.62f  /* of words that run up a column, against level ones of that size */
#define CELL_COST 3.5f       /* in size, since a cell that one takes is lost to the next */
#define DISTANCE_COST 0.01f

enum { LONGEST_LINE = 4 };

static const float SIZES[] = {
    [LABEL_POINTS] = 20, [LABEL_NOTE] = 17, [LABEL_CALL] = 26, [LABEL_GREAT] = 32};

/* A way to set a label. */
typedef struct Fit {
    Cells line;
    float size, worth;
} Fit;

void label_add(KitchenView *view, LabelRank rank, const char *words, Cells cells, Colour colour)
{
    Labels *labels = &view->labels;
    /* Chains that clear together have their own points, but share any other words. */
    for (Label *label = labels->items; label < labels->items + labels->count; label++) {
        if (rank != LABEL_POINTS && label->line == 0 && strcmp(label->words.text, words) == 0) {
            label->about |= cells;
            return;
        }
    }
    if (labels->count < MAX_LABELS) {
        labels->items[labels->count++] = (Label){.words = phrase_of(words),
                                                 .rank = rank,
                                                 .about = cells,
                                                 .colour = colour,
                                                 .shown_at = view->now};
    }
}

static Cells clearing_cells(const Worktop *worktop)
{
    Cells cells = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        cells |= worktop->tiles[cell].state == TILE_CLEARING ? cells_one(cell) : 0;
    }
    return cells;
}

static bool is_upright(Cells line)
{
    return (line & ~cells_row(cell_row(cells_first(line)))) != 0;
}

static float length_of(Cells line)
{
    return TILE_SIZE + TILE_PITCH * (float)(cells_count(line) - 1);
}

/* `width` is the label's at its full size. */
static Fit fit_in(const Label *label, float width, Cells line)
{
    float size = floorf(SIZES[label->rank] * fminf(1, (length_of(line) - MARGIN) / width));
    float distance = vec_length(vec_sub(layout_middle(line), layout_middle(label->about)));
    return (Fit){line, size,
                 size * (is_upright(line) ? UPRIGHT_WORTH : 1) -
                     CELL_COST * (float)cells_count(line) - DISTANCE_COST * distance};
}

/* The best line within `room`, or none if the words fit nowhere. */
static Fit best_fit(KitchenView *view, const Label *label, Cells room)
{
    float width = draw_text_width(view->canvas, label->words.text, SIZES[label->rank]);
    Fit best = {.worth = -INFINITY};
    for (Cells starts = room; starts != 0;) {
        int start = cells_take(&starts);
        for (int upright = 0; upright <= 1; upright++) {
            Cells along = upright ? cells_column(cell_column(start)) : cells_row(cell_row(start));
            Cells line = 0;
            for (int cell = start; cell < CELL_COUNT && cells_has(room & along, cell) &&
                                   cells_count(line) < LONGEST_LINE;
                 cell += upright ? BOARD_SIZE : 1) {
                line |= cells_one(cell);
                Fit fit = fit_in(label, width, line);
                best = fit.size >= SMALLEST_TEXT && fit.worth > best.worth ? fit : best;
            }
        }
    }
    return best;
}

/* Until its time is up, or a tile is at rest in its line. */
static float seconds_left(const KitchenView *view, const Label *label)
{
    float left = LONGEST_SECONDS - since(view, label->shown_at);
    for (Cells line = label->line; line != 0;) {
        const Tile *tile = &view->kitchen->worktop.tiles[cells_take(&line)];
        if (tile->id != NO_TILE) {
            int ticks = tile->state == TILE_FALLING ? tile->duration - tile->age : 0;
            left = fminf(left, ratio(ticks, TICKS_PER_SECOND));
        }
    }
    return left;
}

void labels_tick(KitchenView *view)
{
    Labels *labels = &view->labels;
    Cells room = clearing_cells(&view->kitchen->worktop);
    for (int i = 0; i < labels->count; i++) {
        room &= ~labels->items[i].line;
    }
    for (int rank = LABEL_GREAT; rank >= LABEL_POINTS; rank--) {
        for (Label *label = labels->items; label < labels->items + labels->count; label++) {
            if (label->line == 0 && (int)label->rank == rank) {
                Fit fit = best_fit(view, label, room & label->about);
                label->line = fit.line;
                label->size = fit.size;
                room &= ~fit.line;
            }
        }
    }
    for (int i = labels->count - 1; i >= 0; i--) {
        if (labels->items[i].line == 0 || seconds_left(view, &labels->items[i]) <= 0) {
            labels->items[i] = labels->items[--labels->count];
        }
    }
}

/* Words have to be read against a fireball, but points needn't be. */
static void draw_plaque(KitchenView *view, const Label *label)
{
    float width = draw_text_width(view->canvas, label->words.text, label->size) + 2 * MARGIN;
    float length = fminf(PLAQUE_STEP * ceilf(width / PLAQUE_STEP), length_of(label->line));
    float depth = PLAQUE_STEP * ceilf(label->size / PLAQUE_STEP + 0.5f);
    Vec middle = layout_middle(label->line);
    if (label->rank != LABEL_POINTS) {
        widget_strip(view->canvas, is_upright(label->line) ? box_around(middle, depth, length)
                                                           : box_around(middle, length, depth));
    }
}

void labels_draw(KitchenView *view)
{
    const Labels *labels = &view->labels;
    for (const Label *label = labels->items; label < labels->items + labels->count; label++) {
        float left = seconds_left(view, label);
        float grown = fminf(since(view, label->shown_at) / POP_SECONDS, left / GOING_SECONDS);
        Look look = {.angle = is_upright(label->line) ? -90 : 0};
        if (grown < 1 && !frontend_is_calm(view->frontend)) {
            look.zoom = zoomed(grown < 0.5f ? 0.6f : 0.85f);
        }
        if (left > 0) {
            draw_plaque(view, label);
            draw_text_as(view->canvas, label->words.text,
                         box_around(layout_middle(label->line), length_of(label->line), TILE_SIZE),
                         text_outlined(label->size, label->colour), look);
        }
    }
}
