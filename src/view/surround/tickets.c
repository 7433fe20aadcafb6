/* A ticket for each order: what he wants now, how many dishes will follow, and how near he is. */
#include "bars.h"
#include "base/numbers.h"
#include "kitchen/view_state.h"

#define RAIL_Y 4.0f
#define DROP_HEIGHT 14.0f
#define DISH_CENTRE ((Vec){34, 35})
#define DISH_SIZE 1.05f
#define PAIR_SIZE 0.75f
#define PAIR_OFFSET ((Vec){13, 7})
#define PLATES ((Vec){23, 66})
#define PLATES_COUNT ((Box){32, 58, 30, 15})
#define WAY ((Box){9, 76, 50, 6})
#define HEAD_SIZE 0.52f
#define BOSS_HEAD_SIZE 0.4f
#define HEAD_ROOM 4.0f
#define NECK_DROP 10.0f
#define CHILLI ((Vec){13, 16})
#define CHILLI_SIZE 0.56f
#define CHAIN_NOTE ((Box){32, 44, 32, 16})
#define WARY 0.45f /* of the lane */
#define URGENT 0.7f

static Vec slot_corner(int slot, int columns)
{
    int row = slot / columns;
    return (Vec){TICKET_WIDTH * (float)(slot % columns), TICKET_HEIGHT * (float)row};
}

static void draw_dish(Canvas *canvas, Kind part, Vec centre, float size)
{
    draw_art_centred(canvas, tile_art(part).text, centre, (Look){.size = size});
}

/* As in his bubble. */
static void draw_plates(KitchenView *view, int plates)
{
    if (plates > 0) {
        draw_art_centred(view->canvas, "ui/order_plates", PLATES, (Look){0});
        draw_text(view->canvas, say_number(view->frontend, "play.more", plates).text, PLATES_COUNT,
                  text_aligned(text_plain(13, COLOUR_INK), ALIGN_LEFT));
    }
}

static void draw_order(KitchenView *view, const Zombie *zombie)
{
    Canvas *canvas = view->canvas;
    int dishes = bubble_dishes(view, zombie);
    if (dishes > 1) {
        draw_dish(canvas, zombie->order[1], vec_add(DISH_CENTRE, PAIR_OFFSET), PAIR_SIZE);
        draw_dish(canvas, zombie->order[0], vec_sub(DISH_CENTRE, PAIR_OFFSET), PAIR_SIZE);
    } else {
        draw_dish(canvas, zombie->order[0], DISH_CENTRE, DISH_SIZE);
    }
    draw_plates(view, zombie->wanted - dishes);
    if (zombie->chain > CHAIN_MINIMUM) {
        draw_text(canvas, say_number(view->frontend, "play.at_least", zombie->chain).text,
                  CHAIN_NOTE, text_aligned(text_outlined(16, COLOUR_WHITE), ALIGN_RIGHT));
    }
    if (zombie->hot) {
        draw_art_centred(canvas, "spices/hot", CHILLI, (Look){.size = CHILLI_SIZE});
    }
}

/* His head goes along it as he goes along the lane. */
static void draw_way(KitchenView *view, const Zombie *zombie, float nearness)
{
    const ZombieSpec *spec = kitchen_spec(view->kitchen, zombie);
    Box gone = WAY;
    gone.w *= nearness;
    Colour colour = nearness > WARY ? COLOUR_GOLD : COLOUR_GREEN;
    draw_fill(view->canvas, box_inset(WAY, -1, -1), COLOUR_INK);
    draw_fill(view->canvas, WAY, COLOUR_FADED);
    draw_fill(view->canvas, gone, nearness > URGENT ? COLOUR_RED : colour);
    Puppet puppet = puppet_zombie(cast_role(&view->frontend->cast, spec->id), 0);
    puppet.look.size = spec->boss ? BOSS_HEAD_SIZE : HEAD_SIZE;
    puppet_draw_head(view->canvas, &puppet,
                     (Vec){mix(WAY.x + HEAD_ROOM, WAY.x + WAY.w - HEAD_ROOM, nearness),
                           box_centre(WAY).y + NECK_DROP});
}

static void draw_ticket(KitchenView *view, const Zombie *zombie, bool front)
{
    float nearness = clamp(ratio(zombie->place, LANE_LENGTH), 0, 1);
    const char *paper = front ? "surround/ticket#front" : "surround/ticket#plain";
    draw_art(view->canvas, nearness > URGENT ? "surround/ticket#urgent" : paper, (Vec){0, 0});
    draw_order(view, zombie);
    draw_way(view, zombie, nearness);
}

static void preload_tickets(Canvas *canvas)
{
    draw_preload(canvas, true);
    for (int part = 0; part < PART_COUNT; part++) {
        draw_dish(canvas, (Kind)part, DISH_CENTRE, DISH_SIZE);
    }
    draw_preload(canvas, false);
}

void tickets_draw(KitchenView *view, int columns)
{
    const Sides *sides = &view->sides;
    const Lane *lane = &view->kitchen->lane;
    Canvas *canvas = view->canvas;
    preload_tickets(canvas);
    for (int slot = 0; slot < max_int(sides->ticket_count, 1); slot += columns) {
        Box rail = {0, slot_corner(slot, columns).y + RAIL_Y, TICKET_WIDTH * (float)columns, 3};
        draw_fill(canvas, box_inset(rail, -1, -1), COLOUR_INK);
        draw_fill(canvas, rail, COLOUR_STEEL);
    }
    for (int i = sides->ticket_count; i-- > 0;) {
        const Ticket *ticket = &sides->tickets[i];
        int index = lane_find(lane, ticket->zombie);
        if (index < 0 || lane->zombies[index].wanted == 0) {
            continue;
        }
        int slot = (int)ticket->place;
        Vec at = vec_mix(slot_corner(slot, columns), slot_corner(slot + 1, columns),
                         ticket->place - (float)slot);
        draw_shift(canvas, (Vec){at.x, at.y - DROP_HEIGHT * (1 - ease_pop(ticket->drop))});
        draw_ticket(view, &lane->zombies[index], i == 0);
    }
    draw_shift(canvas, (Vec){0, 0});
}
