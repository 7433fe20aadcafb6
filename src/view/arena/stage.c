/* Tries every plan at the largest scale that it fits at, and takes the best. */
#include "view/stage.h"

#include "base/numbers.h"
#include "view/layout.h"
#include "view/seats.h"

#define GAP 10.0f /* between booths side by side */
#define ROW_GAP 3.0f
#define SMALLEST_MARQUEE 0.72f
#define WIDE_QUEUE 128.0f /* beside a plate */
#define NARROW_QUEUE 32.0f
#define ROOM_FOR_WIDE_QUEUE 300.0f
#define LONE_STRIP_WIDTH 210.0f /* of its marquee, at the least: room for a name */
#define SKY_SHARE 0.68f         /* of the spare height: booths stand in the street */

enum { STEPS = 128 }; /* from a scale of 0 to 1 */

typedef enum Placing { PLACING_EQUAL, PLACING_BESIDE, PLACING_ABOVE, PLACING_STRIPS } Placing;

/* For each: the least scale of the others against the leads', and how good it is to look at. */
static const struct {
    float share, merit;
} PLACINGS[] = {{1, 1}, {0.44f, 0.86f}, {0.44f, 0.82f}, {0.3f, 0.78f}};

/* Booths of one size, in rows. */
typedef struct Block {
    int seats; /* a bit for each */
    int count, columns;
    float scale;
    bool flat; /* queues are beside the plates */
    bool strips;
} Block;

typedef struct Plan {
    Placing placing;
    Block leads, others;
} Plan;

static float marquee_scale(const Block *block)
{
    return fmaxf(block->scale, SMALLEST_MARQUEE);
}

static float marquee_height(const Block *block)
{
    return SEAT_PLATE_HEIGHT + (block->flat ? 0 : QUEUE_HEIGHT);
}

static Box crop_of(const Block *block)
{
    return block->strips ? WALK_BOX : SCREEN_BOX;
}

static Vec booth_size(const Block *block)
{
    float least = block->strips && block->count == 1 ? LONE_STRIP_WIDTH : 0;
    return (Vec){fmaxf(SCREEN_WIDTH * block->scale, least),
                 marquee_height(block) * marquee_scale(block) + crop_of(block).h * block->scale};
}

static float row_width(const Block *block, int booths)
{
    return (booth_size(block).x + GAP) * (float)booths - GAP;
}

static Vec block_size(const Block *block)
{
    if (block->count == 0) {
        return (Vec){0, 0};
    }
    int rows = (block->count + block->columns - 1) / block->columns;
    return (Vec){row_width(block, block->columns),
                 (booth_size(block).y + ROW_GAP) * (float)rows - ROW_GAP};
}

static Vec plan_size(const Plan *plan)
{
    Vec leads = block_size(&plan->leads);
    Vec others = block_size(&plan->others);
    if (plan->placing == PLACING_BESIDE) {
        return (Vec){leads.x + GAP + others.x, fmaxf(leads.y, others.y)};
    }
    return (Vec){fmaxf(leads.x, others.x), leads.y + others.y + (others.y > 0 ? ROW_GAP : 0)};
}

/* Only a single column may run to the window's edges. */
static bool fits(const Plan *plan, Box room)
{
    Vec size = plan_size(plan);
    float margin = plan->leads.columns > 1 || plan->placing == PLACING_BESIDE ? GAP : 0;
    return size.x + margin <= room.w + 0.01f && size.y <= room.h;
}

/* The leads take all that they can, and then the others take the rest. */
static Plan fitted(Plan plan, Box room)
{
    int step = STEPS;
    do {
        plan.leads.scale = ratio(step, STEPS);
        plan.others.scale = plan.leads.scale * PLACINGS[plan.placing].share;
    } while (!fits(&plan, room) && --step > 1);
    Plan grown = plan;
    while (fits(&grown, room) && grown.others.scale <= grown.leads.scale) {
        plan = grown;
        grown.others.scale += ratio(1, STEPS);
    }
    return plan;
}

static Block block_of(int seats, int columns)
{
    Block block = {.seats = seats, .columns = columns};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        block.count += seats >> seat & 1;
    }
    return block;
}

/* A wide window always has room for more than strips. */
static bool makes_sense(const Plan *plan, Box room)
{
    const Block *others = &plan->others;
    if (plan->leads.columns > plan->leads.count || (others->strips && room.w > room.h)) {
        return false;
    }
    if (plan->placing == PLACING_EQUAL) {
        return true;
    }
    return plan->placing == PLACING_BESIDE ? others->columns <= others->count
                                           : others->columns == others->count;
}

