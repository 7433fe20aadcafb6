/* The cutscenes as written in assets/data/cutscenes.json. A film is a run of shots; a shot is a
 * caption, a backdrop, layers drawn back to front, and sounds. Times are in ticks from the start of
 * the shot (seconds in the file), lengths in logical pixels and angles in degrees. */
#ifndef SCENES_CUTSCENE_SCRIPT_H
#define SCENES_CUTSCENE_SCRIPT_H

#include "store/schema.h"

enum {
    MAX_FILMS = 12,
    MAX_SHOTS = 10,
    MAX_LAYERS = 24,
    MAX_CUES = 8,
    MAX_HORDE = 2000,
    ART_SIZE = 48,
    KEY_SIZE = 48,
    SHOT_TICKS = SECONDS(30), /* after which a shot holds still, and the game can sleep */
};

typedef enum Ease { EASE_STEADY, EASE_IN, EASE_OUT, EASE_POP } Ease;

typedef enum Act {
    ACT_STAND,
    ACT_WALK,
    ACT_BEG,
    ACT_EAT,
    ACT_CONTENT,
    ACT_GNAW,
    ACT_STOMP,
    ACT_DANCE,
    ACT_IDLE, /* the chef's, from here on */
    ACT_COOK,
    ACT_TOSS,
    ACT_TREMBLE,
    ACT_CHEER,
} Act;

typedef enum Lettering {
    LETTERING_PRINT,
    LETTERING_RED,
    LETTERING_CHALK,
    LETTERING_RIBBON
} Lettering;

typedef struct Layer {
    /* What it shows: exactly one of these. */
    char art[ART_SIZE];   /* as draw.h names it; placed by its middle */
    char zombie[ID_SIZE]; /* a role in cast.json; placed by his feet */
    char chef[ID_SIZE];   /* what he holds, from art/weapons; placed by his feet */
    char text[KEY_SIZE];  /* a key such as "story.paper"; placed by its middle */
    int horde;            /* so many zombies, closing in on `at` */

    int at[2];
    int rides; /* flag: `at` is counted from the last layer that doesn't ride, and moves with it */
    int size;  /* in percent; for text, its height */
    int angle;
    int mirror; /* flag */
    int ground; /* nothing of it shows below this line */

    int enter, exit; /* it is seen between these times */
    int pops;        /* flag: it swells into view as it enters */
    int every;       /* unless 0, its clock starts again after so long */

    /* Its one movement. */
    int during[2];
    int move[2];
    Ease ease;
    int arc;   /* how high it rises on the way */
    int spin;  /* how far it turns */
    int fades; /* flag: it is gone by the end */
    int bob;   /* how far it bobs, moving or not */

    Act act;    /* a puppet's */
    int then;   /* his Act once the movement is over, or NO_WORD to carry on */
    int licked; /* flag: the last zombie's tongue darts out to it as the movement starts */
    Lettering lettering;
    int width; /* of text, which shrinks to fit */
} Layer;

typedef struct Cue {
    int at;
    int sound;          /* a Sound, or NO_WORD */
    char moan[ID_SIZE]; /* a file under sounds/moans, or "" */
    int shakes;         /* flag */
} Cue;

typedef struct Shot {
    char caption[ID_SIZE]; /* a member of text/en/story.json, of up to CAPTION_LINES lines */
    char backdrop[ART_SIZE];
    Layer layers[MAX_LAYERS];
    int layer_count;
    Cue cues[MAX_CUES];
    int cue_count;
} Shot;

typedef struct Film {
    char id[ID_SIZE]; /* "opening", "finale", "closing", or the boss that it comes before */
    char music[ID_SIZE];
    Shot shots[MAX_SHOTS];
    int shot_count;
} Film;

/* Checks the whole file, and loads the film with that id. */
bool film_load(Film *film, const char *assets, const char *id, Problem *problem);

#endif
