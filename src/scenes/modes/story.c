#include "mode_screens.h"

#include <string.h>

#define PICTURE_FEET ((Vec){160, 230})
#define NEW_POINT ((Vec){242, 150}) /* clear of the widest boss */
#define WALK_SECONDS 12.0f          /* then he stands, and the game can sleep */

static const Night *night_of(const Briefing *briefing)
{
    return &briefing->rulebook->nights[briefing->kitchen->setup.night.number - 1];
}

static Phrase name_game(const Frontend *frontend, const Setup *setup, int wave)
{
    (void)wave;
    return say_number(frontend, "common.night", setup->night.number);
}

static Brief brief(const Briefing *briefing)
{
    const Frontend *frontend = briefing->scene.frontend;
    const Night *night = night_of(briefing);
    return (Brief){.heading = name_game(frontend, &briefing->kitchen->setup, 0),
                   .title = phrase_of(text_of(frontend->texts, "nights.%s_title", night->id)),
                   .note = phrase_of(text_of(frontend->texts, "nights.%s_note", night->id)),
                   .goal = say_count(frontend, "briefing.goal", night->shift.customers),
                   .leave = "common.map",
                   .has_foot = true};
}

static const char *picture_of_twist(const char *lesson)
{
    static const char *const pictures[][2] = {
        {"shell", "tiles/shell"},     {"gravity", "icons/tilt"},
        {"turning", "icons/tilt"},    {"frost", "icons/freezer"},
        {"box", "icons/mystery_box"}, {"short_arms", "icons/short_arms"},
    };
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        if (strcmp(lesson, pictures[i][0]) == 0) {
            return pictures[i][1];
        }
    }
    return NULL;
}

static void draw_zombie(Scene *scene, int type, float x, float size)
{
    const Kitchen *kitchen = ((Briefing *)scene)->kitchen;
    const Role *role = cast_role(&scene->frontend->cast, kitchen->setup.tuning.zombies[type].id);
    Puppet puppet = puppet_zombie(role, kitchen->gear.of[GEAR_ZOMBIE_COSTUME]);
    Pose pose = act_walk(&role->gait, (fminf(scene->age, WALK_SECONDS) * 1.2f + x / 100) *
                                          (float)role->gait.stride);
    puppet.look.size = size;
    puppet_draw_shadow(scene->canvas, &puppet, (Vec){x, PICTURE_FEET.y});
    puppet_draw(scene->canvas, &puppet, &pose, (Vec){x, PICTURE_FEET.y});
    frontend_progress(scene->frontend, scene->age, 0, WALK_SECONDS);
}

/* The three most likely customers. */
static void draw_crowd(Scene *scene, const Shift *shift)
{
    int cast[MAX_ZOMBIE_TYPES];
    memcpy(cast, shift->cast, sizeof cast);
    for (int place = 0; place < 3; place++) {
        int likeliest = 0;
        for (int type = 0; type < MAX_ZOMBIE_TYPES; type++) {
            likeliest = cast[type] > cast[likeliest] ? type : likeliest;
        }
        draw_zombie(scene, likeliest, PICTURE_FEET.x + 66 * (float)(1 - place) - 4, 1);
        cast[likeliest] /= 100; /* he comes again only if nobody else does */
    }
}

static void draw_picture(Scene *scene, const Night *night)
{
    const Shift *shift = &night->shift;
    const char *twist = picture_of_twist(night->lesson);

    if (twist != NULL) {
        draw_art_centred(scene->canvas, twist, BRIEFING_MIDDLE, (Look){.size = 1.75f});
    } else if (shift->boss != NO_TYPE) {
        draw_zombie(scene, shift->boss, PICTURE_FEET.x - 3, 1);
    } else if (shift->debut != NO_TYPE && night->lesson[0] != '\0') {
        draw_zombie(scene, shift->debut, PICTURE_FEET.x - 4, 1.2f);
    } else {
        draw_crowd(scene, shift);
    }
}

