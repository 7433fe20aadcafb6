#include "rules/rulebook.h"

#include <string.h>

const Achievement *rulebook_find_achievement(const Rulebook *rulebook, const char *id)
{
    for (int i = 0; i < rulebook->achievement_count; i++) {
        if (strcmp(rulebook->achievements[i].id, id) == 0) {
            return &rulebook->achievements[i];
        }
    }
    return NULL;
}

bool rulebook_has_unlocked(const Rulebook *rulebook, const GadgetListing *listing,
                           const Career *career)
{
    const Achievement *trophy = rulebook_find_achievement(rulebook, listing->trophy);
    return career->of[STAT_NIGHTS] >= listing->night &&
           (trophy == NULL || career_has(career, trophy));
}

void rulebook_stock_gadgets(const Rulebook *rulebook, const Career *career, Setup *setup)
{
    memset(setup->gadgets, 0, sizeof setup->gadgets);
    setup->gadget_count = 0;
    for (int i = 0; i < rulebook->gadget_count; i++) {
        if (career == NULL || rulebook_has_unlocked(rulebook, &rulebook->gadgets[i], career)) {
            setup->gadgets[setup->gadget_count++] = rulebook->gadgets[i].gadget;
        }
    }
}
