#include "app_state.h"
#include "flow.h"
#include "play/mode_play.h"
#include "scenes/shop.h"

static void on_sale(App *app, Report report)
{
    (void)report;
    Game *game = stack_game(&app->stack);
    if (game != NULL) {
        game_equip(game);
    }
    saving_store(app);
}

static Scene *make_shop(App *app, const char *sign)
{
    const ModePlay *mode = mode_play(app->request.mode);
    Profile *profile = &app->session.profile;
    int night = mode->levels != NULL ? mode->levels->next(&app->content, profile) : ANY_NIGHT;
    return shop_scene(&app->frontend, &app->content.rulebook, mode->wallet(profile), night, sign);
}

void flow_shop_then(App *app, const char *sign, Next *then)
{
    stack_go(&app->stack, make_shop(app, sign), (Route){.then = {then}, .handle = on_sale});
}

void flow_shop_over(App *app)
{
    stack_push(&app->stack, make_shop(app, ""), (Route){.handle = on_sale});
}
