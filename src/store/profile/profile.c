#include "store/profile.h"

#include "base/numbers.h"
#include "profile_schema.h"
#include "schema/salvage.h"

#include <string.h>

Profile profile_starting(const Rulebook *rulebook)
{
    return (Profile){.settings = settings_default(), .arcade = wallet_starting(&rulebook->tuning)};
}

void profile_free(Profile *profile)
{
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        recording_free(&profile->suspended[mode].recording);
        profile->suspended[mode] = (Suspended){0};
    }
    records_free(&profile->records);
    json_decref(profile->carried);
    profile->carried = NULL;
}

Profile profile_copy(const Profile *profile)
{
    Profile copy = *profile;
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        copy.suspended[mode].recording = recording_copy(&profile->suspended[mode].recording);
    }
    copy.records = records_copy(&profile->records);
    copy.carried = json_deep_copy(profile->carried); /* a copy may go to another thread */
    return copy;
}

static void stop_carrying(Profile *profile, const char *outer, const char *inner)
{
    json_t *rest = carried_without(profile->carried, outer, inner);
    json_decref(profile->carried);
    profile->carried = rest;
}

void profile_begin_story(Profile *profile, const Rulebook *rulebook, Difficulty difficulty)
{
    profile->story = story_starting(rulebook, difficulty);
    profile->has_story = true;
    profile->bests.count = 0;
    for (int i = 0; i < SCORES_KEPT; i++) {
        profile->tables[MODE_STORY].scores[i].ongoing = false;
    }
    stop_carrying(profile, "story", NULL);
}

bool profile_suspend(Profile *profile, const Recording *recording, int banked, Pace pace)
{
    if (recording->track.ticks > LONGEST_RECORDING) {
        return false;
    }
    /* Copied first, since `recording` may be the one that it replaces. */
    Suspended game = {
        .present = true, .recording = recording_copy(recording), .banked = banked, .pace = pace};
    Mode mode = recording->setup.mode;
    Suspended *place = &profile->suspended[mode];
    /* A game that couldn't be read lives on in the copy that was set aside. */
    if (!place->present) {
        stop_carrying(profile, "suspended", SOLO_MODE_NAMES[mode]);
    }
    recording_free(&place->recording);
    *place = game;
    return true;
}

void profile_drop_suspended(Profile *profile, Mode mode)
{
    if (profile->suspended[mode].present) {
        stop_carrying(profile, "suspended", SOLO_MODE_NAMES[mode]);
    }
    recording_free(&profile->suspended[mode].recording);
    profile->suspended[mode] = (Suspended){0};
}

int profile_costumes(const Profile *profile, GearSlot slot)
{
    return 1 | profile->arcade.owned[slot] |
           (profile->has_story ? profile->story.wallet.owned[slot] : 0);
}

/* All of a profile that is earned, but for its unfinished games. */
static json_t *progress_of(const Profile *profile, const Rulebook *rulebook)
{
    /* These are counted again from the rest at each launch, which is no progress. */
    static const Stat derived[] = {STAT_NIGHTS, STAT_STARS, STAT_PUZZLES, STAT_PARS};
    static const char *const unearned[] = {"settings", "keys",    "buttons",
                                           "language", "cookoff", "reported"};
    Profile borrowed = *profile;
    memset(borrowed.suspended, 0, sizeof borrowed.suspended);
    for (int i = 0; i < COUNT_OF(derived); i++) {
        borrowed.career.of[derived[i]] = 0;
    }
    json_t *json = profile_to_json(&borrowed, rulebook);
    for (int i = 0; i < COUNT_OF(unearned); i++) {
        json_object_del(json, unearned[i]);
    }
    return json;
}

static bool same_game(const Suspended *a, const Suspended *b)
{
    return a->present == b->present && a->banked == b->banked && a->hinted == b->hinted &&
           a->recording.track.ticks == b->recording.track.ticks &&
           a->recording.final_hash == b->recording.final_hash;
}

bool profile_same_progress(const Profile *a, const Profile *b, const Rulebook *rulebook)
{
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        if (!same_game(&a->suspended[mode], &b->suspended[mode])) {
            return false;
        }
    }
    json_t *of_a = progress_of(a, rulebook);
    json_t *of_b = progress_of(b, rulebook);
    bool same = json_equal(of_a, of_b);
    json_decref(of_a);
    json_decref(of_b);
    return same;
}
