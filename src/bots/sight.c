#include "bots/sight.h"

#include "base/numbers.h"

static Customer see_customer(const Zombie *zombie, const ZombieSpec *spec)
{
    Customer customer = {
        .bubble_count = zombie_open_dishes(zombie),
        .portions = spec->same_dish ? zombie->wanted : 1,
        .chain = zombie->chain,
        .place = zombie->place,
        .speed = zombie->speed,
        .halted = zombie->halted,
        .sliding = zombie->push > 0,
        .boss = spec->boss,
        .ducks = spec->ducks,
    };
    for (int dish = 0; dish < customer.bubble_count; dish++) {
        customer.bubble[dish] = zombie->order[dish];
    }
    return customer;
}

static bool has_trigger(const Kitchen *kitchen, Trigger trigger)
{
    bool found = false;
    for (int i = 0; i < kitchen->shelf.count; i++) {
        found |= kitchen->setup.gadgets[kitchen->shelf.items[i].gadget].when == trigger;
    }
    return found;
}

static Dashboard see_dashboard(const Kitchen *kitchen)
{
    const Truck *truck = &kitchen->truck;
    return (Dashboard){
        .can_refuel = kitchen->setup.truck.tank > 0 && kitchen->chef.stove_off == 0 &&
                      kitchen->tally.money > 0,
        .gas = truck->gas,
        .tank = kitchen->setup.truck.tank,
        .time_left = kitchen->setup.truck.length - kitchen->tick,
        .next_customer = truck->street[0] - kitchen->tick,
    };
}

void sight_take(Sight *sight, const Kitchen *kitchen)
{
    const Worktop *worktop = &kitchen->worktop;
    sight->board = worktop->board;
    board_remove(&sight->board, ~worktop_resting(worktop));
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        sight->ids[cell] = worktop->tiles[cell].id;
    }
    sight->short_arms = kitchen->door.shift.short_arms;
    sight->gravity = worktop->gravity;
    sight->dashboard = see_dashboard(kitchen);
    sight->rumour = kitchen->setup.cookoff.rumour;
    sight->crashers = kitchen->rivalry.queued;

    int queue[LANE_CAPACITY];
    sight->count = lane_queue(&kitchen->lane, queue);
    for (int i = 0; i < sight->count; i++) {
        const Zombie *zombie = &kitchen->lane.zombies[queue[i]];
        sight->queue[i] = see_customer(zombie, kitchen_spec(kitchen, zombie));
    }
    sight->lane_stopped = lane_is_stopped(&kitchen->lane);
    sight->barricade = kitchen->lane.barricade > 0;
    sight->heat_lamp = kitchen->chef.heat_lamp > 0;
    sight->plate_room = kitchen->chef.plate_count < kitchen_plate_places(kitchen);
    sight->plated_parts = 0;
    for (int place = 0; place < kitchen->chef.plate_count; place++) {
        sight->plated_parts |= 1 << kitchen->chef.plate[place].part;
    }

    const Weapon *weapon = &kitchen->weapon;
    int shells = kitchen->gear.of[GEAR_SHELLS];
    sight->gear = kitchen->gear;
    sight->weapon_ready = shells > 0 && !weapon->flying && weapon->reload == 0;
    sight->room_for_shell =
        shells < gear_limit(&kitchen->gear, &kitchen->setup.tuning, GEAR_SHELLS);
    sight->shots_pay = has_trigger(kitchen, TRIGGER_SHOT);
    sight->hook = kitchen_weapon(kitchen)->charge > 0;
    sight->charging = weapon->charge > 0;
    sight->hook_place = sight->charging ? kitchen_hook_place(kitchen, weapon->charge) : 0;
}

void sight_skip_chains(Sight *sight)
{
    board_remove(&sight->board, chains_cells(&sight->board));
}

Goal sight_goal(const Sight *sight, const Customer *customer, int dish)
{
    return (Goal){customer->bubble[dish], clamp_int(customer->chain, CHAIN_MINIMUM, LARGEST_GOAL),
                  sight->short_arms};
}

int sight_demand(const Sight *sight, Kind part)
{
    int portions = 0;
    for (int i = 0; i < sight->count; i++) {
        const Customer *customer = &sight->queue[i];
        for (int dish = 0; dish < customer->bubble_count; dish++) {
            portions += customer->bubble[dish] == part ? customer->portions : 0;
        }
    }
    return portions;
}
