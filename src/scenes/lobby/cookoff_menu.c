/* The Cook-off's menu: a card for each way to play. */
#include "rivals.h"
#include "showcard.h"

#define CARDS ((Box){6, 56, 308, 369})
#define CARD_PITCH (CARDS.h / 3)
#define BUTTONS ((Box){6, 428, 308, 44})
#define GAP 6.0f
#define LOGO_SIZE 0.8f /* in the place of a card that this build lacks */
#define PUPPET_SIZE 0.85f

/* A control's id is its report. */
_Static_assert((int)COOKOFF_HERE > (int)MENU_BACK, "the way back has an id of its own");

typedef struct CookoffMenu {
    Scene scene;
    const Session *session;
    int buttons[3];
    int button_count;
    Idle idle;
} CookoffMenu;

static void draw_chefs(Canvas *canvas, Vec floor, const int costumes[2], float time)
{
    for (int i = 0; i < 2; i++) {
        Puppet chef = puppet_chef(i == 0 ? "pan" : "cleaver", costumes[i]);
        Pose pose = i == 0 ? act_chef_cook(time) : act_chef_chop(time);
        chef.look = (Look){.size = PUPPET_SIZE, .mirror = i == 0};
        puppet_draw(canvas, &chef, &pose, vec_add(floor, (Vec){i == 0 ? -30 : 30, 0}));
    }
}

static void draw_card(CookoffMenu *self, int id, Box box)
{
    static const struct {
        const char *key, *backdrop;
        int costumes[2];
    } cards[] = {[COOKOFF_HERE] = {"lobby.here", "lanes/diner", {0, 1}},
                 [COOKOFF_LADDER] = {"lobby.ladder", "lanes/circus", {0}},
                 [COOKOFF_ONLINE] = {"lobby.online", "lanes/truck", {2, 3}}};
    Frontend *frontend = self->scene.frontend;
    const Content *content = self->session->content;
    Phrase words = phrase_fill(text_of(frontend->texts, "%s_note", cards[id].key),
                               say_figure(frontend, rivals_beaten(self->session)).text,
                               say_figure(frontend, content->rival_count).text);
    Showcard card = {
        {.id = id, .box = box}, cards[id].backdrop, say(frontend, cards[id].key), words.text};
    bool lit;
    Box picture = showcard_draw(&self->scene, &card, &lit);
    float time = lit && !frontend_is_calm(frontend) ? idle_time(&self->idle, frontend) : 0;
    Vec floor = {picture.x + picture.w - SHOWCARD_STAGE / 2, picture.y + picture.h - 4};
    if (id == COOKOFF_LADDER) {
        Puppet rival = rival_puppet(frontend, content, rival_next(self->session));
        Pose pose = act_stand(time);
        puppet_draw(frontend->canvas, &rival, &pose, floor);
    } else {
        draw_chefs(frontend->canvas, floor, cards[id].costumes, time);
    }
    draw_clip(frontend->canvas, SCREEN_BOX);
}

static void draw(Scene *scene)
{
    static const char *const labels[] = {[COOKOFF_MANUAL] = "title.manual",
                                         [COOKOFF_WATCH] = "lobby.watch_last",
                                         [COOKOFF_WATCH_FOUL] = "lobby.watch_foul"};
    CookoffMenu *self = (CookoffMenu *)scene;
    int cards = online_exists() ? 3 : 2;
    float top = CARDS.y + CARDS.h - CARD_PITCH * (float)cards;
    float pitch = (BUTTONS.w + GAP) / (float)self->button_count;
    showcard_draw_page(scene, say(scene->frontend, "title.cookoff"));
    scene->toast_top = CARDS.y;
    if (top > CARDS.y) {
        draw_art_centred(scene->canvas, "screens/logo",
                         (Vec){SCREEN_WIDTH / 2, (CARDS.y + top) / 2}, (Look){.size = LOGO_SIZE});
    }
    for (int i = 0; i < cards; i++) {
        draw_card(self, COOKOFF_HERE + i,
                  (Box){CARDS.x, top + CARD_PITCH * (float)i, CARDS.w, CARD_PITCH - GAP});
    }
    for (int i = 0; i < self->button_count; i++) {
        widget_button(&scene->ui, self->buttons[i],
                      (Box){BUTTONS.x + pitch * (float)i, BUTTONS.y, pitch - GAP, BUTTONS.h},
                      say(scene->frontend, labels[self->buttons[i]]), BUTTON_PLAIN);
    }
}

static void update(Scene *scene, float seconds)
{
    idle_update(&((CookoffMenu *)scene)->idle, seconds);
}

static bool input(Scene *scene, const InputEvent *event)
{
    (void)event;
    idle_wake(&((CookoffMenu *)scene)->idle);
    return false;
}

static void choose(Scene *scene, Choice choice)
{
    if (!menu_leave(scene, choice) && choice.type == CHOICE_CONTROL) {
        scene_report(scene, choice.id, 0);
    }
}

Scene *cookoff_scene(Frontend *frontend, const Session *session, int last)
{
    static const SceneType type = {.name = "cookoff",
                                   .music = "menu",
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose};
    CookoffMenu *self = scene_new(frontend, &type, sizeof *self);
    uint64_t foul = session->profile.cookoff.foul;
    self->scene.vista.venue = VENUE_TOWN;
    self->scene.ui.focus = last != 0 ? last : COOKOFF_HERE;
    self->session = session;
    self->buttons[self->button_count++] = COOKOFF_MANUAL;
    if (session_has_match(session, LAST_GAME)) {
        self->buttons[self->button_count++] = COOKOFF_WATCH;
    }
    if (foul != 0 && session_has_match(session, foul)) {
        self->buttons[self->button_count++] = COOKOFF_WATCH_FOUL;
    }
    idle_wake(&self->idle);
    return &self->scene;
}
