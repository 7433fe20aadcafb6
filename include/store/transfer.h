/* Profiles as files that a player carries from one copy of the game to another. They are the same
 * as a data folder's profile.json. */
#ifndef STORE_TRANSFER_H
#define STORE_TRANSFER_H

#include "store/saves.h"

bool transfer_write(const Profile *profile, const Rulebook *rulebook, const char *path,
                    Problem *problem);

typedef enum TransferVerdict {
    TRANSFER_GOOD,    /* perhaps with repairs */
    TRANSFER_REFUSED, /* it is a profile, but damaged or from a later version */
    TRANSFER_OTHER,   /* it is some other kind of file */
} TransferVerdict;

/* Fills in `profile` only if it is good. The report has what was mended, or else why it is not. */
TransferVerdict transfer_read(const char *path, const Rulebook *rulebook, Profile *profile,
                              LoadReport *report);

/* Copies a file as it is, as for one that was set aside. */
bool transfer_copy(const char *from, const char *to, Problem *problem);

#endif
