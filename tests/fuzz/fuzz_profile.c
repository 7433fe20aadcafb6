/* A profile that loads can be shopped with and played on, and is still good when saved again. */
#include "fuzz.h"
#include "store/profile/profile_schema.h"
#include "store/schema/document.h"

static void go_shopping(Wallet *wallet, const Rulebook *rulebook)
{
    wallet_earn(wallet, 1000);
    for (int i = 0; i < rulebook->shop.count; i++) {
        shop_take(&rulebook->shop.items[i], wallet, &rulebook->tuning, ANY_NIGHT);
    }
    Problem problem;
    Setup setup = rulebook_arcade(rulebook, &wallet->gear);
    fuzz_require(setup_check(&setup, &problem), &problem);
}

static void carry_on(Profile *profile, const Rulebook *rulebook)
{
    go_shopping(&profile->arcade, rulebook);
    if (profile->has_story) {
        go_shopping(&profile->story.wallet, rulebook);
    }
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        score_table_enter(&profile->tables[mode], &(Score){.points = 500, .wave = 1});
    }
    records_enter_puzzle(&profile->records, "first", 2);
    records_enter_day(&profile->records, (DayRecord){.day = 20000, .points = 500});
    records_enter_day(&profile->records,
                      (DayRecord){.day = records_streak(&profile->records, 20000)});
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (profile->suspended[mode].present) {
            fuzz_play(&profile->suspended[mode].recording);
        }
    }
}

bool fuzz_read(const char *bytes, size_t size, Problem *problem)
{
    const Rulebook *rulebook = fuzz_rulebook();
    fuzz_write_file("profile.json", bytes, size);
    json_t *json = document_load("profile.json", PROFILE_FILE_LIMIT, problem);
    if (json == NULL) {
        return false;
    }
    Profile profile;
    Verdict verdict = profile_from_json(&profile, json, rulebook, problem);
    json_decref(json);
    if (verdict <= VERDICT_GAME_DROPPED) {
        carry_on(&profile, rulebook);
        json = profile_to_json(&profile, rulebook);
        profile_free(&profile);
        Problem again;
        fuzz_require(profile_from_json(&profile, json, rulebook, &again) == VERDICT_GOOD, &again);
        json_decref(json);
    }
    profile_free(&profile);
    return verdict == VERDICT_GOOD;
}

void fuzz_seeds(Sow *sow, void *context)
{
    const Rulebook *rulebook = fuzz_rulebook();
    Profile profile = profile_starting(rulebook);
    fuzz_sow_json(profile_to_json(&profile, rulebook), sow, context);
    profile.has_story = true;
    profile.story = story_starting(rulebook, DIFFICULTY_HARD);
    profile.story.nights[0] = (NightRecord){.stars = 2, .best_take = 120};
    carry_on(&profile, rulebook);
    fuzz_sow_json(profile_to_json(&profile, rulebook), sow, context);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        Recording recording = fuzz_game((Mode)mode);
        profile_suspend(&profile, &recording, 10, 100);
        fuzz_sow_json(profile_to_json(&profile, rulebook), sow, context);
        profile_drop_suspended(&profile, (Mode)mode);
        recording_free(&recording);
    }
}
