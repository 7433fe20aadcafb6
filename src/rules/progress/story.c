#include "rules/story.h"

#include "base/numbers.h"

Story story_starting(const Rulebook *rulebook, Difficulty difficulty)
{
    return (Story){.difficulty = difficulty, .wallet = wallet_starting(&rulebook->tuning)};
}

int story_nights_won(const Story *story)
{
    int won = MAX_NIGHTS;
    while (won > story->furthest && story->nights[won - 1].stars == 0) {
        won--;
    }
    return won;
}

int story_open_night(const Story *story, const Rulebook *rulebook)
{
    return min_int(story_nights_won(story) + 1, rulebook->night_count);
}

Payout story_payout(const Kitchen *kitchen, int best_take)
{
    const int *goals = kitchen->setup.stars;
    int money = min_int(kitchen->tally.money, MAX_MONEY);
    int stars = 1;
    while (stars < MAX_STARS && money >= goals[stars - 1]) {
        stars++;
    }
    return (Payout){
        .paid = max_int(money - best_take, 0),
        .stars = stars,
        .next_star = stars < MAX_STARS ? goals[stars - 1] : 0,
    };
}

static Present unwrap(Wallet *wallet, const Rulebook *rulebook, int night)
{
    const Gift *gift = &rulebook->nights[night - 1].gift;
    const Item *item = shop_find(&rulebook->shop, gift->item);
    Present present = {.night = night};
    for (int i = 0; i < gift->count; i++) {
        if (shop_give(item, wallet, &rulebook->tuning)) {
            present.count++;
        } else {
            present.money += shop_price(item, wallet);
        }
    }
    wallet_earn(wallet, present.money);
    return present;
}

Presents story_claim_gifts(Story *story, const Rulebook *rulebook)
{
    Presents presents = {0};
    for (int i = 0; i < rulebook->night_count; i++) {
        NightRecord *record = &story->nights[i];
        if (record->stars > 0 && !record->gift_given && rulebook->nights[i].gift.item[0] != '\0') {
            record->gift_given = true;
            presents.items[presents.count++] = unwrap(&story->wallet, rulebook, i + 1);
        }
    }
    return presents;
}

Payout story_enter_win(Story *story, const Rulebook *rulebook, const Kitchen *kitchen)
{
    const ContentRef *night = &kitchen->setup.night;
    int number = rulebook_find_night(rulebook, night->id);
    NightRecord *record = number > 0 ? &story->nights[number - 1] : &(NightRecord){0};
    Payout payout = story_payout(kitchen, record->best_take);
    story->furthest = clamp_int(number > 0 ? number : night->number, story->furthest, MAX_NIGHTS);
    record->stars = max_int(record->stars, payout.stars);
    record->best_take += payout.paid;
    wallet_earn(&story->wallet, payout.paid);
    wallet_keep_leftovers(&story->wallet, &kitchen->gear, &rulebook->tuning);
    wallet_load_spares(&story->wallet, &rulebook->tuning);
    payout.presents = story_claim_gifts(story, rulebook);
    return payout;
}
