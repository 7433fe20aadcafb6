/* The sound effects, by name. Frequent ones have variations, which take turns. */
#ifndef VIEW_SOUND_H
#define VIEW_SOUND_H

#include "board/random.h"
#include "platform/audio.h"

typedef enum Sound {
    SOUND_CLICK,
    SOUND_HOVER,
    SOUND_BACK,
    SOUND_DENY,
    SOUND_TOGGLE,
    SOUND_PAGE,
    SOUND_WHOOSH,
    SOUND_PICK,
    SOUND_DROP,
    SOUND_SWAP,
    SOUND_LAND,
    SOUND_CHAIN,
    SOUND_SIZZLE,
    SOUND_THROW,
    SOUND_CRUNCH,
    SOUND_COIN,
    SOUND_BURP,
    SOUND_STALL,
    SOUND_FLUSTER,
    SOUND_RESTOCK,
    SOUND_SHELL,
    SOUND_DRY_FIRE,
    SOUND_HOOK_CHARGE,
    SOUND_HOOK_HAUL,
    SOUND_HIT,
    SOUND_FALL,
    SOUND_HELMET,
    SOUND_DUCK,
    SOUND_BITE,
    SOUND_DOOR,
    SOUND_WAVE,
    SOUND_HEARTY,
    SOUND_PLATTER,
    SOUND_FEAST,
    SOUND_STREAK,
    SOUND_DOUBLE,
    SOUND_SPICE,
    SOUND_SEASONED,
    SOUND_COMBINE,
    SOUND_CHOP, /* and the five after it are in the order of Spice */
    SOUND_BURST_PEPPER,
    SOUND_BURST_SKEWER,
    SOUND_BURST_CHILLI,
    SOUND_BURST_KEBAB,
    SOUND_BURST_BARBECUE,
    SOUND_PLATED,
    SOUND_GADGET,
    SOUND_RELISH,
    SOUND_FREEZE,
    SOUND_THAW,
    SOUND_TONGUE,
    SOUND_STOMP,
    SOUND_BOSS,
    SOUND_WARNING,
    SOUND_TURN,
    SOUND_BOX,
    SOUND_TONGS,
    SOUND_CLEAVER,
    SOUND_FREEZER,
    SOUND_HEAT_LAMP,
    SOUND_TILT,
    SOUND_BARRICADE_HIT,
    SOUND_BARRICADE_BREAK,
    SOUND_TRAP,
    SOUND_SLIP,
    SOUND_BUY,
    SOUND_PRINT,
    SOUND_TICK,
    SOUND_STAR,
    SOUND_RECORD,
    SOUND_BEAT,
    SOUND_GO,
    SOUND_SEND,
    SOUND_KNOCK,
    SOUND_CANCEL,
    SOUND_CLASH,
    SOUND_PARTY_HORN,
    SOUND_THUNDER,
} Sound;

enum { SOUND_COUNT = SOUND_THUNDER + 1 };

typedef struct SoundSpec {
    const char *name; /* sounds/NAME.ogg, or NAME_1.ogg and up if it has variations */
    int variations;   /* 0 for a single file */
} SoundSpec;

extern const SoundSpec SOUNDS[SOUND_COUNT];

typedef struct Speaker {
    Audio *audio;
    Random random;
    bool hushed; /* while true it plays nothing, as for a demonstration or a seek */
    double now;  /* kept up to date by its owner */
    /* For one of several kitchens that are heard together. With more `neighbours` it is softer, and
     * leaves out more. Its sounds keep close to `side`, from -1 (left) to 1. */
    int neighbours;
    float side;
    double last_played[SOUND_COUNT];
    int last_variation[SOUND_COUNT];
} Speaker;

/* Plays from the middle. A sound that has only just been played is skipped: two at once would only
 * be louder. */
void sound_play(Speaker *speaker, Sound sound);

/* Plays as if from `x` on the screen. */
void sound_play_at(Speaker *speaker, Sound sound, float x);

/* Plays one step, from 1, of a sound whose variations climb. Past the top it stays there. */
void sound_play_step(Speaker *speaker, Sound sound, int step);

/* Plays a file that data names, such as a weapon's shot or a zombie's moan. */
void sound_play_file(Speaker *speaker, const char *name, Bus bus, float x);

/* Decodes every variation in the background. */
void sound_prepare(Speaker *speaker, Sound sound);

#endif
