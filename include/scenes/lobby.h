/* The ways into a Cook-off. What a scene is given must outlive it. */
#ifndef SCENES_LOBBY_H
#define SCENES_LOBBY_H

#include "play/session.h"
#include "scenes/lineup.h"

/* `last` is the report whose card is in focus at first, or 0. */
enum {
    COOKOFF_HERE = SCENE_OWN,
    COOKOFF_LADDER,
    COOKOFF_ONLINE,
    COOKOFF_MANUAL,
    COOKOFF_WATCH,
    COOKOFF_WATCH_FOUL,
};
Scene *cookoff_scene(Frontend *frontend, const Session *session, int last);

/* Each device presses to join, and then steers only its own seat and the bots'. It changes the
 * lineup, and the profile's CookoffChoices. */
enum { LOBBY_START = SCENE_OWN, LOBBY_LEAVE };
Scene *lobby_scene(Frontend *frontend, Session *session, Lineup *lineup);

/* The same for the chefs who are to go online together. `start` is the key of its button's label.
 */
Scene *party_scene(Frontend *frontend, Session *session, Lineup *lineup, const char *start);

/* And in a room, where nobody joins or leaves alone, and the match starts by itself. `address` is
 * what friends would type to get there, or empty if that isn't known. It is copied. */
Scene *room_scene(Frontend *frontend, Session *session, Lineup *lineup, const OnlineStatus *status,
                  const char *address);

/* Where the room is. It keeps what is typed in `choices`, and reports only once that is enough for
 * the approach. */
enum { ONLINE_GO = SCENE_OWN /* with the Approach */ };
Scene *online_scene(Frontend *frontend, CookoffChoices *choices, Approach last);

/* The ladder's rungs count from 1. */
enum { LADDER_RIVAL = SCENE_OWN /* with his rung */ };
Scene *ladder_scene(Frontend *frontend, const Session *session);

/* Introduces one. */
enum { RIVAL_ACCEPTED = SCENE_OWN };
Scene *rival_scene(Frontend *frontend, const Session *session, int rung);

/* One of a rival's texts: his "style", his "taunt", or what he says when he has "won" or "lost". */
const char *say_of_rival(const Frontend *frontend, const Content *content, int rung,
                         const char *what);

/* For beating the last. */
Scene *champion_scene(Frontend *frontend, const Session *session);

#endif
