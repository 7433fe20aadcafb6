#include "showcard.h"

#define BORDER 4.0f
#define LIP 3.0f
#define TITLE_HEIGHT 24.0f
#define TALLEST_WORDS 46.0f
#define FLOOR_DEPTH 118.0f /* from the top of a backdrop to what lies along the picture's foot */
#define COLOUR_VEIL 0x120a2070U

void showcard_draw_page(Scene *scene, const char *heading)
{
    scene->toast_top = TOAST_AT_FOOT;
    draw_fill(scene->canvas, SCREEN_BOX, COLOUR_NIGHT);
    menu_draw_header(scene, MENU_BACK, heading);
}

Box showcard_draw(Scene *scene, const Showcard *card, bool *lit)
{
    Canvas *canvas = scene->canvas;
    ControlState state = ui_control(&scene->ui, card->control);
    Box box = box_moved(card->control.box, 0, state.pressed ? 2 : 0);
    Box picture = {box.x + BORDER, box.y + BORDER, box.w - 2 * BORDER, box.h - 2 * BORDER - LIP};
    float words_height = fminf(picture.h - TITLE_HEIGHT - 6, TALLEST_WORDS);
    Box title = {picture.x + 8, box_centre(picture).y - (TITLE_HEIGHT + words_height) / 2,
                 picture.w - SHOWCARD_STAGE - 4, TITLE_HEIGHT};
    Box strip = {title.x - 3, title.y + title.h, title.w, words_height};
    *lit = state.lit;
    menu_draw_plate(canvas, box, state.lit ? "key_lit" : "key");
    draw_clip(canvas, picture);
    draw_art(canvas, card->backdrop, (Vec){0, picture.y + picture.h - FLOOR_DEPTH});
    if (!state.lit) {
        draw_fill(canvas, picture, COLOUR_VEIL);
    }
    draw_text(canvas, card->title, title,
              text_aligned(text_outlined(21, state.lit ? COLOUR_GOLD : COLOUR_WHITE), ALIGN_LEFT));
    widget_strip(canvas, strip);
    draw_text(canvas, card->words, box_inset(strip, 6, 2),
              text_wrapped(text_aligned(text_plain(13, COLOUR_CREAM), ALIGN_LEFT)));
    return picture;
}
