#include "rules/story.h"

#include "base/numbers.h"

Story story_starting(const Rulebook *rulebook, Difficulty difficulty)
{
    return (Story){.difficulty = difficulty, .wallet = wallet_starting(&rulebook->tuning)};
}

int story_nights_won(const Story *story)
{
    int won = 0;
    while (won < MAX_NIGHTS && story->nights[won].stars > 0) {
        won++;
    }
    return won;
}

int story_open_night(const Story *story, const Rulebook *rulebook)
{
    return min_int(story_nights_won(story) + 1, rulebook->night_count);
}

Payout story_payout(const Night *night, int money, int best_take)
{
    int stars = 1;
    while (stars < MAX_STARS && money >= night->stars[stars - 1]) {
        stars++;
    }
    return (Payout){
        .paid = max_int(money - best_take, 0),
        .stars = stars,
        .next_star = stars < MAX_STARS ? night->stars[stars - 1] : 0,
    };
}

Payout story_enter_win(Story *story, const Rulebook *rulebook, const Kitchen *kitchen)
{
    int index = kitchen->setup.night - 1;
    NightRecord *record = &story->nights[index];
    Payout payout = story_payout(&rulebook->nights[index], kitchen->tally.money, record->best_take);
    record->stars = max_int(record->stars, payout.stars);
    record->best_take += payout.paid;
    wallet_earn(&story->wallet, payout.paid);
    wallet_keep_leftovers(&story->wallet, &kitchen->gear, &rulebook->tuning);
    return payout;
}
