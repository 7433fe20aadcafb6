#include "play/mode_play.h"

static int count(const Content *content)
{
    return content->rulebook.night_count;
}

static int find(const Content *content, const char *id)
{
    return rulebook_find_night(&content->rulebook, id);
}

static const ContentRef *named_in(const Setup *setup)
{
    return &setup->night;
}

static int next(const Content *content, const Profile *profile)
{
    return story_open_night(&profile->story, &content->rulebook);
}

static const Levels NIGHTS = {count, find, named_in, next};

/* A night can be asked for, or left unfinished, with no story around it. */
static Story *story_of(Profile *profile, const Rulebook *rulebook)
{
    if (!profile->has_story) {
        profile_begin_story(profile, rulebook, DIFFICULTY_NORMAL);
    }
    return &profile->story;
}

static Setup setup(const GameRequest *request, const Content *content, Profile *profile)
{
    const Rulebook *rulebook = &content->rulebook;
    Story story = profile != NULL ? *story_of(profile, rulebook)
                                  : story_starting(rulebook, request->difficulty);
    return rulebook_night(rulebook, request->level, story.difficulty, &story.wallet.gear);
}

static Wallet *wallet(Profile *profile)
{
    return &profile->story.wallet;
}

static bool teaches(const Game *game)
{
    return game->kitchen.setup.night.number == 1 && game->kitchen.tally.fed == 0;
}

static bool ever_fired(const Recording *recording)
{
    for (int i = 0; i < recording->track.command_count; i++) {
        if (recording->track.commands[i].command.type == COMMAND_FIRE) {
            return true;
        }
    }
    return false;
}

static bool finish(Game *game, GameResult *result)
{
    const Kitchen *kitchen = &game->kitchen;
    if (kitchen->outcome != OUTCOME_WON) {
        return false;
    }
    if (game->profile == NULL) {
        result->payout = story_payout(kitchen, 0);
        return true;
    }
    Story *story = story_of(game->profile, &game->content->rulebook);
    result->payout = story_enter_win(story, &game->content->rulebook, kitchen);
    if (kitchen->setup.shift.boss != NO_TYPE) {
        career_add(&game->profile->career, STAT_PEACEFUL_BOSSES, !ever_fired(&game->recording));
        career_add(&game->profile->career, STAT_HARD_BOSSES, story->difficulty == DIFFICULTY_HARD);
    }
    return true;
}

static void enter_score(Profile *profile, const Score *score, GameResult *result)
{
    const Score *before = night_bests_find(&profile->bests, score->night.id);
    uint64_t beaten = before != NULL ? before->hash : 0;
    result->new_best = night_bests_enter(&profile->bests, score);
    if (result->new_best) {
        result->ousted = beaten;
        result->rank = profile_rank_story(profile, score);
    }
}

static void take_stock(Profile *profile, const Content *content)
{
    if (!profile->has_story) {
        return;
    }
    int stars = 0;
    for (int night = 0; night < content->rulebook.night_count; night++) {
        stars += profile->story.nights[night].stars;
    }
    career_reach(&profile->career, STAT_NIGHTS, story_nights_won(&profile->story));
    career_reach(&profile->career, STAT_STARS, stars);
}

const ModePlay STORY_PLAY = {
    .setup = setup,
    .levels = &NIGHTS,
    .has_difficulty = true,
    .ranked = true,
    .wallet = wallet,
    .teaches = teaches,
    .finish = finish,
    .enter_score = enter_score,
    .take_stock = take_stock,
};
