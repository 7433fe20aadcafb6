#include "view/seats.h"

#include "view/legible.h"

#define WIN_PITCH 17.0f
#define BOSS_TO_CHEF 0.86f       /* in size */
#define BOSS_SHIFT ((Vec){3, 6}) /* to keep his hat under the hot plate */
#define BOSS_ARM_SWING 6.0f      /* the least that any boss's joints allow */

Colour seat_colour(int seat)
{
    static const Colour colours[MAX_SEATS] = {0xff5a6effU, 0x3fb4ffffU, 0xffd23cffU, 0xc77dffffU};
    return colours[seat];
}

ArtName seat_art(int seat, const char *piece)
{
    return art_name("match/seat_%d#%s", seat + 1, piece);
}

ArtName seat_hat(int seat)
{
    return art_name("match/hat_%d", seat + 1);
}

ArtName seat_crasher(int seat)
{
    return art_name("match/crasher_%d", seat + 1);
}

Phrase seat_chef_name(const Frontend *frontend, const char *name, int seat)
{
    return legible_or(frontend->canvas, name, say_number(frontend, "match.chef", seat + 1).text);
}

Phrase seat_name(const Frontend *frontend, const MatchSetup *setup, int seat)
{
    const Entrant *entrant = &setup->entrants[seat];
    if (entrant->boss != NO_TYPE) {
        ArtName key = art_name("zombies.%s", setup->kitchen.tuning.zombies[entrant->boss].id);
        if (text_exists(frontend->texts, key.text)) {
            return legible_or(frontend->canvas, entrant->name, say(frontend, key.text));
        }
    }
    return seat_chef_name(frontend, entrant->name, seat);
}

Phrase say_of_seat(const Frontend *frontend, const char *key, const MatchSetup *setup, int seat)
{
    return phrase_fill(say(frontend, key), seat_name(frontend, setup, seat).text, NULL);
}

void seat_draw_badge(Canvas *canvas, int seat, Vec centre)
{
    draw_art_centred(canvas, seat_art(seat, "badge").text, centre, (Look){0});
    draw_text(canvas, phrase_digits(seat + 1).text, box_around(centre, 16, 16),
              text_plain(13, COLOUR_INK));
}

void seat_draw_plate(Canvas *canvas, int seat, Box box)
{
    draw_art_sliced(canvas, seat_art(seat, "plate").text, box, (Insets){10, 0, 10, 0});
}

void seat_draw_wins(Canvas *canvas, int wins, Vec centre, Look look)
{
    for (int i = 0; i < ROUNDS_TO_WIN; i++) {
        Vec at = {centre.x + WIN_PITCH * ((float)i - ratio(ROUNDS_TO_WIN - 1, 2)), centre.y};
        draw_art_centred(canvas, i < wins ? "match/win#won" : "match/win#open", at,
                         i == wins - 1 ? look : (Look){0});
    }
}

/* A zombie has fewer faces than the chef, and stiffer joints. */
static Pose pose_of_boss(const Pose *chef)
{
    float arms = clamp(chef->held, -BOSS_ARM_SWING, BOSS_ARM_SWING);
    return (Pose){
        .torso = -chef->torso,
        .head = -chef->head / 2,
        .jaw = -chef->jaw,
        .arm_front = -arms / 2,
        .arm_back = -arms / 2,
        .sink = chef->sink,
        .shift = chef->shift,
        .face = chef->face == FACE_BITTEN ? FACE_DIZZY : chef->face,
    };
}

void seat_draw_cook(const Frontend *frontend, const MatchSetup *setup, int seat, const Puppet *chef,
                    const Pose *pose, Vec feet)
{
    int type = setup->entrants[seat].boss;
    if (type == NO_TYPE) {
        puppet_draw(frontend->canvas, chef, pose, feet);
        return;
    }
    const Role *role = cast_role(&frontend->cast, setup->kitchen.tuning.zombies[type].id);
    Puppet boss = puppet_zombie(role, 0);
    Pose acted = pose_of_boss(pose);
    boss.hat = art_name("match/toque");
    boss.look = (Look){.size = BOSS_TO_CHEF * chef->look.size, .mirror = true};
    puppet_draw(frontend->canvas, &boss, &acted, vec_add(feet, BOSS_SHIFT));
    puppet_draw_held(frontend->canvas, chef, pose, feet);
}
