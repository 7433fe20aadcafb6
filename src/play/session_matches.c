/* What a visit keeps of its Cook-offs. */
#include "play/session.h"

/* Being left alone in the kitchen wins a match, but no trophy. */
static bool player_has_won(const Bout *bout)
{
    int winner = bout->foul == FOUL_NONE ? match_winner(&bout->match) : NO_SEAT;
    return winner != NO_SEAT && bout->cooks[winner] == COOK_PLAYER &&
           match_standings(&bout->match)->wins[winner] == ROUNDS_TO_WIN;
}

static void beat_rival(Profile *profile, int boss)
{
    int count = 0;
    profile->beaten[boss] = 1;
    for (int type = 0; type < MAX_ZOMBIE_TYPES; type++) {
        count += profile->beaten[type];
    }
    career_reach(&profile->career, STAT_RIVALS, count);
}

bool session_finish_match(Session *session, Bout *bout, int rung, bool fouled)
{
    Profile *profile = &session->profile;
    const MatchRecording *recording = &bout->recording;
    bout_seal(bout);
    match_recording_free(&session->last_match);
    session->last_match = match_recording_copy(recording);
    bool won = !fouled && player_has_won(bout);
    if (won) {
        career_add(&profile->career, STAT_MATCHES_WON, 1);
    }
    if (won && rung > 0) {
        beat_rival(profile, session->content->rivals[rung - 1].boss);
    }
    if (session->saves == NULL) {
        return won;
    }
    saves_store_match(session->saves, recording, LAST_GAME);
    if (fouled) {
        profile->cookoff.foul = recording->final_hash;
        saves_store_match(session->saves, recording, recording->final_hash);
    }
    session_save(session, NULL);
    return won;
}