static bool brings_something_new(const Briefing *briefing)
{
    const Profile *profile = briefing->profile;
    int night = briefing->kitchen->setup.night.number;
    bool won = profile != NULL && profile->story.nights[night - 1].stars > 0;
    return night_of(briefing)->lesson[0] != '\0' && !won;
}

static void draw_star_goals(Scene *scene, const Night *night)
{
    for (int goal = 0; goal < MAX_STARS - 1; goal++) {
        float x = 72 + 88 * (float)goal;
        for (int star = 0; star < goal + 2; star++) {
            draw_art_centred(scene->canvas, "ui/score_star", (Vec){x, BRIEFING_FOOT_Y},
                             (Look){.size = 0.8f});
            x += 13;
        }
        draw_art_centred(scene->canvas, "effects/coin", (Vec){x + 4, BRIEFING_FOOT_Y}, (Look){0});
        draw_text(scene->canvas, say_figure(scene->frontend, night->stars[goal]).text,
                  (Box){x + 13, BRIEFING_FOOT_Y - 8, 40, 16},
                  text_aligned(text_plain(13, COLOUR_GOLD), ALIGN_LEFT));
    }
}

static void draw_brief(Briefing *briefing)
{
    Scene *scene = &briefing->scene;
    draw_picture(scene, night_of(briefing));
    if (brings_something_new(briefing)) {
        draw_text_as(scene->canvas, say(scene->frontend, "briefing.new"),
                     box_around(NEW_POINT, 70, 28), text_outlined(20, COLOUR_GREEN),
                     (Look){.angle = 12});
    }
    draw_star_goals(scene, night_of(briefing));
}

static bool has_stars(const GameResult *result)
{
    return result->payout.stars > 0;
}

static void print_stars(Printer *printer, const GameResult *result)
{
    const Payout *payout = &result->payout;
    Vec middle = box_centre(receipt_line(printer, 48));
    for (int star = 0; star < MAX_STARS; star++) {
        Vec at = {middle.x + 52 * (float)(star - 1), middle.y + (star == 1 ? -1.0f : 3)};
        receipt_stamp_star(printer, at, star == 1 ? 1.1f : 0.9f, payout, star);
    }
    int short_by = payout->next_star - result->kitchen.tally.money;
    Phrase verdict = payout->stars == MAX_STARS
                         ? phrase_of(say(printer->frontend, "results.all_stars"))
                         : say_count(printer->frontend, "results.next_star", short_by);
    receipt_centred(printer, verdict.text, 18,
                    text_plain(14, payout->stars == MAX_STARS ? COLOUR_TEAL : COLOUR_DEEP_RED));
}

static void print(Printer *printer, const GameResult *result)
{
    receipt_service(printer, result);
    receipt_money(printer, result);
    if (has_stars(result)) {
        print_stars(printer, result);
    }
    receipt_wallet(printer, result);
    if (!has_stars(result)) {
        receipt_farewell(printer, result);
    }
}

static Phrase describe_score(const Frontend *frontend, const Score *score)
{
    if (score->night.number > 0) {
        return say_number(frontend, "common.night", score->night.number);
    }
    Phrase scored = say_figure(frontend, max_int(score->nights - score->unscored, 0));
    Phrase nights =
        say_count_with(frontend, score->unscored > 0 ? "scores.some_nights" : "scores.nights",
                       score->nights, BLANKS(scored.text));
    return phrase_fill(say(frontend, "scores.story"),
                       text_of(frontend->texts, "common.%s", DIFFICULTY_NAMES[score->difficulty]),
                       nights.text);
}

const ModeScreens STORY_SCREENS = {
    .brief = brief,
    .draw_brief = draw_brief,
    .waits_for_coach = true,
    .name_game = name_game,
    .print = print,
    .prints_long = has_stars,
    .quiet_record = true,
    .describe_score = describe_score,
};
