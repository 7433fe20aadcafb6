#include "calendar.h"

#include "app_state.h"
#include "flow/flow.h"
#include "platform/host.h"

static int read_clock(const App *app)
{
    return app->launch.minute != NULL ? *app->launch.minute : host_minute();
}

int calendar_today(const App *app)
{
    return read_clock(app) / MINUTES_PER_DAY;
}

static bool tells_time(const Stack *stack)
{
    for (int i = 0; i < stack->count; i++) {
        if (stack->entries[i].scene->type->tells_time) {
            return true;
        }
    }
    return false;
}

bool calendar_tend(App *app)
{
    int before = app->frontend.minute;
    app->frontend.minute = read_clock(app);
    return flow_renew_briefing(app) || (app->frontend.minute != before && tells_time(&app->stack));
}
