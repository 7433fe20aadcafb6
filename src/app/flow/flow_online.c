/* The way to an online room: where it is, and who goes. flow_room.c has the stay. */
#include "app_state.h"
#include "flow.h"
#include "scenes/lobby.h"

/* The form has checked the address and the code, wherever they are needed. */
static void address_request(OnlineRequest *request, const CookoffChoices *choices)
{
    if (request->approach == APPROACH_HOST) {
        request->address.port = choices->port > 0 ? choices->port : DEFAULT_PORT;
        return;
    }
    address_read(choices->address, &request->address);
    if (request->approach == APPROACH_JOIN) {
        room_code_read(choices->code, request->code);
    }
}

static void set_out(App *app)
{
    Lineup *lineup = &app->contest.lineup;
    Setup kitchen = rulebook_cookoff(&app->content.rulebook);
    OnlineRequest request = {.approach = app->contest.stay.request.approach,
                             .chef_count = lineup_close_up(lineup)};
    address_request(&request, &app->session.profile.cookoff);
    for (int chef = 0; chef < request.chef_count; chef++) {
        const Place *place = &lineup->places[chef];
        request.chefs[chef] = (LocalChef){place->entrant, .is_bot = place->sitter == SITTER_BOT};
        if (request.chefs[chef].is_bot) {
            request.chefs[chef].bot = place_bot(place, 0);
        }
    }
    app->contest.stay = (Stay){.request = request};
    request.kitchen = &kitchen;
    if (app->launch.only_address != NULL) {
        request.address = *app->launch.only_address;
    }
    app->contest.stay.online = online_open(&request);
    flow_room(app);
}

static void on_party(App *app, Report report)
{
    if (report.what == LOBBY_START) {
        saving_store(app);
        set_out(app);
    } else {
        flow_online(app);
    }
}

static void on_form(App *app, Report report)
{
    static const char *const labels[] = {[APPROACH_JOIN] = "lobby.go_join",
                                         [APPROACH_OPEN] = "lobby.go_open",
                                         [APPROACH_HOST] = "lobby.go_host"};
    Lineup *lineup = &app->contest.lineup;
    app->contest.stay.request.approach = (Approach)report.value;
    lineup_close_up(lineup);
    lineup_set_ready(lineup, false);
    lineup->size = MAX_PARTY;
    stack_go(&app->stack, party_scene(&app->frontend, &app->session, lineup, labels[report.value]),
             (Route){.handle = on_party});
}

void flow_online(App *app)
{
    Scene *form = online_scene(&app->frontend, &app->session.profile.cookoff,
                               app->contest.stay.request.approach);
    stack_go(&app->stack, form, (Route){.then = {flow_cookoff}, .handle = on_form});
}
