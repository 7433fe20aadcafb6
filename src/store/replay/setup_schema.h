/* The tables that content files and replays share. Their context is the Tuning that names the
 * zombies. Every range is one within which the rules can't divide by zero or hang. */
#ifndef STORE_SETUP_SCHEMA_H
#define STORE_SETUP_SCHEMA_H

#include "rules/setup.h"
#include "store/schema.h"

enum { SLOWEST_PACE = 10, FASTEST_PACE = 500, LONGEST_GAP = SECONDS(300) };

/* Of a Tuning, without its zombies and weapons. */
extern const Field TUNING_FIELDS[];
extern const Field ZOMBIE_FIELDS[], WEAPON_FIELDS[], SHIFT_FIELDS[], WAVES_FIELDS[];
extern const Field TRUCK_FIELDS[], CONTENT_REF_FIELDS[], SETUP_FIELDS[];

/* In gadget_schema.c. A listing's context is the whole Rulebook. */
extern const Field GADGET_FIELDS[], GADGET_LISTING_FIELDS[];
bool check_gadget(const void *gadget, const void *context, Problem *problem);
bool check_gadget_listing(const void *listing, const void *rulebook, Problem *problem);

/* Of a Specials, whose context is the whole Rulebook. In specials_schema.c. */
extern const Field SPECIALS_FIELDS[];
bool check_specials(const void *specials, const void *rulebook, Problem *problem);

/* In cookoff_schema.c: of a CookoffSpec; and of a Cookoff, whose context is the whole Rulebook. */
extern const Field COOKOFF_SPEC_FIELDS[], COOKOFF_FIELDS[];
bool check_cookoff(const void *cookoff, const void *rulebook, Problem *problem);

/* Of a Gear. */
extern const FieldType FIELD_GEAR;

/* For the lists in a struct whose Tuning is the member `tuning`. */
#define ZOMBIE_LIST(key, Type)                                       \
    MEMBER_AS(key, Type, tuning.zombies),                            \
        AS_LIST(Tuning, zombies, zombie_count, 1, MAX_ZOMBIE_TYPES), \
        EACH(AS_OBJECT(ZOMBIE_FIELDS)), .check = check_zombie_ids
#define WEAPON_LIST(key, Type)                                                                    \
    MEMBER_AS(key, Type, tuning.weapons), AS_LIST(Tuning, weapons, weapon_count, 1, MAX_WEAPONS), \
        EACH(AS_OBJECT(WEAPON_FIELDS)), .check = check_weapon_ids

/* The ids of `count` structs of `size` bytes that each begin with one. */
Names ids_of(const void *items, size_t size, int count);
bool ids_are_unique(Names ids, Problem *problem);

Names zombie_names(const void *context);

bool check_zombie_ids(const void *zombies, const void *tuning, Problem *problem);
bool check_weapon_ids(const void *weapons, const void *tuning, Problem *problem);

/* For a tuple of two ints. */
bool check_rising(const void *pair, const void *context, Problem *problem);

#endif
