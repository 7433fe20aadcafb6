/* A room's match, from its start to its verdict. */
#include "room_state.h"

#include <inttypes.h>

bool room_can_start(const Room *room)
{
    bool can = room->plan.players > 0 ? chefs_before(room, room->member_count) == room->plan.players
                                      : room->member_count > 1;
    for (int i = 0; i < room->member_count; i++) {
        can &= room->members[i].ready && !room->members[i].away;
    }
    return can;
}

void room_start_match(Room *room)
{
    Start *start = &room->start;
    int everyone = seat_run(0, chefs_before(room, room->member_count));
    *start = (Start){.match = start->match + 1, .seed = random_next(&room->random)};
    for (int i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        int his = seat_run(start->seat_count, member->chef_count);
        member->exchange = (Exchange){.told = everyone & ~his, .heard = his};
        member->first_seat = start->seat_count;
        member->has_started = false;
        member->next_beat = room->time; /* everyone hears at once */
        for (int chef = 0; chef < member->chef_count; chef++) {
            start->entrants[start->seat_count++] = member->chefs[chef].entrant;
        }
    }
    MatchSetup setup = start_setup(start, room->plan.kitchen);
    bout_free(room->bout);
    room->bout = bout_new(&setup);
    room->referee = (Referee){0};
    room->playing = true;
    room_terms_changed(room);
    room_note(room, "a match of %d began", start->seat_count);
}

static void end_match(Room *room)
{
    const Bout *bout = room->bout;
    room->playing = false;
    room->idle = 0;
    if (bout->foul == FOUL_NONE) {
        room_note(room, "the match ended: winner %d, hash %016" PRIx64, match_winner(&bout->match),
                  match_hash(&bout->match));
        return;
    }
    Problem problem;
    bout_explain_foul(bout, &problem);
    room_note(room, "%s", problem.text);
    room_dismiss_everyone(room, (Farewell){foul_ending(bout->foul), bout->foul_seat});
}

int room_run_match(Room *room, int elapsed)
{
    bout_catch_up(room->bout, LONGEST_MATCH, NULL);
    if (bout_is_over(room->bout)) {
        end_match(room);
        return 0;
    }
    return referee_advance(&room->referee, room->bout, elapsed);
}

bool room_hear_tracks(Room *room, Member *member, const Tracks *tracks)
{
    if (!was_in_match(member) || tracks->match != room->start.match) {
        return true;
    }
    member->has_started = true;
    return exchange_hear(&member->exchange, room->bout, tracks,
                         referee_last_tick(&room->referee, room->bout) * room->plan.speed);
}

void room_forfeit(Room *room, const Member *member)
{
    for (int seat = 0; room->playing && seat < room->start.seat_count; seat++) {
        if (has_seat(member->exchange.heard, seat) &&
            !match_seat_is_done(&room->bout->match, seat)) {
            room_note(room, "seat %d forfeits", seat);
            bout_resign(room->bout, seat);
        }
    }
}
