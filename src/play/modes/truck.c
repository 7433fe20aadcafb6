#include "play/mode_play.h"

static Setup setup(const GameRequest *request, const Content *content, Profile *profile)
{
    (void)request, (void)profile;
    return rulebook_truck(&content->rulebook);
}

static bool finish(Game *game, GameResult *result)
{
    (void)result;
    if (game->profile != NULL) {
        career_add(&game->profile->career, STAT_TRUCK_SHIFTS, game->kitchen.outcome == OUTCOME_WON);
    }
    return true;
}

const ModePlay TRUCK_PLAY = {.setup = setup, .ranked = true, .finish = finish};
