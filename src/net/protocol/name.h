/* What a name must be to travel. */
#ifndef NET_PROTOCOL_NAME_H
#define NET_PROTOCOL_NAME_H

#include "rules/match.h"

/* Whether it is UTF-8 of at most NAME_LENGTH characters, with none that controls a terminal or
 * turns text round. */
bool name_is_plain(const char name[NAME_SIZE]);

/* Puts U+FFFD for each character that may not travel, and drops any past NAME_LENGTH. */
void name_make_plain(char name[NAME_SIZE]);

#endif
