/* The page on chains: a corner of a board, where a hand makes one. */
#include "base/numbers.h"
#include "board/chains.h"
#include "manual.h"
#include "view/layout.h"

#include <string.h>

#define WELL ((Box){40, 82, 240, 194})
#define FIRST_TILE ((Vec){68, 110})
#define SHAPES_TOP 326.0f
#define SHAPE_TILE 0.42f
#define HAND_TIP ((Vec){10, 2})

/* When each later step begins, in seconds. */
#define CLEAR_TIME 3.2f
#define FALL_TIME 3.5f
#define LANDED_TIME 3.9f
#define RESET_TIME 5.4f

enum { ROWS = 4, COLUMNS = 5, FROM = 4, TO = 2 * BOARD_SIZE + 2, SHAPE_SIZE = 3 };

static const char LETTERS[] = "BHIALES"; /* in the order of Kind */
static const char *const LAYOUT[ROWS] = {"EHLAB", "BBSIH", "ABLEI", "HSEAL"};

void manual_draw_tile(Canvas *canvas, Kind kind, Vec centre, Look look)
{
    draw_art_centred(canvas, tile_art(kind).text, centre, look);
}

void manual_draw_clearing(const Frontend *frontend, Kind kind, Vec centre, float gone)
{
    if (gone >= 1) {
        return;
    }
    Look look = {.zoom = zoomed(1 - ease_in(gone)), .flash = frontend_is_calm(frontend) ? 0 : gone};
    manual_draw_tile(frontend->canvas, kind, centre, look);
    draw_art_centred(frontend->canvas, "ui/select", centre, (Look){.zoom = look.zoom});
}

static Vec centre_of(int cell)
{
    return vec_add(FIRST_TILE,
                   vec_scale((Vec){(float)cell_column(cell), (float)cell_row(cell)}, TILE_PITCH));
}

Board manual_board(const char *const *rows, int count)
{
    Board board = {0};
    for (int row = 0; row < count; row++) {
        for (int column = 0; rows[row][column] != '\0'; column++) {
            Kind kind = (Kind)(strchr(LETTERS, rows[row][column]) - LETTERS);
            board_put(&board, cell_at(row, column), kind);
        }
    }
    return board;
}

static void draw_swapping(Canvas *canvas, const Board *board, float time, Look look)
{
    float way = ease_in_out(progress(time, PUT_TIME, CHAIN_TIME));
    Cells resting = board_filled(board) & ~cells_one(FROM) & ~cells_one(TO);
    while (resting != 0) {
        int cell = cells_take(&resting);
        manual_draw_tile(canvas, board_at(board, cell), centre_of(cell), look);
    }
    Vec held = vec_mix(centre_of(FROM), centre_of(TO), way);
    manual_draw_tile(canvas, board_at(board, TO), vec_mix(centre_of(TO), centre_of(FROM), way),
                     look);
    manual_draw_tile(canvas, board_at(board, FROM), held, look);
    if (time >= PICK_TIME) {
        draw_art_centred(canvas, "ui/select", held, (Look){0});
    }
}

static void draw_settling(const Frontend *frontend, const Board *board, float time)
{
    Cells chain = chains_cells(board);
    float fallen = ease_in(progress(time, FALL_TIME, LANDED_TIME)) * TILE_PITCH;
    draw_clip(frontend->canvas, box_inset(WELL, 2, 2));
    for (int column = 0; column < COLUMNS; column++) {
        int gaps = 0;
        for (int row = ROWS - 1; row >= -gaps; row--) {
            int cell = cell_at(max_int(row, 0), column);
            if (row >= 0 && cells_has(chain, cell)) {
                gaps++;
                continue;
            }
            Kind kind = row >= 0 ? board_at(board, cell) : (Kind)((2 * column - row) % PART_COUNT);
            Vec at = {centre_of(cell).x,
                      FIRST_TILE.y + TILE_PITCH * (float)row + fallen * (float)gaps};
            manual_draw_tile(frontend->canvas, kind, at, (Look){0});
        }
    }
    draw_clip(frontend->canvas, SCREEN_BOX);
    while (chain != 0) {
        int cell = cells_take(&chain);
        manual_draw_clearing(frontend, board_at(board, cell), centre_of(cell),
                             progress(time, CLEAR_TIME, FALL_TIME));
    }
}

void manual_draw_hand(Canvas *canvas, Vec from, Vec to, float time)
{
    float way = ease_in_out(progress(time, PICK_TIME + 0.25f, PUT_TIME - 0.15f));
    float tap = ease_hump(progress(time, PICK_TIME - 0.15f, PICK_TIME + 0.15f)) +
                ease_hump(progress(time, PUT_TIME - 0.15f, PUT_TIME + 0.15f));
    Vec at = vec_add(vec_mix(from, to, way), (Vec){6, 8 - 4 * tap});
    draw_art_as(canvas, "ui/hand", at,
                (Look){.anchor = HAND_TIP, .fade = progress(time, PUT_TIME + 0.2f, CHAIN_TIME)});
}

/* Three small groups, and whether each is a chain. */
static void draw_shapes(const Frontend *frontend)
{
    static const struct {
        const char *cells, *key;
        Kind kind;
        Colour colour;
    } shapes[] = {{"X..X..XX.", "manual.bent", KIND_EYE, COLOUR_GREEN},
                  {"XX.XXX.X.", "manual.blob", KIND_ARM, COLOUR_GREEN},
                  {"X..X...XX", "manual.corners", KIND_HEART, COLOUR_RED}};
    const float pitch = TILE_PITCH * SHAPE_TILE;
    const float width = (PAGE_AREA.w + 6) / (float)COUNT_OF(shapes);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Box card = {PAGE_AREA.x + width * (float)i, SHAPES_TOP, width - 6, 95};
        menu_draw_plate(frontend->canvas, card, "card");
        for (int cell = 0; cell < SHAPE_SIZE * SHAPE_SIZE; cell++) {
            int row = cell / SHAPE_SIZE;
            Vec at = {box_centre(card).x + pitch * (float)(cell % SHAPE_SIZE - 1),
                      card.y + 18 + pitch * (float)row};
            if (shapes[i].cells[cell] == 'X') {
                manual_draw_tile(frontend->canvas, shapes[i].kind, at, (Look){.size = SHAPE_TILE});
            } else {
                menu_draw_plate(frontend->canvas, box_around(at, 19, 19), "quiet");
            }
        }
        draw_text(frontend->canvas, say(frontend, shapes[i].key),
                  (Box){card.x + 3, card.y + 71, card.w - 6, 18},
                  text_outlined(12, shapes[i].colour));
    }
}

void manual_draw_chains(const Frontend *frontend, float time)
{
    Canvas *canvas = frontend->canvas;
    const Board dealt = manual_board(LAYOUT, ROWS);
    Board swapped = dealt;
    board_swap(&swapped, FROM, TO);
    widget_strip(canvas, WELL);
    if (time < CHAIN_TIME) {
        draw_swapping(canvas, &dealt, time, (Look){0});
        manual_draw_hand(canvas, centre_of(FROM), centre_of(TO), time);
    } else {
        draw_settling(frontend, &swapped, time);
    }
    if (time > RESET_TIME) {
        draw_swapping(canvas, &dealt, 0, (Look){.fade = 1 - progress(time, RESET_TIME, IDLE_LOOP)});
    }
    draw_text(canvas, say(frontend, "manual.chains_note"), (Box){PAGE_AREA.x, 281, PAGE_AREA.w, 40},
              text_wrapped(text_plain(14, COLOUR_CREAM)));
    draw_shapes(frontend);
}
