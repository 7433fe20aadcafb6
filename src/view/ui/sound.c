#include "view/sound.h"

#include "base/numbers.h"
#include "view/ease.h"

#include <stdio.h>

#define SHORTEST_REPEAT 0.045
#define WIDEST_PAN 0.7f
#define NARROW_PAN 0.12f /* within a kitchen that has neighbours */

enum { MOST_NEIGHBOURS_FOR_VOICES = 1 };

const SoundSpec SOUNDS[SOUND_COUNT] = {
    [SOUND_CLICK] = {"click", 0},
    [SOUND_HOVER] = {"hover", 0},
    [SOUND_BACK] = {"back", 0},
    [SOUND_DENY] = {"deny", 0},
    [SOUND_TOGGLE] = {"toggle", 0},
    [SOUND_PAGE] = {"page", 0},
    [SOUND_WHOOSH] = {"whoosh", 0},
    [SOUND_PICK] = {"pick", 3},
    [SOUND_DROP] = {"drop", 0},
    [SOUND_SWAP] = {"swap", 3},
    [SOUND_LAND] = {"land", 3},
    [SOUND_CHAIN] = {"chain", 8},
    [SOUND_SIZZLE] = {"sizzle", 0},
    [SOUND_THROW] = {"throw", 2},
    [SOUND_CRUNCH] = {"crunch", 4},
    [SOUND_COIN] = {"coin", 3},
    [SOUND_BURP] = {"burp", 2},
    [SOUND_STALL] = {"stall", 0},
    [SOUND_FLUSTER] = {"fluster", 0},
    [SOUND_RESTOCK] = {"restock", 0},
    [SOUND_SHELL] = {"shell", 0},
    [SOUND_DRY_FIRE] = {"dry_fire", 0},
    [SOUND_HOOK_CHARGE] = {"hook_charge", 0},
    [SOUND_HOOK_HAUL] = {"hook_haul", 0},
    [SOUND_HIT] = {"hit", 3},
    [SOUND_FALL] = {"fall", 2},
    [SOUND_HELMET] = {"helmet", 0},
    [SOUND_DUCK] = {"duck", 0},
    [SOUND_BITE] = {"bite", 0},
    [SOUND_DOOR] = {"door", 0},
    [SOUND_WAVE] = {"wave", 0},
    [SOUND_HEARTY] = {"hearty", 0},
    [SOUND_PLATTER] = {"platter", 0},
    [SOUND_FEAST] = {"feast", 0},
    [SOUND_STREAK] = {"streak", 0},
    [SOUND_DOUBLE] = {"double", 0},
    [SOUND_SPICE] = {"spice", 0},
    [SOUND_SEASONED] = {"seasoned", 0},
    [SOUND_COMBINE] = {"combine", 0},
    [SOUND_CHOP] = {"chop", 0},
    [SOUND_BURST_PEPPER] = {"burst_pepper", 0},
    [SOUND_BURST_SKEWER] = {"burst_skewer", 0},
    [SOUND_BURST_CHILLI] = {"burst_chilli", 0},
    [SOUND_BURST_KEBAB] = {"burst_kebab", 0},
    [SOUND_BURST_BARBECUE] = {"burst_barbecue", 0},
    [SOUND_PLATED] = {"plated", 0},
    [SOUND_GADGET] = {"gadget", 0},
    [SOUND_RELISH] = {"relish", 0},
    [SOUND_FREEZE] = {"freeze", 0},
    [SOUND_THAW] = {"thaw", 0},
    [SOUND_TONGUE] = {"tongue", 0},
    [SOUND_STOMP] = {"stomp", 0},
    [SOUND_BOSS] = {"boss", 0},
    [SOUND_WARNING] = {"warning", 0},
    [SOUND_TURN] = {"turn", 0},
    [SOUND_BOX] = {"box", 0},
    [SOUND_TONGS] = {"tongs", 0},
    [SOUND_CLEAVER] = {"cleaver", 0},
    [SOUND_FREEZER] = {"freezer", 0},
    [SOUND_HEAT_LAMP] = {"heat_lamp", 0},
    [SOUND_TILT] = {"tilt", 0},
    [SOUND_BARRICADE_HIT] = {"barricade_hit", 2},
    [SOUND_BARRICADE_BREAK] = {"barricade_break", 0},
    [SOUND_TRAP] = {"trap", 0},
    [SOUND_SLIP] = {"slip", 0},
    [SOUND_BUY] = {"buy", 0},
    [SOUND_PRINT] = {"print", 0},
    [SOUND_TICK] = {"tick", 0},
    [SOUND_STAR] = {"star", 3},
    [SOUND_RECORD] = {"record", 0},
    [SOUND_BEAT] = {"count", 0},
    [SOUND_GO] = {"go", 0},
    [SOUND_SEND] = {"send", 3},
    [SOUND_KNOCK] = {"knock", 0},
    [SOUND_CANCEL] = {"cancel", 0},
    [SOUND_CLASH] = {"clash", 0},
    [SOUND_PARTY_HORN] = {"party_horn", 0},
    [SOUND_THUNDER] = {"thunder", 0},
};

