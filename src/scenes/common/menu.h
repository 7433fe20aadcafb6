/* What the menus have in common. */
#ifndef SCENES_MENU_H
#define SCENES_MENU_H

#include "scenes/scene.h"

#define MENU_PANEL ((Box){1, 23, 318, 456})
#define MENU_LEFT 19.0f /* of what is on the panel */
#define MENU_WIDTH 282.0f
#define MENU_TABS_TOP 52.0f

/* Controls that are declared here. A menu numbers its own from MENU_OWN. */
enum { MENU_BACK, MENU_TAB, MENU_MOST_TABS = 20, MENU_OWN = MENU_TAB + MENU_MOST_TABS };

/* The street at night. */
void menu_draw_backdrop(Canvas *canvas);

/* The street, a panel with a heading, and the way back. Toasts keep off those. */
void menu_draw_frame(Scene *scene, Box panel, const char *heading);

/* For a menu with no panel: the way back, alone or beside a heading. */
void menu_draw_back(Scene *scene, int id);
void menu_draw_header(Scene *scene, int back_id, const char *heading);

/* A row of tabs across the panel, with a rail under them. */
void menu_draw_tabs(Scene *scene, float top, const char *const *labels, int count, int active);

/* A rounded plate. `kind` is a group of ui/plate: card, quiet, marked or paper. */
void menu_draw_plate(Canvas *canvas, Box box, const char *kind);

/* A key of a keyboard, as a picture and as a control. */
void menu_draw_keycap(Canvas *canvas, Box box, const char *label, ControlState state);
void menu_key(Ui *ui, int id, Box box, const char *label);

/* A heading with a line or two under it, at the left of a box. */
void menu_draw_caption(Canvas *canvas, Box box, const char *heading, const char *note);

/* A trophy or medal with the place on it. `rank` counts from 0. */
void menu_draw_award(Canvas *canvas, int rank, Vec centre);

/* Reports SCENE_DONE if the choice is a way back. Returns whether it was. */
bool menu_leave(Scene *scene, Choice choice);

/* As the `choose` of a scene where there is nothing to do but leave. */
void menu_only_leave(Scene *scene, Choice choice);

/* The tab on show after a choice, which may have nothing to do with tabs. */
int menu_turn(Scene *scene, Choice choice, int active, int count);

/* Left and right as a turn of the page, for menus with no other use for them. */
Choice menu_sideways(const InputEvent *event);

#define IDLE_LOOP 6.0f /* seconds */

/* A clock for animation that stops when the player has been away for a while, so that the game can
 * sleep. It stops at a multiple of IDLE_LOOP, so nothing that loops is left in mid-air. */
typedef struct Idle {
    float clock;
    float until;
} Idle;

void idle_wake(Idle *idle);
void idle_update(Idle *idle, float seconds);

/* The time to draw. Frames keep coming until the clock stops. */
float idle_time(const Idle *idle, Frontend *frontend);

#endif
