#include "menu.h"

#include <stdio.h>
#include <string.h>

#define BACK_POINT ((Vec){21, 23})
#define RIBBON_POINT ((Vec){160, 28})
#define PLATE_INSETS ((Insets){9, 9, 9, 9})
#define TAB_HEIGHT 30.0f
#define RAIL_HEIGHT 6.0f
#define KEY_LIP 1.5f
#define HEADING_HEIGHT 18.0f
#define NOTE_SIZE 12.0f
#define NOTE_LINE 14.5f
#define PATIENCE 12.0f /* seconds */

#define ASCII_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

enum { LONGEST_KEY_WORD = 12 };

void menu_draw_backdrop(Canvas *canvas)
{
    draw_art(canvas, "screens/title", (Vec){0, 0});
}

void menu_draw_frame(Scene *scene, Box panel, const char *heading)
{
    scene->toast_top = TOAST_UNDER_BUTTONS;
    menu_draw_backdrop(scene->canvas);
    widget_sheet(scene->frontend, panel, heading, scene->age);
    menu_draw_back(scene, MENU_BACK);
}

void menu_draw_back(Scene *scene, int id)
{
    widget_shortcut(&scene->ui, id, BACK_POINT, "ui/button_back", (Look){0});
}

void menu_draw_header(Scene *scene, int back_id, const char *heading)
{
    widget_ribbon(scene->canvas, RIBBON_POINT, heading, (Look){0});
    menu_draw_back(scene, back_id);
}

void menu_draw_tabs(Scene *scene, float top, const char *const *labels, int count, int active)
{
    float pitch = MENU_WIDTH / (float)count;
    for (int i = 0; i < count; i++) {
        Box box = {MENU_LEFT + pitch * (float)i, top, pitch, TAB_HEIGHT};
        widget_tab(&scene->ui, MENU_TAB + i, box_inset(box, 1, 0), labels[i], i == active);
    }
    Box rail = {MENU_LEFT, top + TAB_HEIGHT - 1, MENU_WIDTH, RAIL_HEIGHT};
    draw_art_sliced(scene->canvas, "ui/tab_bar", box_inset(rail, -4, 0), (Insets){2, 0, 2, 0});
}

void menu_draw_plate(Canvas *canvas, Box box, const char *kind)
{
    draw_art_sliced(canvas, art_name("ui/plate#%s", kind).text, box, PLATE_INSETS);
}

void menu_draw_keycap(Canvas *canvas, Box box, const char *label, ControlState state)
{
    const char *kind = state.lit ? "key_lit" : "key";
    menu_draw_plate(canvas, box, state.pressed ? "key_pressed" : kind);
    Box face = box_moved(box_inset(box, 3, 1), 0, state.pressed ? 0 : -KEY_LIP);
    /* A long name takes two lines, or is cut short if it is one of SDL's long ASCII words. */
    Phrase words;
    bool cut = strspn(label, ASCII_LETTERS) > LONGEST_KEY_WORD;
    snprintf(words.text, sizeof words.text, cut ? "%.10s…" : "%s", label);
    draw_text(canvas, words.text, face,
              text_wrapped(text_plain(roundf(box.h * 0.52f), COLOUR_INK)));
}

void menu_key(Ui *ui, int id, Box box, const char *label)
{
    ControlState state = ui_control(ui, (Control){.id = id, .box = box_inset(box, -1, -1)});
    if (state.lit) {
        widget_highlight(ui->frontend->canvas, box_inset(box, -2, -2));
    }
    menu_draw_keycap(ui->frontend->canvas, box, label, state);
}

void menu_draw_caption(Canvas *canvas, Box box, const char *heading, const char *note)
{
    TextStyle style = text_wrapped(text_aligned(text_plain(NOTE_SIZE, COLOUR_CREAM), ALIGN_LEFT));
    float lines =
        fminf((float)draw_text_measure(canvas, note, (Vec){box.w, INFINITY}, style).lines, 2);
    float top = box_centre(box).y - (HEADING_HEIGHT + lines * NOTE_LINE) / 2;
    draw_text(canvas, heading, (Box){box.x, top, box.w, HEADING_HEIGHT},
              text_aligned(text_outlined(15, COLOUR_GOLD), ALIGN_LEFT));
    draw_text(canvas, note, (Box){box.x, top + HEADING_HEIGHT, box.w, lines * NOTE_LINE}, style);
}

void menu_draw_award(Canvas *canvas, int rank, Vec centre)
{
    static const char *const trophies[] = {"ui/trophy#gold", "ui/trophy#silver",
                                           "ui/trophy#bronze"};
    TextStyle style = text_outlined(13, COLOUR_WHITE);
    if (rank < COUNT_OF(trophies)) {
        draw_art_centred(canvas, trophies[rank], centre, (Look){.size = 1.15f});
        centre.y -= 5.5f;
        style = (TextStyle){.size = 12, .colour = COLOUR_INK, .outline = COLOUR_CREAM};
    } else {
        draw_disc(canvas, centre, 13, COLOUR_INK);
        draw_disc(canvas, centre, 11.8f, COLOUR_STEEL);
        draw_disc(canvas, centre, 9.6f, COLOUR_TEAL);
    }
    draw_text(canvas, phrase_digits(rank + 1).text, box_around(centre, 20, 16), style);
}

bool menu_leave(Scene *scene, Choice choice)
{
    if (choice.type == CHOICE_BACK) {
        sound_play(&scene->frontend->speaker, SOUND_BACK);
    } else if (choice.type != CHOICE_CONTROL || choice.id != MENU_BACK) {
        return false;
    }
    scene_done(scene);
    return true;
}

void menu_only_leave(Scene *scene, Choice choice)
{
    menu_leave(scene, choice);
}

int menu_turn(Scene *scene, Choice choice, int active, int count)
{
    if (choice.type == CHOICE_PAGE) {
        sound_play(&scene->frontend->speaker, SOUND_PAGE);
        return (active + choice.value + count) % count;
    }
    int tab = choice.id - MENU_TAB;
    return choice.type == CHOICE_CONTROL && tab >= 0 && tab < count ? tab : active;
}

Choice menu_sideways(const InputEvent *event)
{
    if (event->type != INPUT_ACTION_DOWN ||
        (event->action != ACTION_LEFT && event->action != ACTION_RIGHT)) {
        return (Choice){0};
    }
    return (Choice){.type = CHOICE_PAGE, .value = event->action == ACTION_RIGHT ? 1 : -1};
}

void idle_wake(Idle *idle)
{
    idle->until = roundf((idle->clock + PATIENCE) / IDLE_LOOP) * IDLE_LOOP;
}

void idle_update(Idle *idle, float seconds)
{
    idle->clock = fminf(idle->clock + seconds, idle->until);
}

float idle_time(const Idle *idle, Frontend *frontend)
{
    if (idle->clock < idle->until) {
        frontend_keep_moving(frontend);
    }
    return idle->clock;
}
