/* The pause menu. It covers the board, so that a pause is no time to study it. */
#include "play.h"
#include "view/layout.h"

#define PANEL ((Box){34, 66, 252, 272})

enum { RESUME, MUSIC, EFFECTS, OPTIONS, MANUAL, GIVE_UP, EXIT };

static bool is_puzzle(const App *app)
{
    return app->game->kitchen.setup.mode == MODE_PUZZLE;
}

static void draw_cover(Canvas *canvas)
{
    draw_fill(canvas, BOARD_BOX, COLOUR_NIGHT);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        draw_art(canvas, "tiles/socket", box_corner(layout_cell(cell)));
    }
}

static void draw(Scene *scene)
{
    Ui *ui = &scene->ui;
    const Frontend *frontend = scene->frontend;
    const App *app = scene->app;
    bool human = app->game->player == PLAYER_HUMAN;
    draw_cover(scene->canvas);
    widget_sheet(scene->frontend, PANEL, say(frontend, "pause.heading"), scene->age);
    widget_button(ui, RESUME, (Box){66, 102, 188, 46}, say(frontend, "pause.resume"),
                  BUTTON_PRIMARY);
    widget_toggle(ui, MUSIC, (Box){58, 156, 204, ROW_HEIGHT}, say(frontend, "pause.music"),
                  app_setting(app, SETTING_MUSIC));
    widget_toggle(ui, EFFECTS, (Box){58, 191, 204, ROW_HEIGHT}, say(frontend, "pause.effects"),
                  app_setting(app, SETTING_EFFECTS));
    widget_button(ui, OPTIONS, (Box){51, 234, 107, 38}, say(frontend, "title.options"),
                  BUTTON_PLAIN);
    widget_button(ui, MANUAL, (Box){162, 234, 107, 38}, say(frontend, "title.manual"),
                  BUTTON_PLAIN);
    if (human) {
        widget_button(ui, GIVE_UP, (Box){51, 277, 107, 38},
                      say(frontend, is_puzzle(app) ? "specials.restart" : "pause.give_up"),
                      BUTTON_PLAIN);
    }
    widget_button(ui, EXIT, (Box){human ? 162 : 106.5f, 277, 107, 38}, say(frontend, "pause.exit"),
                  BUTTON_PLAIN);
    if (app->game->earns) {
        draw_text(scene->canvas, say(frontend, "pause.kept"), (Box){20, 344, 280, 20},
                  text_outlined(12, COLOUR_LILAC));
    }
}

static void ask_to_give_up(App *app)
{
    bool story = app->game->kitchen.setup.mode == MODE_STORY;
    Dialogue question = dialogue_about(app, story ? "flow.end_night" : "flow.end_run");
    question.answers[0] = (Answer){"common.back", NULL};
    question.answers[1] = (Answer){"pause.give_up", flow_give_up};
    app_push(app, dialogue_scene(app, &question));
}

static void choose(Scene *scene, Choice choice)
{
    App *app = scene->app;
    if (choice.type == CHOICE_BACK) {
        sound_play(&scene->frontend->speaker, SOUND_BACK);
        app_pop(app);
    }
    switch (choice.type == CHOICE_CONTROL ? choice.id : NO_CONTROL) {
    case RESUME:
        app_pop(app);
        break;
    case MUSIC:
        app_set(app, SETTING_MUSIC, !app_setting(app, SETTING_MUSIC));
        break;
    case EFFECTS:
        app_set(app, SETTING_EFFECTS, !app_setting(app, SETTING_EFFECTS));
        break;
    case OPTIONS:
        app_push(app, options_scene(app));
        break;
    case MANUAL:
        app_push(app, manual_scene(app));
        break;
    case GIVE_UP:
        if (is_puzzle(app)) {
            app_pop(app);
            puzzle_restart(app);
        } else {
            ask_to_give_up(app);
        }
        break;
    case EXIT:
        (is_puzzle(app) && app->game->earns ? flow_cold_storage : flow_title)(app);
        break;
    default:
        break;
    }
}

Scene *pause_scene(App *app)
{
    static const SceneType type = {
        .name = "pause", .see_through = true, .draw = draw, .choose = choose};
    return scene_new(app, &type, sizeof(Scene));
}