typedef struct FileName {
    char text[32];
} FileName;

/* `variation` counts from 0. */
static FileName file_of(Sound sound, int variation)
{
    FileName file;
    if (SOUNDS[sound].variations == 0) {
        snprintf(file.text, sizeof file.text, "%s", SOUNDS[sound].name);
    } else {
        snprintf(file.text, sizeof file.text, "%s_%d", SOUNDS[sound].name, variation + 1);
    }
    return file;
}

void sound_play_file(Speaker *speaker, const char *name, Bus bus, float x)
{
    float width = speaker->neighbours > 0 ? NARROW_PAN : WIDEST_PAN;
    float pan = WIDEST_PAN * speaker->side + mix(-width, width, progress(x, 0, SCREEN_WIDTH));
    bool babble = bus == BUS_VOICES && speaker->neighbours > MOST_NEIGHBOURS_FOR_VOICES;
    if (!speaker->hushed && !babble) {
        /* Unrelated sounds add by their power, so together they are about as loud as one alone. */
        audio_play(speaker->audio, name, bus, pan, 1 / sqrtf(1 + (float)speaker->neighbours));
    }
}

/* Those that tell the player nothing that another doesn't. */
static bool is_incidental(Sound sound)
{
    return sound == SOUND_LAND || sound == SOUND_SIZZLE || sound == SOUND_THROW ||
           sound == SOUND_COIN || sound == SOUND_BURP || sound == SOUND_FALL;
}

static void play(Speaker *speaker, Sound sound, int variation, float x)
{
    double last = speaker->last_played[sound];
    if ((last > 0 && speaker->now - last < SHORTEST_REPEAT) ||
        (speaker->neighbours > 0 && is_incidental(sound))) {
        return;
    }
    speaker->last_played[sound] = speaker->now;
    speaker->last_variation[sound] = variation;
    sound_play_file(speaker, file_of(sound, variation).text, BUS_EFFECTS, x);
}

void sound_play_at(Speaker *speaker, Sound sound, float x)
{
    int count = SOUNDS[sound].variations;
    int variation = 0;
    if (count > 1) {
        int skip = random_between(&speaker->random, 1, count - 1);
        variation = (speaker->last_variation[sound] + skip) % count;
    }
    play(speaker, sound, variation, x);
}

void sound_play(Speaker *speaker, Sound sound)
{
    sound_play_at(speaker, sound, SCREEN_WIDTH / 2);
}

void sound_play_step(Speaker *speaker, Sound sound, int step)
{
    play(speaker, sound, clamp_int(step, 1, SOUNDS[sound].variations) - 1, SCREEN_WIDTH / 2);
}

void sound_prepare(Speaker *speaker, Sound sound)
{
    for (int variation = 0; variation < max_int(SOUNDS[sound].variations, 1); variation++) {
        audio_prepare(speaker->audio, file_of(sound, variation).text);
    }
}
