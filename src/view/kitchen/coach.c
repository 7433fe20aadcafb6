/* Help for the player: a hint after a pause, and three lessons learned by doing. */
#include "view_state.h"

#define HINT_AFTER 7.0f
#define LESSON_HINT_AFTER 3.5f
#define SHOOT_LESSON_SECONDS 14.0f

enum { PATIENT_PLACE = 40 * LANE_PERCENT, STUCK_AFTER_SWAPS = 3 };

static void next_lesson(KitchenView *view)
{
    view->coach.lesson++;
    view->coach.lesson_at = view->now;
}

static void note_event(KitchenView *view, const Event *event)
{
    Coach *coach = &view->coach;
    if (event->type == EVENT_SWAPPED || event->type == EVENT_SERVED) {
        /* One hint often takes two swaps, so whoever followed it gets the next at once. */
        bool following = event->type == EVENT_SWAPPED && coach->hint.first != NO_TILE;
        coach->progress_at = following ? coach->progress_at : view->now;
        coach->hint = (Hint){0};
        coach->asked = false;
        coach->vain_swaps = event->type == EVENT_SWAPPED ? coach->vain_swaps + 1 : 0;
    }
    if (event->type == EVENT_SWAPPED || event->type == EVENT_TURNED ||
        event->type == EVENT_FROZEN) {
        coach->suggesting = false;
    }
    if ((event->type == EVENT_SERVED && coach->lesson < LESSON_SHOOT) ||
        (event->type == EVENT_FIRED && coach->lesson == LESSON_SHOOT)) {
        next_lesson(view);
    }
}

/* Only time ends a fluster, and no chain is served until it has. So the first lesson, for which
 * time stands still, is put off. */
static bool is_put_off(const KitchenView *view)
{
    const Chef *chef = &view->kitchen->chef;
    return view->coach.lesson == LESSON_SWAP && (chef->flustered > 0 || chef->pot_count > 0);
}

static bool wants_hint(const KitchenView *view)
{
    const Coach *coach = &view->coach;
    float stuck = since(view, coach->progress_at);
    if (view->hand == NULL || lane_front(&view->kitchen->lane) == NULL || is_put_off(view)) {
        return false;
    }
    if (coach->lesson <= LESSON_SHAPES) {
        return coach->lesson == LESSON_SWAP || stuck > LESSON_HINT_AFTER;
    }
    /* Turn by turn, a long think is the point of the game, so only moves show who is stuck. */
    const Settings *settings = view->frontend->settings;
    return settings->of[SETTING_HINTS] &&
           (settings->of[SETTING_TURNS] ? coach->vain_swaps >= STUCK_AFTER_SWAPS
                                        : stuck > HINT_AFTER);
}

/* Finds a hint that begins with the tile that is wanted, as the lesson's words do. */
static bool find_hint(const Kitchen *kitchen, Hint *hint)
{
    if (!hint_find(kitchen, hint)) {
        return false;
    }
    Kind second = board_at(&kitchen->worktop.board, worktop_find(&kitchen->worktop, hint->second));
    if (zombie_wants(lane_front(&kitchen->lane), second)) {
        *hint = (Hint){hint->second, hint->first};
    }
    return true;
}

void coach_tick(KitchenView *view, const EventList *events)
{
    Coach *coach = &view->coach;
    for (int i = 0; i < events->count; i++) {
        note_event(view, &events->items[i]);
    }
    if (coach->lesson == LESSON_SHOOT && since(view, coach->lesson_at) > SHOOT_LESSON_SECONDS &&
        view->danger == 0) {
        next_lesson(view);
    }
    if (coach->asked) {
        return;
    }
    /* Looked for afresh twice a second, since the front order can change under it. */
    bool wanted = wants_hint(view) && worktop_is_still(&view->kitchen->worktop);
    bool due = coach->hint.first == NO_TILE || view->kitchen->tick % (TICKS_PER_SECOND / 2) == 0;
    if (!wanted || (due && !find_hint(view->kitchen, &coach->hint))) {
        coach->hint = (Hint){0};
    }
}

void kitchen_view_suggest(KitchenView *view, PuzzleMove move)
{
    const Tile *tiles = view->kitchen->worktop.tiles;
    view->stirred_at = view->now;
    view->coach.asked = true;
    view->coach.suggestion = move;
    view->coach.suggesting = move.type != PUZZLE_SWAP;
    view->coach.hint =
        move.type == PUZZLE_SWAP ? (Hint){tiles[move.a].id, tiles[move.b].id} : (Hint){0};
}

