/* What the lobby's files share: lobby.c acts, lobby_cards.c draws the seats, and lobby_frame.c
 * draws what is around them. */
#ifndef SCENES_LOBBY_STATE_H
#define SCENES_LOBBY_STATE_H

#include "common/menu.h"
#include "scenes/lobby.h"
#include "view/seats.h"

/* What can be chosen on a seat's card. */
typedef enum Row {
    ROW_NAME,
    ROW_COSTUME, /* these four have a value to step through */
    ROW_HATS,
    ROW_STRENGTH,
    ROW_HANDICAP,
    ROW_READY,
    ROW_LEAVE,
    ROW_JOIN,
    ROW_ADD_BOT,
    ROW_COUNT,
} Row;

/* A row, and the arrows at its ends for a pointer. */
typedef enum RowPart { WHOLE_ROW, LESS_ARROW, MORE_ARROW, ROW_PARTS } RowPart;

/* No control has the id UNUSED, which keeps the Ui's own focus out of sight. */
enum { UNUSED, BACK, START, COPY, FIRST_ROW };

static inline int row_id(int seat, Row row)
{
    return FIRST_ROW + (seat * ROW_COUNT + (int)row) * ROW_PARTS;
}

/* These three take an id from FIRST_ROW on. */
static inline int seat_of_id(int id)
{
    return (id - FIRST_ROW) / ROW_PARTS / ROW_COUNT;
}

static inline Row row_of_id(int id)
{
    return (Row)((id - FIRST_ROW) / ROW_PARTS % ROW_COUNT);
}

static inline RowPart part_of_id(int id)
{
    return (RowPart)((id - FIRST_ROW) % ROW_PARTS);
}

typedef struct Lobby {
    Scene scene;
    Session *session;
    Lineup *lineup;
    const OnlineStatus *room;   /* or NULL */
    Phrase address;             /* of that room, for friends; or empty */
    const char *start;          /* the key of the button's label, outside a room */
    int fewest;                 /* seats that must be filled */
    int focus[DEVICE_ID_COUNT]; /* an id for each that has keys */
    int explained;              /* the id that was last moved to or changed */
    DeviceId naming;            /* whose name is being typed */
    Idle idle;
} Lobby;

/* Whether a device may choose a control. */
bool lobby_allows(const Lobby *self, DeviceId device, int id);

/* The control that a seated device is on. */
int lobby_focus(const Lobby *self, DeviceId device);

/* The key of the words that say why the match can't start, or NULL if it can. */
const char *lobby_obstacle(const Lobby *self, const Lineup *lineup);

void lobby_draw(Scene *scene);
void lobby_draw_card(Lobby *self, int seat);

#endif
