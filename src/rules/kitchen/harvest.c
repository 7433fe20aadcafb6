#include "rules/harvest.h"

static bool ends_double(const Cleared *chains, int count, int index)
{
    int size = cells_count(chains[index].chain.cells);
    bool has_partner = false;
    for (int i = 0; i < count; i++) {
        if (i != index && chains[i].swap == chains[index].swap) {
            int other = cells_count(chains[i].chain.cells);
            if (other < size || (other == size && i > index)) {
                return false;
            }
            has_partner = true;
        }
    }
    return has_partner;
}

void harvest_judge(Cleared *chains, int count)
{
    for (int i = 0; i < count; i++) {
        Cleared *cleared = &chains[i];
        if (cleared->swap == 0) {
            continue;
        }
        int size = cells_count(cleared->chain.cells);
        cleared->ends_double = ends_double(chains, count, i);
        if (size >= SKEWER_SIZE) {
            cleared->earns = SPICE_SKEWER;
        } else if (size >= PEPPER_SIZE || cleared->ends_double) {
            cleared->earns = SPICE_PEPPER;
        }
    }
}