bool kitchen_view_is_waiting(const KitchenView *view)
{
    const Zombie *front = lane_front(&view->kitchen->lane);
    return view->coach.lesson == LESSON_SWAP && view->coach.hint.first != NO_TILE &&
           front != NULL && front->place > PATIENT_PLACE;
}

Cells coach_spotlight(const KitchenView *view)
{
    const Worktop *worktop = &view->kitchen->worktop;
    int first = worktop_find(worktop, view->coach.hint.first);
    int second = worktop_find(worktop, view->coach.hint.second);
    if (view->coach.lesson != LESSON_SWAP || first == NO_CELL || second == NO_CELL) {
        return ALL_CELLS;
    }
    return worktop->board.of[board_at(&worktop->board, first)] | cells_one(second);
}

Phrase coach_words(const KitchenView *view)
{
    const Coach *coach = &view->coach;
    if (lane_front(&view->kitchen->lane) == NULL || is_put_off(view)) {
        return (Phrase){""};
    }
    if (coach->lesson == LESSON_OVER) {
        return phrase_of(topics_words(view));
    }
    if (coach->lesson == LESSON_SHOOT) {
        return say_prompt(view->frontend, "prompts.shoot", ACTION_FIRE);
    }
    if (coach->lesson == LESSON_SHAPES) {
        return phrase_of(say(view->frontend, "prompts.shapes"));
    }
    const Frontend *frontend = view->frontend;
    const char *key = view->hand->held != NO_TILE ? "prompts.put" : "prompts.pick";
    if (!frontend_uses_keys(frontend)) {
        return say_prompt(frontend, key, ACTION_PICK);
    }
    return phrase_fill(text_of(frontend->texts, "%s_keys", key),
                       frontend_label(frontend, ACTION_PICK).text,
                       frontend_label(frontend, ACTION_NEXT).text);
}

static void point_at(KitchenView *view, Vec at)
{
    at.y += 3 * wave(view->now * 1.6f);
    draw_art_as(view->canvas, "ui/hand", at, (Look){.anchor = {10, 2}});
}

static void draw_hint(KitchenView *view)
{
    const Hint *hint = view->coach.topic != TOPIC_NONE ? &view->coach.move : &view->coach.hint;
    int first = worktop_find(&view->kitchen->worktop, hint->first);
    int second = worktop_find(&view->kitchen->worktop, hint->second);
    if (first == NO_CELL || second == NO_CELL) {
        return;
    }
    Vec from = box_centre(layout_cell(first));
    Vec to = box_centre(layout_cell(second));
    Look look = {.zoom = zoomed(1 + 0.04f * roundf(1 + wave(view->now * 1.2f)))};
    draw_art_centred(view->canvas, "ui/hint", from, look);
    draw_art_centred(view->canvas, "ui/hint", to, look);
    spice_draw_over_part(view->canvas, spices_on_show(view, first), from, (Look){0});
    spice_draw_over_part(view->canvas, spices_on_show(view, second), to, (Look){0});
    /* The glove travels from one to the other, until a tile is picked and it waits at the mate. */
    float along = ease_in_out(progress(fmodf(view->now, 2), 0.7f, 1.3f));
    if (view->hand->held == hint->first || view->hand->held == hint->second) {
        along = view->hand->held == hint->first ? 1 : 0;
    }
    point_at(view, vec_add(vec_mix(from, to, along), (Vec){6, 8}));
}

/* First the boost to take, and then where to aim it. */
static void draw_suggestion(KitchenView *view)
{
    PuzzleMove move = view->coach.suggestion;
    Boost boost = move.type == PUZZLE_TILT ? BOOST_TILT : BOOST_FREEZER;
    int cell = move.type == PUZZLE_TILT ? gravity_cell((Gravity)move.a, BOARD_SIZE / 2, 0) : move.a;
    Vec target = box_centre(layout_cell(cell));
    draw_art_centred(view->canvas, art_name("icons/%s", BOOST_NAMES[boost]).text, target,
                     (Look){.size = 0.6f});
    draw_art_centred(view->canvas, "ui/hint", target, (Look){0});
    point_at(view, view->hand->aiming == (int)boost
                       ? vec_add(target, (Vec){6, 8})
                       : box_centre(layout_boost(&view->kitchen->gear, boost)));
}

void coach_draw(KitchenView *view)
{
    if (view->hand == NULL || view->kitchen->outcome != OUTCOME_PLAYING) {
        return;
    }
    draw_hint(view);
    if (view->coach.suggesting) {
        draw_suggestion(view);
    }
    if (view->coach.lesson == LESSON_SHOOT && lane_front(&view->kitchen->lane) != NULL &&
        !frontend_uses_keys(view->frontend)) {
        point_at(view, (Vec){CHEF_FEET.x, CHEF_FEET.y - 36});
    }
}
