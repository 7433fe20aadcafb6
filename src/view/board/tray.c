/* What the tiles sit in: sockets, studs and a rim, dressed for the venue. None of it ever moves. */
#include "base/numbers.h"
#include "kitchen/view_state.h"

#include <string.h>

/* Each lane has a board of the same name. */
static ArtName piece_of(const KitchenView *view, int wave, const char *piece)
{
    return art_name("boards%s#%s", strchr(backdrop_of(view, wave), '/'), piece);
}

/* The art has its socket in the second row and column, and its stud at that one's upper left. */
static Vec corner_for(int cell)
{
    return vec_sub(box_corner(layout_cell(cell)), (Vec){TILE_PITCH, TILE_PITCH});
}

void tray_draw_sockets(KitchenView *view, int wave)
{
    ArtName socket = piece_of(view, wave, "socket");
    ArtName stud = piece_of(view, wave, "stud");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        draw_art(view->canvas, socket.text, corner_for(cell));
        if (cell_row(cell) > 0 && cell_column(cell) > 0) {
            draw_art(view->canvas, stud.text, corner_for(cell));
        }
    }
}

/* In four pieces, so that its picture has no empty middle to paint. */
void tray_draw_rim(KitchenView *view, int wave)
{
    static const char *const sides[] = {"left", "right", "top", "bottom"};
    for (int side = 0; side < COUNT_OF(sides); side++) {
        draw_art(view->canvas, piece_of(view, wave, sides[side]).text, box_corner(BOARD_BOX));
    }
}
