/* The options. Each applies and is saved as it changes. */
#include "base/numbers.h"
#include "options_controls.h"
#include "options_language.h"
#include "scenes/menus.h"

#define AREA ((Box){MENU_LEFT, 94, MENU_WIDTH, 322})
#define CARD_HEAD 52.0f
#define SLIDER_HEIGHT 36.0f
#define WIDEST_GAP 14.0f
#define ICON_ROOM 50.0f
#define SWITCH_ROOM 58.0f
#define SIDE_BUTTON ((Box){MENU_LEFT, 421, 112, BUTTON_HEIGHT})
#define DONE_BUTTON ((Box){MENU_LEFT + 118, 421, MENU_WIDTH - 118, BUTTON_HEIGHT})
#define GLOBE_POINT ((Vec){SCREEN_WIDTH - 21, 23})
#define EFFECT_SAMPLE_GAP 0.15 /* seconds, so that a drag doesn't pile samples up */
#define VOICE_SAMPLE_GAP 0.7

enum { TAB_SOUND, TAB_GAME, TAB_SCREEN, TAB_CONTROLS, TAB_COUNT };
enum {
    CREDITS = MENU_OWN,
    RESET,
    LANGUAGE,
    DONE,
    FIRST_SETTING,
    FIRST_BINDING = FIRST_SETTING + SETTING_COUNT
};
enum { SLIDER_STEP = 5, MOST_ON_A_CARD = 3 };

/* Settings that belong together. If the first is a switch, it goes beside the heading. */
typedef struct SettingsCard {
    const char *key; /* of the heading; KEY_note explains it */
    const char *icon;
    float icon_size;
    int tab;
    int count;
    Setting settings[MOST_ON_A_CARD];
} SettingsCard;

static const SettingsCard CARDS[] = {
    {"music", "icons/jukebox", 0.85f, TAB_SOUND, 2, {SETTING_MUSIC, SETTING_MUSIC_VOLUME}},
    {"effects",
     "icons/shotgun",
     0.85f,
     TAB_SOUND,
     3,
     {SETTING_EFFECTS, SETTING_EFFECTS_VOLUME, SETTING_VOICE_VOLUME}},
    {"captions", "ui/speech", 0.55f, TAB_SOUND, 1, {SETTING_CAPTIONS}},
    {"pace", "ui/clock", 1.6f, TAB_GAME, 1, {SETTING_SPEED}},
    {"turns", "gadgets/egg_timer", 0.85f, TAB_GAME, 1, {SETTING_TURNS}},
    {"hints", "ui/hand", 1, TAB_GAME, 1, {SETTING_HINTS}},
    {"calm", "icons/zombie_flowers", 0.85f, TAB_SCREEN, 1, {SETTING_REDUCED_MOTION}},
    {"fullscreen", "tiles/eye#part", 0.9f, TAB_SCREEN, 1, {SETTING_FULLSCREEN}},
    {"rumble", "tiles/stomach#part", 0.9f, TAB_GAME, 1, {SETTING_RUMBLE}},
};

typedef struct Options {
    Scene scene;
    Preferences *preferences;
    int tab;
    double next_sample;
} Options;

static float card_height(const SettingsCard *card)
{
    int sliders = card->count - SETTINGS[card->settings[0]].is_switch;
    return CARD_HEAD + SLIDER_HEIGHT * (float)sliders;
}

static void draw_card(Scene *scene, const SettingsCard *card, Box box)
{
    const Texts *texts = scene->frontend->texts;
    Box head = {box.x, box.y, box.w, CARD_HEAD};
    Box words = {box.x + ICON_ROOM, box.y, box.w - ICON_ROOM - 4, CARD_HEAD};
    Box row = {box.x, box.y + CARD_HEAD, box.w, SLIDER_HEIGHT};
    menu_draw_plate(scene->canvas, box, "card");
    for (int i = 0; i < card->count; i++) {
        const SettingSpec *spec = &SETTINGS[card->settings[i]];
        int id = FIRST_SETTING + (int)card->settings[i];
        int value = preferences_get(((Options *)scene)->preferences, card->settings[i]);
        if (spec->is_switch) {
            widget_toggle(&scene->ui, id, head, "", value != 0);
            words.w -= SWITCH_ROOM;
            continue;
        }
        Box inner = box_moved(box_inset(row, 4, 2), 0, -2);
        menu_draw_plate(scene->canvas, inner, "quiet");
        widget_slider(
            &scene->ui, id, inner, text_of(texts, "options.%s", spec->name),
            (Slide){.value = value, .low = spec->low, .high = spec->high, .step = SLIDER_STEP});
        row.y += SLIDER_HEIGHT;
    }
    draw_art_centred(scene->canvas, card->icon, (Vec){box.x + ICON_ROOM / 2, box_centre(head).y},
                     (Look){.size = card->icon_size});
    menu_draw_caption(scene->canvas, words, text_of(texts, "options.%s", card->key),
                      text_of(texts, "options.%s_note", card->key));
}

