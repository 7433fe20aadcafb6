#include "trial_match.h"

#include "base/numbers.h"

static const BotKind KINDS[] = {BOT_MASHER, BOT_NOVICE, BOT_REGULAR, BOT_EXPERT, BOT_HASTY};

static uint64_t hash_offline(const MatchSetup *setup, Machine *const *machines, int count)
{
    Bout *bout = bout_new(setup);
    for (int i = 0; i < count; i++) {
        const Bout *his = machines[i]->status->bout;
        for (int seat = 0; seat < setup->seat_count; seat++) {
            if (his->cooks[seat] == COOK_BOT) {
                bout_seat_bot(bout, seat, bout_bot(setup, seat, his->bots[seat].kind));
            }
        }
    }
    while (!bout_is_over(bout)) {
        bout_step(bout, NULL);
    }
    uint64_t hash = match_hash(&bout->match);
    bout_free(bout);
    return hash;
}

/* A player whose call goes unanswered tries again, once the room has forgotten him. */
static Machine *enter(World *world, const OnlineRequest *request, uint32_t address,
                      Verdict *verdict)
{
    for (;; verdict->second_tries++) {
        Machine *machine = world_add(world, request, address);
        while (machine->status->stage == ONLINE_CONNECTING) {
            world_step(world);
        }
        if (machine->status->ending != ENDING_NO_ANSWER) {
            return machine;
        }
        world_run(world, 30);
    }
}

Verdict trial_match(const Setup *kitchen, Weather weather, uint64_t seed)
{
    Random random = random_seeded(seed, 0);
    World *world =
        world_new(&(ServerPlan){.kitchen = kitchen, .rooms = 1, .per_address = 1}, weather, seed);
    int seats = random_between(&random, MIN_SEATS, MAX_SEATS);
    Machine *machines[MAX_SEATS] = {0};
    Verdict verdict = {0};
    int count = 0;
    for (int left = seats; left > 0; count++) {
        int bots = random_chance(&random, 70) ? 1 : random_between(&random, 1, seats - 1);
        bots = min_int(bots, left);
        BotKind kind = KINDS[random_below(&random, COUNT_OF(KINDS))];
        OnlineRequest request = bots_request(kitchen, "TRIAL234", seats, bots, kind);
        machines[count] = enter(world, &request, (uint32_t)count, &verdict);
        left -= bots;
    }
    verdict.agreed = world_finish(world);
    for (int i = 0; i < count; i++) {
        verdict.agreed &= machines[i]->status->stage == ONLINE_GATHERING;
        verdict.stalls += machines[i]->stalls;
    }
    uint64_t hash = 0;
    for (int i = 0; verdict.agreed && i < count; i++) {
        const Bout *bout = machines[i]->status->bout;
        hash = i == 0 ? hash_offline(&bout->match.setup, machines, count) : hash;
        verdict.agreed = match_hash(&bout->match) == hash;
        verdict.frames += bout->steps;
    }
    world_free(world);
    return verdict;
}
