/* A visit to a room, without its sockets: net/online.h is this with them. Bytes and the time come
 * in, and bytes go out. */
#ifndef NET_PROTOCOL_GUEST_H
#define NET_PROTOCOL_GUEST_H

#include "outlet.h"

typedef struct Guest Guest;

/* The request has its code, whatever its approach. Nothing is sent before guest_call. */
Guest *guest_new(const OnlineRequest *request, Token token, Outlet outlet);

/* Says farewell, if the visit has not ended. */
void guest_free(Guest *guest);

/* The room's address is known. */
void guest_call(Guest *guest);

/* What became of the latest dialling. */
void guest_connect(Guest *guest);
void guest_receive(Guest *guest, const uint8_t *bytes, size_t size);
void guest_disconnect(Guest *guest);

/* The host's machine says that nothing is listening there any more. */
void guest_refuse(Guest *guest);

/* Ends the visit, unless it has ended. */
void guest_end(Guest *guest, Ending ending);

/* As in net/online.h. */
void guest_update(Guest *guest, int64_t now);
OnlineStatus *guest_status(Guest *guest);
void guest_set_ready(Guest *guest, bool ready);
void guest_set_entrant(Guest *guest, int chef, const Entrant *entrant);

#endif
