#include "visits.h"

#include "base/numbers.h"
#include "base/words.h"
#include "store/replay_file.h"
#include "support/verifying.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_POLLS = 60000, PAUSE = 1000 /* microseconds */ };

static void open_folder(Visit *visit, const char *folder, WorkerMode threading)
{
    visit->now = 0;
    visit->saves = saves_open(folder, &visit->rulebook, threading, &visit->profile, &visit->report);
}

void visit_open(Visit *visit, const char *folder, WorkerMode threading)
{
    load_rulebook(&visit->rulebook);
    open_folder(visit, folder, threading);
}

void visit_again(Visit *visit)
{
    open_folder(visit, ".", WORKER_INLINE);
}

SaveStatus visit_status(Visit *visit)
{
    return saves_status(visit->saves, &visit->problem);
}

bool visit_poll(Visit *visit, bool may_replace)
{
    return saves_poll(visit->saves, ++visit->now, may_replace, &visit->profile, &visit->report);
}

void visit_await(Visit *visit, SaveStatus status)
{
    for (int polls = 0; polls < MOST_POLLS && visit_status(visit) != status; polls++) {
        visit_poll(visit, false);
        sleep_microseconds(PAUSE);
    }
    assert_int_equal(visit_status(visit), status);
}

void visit_earn(Visit *visit, int money)
{
    visit->profile.arcade.money = money;
    saves_store(visit->saves, &visit->profile);
}

bool visit_close(Visit *visit)
{
    bool written = saves_flush(visit->saves, &visit->problem);
    saves_close(visit->saves);
    profile_free(&visit->profile);
    return written;
}

void visit_leave(Visit *visit)
{
    saves_store(visit->saves, &visit->profile);
    if (!visit_close(visit)) {
        fail_msg("%s", visit->problem.text);
    }
}

void save_money(int money)
{
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    visit.profile.arcade.money = money;
    visit_leave(&visit);
}

static void play_and_suspend(Profile *profile, Setup setup)
{
    Recording recording;
    Kitchen kitchen;
    record_game(&recording, &kitchen, &setup, UINT64_MAX, 900);
    profile_suspend(profile, &recording, 5, (Pace){.speed = 80});
    recording_free(&recording);
    ScoreTable *table = &profile->tables[setup.mode];
    for (int points = 500; points > 300; points -= 100) {
        Score score = {"Al",   "2027-01-31", kitchen_hash(&kitchen) + points,
                       points, .wave = 2,    .night = setup.night};
        score_table_enter(table, &score);
    }
}

Profile full_profile(const Rulebook *rulebook)
{
    Profile profile = profile_starting(rulebook);
    snprintf(profile.name, sizeof profile.name, "Zoë %%n \"Ω\"");
    profile.settings.of[SETTING_SPEED] = 70;
    profile.settings.of[SETTING_MUSIC] = 0;
    profile.settings.keys[10] = 41;
    profile.settings.buttons[3] = 7;
    profile_begin_story(&profile, rulebook, DIFFICULTY_HARD);
    profile.story.nights[0] = (NightRecord){.stars = 3, .best_take = 120, .gift_given = true};
    profile.story.furthest = 4;
    profile.story.wallet.spare_shells = 2;
    profile.arcade.money = MAX_MONEY;
    for (int i = 0; i < rulebook->shop.count; i++) {
        shop_take(&rulebook->shop.items[i], &profile.arcade, &rulebook->tuning, ANY_NIGHT);
    }
    play_and_suspend(&profile, rulebook_arcade(rulebook, &profile.arcade.gear));
    play_and_suspend(&profile, rulebook_night(rulebook, 2, 0, &profile.arcade.gear));
    records_enter_puzzle(&profile.records, "first", 2);
    records_enter_day(&profile.records, (DayRecord){.day = 100, .points = 9});
    records_enter_day(&profile.records, (DayRecord){.day = 101, .points = 7});
    profile.career.of[STAT_COUNT - 1] = 12;
    return profile;
}

void save_full_profile(void)
{
    Visit visit;
    remove(PROFILE_NAME);
    remove(BACKUP_NAME);
    visit_open(&visit, ".", WORKER_INLINE);
    profile_free(&visit.profile);
    visit.profile = full_profile(&visit.rulebook);
    visit_leave(&visit);
}

json_t *json_in(const char *path)
{
    json_error_t error;
    char *text = scratch_read(path);
    json_t *json = json_loads(text, 0, &error);
    free(text);
    if (json == NULL) {
        fail_msg("%s: %s", path, error.text);
    }
    return json;
}

json_t *json_at(json_t *json, const char *place)
{
    char *steps = strdup(place);
    char *rest = NULL;
    for (char *step = strtok_r(steps, ".", &rest); step != NULL;
         step = strtok_r(NULL, ".", &rest)) {
        int index = 0;
        json = json_is_array(json) && word_to_int(step, 0, INT_MAX, &index)
                   ? json_array_get(json, index)
                   : json_object_get(json, step);
    }
    free(steps);
    return json;
}

void assert_file_has(const char *path, const char *place, const char *value)
{
    json_t *json = json_in(path);
    json_t *wanted = scratch_json(value);
    json_t *found = json_at(json, place);
    if (!json_equal(found, wanted)) {
        fail_msg("%s: %s is %s, not %s", path, place,
                 found != NULL ? json_dumps(found, JSON_ENCODE_ANY) : "missing", value);
    }
    json_decref(wanted);
    json_decref(json);
}

int money_in(const char *path)
{
    json_t *json = json_in(path);
    int money = (int)json_integer_value(json_at(json, "arcade.money"));
    json_decref(json);
    return money;
}

void assert_replays(const char *path, uint64_t seed)
{
    ReplayFile recording;
    Kitchen kitchen;
    Problem problem;
    if (!replay_file_load(&recording, path, &problem) ||
        !recording_verify(&recording.game, &kitchen, &problem)) {
        fail_msg("%s", problem.text);
    }
    assert_int_equal(recording.game.seed, seed);
    replay_file_free(&recording);
}

Recording short_game(const Rulebook *rulebook, uint64_t seed)
{
    Recording recording;
    Kitchen kitchen;
    Setup setup = rulebook_truck(rulebook);
    record_game(&recording, &kitchen, &setup, seed, 20 * TICKS_PER_SECOND);
    return recording;
}
