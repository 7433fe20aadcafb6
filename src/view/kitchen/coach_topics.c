/* Doubles and spices, taught by doing. A topic comes up only when the board has a move that shows
 * it, and is over once the player has done it, or has made a few other moves instead. */
#include "base/numbers.h"
#include "rules/forecast.h"
#include "rules/rulebook.h"
#include "view_state.h"

#define TOO_DANGEROUS 0.6f

enum { DOUBLES_NIGHT = 2, SKEWER_NIGHT = 4, PATIENCE = 3 /* swaps */, SLOW_TO_FIND = 8 /* fed */ };
enum { TIMES_TO_LEARN = 3 }; /* since once or twice may be luck */

/* Each is a text, prompts.NAME. */
static const char *const TOPIC_NAMES[TOPIC_COUNT] = {
    [TOPIC_COMBINE] = "combine",       [TOPIC_HOT] = "hot",       [TOPIC_USE_SKEWER] = "use_skewer",
    [TOPIC_USE_PEPPER] = "use_pepper", [TOPIC_SKEWER] = "skewer", [TOPIC_DOUBLE] = "double",
};

void kitchen_view_set_career(KitchenView *view, const Career *career)
{
    view->coach.career = career;
}

static bool has_learned(const Coach *coach, Topic topic)
{
    Stat done = topic == TOPIC_HOT ? STAT_RELISHED : STAT_COMBINED;
    return coach->career != NULL && coach->career->of[done] >= TIMES_TO_LEARN;
}

/* Story has a night for each. A first game of Arcade has them all, and any other game those that
 * the player is getting along without. */
static bool is_due(const KitchenView *view, Topic topic)
{
    const Kitchen *kitchen = view->kitchen;
    int night = kitchen->setup.night.number;
    bool first_week = night >= DOUBLES_NIGHT && night <= NIGHTS_PER_WEEK;
    bool helping =
        view->frontend->settings->of[SETTING_HINTS] && kitchen->tally.fed >= SLOW_TO_FIND;
    if (view->coach.passed_over[topic] >= PATIENCE) {
        return false;
    }
    if (view->coach.new_player) {
        return true;
    }
    switch (topic) {
    case TOPIC_DOUBLE:
        return kitchen->tally.doubles == 0 && (night == DOUBLES_NIGHT || helping);
    case TOPIC_USE_PEPPER:
        return night == DOUBLES_NIGHT || (helping && kitchen->tally.bursts == 0);
    case TOPIC_SKEWER:
        return night == SKEWER_NIGHT;
    case TOPIC_USE_SKEWER:
        return (first_week && night >= SKEWER_NIGHT) || (helping && kitchen->tally.bursts == 0);
    default:
        return first_week || (helping && !has_learned(&view->coach, topic) &&
                              (night == 0 || kitchen->tally.bursts == 0));
    }
}

static bool earns(const Forecast *forecast, Spice spice, bool by_double)
{
    for (int i = 0; i < forecast->chain_count; i++) {
        if (forecast->chains[i].earns == spice && (forecast->chains[i].ends_double || !by_double)) {
            return true;
        }
    }
    return false;
}

static bool shows(Topic topic, const Outlook *outlook, const Forecast *forecast, int from)
{
    Spice carried = forecast->combined == SPICE_NONE && forecast->spent != 0
                        ? spice_at(&outlook->spices, from)
                        : SPICE_NONE;
    bool feeds_hot = false;
    for (int place = 0; place < outlook->count; place++) {
        feeds_hot |= outlook->queue[place].hot && forecast->fed[place] > 1;
    }
    switch (topic) {
    case TOPIC_COMBINE:
        return forecast->combined != SPICE_NONE;
    case TOPIC_HOT:
        return feeds_hot && forecast->spent != 0;
    case TOPIC_USE_SKEWER:
        return carried == SPICE_SKEWER;
    case TOPIC_USE_PEPPER:
        return carried == SPICE_PEPPER;
    case TOPIC_SKEWER:
        return earns(forecast, SPICE_SKEWER, false);
    default:
        return earns(forecast, SPICE_PEPPER, true);
    }
}

/* Dishes count for more the nearer their customer is. A move that feeds nobody has none: it would
 * teach that the trick is a waste. So has one that cooks what nobody ordered, unless that is the
 * price of setting off a spice. */
static int merit_of(const Outlook *outlook, const Forecast *forecast)
{
    for (int i = 0; i < forecast->chain_count && forecast->spent == 0; i++) {
        if (!forecast->ordered[i]) {
            return 0;
        }
    }
    int merit = 0;
    for (int place = 0; place < outlook->count; place++) {
        merit += forecast->fed[place] * (LANE_CAPACITY - place);
    }
    return merit;
}