static bool is_shown(const Scene *scene, const SettingsCard *card, int tab)
{
    const Host *host = &scene->frontend->host;
    return card->tab == tab && (card->settings[0] != SETTING_RUMBLE || host->can_rumble) &&
           (card->settings[0] != SETTING_FULLSCREEN || host->can_fill_screen);
}

static void draw_cards(Scene *scene, int tab)
{
    float spare = AREA.h;
    int count = 0;
    for (const SettingsCard *card = CARDS; card < CARDS + COUNT_OF(CARDS); card++) {
        spare -= is_shown(scene, card, tab) ? card_height(card) : 0;
        count += is_shown(scene, card, tab);
    }
    float gap = fminf(floorf(spare / (float)count), WIDEST_GAP);
    float y = AREA.y + floorf(gap / 2);
    for (const SettingsCard *card = CARDS; card < CARDS + COUNT_OF(CARDS); card++) {
        if (is_shown(scene, card, tab)) {
            draw_card(scene, card, (Box){AREA.x, y, AREA.w, card_height(card)});
            y += card_height(card) + gap;
        }
    }
}

static void draw(Scene *scene)
{
    const Options *self = (Options *)scene;
    const Frontend *frontend = scene->frontend;
    const char *tabs[TAB_COUNT] = {say(frontend, "options.sound"), say(frontend, "options.game"),
                                   say(frontend, "options.screen"),
                                   say(frontend, "options.controls")};
    menu_draw_frame(scene, MENU_PANEL, say(frontend, "title.options"));
    widget_icon(&scene->ui, LANGUAGE, GLOBE_POINT, "ui/button_globe", (Look){0});
    menu_draw_tabs(scene, MENU_TABS_TOP, tabs, TAB_COUNT, self->tab);
    if (self->tab == TAB_CONTROLS) {
        controls_draw(scene, AREA, FIRST_BINDING);
        widget_button(&scene->ui, RESET, SIDE_BUTTON, say(frontend, "options.reset"),
                      controls_are_default(self->preferences) ? BUTTON_DISABLED : BUTTON_PLAIN);
    } else {
        draw_cards(scene, self->tab);
        widget_button(&scene->ui, CREDITS, SIDE_BUTTON, say(frontend, "title.credits"),
                      BUTTON_PLAIN);
    }
    widget_button(&scene->ui, DONE, DONE_BUTTON, say(frontend, "options.done"), BUTTON_PRIMARY);
}

/* Lets the player hear or feel what he has just set. The music is its own sample. */
static void sample(Options *self, Setting setting, int value)
{
    Frontend *frontend = self->scene.frontend;
    Speaker *speaker = &frontend->speaker;
    if (setting == SETTING_RUMBLE && value != 0) {
        input_rumble(frontend->input, 0.6f, 0.2f);
    }
    if (speaker->now < self->next_sample) {
        return;
    }
    if (setting == SETTING_EFFECTS || setting == SETTING_EFFECTS_VOLUME) {
        sound_play(speaker, SOUND_CRUNCH);
        self->next_sample = speaker->now + EFFECT_SAMPLE_GAP;
    } else if (setting == SETTING_VOICE_VOLUME) {
        ArtName moan =
            art_name("moans/%s_%s", frontend->cast.roles[0].voice, KIND_NAMES[KIND_BRAIN]);
        sound_play_file(speaker, moan.text, BUS_VOICES, SCREEN_WIDTH / 2);
        self->next_sample = speaker->now + VOICE_SAMPLE_GAP;
    }
}

static void choose(Scene *scene, Choice choice)
{
    Options *self = (Options *)scene;
    Preferences *preferences = self->preferences;
    if (menu_leave(scene, choice)) {
        return;
    }
    self->tab = menu_turn(scene, choice, self->tab, TAB_COUNT);
    if (choice.type == CHOICE_PAGE) {
        scene->ui.focus = MENU_TAB + self->tab;
    } else if (choice.id >= FIRST_BINDING) {
        scene->out.part = controls_capture_scene(preferences, choice.id - FIRST_BINDING);
    } else if (choice.id >= FIRST_SETTING) {
        Setting setting = (Setting)(choice.id - FIRST_SETTING);
        int value =
            SETTINGS[setting].is_switch ? !preferences_get(preferences, setting) : choice.value;
        preferences_set(preferences, setting, value);
        scene->out.changed = true;
        sample(self, setting, value);
    } else if (choice.id == DONE) {
        scene_done(scene);
    } else if (choice.id == LANGUAGE) {
        scene->out.part = language_scene(preferences);
    } else if (choice.id == CREDITS) {
        scene_report(scene, OPTIONS_CREDITS, 0);
    } else if (choice.id == RESET && !controls_are_default(preferences)) {
        scene_report(scene, OPTIONS_RESET_CONTROLS, 0);
    }
}

Scene *options_scene(Frontend *frontend, Preferences *preferences)
{
    static const SceneType type = {.name = "options", .draw = draw, .choose = choose};
    Options *self = scene_new(frontend, &type, sizeof *self);
    self->preferences = preferences;
    self->scene.ui.focus = MENU_TAB + TAB_SOUND;
    return &self->scene;
}
