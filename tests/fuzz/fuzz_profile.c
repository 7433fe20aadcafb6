/* A profile that loads can be shopped with and played on, and is still good when saved again. */
#include "fuzz.h"
#include "profile/profile_file.h"
#include "profile/profile_schema.h"
#include "schema/document.h"

static const char PATH[] = "profile.json";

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
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        score_table_enter(&profile->tables[mode], &(Score){.points = 500, .wave = 1});
    }
    Score night = {.hash = 1,
                   .points = 700,
                   .night = content_ref("seconds", 2),
                   .pace = {.speed = 80, .by_turns = true},
                   .build = {{"ladle", "gone"}, 2}};
    score_table_enter(&profile->tables[SINGLE_NIGHTS], &night);
    if (profile->has_story && night_bests_enter(&profile->bests, &night)) {
        profile_rank_story(profile, &night);
    }
    if (profile->has_story) {
        story_claim_gifts(&profile->story, rulebook);
    }
    records_enter_hinted_puzzle(&profile->records, "second", 3);
    records_enter_puzzle(&profile->records, "first", 2);
    records_enter_day(&profile->records,
                      (DayRecord){.day = 20000, .points = 500, .by_turns = true});
    records_enter_day(&profile->records,
                      (DayRecord){.day = records_streak(&profile->records, 20000)});
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        if (profile->suspended[mode].present) {
            fuzz_play(&profile->suspended[mode].recording);
        }
    }
}

static void read_bytes(ProfileFile *file, const char *bytes, size_t size)
{
    fuzz_write_file(PATH, bytes, size);
    profile_file_read(file, PATH, fuzz_rulebook());
}

/* Whatever was wrong has been mended or reported, so the next launch has nothing to say. */
static void save_and_load(const Profile *profile)
{
    Problem problem;
    Bytes text;
    json_t *json = profile_to_json(profile, fuzz_rulebook());
    fuzz_require(document_spell(json, PATH, PROFILE_FILE_LIMIT, &text, &problem), &problem);
    ProfileFile again;
    read_bytes(&again, text.data, text.size);
    fuzz_require(again.report.cause_count == 0, &again.report.causes[0]);
    profile_file_free(&again);
    bytes_free(&text);
    json_decref(json);
}

bool fuzz_read(const char *bytes, size_t size, Problem *problem)
{
    ProfileFile file;
    read_bytes(&file, bytes, size);
    if (file.finding == FOUND_PROFILE) {
        carry_on(&file.profile, fuzz_rulebook());
        save_and_load(&file.profile);
    }
    *problem = file.report.causes[0];
    profile_file_free(&file);
    return file.report.cause_count == 0;
}

void fuzz_seeds(Sow *sow, void *context)
{
    const Rulebook *rulebook = fuzz_rulebook();
    Profile profile = profile_starting(rulebook);
    fuzz_sow_json(profile_to_json(&profile, rulebook), sow, context);
    profile.has_story = true;
    profile.story = story_starting(rulebook, DIFFICULTY_HARD);
    profile.story.nights[0] = (NightRecord){.stars = 2, .best_take = 120};
    profile.story.nights[NIGHTS_PER_WEEK - 1].stars = 1;
    carry_on(&profile, rulebook);
    fuzz_sow_json(profile_to_json(&profile, rulebook), sow, context);
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        Recording recording = fuzz_game((Mode)mode);
        profile_suspend(&profile, &recording, 10, (Pace){.speed = 100});
        profile.suspended[mode].hinted = mode == MODE_PUZZLE;
        fuzz_sow_json(profile_to_json(&profile, rulebook), sow, context);
        profile_drop_suspended(&profile, (Mode)mode);
        recording_free(&recording);
    }
    profile.tables[MODE_STORY] = profile.tables[SINGLE_NIGHTS];
    profile.story.nights[1] = profile.story.nights[0];
    json_t *first_version = profile_to_json(&profile, rulebook);
    json_object_set_new(first_version, "version", json_integer(1));
    fuzz_sow_json(first_version, sow, context);
    profile_free(&profile);
}