/* Returns the merit of the best move that shows a topic, or 0 if none does. */
static int find_move(const Kitchen *kitchen, const Outlook *outlook, Topic topic, Hint *hint)
{
    bool earning = topic == TOPIC_DOUBLE || topic == TOPIC_SKEWER;
    Cells spices = spice_cells(&outlook->spices);
    Cells movable = board_movable(&outlook->board);
    int best = 0;
    for (Cells firsts = movable & (earning ? ~spices : spices); firsts != 0;) {
        int from = cells_take(&firsts);
        Cells seconds = (earning ? firsts : movable) & kitchen_reach(kitchen, from);
        for (seconds &= ~cells_one(from); seconds != 0;) {
            int to = cells_take(&seconds);
            Forecast forecast;
            if (forecast_swap(outlook, from, to, &forecast) &&
                shows(topic, outlook, &forecast, from) && merit_of(outlook, &forecast) > best) {
                best = merit_of(outlook, &forecast);
                *hint = (Hint){kitchen->worktop.tiles[from].id, kitchen->worktop.tiles[to].id};
            }
        }
    }
    return best;
}

static Topic topic_done_by(const Event *event, bool by_swap)
{
    switch (event->type) {
    case EVENT_DOUBLE:
        return TOPIC_DOUBLE;
    case EVENT_COMBINED:
        return TOPIC_COMBINE;
    case EVENT_SPICE_EARNED:
        return event->level == SPICE_SKEWER ? TOPIC_SKEWER : TOPIC_NONE;
    case EVENT_BURST:
        if (!by_swap || event->delay > 0) { /* one that he didn't set off teaches nothing */
            return TOPIC_NONE;
        }
        if (event->level == SPICE_PEPPER) {
            return TOPIC_USE_PEPPER;
        }
        return event->level == SPICE_SKEWER ? TOPIC_USE_SKEWER : TOPIC_NONE;
    case EVENT_THROWN:
        return event->amount > 1 ? TOPIC_HOT : TOPIC_NONE;
    default:
        return TOPIC_NONE;
    }
}

static void note_event(KitchenView *view, const Event *event, bool by_swap)
{
    Coach *coach = &view->coach;
    Topic done = topic_done_by(event, by_swap);
    const Actor *actor = actors_find(view, event->zombie);
    coach->passed_over[done] = PATIENCE;
    if (event->type == EVENT_SWAPPED) {
        coach->passed_over[coach->topic]++;
    }
    if (event->type == EVENT_ARRIVED && actor != NULL && actor->zombie.hot &&
        !coach->told_of_heat) {
        coach->told_of_heat = true;
        /* After a boss's banner, which takes the strip's place. */
        coach->heat_at = view->now + BANNER_SECONDS;
    }
    coach->looked = false;
}

/* The move on show is kept for as long as it is good, so that the glove doesn't jump about. */
static bool still_holds(const KitchenView *view, const Outlook *outlook)
{
    const Coach *coach = &view->coach;
    int from = worktop_find(&view->kitchen->worktop, coach->move.first);
    int to = worktop_find(&view->kitchen->worktop, coach->move.second);
    Forecast forecast;
    return coach->topic != TOPIC_NONE && from != NO_CELL && to != NO_CELL &&
           kitchen_can_swap(view->kitchen, from, to) &&
           forecast_swap(outlook, from, to, &forecast) &&
           shows(coach->topic, outlook, &forecast, from) && merit_of(outlook, &forecast) > 0;
}

/* Two spices together mean nothing to one who has yet to set off one. */
static bool is_next(const KitchenView *view, Topic topic)
{
    return is_due(view, topic) && (topic != TOPIC_COMBINE || !is_due(view, TOPIC_USE_PEPPER));
}

static void choose_topic(KitchenView *view)
{
    Coach *coach = &view->coach;
    Outlook outlook;
    outlook_take(&outlook, view->kitchen);
    if (still_holds(view, &outlook)) {
        return;
    }
    coach->topic = TOPIC_NONE;
    for (int topic = TOPIC_NONE + 1; topic < TOPIC_COUNT && coach->topic == TOPIC_NONE; topic++) {
        if (is_next(view, (Topic)topic) &&
            find_move(view->kitchen, &outlook, (Topic)topic, &coach->move) > 0) {
            coach->topic = (Topic)topic;
        }
    }
}

void topics_tick(KitchenView *view, const EventList *events)
{
    const Kitchen *kitchen = view->kitchen;
    Coach *coach = &view->coach;
    bool by_swap = false;
    for (int i = 0; i < events->count; i++) {
        by_swap |= events->items[i].type == EVENT_CHAIN && events->items[i].by_swap;
        note_event(view, &events->items[i], by_swap);
    }
    /* In a match, to point out the best moves would be to take sides. */
    if (view->hand == NULL || view->match != NULL || coach->lesson != LESSON_OVER ||
        kitchen->door.shift.plain || lane_front(&kitchen->lane) == NULL ||
        view->danger > TOO_DANGEROUS || !worktop_is_still(&kitchen->worktop)) {
        coach->topic = TOPIC_NONE;
        coach->looked = false;
    } else if (!coach->looked) {
        choose_topic(view);
        coach->looked = true;
    }
}

const char *topics_words(const KitchenView *view)
{
    const Coach *coach = &view->coach;
    float told = since(view, coach->heat_at);
    if (coach->topic != TOPIC_NONE) {
        return text_of(view->frontend->texts, "prompts.%s", TOPIC_NAMES[coach->topic]);
    }
    bool telling = view->hand != NULL && told >= 0 && told < 2 * BANNER_SECONDS;
    return telling && is_due(view, TOPIC_HOT) ? say(view->frontend, "prompts.hot_coming") : "";
}
