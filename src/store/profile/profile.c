#include "store/profile.h"

#include "base/numbers.h"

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

void profile_begin_story(Profile *profile, const Rulebook *rulebook, Difficulty difficulty)
{
    profile->story = story_starting(rulebook, difficulty);
    profile->has_story = true;
}

bool profile_suspend(Profile *profile, const Recording *recording, int banked, int speed)
{
    if (recording->ticks > LONGEST_RECORDING) {
        return false;
    }
    /* Copied first, since `recording` may be the one that it replaces. */
    Suspended game = {true, recording_copy(recording), banked, speed};
    Mode mode = recording->setup.mode;
    profile_drop_suspended(profile, mode);
    profile->suspended[mode] = game;
    return true;
}

void profile_drop_suspended(Profile *profile, Mode mode)
{
    recording_free(&profile->suspended[mode].recording);
    profile->suspended[mode] = (Suspended){0};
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
