/* Items that both frames have, in the same order, give the same pixels wherever nothing else
 * touches them. So the damage is the bounds of all the others. */
#include "damage.h"

#include <limits.h>
#include <string.h>

enum {
    NONE = -1,
    RECT_COST = 2048, /* painting this many needless pixels costs about as much as one rectangle */
};

static void add_rect(Damage *damage, SDL_Rect rect)
{
    while (damage->count > 0) {
        int partner = 0;
        int least_waste = INT_MAX;
        for (int i = 0; i < damage->count; i++) {
            SDL_Rect other = damage->rects[i];
            int waste = rect_area(rect_enclosing(rect, other)) - rect_area(rect) - rect_area(other);
            if (waste < least_waste) {
                least_waste = waste;
                partner = i;
            }
        }
        if (least_waste > RECT_COST && damage->count < MOST_DAMAGE) {
            break;
        }
        rect = rect_enclosing(rect, damage->rects[partner]);
        damage->rects[partner] = damage->rects[--damage->count];
    }
    damage->rects[damage->count++] = rect;
}

static bool same_item(const DrawItem *a, const DrawItem *b)
{
    return a->picture == b->picture && a->colour == b->colour && a->origin.x == b->origin.x &&
           a->origin.y == b->origin.y && SDL_RectEquals(&a->bounds, &b->bounds) &&
           memcmp(&a->pose, &b->pose, sizeof a->pose) == 0;
}

static int bucket_of(const DrawItem *item, int buckets)
{
    return (int)(hash_bytes(item->colour, &item->bounds, sizeof item->bounds) % buckets);
}

/* Gives each item of `after` the index of an equal one in `before`, or NONE. None is used twice. */
static void find_matches(const Frame *before, const Frame *after, int *matches)
{
    int buckets = before->count + 1;
    int *first = memory_new(2 * buckets * sizeof *first);
    int *next = first + buckets;
    SDL_memset4(first, (Uint32)NONE, buckets);
    for (int i = before->count - 1; i >= 0; i--) {
        int *head = &first[bucket_of(&before->items[i], buckets)];
        next[i] = *head;
        *head = i;
    }
    for (int i = 0; i < after->count; i++) {
        int *link = &first[bucket_of(&after->items[i], buckets)];
        while (*link != NONE && !same_item(&before->items[*link], &after->items[i])) {
            link = &next[*link];
        }
        matches[i] = *link;
        if (*link != NONE) {
            *link = next[*link];
        }
    }
    free(first);
}

/* Keeps the longest rising subsequence of matches, found by patience sorting. */
static void drop_reordered(int *matches, int count)
{
    int *ends = memory_new((2 * count + 1) * sizeof *ends);
    int *previous = ends + count;
    int longest = 0;
    for (int i = 0; i < count; i++) {
        if (matches[i] == NONE) {
            continue;
        }
        int low = 0;
        for (int high = longest; low < high;) {
            int middle = (low + high) / 2;
            if (matches[ends[middle]] < matches[i]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        previous[i] = low > 0 ? ends[low - 1] : NONE;
        ends[low] = i;
        longest = SDL_max(longest, low + 1);
    }
    int kept = longest > 0 ? ends[longest - 1] : NONE;
    for (int i = count - 1; i >= 0; i--) {
        if (i == kept) {
            kept = previous[i];
        } else {
            matches[i] = NONE;
        }
    }
    free(ends);
}

Damage damage_between(const Frame *before, const Frame *after)
{
    int *matches = memory_new((after->count + 1) * sizeof *matches);
    find_matches(before, after, matches);
    drop_reordered(matches, after->count);

    Damage damage = {0};
    int old = 0;
    for (int i = 0; i < after->count; i++) {
        if (matches[i] == NONE) {
            add_rect(&damage, after->items[i].bounds);
            continue;
        }
        while (old < matches[i]) {
            add_rect(&damage, before->items[old++].bounds);
        }
        old++;
    }
    while (old < before->count) {
        add_rect(&damage, before->items[old++].bounds);
    }
    free(matches);
    return damage;
}