static Plan plan_of(Placing placing, int everyone, int leads, int columns, int other_columns)
{
    leads = placing == PLACING_EQUAL ? everyone : leads;
    Plan plan = {placing, block_of(leads, columns), block_of(everyone & ~leads, other_columns)};
    plan.others.strips = plan.others.flat = plan.leads.flat = placing == PLACING_STRIPS;
    return plan;
}

/* Strips cost so little height that there may be some over, for the leads' queues. */
static Plan with_standing_queues(Plan plan, Box room)
{
    Plan taller = plan;
    taller.leads.flat = false;
    taller = fitted(taller, room);
    return taller.leads.scale == plan.leads.scale ? taller : plan;
}

static float merit_of(const Plan *plan)
{
    const float tie_break = 0.01f;
    return plan->leads.scale * PLACINGS[plan->placing].merit +
           (plan->placing != PLACING_EQUAL ? tie_break * plan->others.scale : 0);
}

static Plan best_plan(Box room, int everyone, int leads)
{
    Plan best = {0};
    for (int placing = 0; placing < COUNT_OF(PLACINGS); placing++) {
        for (int columns = MAX_SEATS; columns > 0; columns--) {
            for (int other_columns = 1; other_columns < MAX_SEATS; other_columns++) {
                Plan plan = plan_of((Placing)placing, everyone, leads, columns, other_columns);
                plan = makes_sense(&plan, room) ? fitted(plan, room) : best;
                best = merit_of(&plan) > merit_of(&best) ? plan : best;
            }
        }
    }
    return with_standing_queues(best, room);
}

static Booth booth_at(const Block *block, Vec corner)
{
    Box crop = crop_of(block);
    float scale = marquee_scale(block);
    Box marquee = {corner.x, corner.y, booth_size(block).x, marquee_height(block) * scale};
    Box kitchen = {corner.x + (marquee.w - crop.w * block->scale) / 2, corner.y + marquee.h,
                   crop.w * block->scale, crop.h * block->scale};
    float width = marquee.w / scale;
    Booth booth = {
        .kitchen = {{kitchen.x, kitchen.y - crop.y * block->scale}, block->scale, kitchen},
        .is_strip = block->strips,
        .marquee = {corner, scale, marquee},
        .plate = {0, QUEUE_HEIGHT, width, SEAT_PLATE_HEIGHT},
        .queue = {0, 0, width, QUEUE_HEIGHT},
    };
    if (block->flat) {
        float queue = width >= ROOM_FOR_WIDE_QUEUE ? WIDE_QUEUE : NARROW_QUEUE;
        booth.queue = (Box){0, 0, queue, SEAT_PLATE_HEIGHT};
        booth.plate = (Box){queue, 0, width - queue, SEAT_PLATE_HEIGHT};
    }
    return booth;
}

/* Each row is centred on `middle`. */
static void place(Stage *stage, const Block *block, float middle, float top)
{
    Vec size = booth_size(block);
    int placed = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if ((block->seats >> seat & 1) != 0) {
            int row = placed / block->columns;
            int in_row = min_int(block->columns, block->count - row * block->columns);
            float left = middle - row_width(block, in_row) / 2;
            stage->booths[seat] =
                booth_at(block, (Vec){left + (size.x + GAP) * (float)(placed % block->columns),
                                      top + (size.y + ROW_GAP) * (float)row});
            placed++;
        }
    }
}

Stage stage_arrange(Box room, int seat_count, int leads)
{
    Plan plan = best_plan(room, (1 << seat_count) - 1, leads);
    Vec size = plan_size(&plan);
    Vec lead = block_size(&plan.leads);
    Vec other = block_size(&plan.others);
    float middle = box_centre(room).x;
    float top = room.y + (room.h - size.y) * SKY_SHARE;
    Stage stage = {.one_row = plan.leads.columns == plan.leads.count};
    if (plan.placing == PLACING_BESIDE) {
        place(&stage, &plan.leads, middle - (size.x - lead.x) / 2, top + size.y - lead.y);
        place(&stage, &plan.others, middle + (size.x - other.x) / 2, top + size.y - other.y);
    } else {
        place(&stage, &plan.others, middle, top);
        place(&stage, &plan.leads, middle, top + size.y - lead.y);
    }
    return stage;
}

Vec stage_least_room(int seat_count, int leads)
{
    Box room = {0, 0, SCREEN_WIDTH, ceilf(booth_size(&(Block){.scale = 1}).y)};
    while (best_plan(room, (1 << seat_count) - 1, leads).leads.scale < 1) {
        room.w += GAP;
    }
    return (Vec){room.w, room.h};
}

Box booth_box(const Booth *booth)
{
    Box box = booth->marquee.clip;
    box.h += booth->kitchen.clip.h;
    return box;
}
