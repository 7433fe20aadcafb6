#include "play/session.h"

#include "play/mode_play.h"

#include <string.h>

void session_start(Session *session, const Content *content, Random seeds)
{
    *session = (Session){
        .content = content, .profile = profile_starting(&content->rulebook), .seeds = seeds};
    session->peeked = session->profile.settings;
}

void session_close(Session *session)
{
    if (session->saves != NULL) {
        saves_close(session->saves);
    }
    profile_free(&session->profile);
    recording_free(&session->last_game);
    match_recording_free(&session->last_match);
}

void session_peek_settings(Session *session, const char *folder)
{
    session->peeked = saves_peek_settings(folder, &session->content->rulebook);
    session->profile.settings = session->peeked;
}

bool session_has_new_settings(const Session *session)
{
    return memcmp(&session->profile.settings, &session->peeked, sizeof session->peeked) != 0;
}

/* A profile from an earlier version, or one that was edited, may not add up. */
static void take_stock(Session *session)
{
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        if (mode_play((Mode)mode)->take_stock != NULL) {
            mode_play((Mode)mode)->take_stock(&session->profile, session->content);
        }
    }
}

void session_open(Session *session, const char *folder, WorkerMode mode, LoadReport *report)
{
    Settings in_use = session->profile.settings;
    profile_free(&session->profile);
    session->saves =
        saves_open(folder, &session->content->rulebook, mode, &session->profile, report);
    settings_apply_changes(&session->profile.settings, &session->peeked, &in_use);
    take_stock(session);
}

bool session_poll(Session *session, double now, bool may_replace, LoadReport *report)
{
    bool replaced = saves_poll(session->saves, now, may_replace, &session->profile, report);
    if (replaced) {
        take_stock(session);
    }
    return replaced;
}

bool session_resolve(Session *session, bool keep_mine, LoadReport *report)
{
    bool replaced = saves_resolve(session->saves, keep_mine, &session->profile, report);
    take_stock(session);
    return replaced;
}

void session_import(Session *session, Profile other, char kept[KEPT_NAME_SIZE])
{
    const int *mine = session->profile.settings.of;
    other.settings.of[SETTING_FULLSCREEN] = mine[SETTING_FULLSCREEN];
    other.settings.of[SETTING_WINDOW_WIDTH] = mine[SETTING_WINDOW_WIDTH];
    other.settings.of[SETTING_WINDOW_HEIGHT] = mine[SETTING_WINDOW_HEIGHT];
    saves_replace(session->saves, &session->profile, other, kept);
    session_forget_hint(session);
    take_stock(session);
}

SaveStatus session_status(const Session *session, Problem *cause)
{
    return session->saves != NULL ? saves_status(session->saves, cause) : SAVES_KEEPING;
}

bool session_flush(Session *session, Problem *problem)
{
    return session->saves == NULL || saves_flush(session->saves, problem);
}

/* Beginning a puzzle again doesn't make the player forget its hints. */
static void remember_hint(Session *session, const Game *game)
{
    if (game->request.mode == MODE_PUZZLE) {
        session->hinted_puzzle = game->hinted ? game->request.level : 0;
    }
}

void session_forget_hint(Session *session)
{
    session->hinted_puzzle = 0;
}

void session_save(Session *session, Game *game)
{
    if (game != NULL) {
        remember_hint(session, game);
        game_suspend(game);
    }
    if (session->saves != NULL) {
        saves_store(session->saves, &session->profile);
    }
}

void session_autosave(Session *session, Game *game)
{
    game_suspend(game);
    if (session->saves != NULL) {
        saves_autosave(session->saves, &session->profile);
    }
}

/* The profile without it must have been stored. */
static void release_replay(Session *session, uint64_t hash)
{
    if (session->saves != NULL && hash != LAST_GAME &&
        !profile_names_replay(&session->profile, hash)) {
        saves_drop_replay(session->saves, hash);
    }
}

void session_begin_story(Session *session, Difficulty difficulty)
{
    const NightBests old = session->profile.bests;
    profile_begin_story(&session->profile, &session->content->rulebook, difficulty);
    profile_drop_suspended(&session->profile, MODE_STORY);
    session_save(session, NULL);
    for (int i = 0; i < old.count; i++) {
        release_replay(session, old.scores[i].hash);
    }
}

Game *session_begin(Session *session, GameRequest request, int today)
{
    Occasion occasion = {.luck = request.seeded ? 0 : random_next(&session->seeds), .today = today};
    Game *game = game_new(request, occasion, session->content, &session->profile);
    game->hinted = request.mode == MODE_PUZZLE && session->hinted_puzzle > 0 &&
                   session->hinted_puzzle == game->request.level;
    remember_hint(session, game);
    return game;
}

Game *session_resume(Session *session, Mode mode, Mishap *mishap)
{
    Recording as_left = recording_copy(&session->profile.suspended[mode].recording);
    *mishap = (Mishap){0};
    Game *game = game_resume(mode, session->content, &session->profile, &mishap->cause);
    if (mishap->cause.text[0] != '\0') {
        saves_keep_unfinished(session->saves, &as_left, mishap->kept);
        session_save(session, game);
    }
    if (game != NULL) {
        remember_hint(session, game);
    }
    recording_free(&as_left);
    return game;
}

static void keep_replays(Session *session, const Recording *recording, const GameResult *result)
{
    saves_store_replay(session->saves, recording, LAST_GAME);
    if (profile_names_replay(&session->profile, recording->final_hash)) {
        saves_store_replay(session->saves, recording, recording->final_hash);
    }
    release_replay(session, result->ousted);
}

GameResult session_finish(Session *session, Game *game)
{
    remember_hint(session, game);
    GameResult result = game_finish(game);
    recording_free(&session->last_game);
    session->last_game = recording_copy(&game->recording);
    if (result.earned && session->saves != NULL) {
        session_save(session, NULL);
        keep_replays(session, &game->recording, &result);
    }
    return result;
}
