#include "store/profile.h"

#include "base/numbers.h"

#include <time.h>

Profile profile_starting(const Rulebook *rulebook)
{
    return (Profile){.settings = settings_default(), .arcade = wallet_starting(&rulebook->tuning)};
}

void profile_free(Profile *profile)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        profile_drop_suspended(profile, (Mode)mode);
    }
}

Profile profile_copy(const Profile *profile)
{
    Profile copy = *profile;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        copy.suspended[mode].recording = recording_copy(&profile->suspended[mode].recording);
    }
    return copy;
}

void profile_suspend(Profile *profile, const Recording *recording, int banked, int speed)
{
    /* Copied first, since `recording` may be the one that it replaces. */
    Suspended game = {true, recording_copy(recording), banked, speed};
    Mode mode = recording->setup.mode;
    profile_drop_suspended(profile, mode);
    profile->suspended[mode] = game;
}

void profile_drop_suspended(Profile *profile, Mode mode)
{
    recording_free(&profile->suspended[mode].recording);
    profile->suspended[mode] = (Suspended){0};
}

Score score_of(const Kitchen *kitchen, int speed)
{
    Score score = {
        .hash = kitchen_hash(kitchen),
        .points = kitchen_points(kitchen),
        .ticks = kitchen->tick,
        .fed = kitchen->tally.fed,
        .shot = kitchen->tally.shot,
        .money = kitchen->tally.money,
        .stage =
            kitchen->setup.mode == MODE_STORY ? kitchen->setup.night.number : kitchen->door.wave,
        .speed = speed,
    };
    const struct tm *today = localtime(&(time_t){time(NULL)});
    if (today == NULL || strftime(score.date, sizeof score.date, "%Y-%m-%d", today) == 0) {
        score.date[0] = '\0';
    }
    return score;
}

int score_table_enter(ScoreTable *table, const Score *score)
{
    int place = 0;
    while (place < table->count && table->scores[place].points >= score->points) {
        place++;
    }
    if (score->points <= 0 || place == SCORES_KEPT) {
        return -1;
    }
    table->count = min_int(table->count + 1, SCORES_KEPT);
    for (int i = table->count - 1; i > place; i--) {
        table->scores[i] = table->scores[i - 1];
    }
    table->scores[place] = *score;
    return place;
}
