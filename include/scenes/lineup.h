/* Who is in each seat of a lobby. It outlasts the lobby's screen, so a rematch has the same seats.
 */
#ifndef SCENES_LINEUP_H
#define SCENES_LINEUP_H

#include "net/online.h"
#include "scenes/match.h"
#include "store/profile.h"

typedef enum Sitter { SITTER_NONE, SITTER_PLAYER, SITTER_BOT, SITTER_REMOTE } Sitter;

typedef struct Place {
    Sitter sitter;
    Entrant entrant;
    bool ready;
    DeviceId device; /* a player's: the mouse stands for touch too */
    int chef;        /* a player's, among the CookoffChoices */
    int strength;    /* a bot's, from 1 to BOT_STRENGTHS */
    bool away;       /* a remote chef's machine has fallen silent */
    bool remote_bot;
} Place;

typedef struct Lineup {
    Place places[MAX_SEATS];
    int size; /* how many of the places can be filled */
} Lineup;

static inline bool place_is_local(const Place *place)
{
    return place->sitter == SITTER_PLAYER || place->sitter == SITTER_BOT;
}

/* With no players yet, and the bots that were last played against. */
Lineup lineup_remembered(const Frontend *frontend, const Profile *profile);
void lineup_remember_bots(const Lineup *lineup, Profile *profile);

/* One of the CookoffChoices' chefs, in no costume that the profile lacks. */
Entrant lineup_chef(const Profile *profile, int chef);

int lineup_count(const Lineup *lineup, Sitter sitter);

/* The seat that a device steers, or NO_SEAT. */
int lineup_seat_of(const Lineup *lineup, DeviceId device);

/* Where a newcomer would sit: in an empty seat, or else that of an unplugged pad, or else a bot's.
 * NO_SEAT if there is none. */
int lineup_vacancy(const Lineup *lineup, const Input *input);

void lineup_join(Lineup *lineup, int seat, DeviceId device, const Profile *profile);

/* The last seat is kept for a player. */
bool lineup_can_add_bot(const Lineup *lineup);
void lineup_add_bot(Lineup *lineup, int seat, int strength, const Frontend *frontend);

bool lineup_lacks_a_pad(const Lineup *lineup, const Input *input);
bool lineup_is_ready(const Lineup *lineup); /* every player here is */
void lineup_set_ready(Lineup *lineup, bool ready);

/* Moves the chefs of this machine to the first seats, and drops the rest. Returns their number. */
int lineup_close_up(Lineup *lineup);

/* Seats them as a room has, among its other chefs. */
void lineup_enter_room(Lineup *lineup, const Roster *roster);

Bot place_bot(const Place *place, uint64_t seed);

/* For a bout that has the lineup's players in their order. One who is alone at the screen may use
 * any device. */
Seating lineup_seating(const Lineup *lineup, const Bout *bout);

/* A match between those in a lineup that has been closed up. */
Bout *lineup_bout(const Lineup *lineup, const Rulebook *rulebook, uint64_t seed);

#endif
