/* Words on the board. Each takes a row of cells that are clearing, has it to itself, and is gone
 * when a tile lands there. So none hides another, or a tile that can be played. In a column, words
 * take one cell and stack; only those too long for that are turned, to run up it. */
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "view/widgets.h"

#include <string.h>

#define POP_SECONDS 0.1f
#define GOING_SECONDS 0.05f
#define LONGEST_SECONDS 0.9f /* where nothing falls in */
#define MARGIN 2.0f          /* at each end */
#define PLAQUE_MARGIN 8.0f
#define STACKED_SIZE 15.0f /* the largest at which two rows fit in a cell */
#define PLAQUE_STEP 8.0f   /* each size is another picture */
#define CELL_COST 3.5f     /* in size, since a cell that one takes is lost to the next */
#define DISTANCE_COST 0.01f

enum { LONGEST_LINE = 4 };

static const float SIZES[] = {
    [LABEL_POINTS] = 20, [LABEL_NOTE] = 17, [LABEL_CALL] = 26, [LABEL_GREAT] = 32};

/* A way to set a label. */
typedef struct Fit {
    Cells line;
    float size, worth;
    bool stacked, turned;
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

static float length_of(Cells line)
{
    return TILE_SIZE + TILE_PITCH * (float)(cells_count(line) - 1);
}

/* The words in two rows, parted at the last space. With no space, the second is empty. */
static void part_words(const Label *label, Phrase rows[2])
{
    rows[0] = label->words;
    char *space = strrchr(rows[0].text, ' ');
    rows[1] = phrase_of(space != NULL ? space + 1 : "");
    if (space != NULL) {
        *space = '\0';
    }
}

static float width_of(Canvas *canvas, const Label *label, float size, bool stacked)
{
    Phrase rows[2];
    part_words(label, rows);
    return stacked ? fmaxf(draw_text_width(canvas, rows[0].text, size),
                           draw_text_width(canvas, rows[1].text, size))
                   : draw_text_width(canvas, label->words.text, size);
}

static Fit fit_in(Canvas *canvas, const Label *label, Cells line, bool turned)
{
    float full = SIZES[label->rank];
    float room = length_of(line) - 2 * MARGIN;
    float level = fminf(full, full * room / width_of(canvas, label, full, false));
    float stacked =
        turned ? 0 : fminf(STACKED_SIZE, full * room / width_of(canvas, label, full, true));
    float size = floorf(fmaxf(level, stacked));
    float distance = vec_length(vec_sub(layout_middle(line), layout_middle(label->about)));
    return (Fit){line, size, size - CELL_COST * (float)cells_count(line) - DISTANCE_COST * distance,
                 stacked > level, turned};
}

/* The best line within `room`, along a row or else a column; or none if the words fit nowhere. */
static Fit best_line(KitchenView *view, const Label *label, Cells room, bool turned)
{
    Fit best = {.worth = -INFINITY};
    for (Cells starts = room; starts != 0;) {
        int cell = cells_take(&starts);
        Cells way = room & (turned ? cells_column(cell_column(cell)) : cells_row(cell_row(cell)));
        for (Cells line = 0;
             cell < CELL_COUNT && cells_has(way, cell) && cells_count(line) < LONGEST_LINE;
             cell += turned ? BOARD_SIZE : 1) {
            line |= cells_one(cell);
            Fit fit = fit_in(view->canvas, label, line, turned);
            best = fit.size >= SMALLEST_TEXT && fit.worth > best.worth ? fit : best;
        }
    }
    return best;
}

static Fit best_fit(KitchenView *view, const Label *label, Cells room)
{
    Fit level = best_line(view, label, room, false);
    return level.line != 0 ? level : best_line(view, label, room, true);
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
                label->stacked = fit.stacked;
                label->turned = fit.turned;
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
    float width = width_of(view->canvas, label, label->size, label->stacked) + 2 * PLAQUE_MARGIN;
    float height = label->stacked ? 2 * label->size : label->size;
    float length = fminf(PLAQUE_STEP * ceilf(width / PLAQUE_STEP), length_of(label->line));
    float depth = PLAQUE_STEP * ceilf(height / PLAQUE_STEP + 0.5f);
    if (label->rank != LABEL_POINTS) {
        Vec size = label->turned ? (Vec){depth, length} : (Vec){length, depth};
        widget_strip(view->canvas, box_around(layout_middle(label->line), size.x, size.y));
    }
}

static void draw_row(KitchenView *view, const Label *label, const char *words, float drop,
                     Look look)
{
    Box box = box_around(layout_middle(label->line), length_of(label->line), TILE_SIZE);
    draw_text_as(view->canvas, words, box_moved(box, 0, drop),
                 text_outlined(label->size, label->colour), look);
}

static void draw_words(KitchenView *view, const Label *label, Look look)
{
    Phrase rows[2];
    if (label->stacked) {
        part_words(label, rows);
        draw_row(view, label, rows[0].text, -label->size / 2, look);
        draw_row(view, label, rows[1].text, label->size / 2, look);
    } else {
        draw_row(view, label, label->words.text, 0, look);
    }
}

void labels_draw(KitchenView *view)
{
    const Labels *labels = &view->labels;
    for (const Label *label = labels->items; label < labels->items + labels->count; label++) {
        float left = seconds_left(view, label);
        float grown = fminf(since(view, label->shown_at) / POP_SECONDS, left / GOING_SECONDS);
        Look look = {.angle = label->turned ? -90 : 0};
        if (grown < 1 && !frontend_is_calm(view->frontend)) {
            look.zoom = zoomed(grown < 0.5f ? 0.6f : 0.85f);
        }
        if (left > 0) {
            draw_plaque(view, label);
            draw_words(view, label, look);
        }
    }
}
