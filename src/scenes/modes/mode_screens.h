/* What a mode puts on the screens that all modes share. Each is the constant NAME_SCREENS, in a
 * file of this folder. Its name and a few lines are in text/en/modes.json. */
#ifndef SCENES_MODE_SCREENS_H
#define SCENES_MODE_SCREENS_H

#include "game/briefing.h"
#include "game/play.h"
#include "game/receipt.h"
#include "specials/postcard.h"

/* For a mode that brings controls of its own to the play screen. All are required. */
typedef struct PlayControls {
    void (*draw)(Play *play);
    /* Returns whether the action was one of its own. */
    bool (*act)(Play *play, Action action);
    /* Takes one of the buttons that it declared, from PLAY_OWN_BUTTON. */
    void (*choose)(Play *play, int button);
    /* Shows a new player what to do after the briefing, in place of the view's lessons. */
    void (*teach)(Play *play);
    void (*restart)(Play *play);
} PlayControls;

/* All are optional. */
typedef struct ModeScreens {
    /* Its place among the Specials. */
    Postcard (*postcard)(const Frontend *frontend, const Content *content, const Profile *profile);

    /* The card before a game: its words, and its picture about BRIEFING_MIDDLE. */
    Brief (*brief)(const Briefing *briefing);
    void (*draw_brief)(Briefing *briefing);

    const PlayControls *controls;
    /* Whether the clock stops for the player to think. Without it, it never does. */
    bool (*waits)(const Kitchen *kitchen);
    /* The clock stops, too, while the coach waits for a first move. */
    bool waits_for_coach;

    /* Which game it was, such as "Night 8". Without it, the text modes.NAME. */
    Phrase (*name_game)(const Frontend *frontend, const Setup *setup, int wave);
    /* The body of the receipt. Without it: its service, money, wallet and farewell. */
    void (*print)(Printer *printer, const GameResult *result);
    /* Whether the receipt's head is squeezed to make room for the body. */
    bool (*prints_long)(const GameResult *result);
    /* Words for the clipboard. */
    Phrase (*share)(const Frontend *frontend, const GameResult *result);
    bool quiet_record; /* a best score gets no fanfare */

    /* How far a high score got. Without it, the text modes.NAME_score with the wave. */
    Phrase (*describe_score)(const Frontend *frontend, const Score *score);
} ModeScreens;

#define DECLARE_SCREENS(NAME, name) extern const ModeScreens NAME##_SCREENS;
EACH_SOLO_MODE(DECLARE_SCREENS)
#undef DECLARE_SCREENS

const ModeScreens *mode_screens(Mode mode);

/* The text modes.NAME, followed by `suffix`. */
const char *say_of_mode(const Frontend *frontend, Mode mode, const char *suffix);

#endif
