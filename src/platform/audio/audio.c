/* The game only says what it wants to hear. A worker does all that is slow: opening the device,
 * decoding, and changing track. It never holds the lock while it calls SDL_mixer. SDL's audio
 * subsystem is the exception: SDL3, under sdl2-compat, has those started on the main thread only.
 */
#include "platform/audio.h"

#include "mix.h"
#include "platform/host.h"
#include "retry.h"
#include "system/system.h"

#include <SDL_mixer.h>
#include <stdio.h>
#include <string.h>

enum { TRACK_NAME_SIZE = 64, MOST_MISSING_TRACKS = 16 };

/* An inline worker starts no job later than this into an update. */
#define INLINE_SECONDS 0.004

typedef struct Track {
    char name[TRACK_NAME_SIZE]; /* empty for silence */
    bool loop;
} Track;

struct Audio {
    char assets[PATH_SIZE];
    Worker *worker;

    /* Under the lock. */
    Mix mix;
    SoundCache sounds;
    Track asked, playing;
    bool track_is_coming; /* the one asked for, so that there is silence meanwhile */
    bool started;         /* SDL's subsystem; only the main thread changes this */
    bool in_use;          /* the device is open, or the worker is opening or closing it */
    bool told_of_silence;
    bool lost;      /* the open device has gone, and must be closed before any other is tried */
    bool no_device; /* it would not open or was lost, and the next try is not yet due */
    Retry retry;
    Problem broken_asset; /* the first, or empty */

    /* The worker's own. */
    bool open;
    Mix_Music *music;
    Track missing[MOST_MISSING_TRACKS];
    int missing_count;
};

static void find(char path[PATH_SIZE], const Audio *audio, const char *folder, const char *name)
{
    snprintf(path, PATH_SIZE, "%s/%s/%s.ogg", audio->assets, folder, name);
}

static bool is_coming(const Audio *audio, const char *folder, const char *name)
{
    char path[PATH_SIZE];
    find(path, audio, folder, name);
    return system_file_is_coming(path);
}

static bool audible(const Audio *audio)
{
    Volumes volumes = audio->mix.volumes;
    return !audio->no_device && (volumes.music > 0 || volumes.effects > 0 || volumes.voices > 0);
}

static Track wanted_track(const Audio *audio)
{
    return audio->mix.volumes.music > 0 && !audio->track_is_coming ? audio->asked : (Track){0};
}

static bool track_is_stale(const Audio *audio)
{
    Track wanted = wanted_track(audio);
    return strcmp(wanted.name, audio->playing.name) != 0;
}

static void render(void *data, Uint8 *bytes, int size)
{
    Audio *audio = data;
    int16_t *stream = (int16_t *)bytes;
    worker_lock(audio->worker);
    bool stale = track_is_stale(audio);
    audio->mix.track.target = stale || audio->playing.name[0] == '\0' ? 0 : 1;
    for (int left = size / (int)(2 * sizeof *stream); left > 0; left -= MIX_FRAMES) {
        int frames = SDL_min(left, MIX_FRAMES);
        mix_render(&audio->mix, stream, frames);
        stream += 2 * frames;
    }
    if (stale && audio->mix.track.level == 0) {
        worker_wake(audio->worker);
    }
    worker_unlock(audio->worker);
}

static bool open_device(Audio *audio)
{
    if (Mix_OpenAudioDevice(MIX_RATE, AUDIO_S16SYS, 2, SYSTEM.audio_frames, NULL, 0) != 0) {
        return false;
    }
    Mix_SetPostMix(render, audio);
    return true;
}

static void stop_music(Audio *audio)
{
    if (audio->music != NULL) {
        Mix_FreeMusic(audio->music);
        audio->music = NULL;
    }
}

static void close_device(Audio *audio)
{
    stop_music(audio);
    Mix_CloseAudio();
    Mix_SetPostMix(NULL, NULL);
    Mix_Quit();
}

static void lose_device(Audio *audio)
{
    audio->no_device = true;
    retry_later(&audio->retry, host_seconds());
    mix_stop_sounds(&audio->mix);
}

/* Called on the thread that SDL has just refused. */
static void note_refusal(Audio *audio)
{
    if (!audio->told_of_silence) {
        SDL_Log("playing without sound for now: %s", SDL_GetError());
    }
    audio->told_of_silence = true;
    lose_device(audio);
}

/* With every volume at zero the device is closed, so that silence costs nothing. */
static void switch_device(Audio *audio)
{
    bool opening = !audio->open;
    audio->lost = false;
    audio->in_use = true;
    worker_unlock(audio->worker);
    if (!opening) {
        close_device(audio);
    }
    audio->open = opening && open_device(audio);
    worker_lock(audio->worker);
    audio->in_use = audio->open;
    if (audio->open) {
        audio->told_of_silence = false;
    } else if (opening) {
        note_refusal(audio);
    }
    audio->playing = (Track){0};
    audio->mix.track = (Glide){0};
}

/* SDL calls this on whichever thread has the news. */
static int watch_events(void *data, SDL_Event *event)
{
    Audio *audio = data;
    /* A device that was not open has no id. */
    bool lost = event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture &&
                event->adevice.which != 0;
    /* The player may have been away seeing to the sound. */
    bool back =
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (lost || back) {
        worker_lock(audio->worker);
        if (lost) {
            audio->lost = true;
            lose_device(audio);
            worker_wake(audio->worker);
        } else {
            audio->retry.at = fmin(audio->retry.at, host_seconds());
        }
        worker_unlock(audio->worker);
    }
    return 0;
}

/* SDL finds a sound server that has come or come back only if it starts afresh. */
static void retry_if_due(Audio *audio)
{
    worker_lock(audio->worker);
    bool due = audio->no_device && !audio->in_use && host_seconds() >= audio->retry.at;
    bool stop = due && audio->started;
    if (due) {
        audio->no_device = false;
        audio->started = false;
        if (!audio->asked.loop) {
            audio->asked = (Track){0}; /* its moment has passed */
        }
    }
    worker_unlock(audio->worker);
    if (stop) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

static void start_if_wanted(Audio *audio)
{
    worker_lock(audio->worker);
    if (audible(audio) && !audio->started) {
        worker_unlock(audio->worker);
        bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        worker_lock(audio->worker);
        audio->started = started;
        if (started) {
            worker_wake(audio->worker);
        } else {
            note_refusal(audio);
        }
    }
    worker_unlock(audio->worker);
}

/* Called outside the lock, straight after a file has failed to load. */
static void note_broken(Audio *audio, const char *path)
{
    Problem cause;
    problem_set(&cause, "can't play %s: %s", path, Mix_GetError());
    SDL_Log("%s", cause.text);
    worker_lock(audio->worker);
    if (audio->broken_asset.text[0] == '\0') {
        audio->broken_asset = cause;
    }
    worker_unlock(audio->worker);
}

static void load_music(Audio *audio, const Track *track)
{
    for (int i = 0; i < audio->missing_count; i++) {
        if (strcmp(audio->missing[i].name, track->name) == 0) {
            return;
        }
    }
    char path[PATH_SIZE];
    find(path, audio, "music", track->name);
    audio->music = Mix_LoadMUS(path);
    if (audio->music == NULL && audio->missing_count < MOST_MISSING_TRACKS) {
        audio->missing[audio->missing_count++] = *track;
        note_broken(audio, path);
    }
}

static void change_track(Audio *audio)
{
    Track track = wanted_track(audio);
    worker_unlock(audio->worker);
    stop_music(audio);
    if (track.name[0] != '\0') {
        load_music(audio, &track);
    }
    worker_lock(audio->worker);
    audio->playing = track;
    audio->mix.track.level = track.name[0] != '\0' ? 1 : 0; /* its first note is not faded */
    worker_unlock(audio->worker);
    if (audio->music != NULL) {
        Mix_PlayMusic(audio->music, track.loop ? -1 : 1);
    }
    worker_lock(audio->worker);
}

static void decode(Audio *audio, CachedSound *sound)
{
    char path[PATH_SIZE];
    find(path, audio, "sounds", sound->name);
    worker_unlock(audio->worker);
    Samples samples = samples_decode(path);
    if (samples.values == NULL) {
        note_broken(audio, path);
    }
    worker_lock(audio->worker);
    sound_cache_fill(&audio->sounds, sound, samples);
}

static bool do_next_job(void *owner)
{
    Audio *audio = owner;
    CachedSound *wanted = sound_cache_next_wanted(&audio->sounds);
    bool needed = audible(audio) && audio->started;
    if (needed != audio->open || (audio->open && audio->lost)) {
        switch_device(audio);
    } else if (audio->open && track_is_stale(audio) && audio->mix.track.level == 0) {
        change_track(audio);
    } else if (audio->open && wanted != NULL) {
        decode(audio, wanted);
    } else {
        release_sdl_thread_data(audio->worker);
        return false;
    }
    return true;
}

Audio *audio_open(const char *assets, WorkerMode mode)
{
    /* The watch needs SDL's events before the audio subsystem would start them. */
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    Audio *audio = memory_new(sizeof *audio);
    SDL_strlcpy(audio->assets, assets, sizeof audio->assets);
    audio->worker = worker_open(mode, do_next_job, audio);
    SDL_AddEventWatch(watch_events, audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio == NULL) {
        return;
    }
    SDL_DelEventWatch(watch_events, audio);
    audio_set_volumes(audio, (Volumes){0}); /* so the worker's last job is to close the device */
    worker_close(audio->worker);
    if (audio->started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    sound_cache_free(&audio->sounds);
    free(audio);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

bool audio_update(Audio *audio)
{
    retry_if_due(audio);
    start_if_wanted(audio);
    if (!worker_is_inline(audio->worker)) {
        return false;
    }
    double deadline = host_seconds() + INLINE_SECONDS;
    worker_lock(audio->worker);
    if (audio->track_is_coming && audio->asked.loop) { /* any other has missed its moment */
        audio->track_is_coming = is_coming(audio, "music", audio->asked.name);
    }
    bool worked = false;
    do {
        worked = do_next_job(audio);
    } while (worked && host_seconds() < deadline);
    bool fading_out = audio->open && track_is_stale(audio);
    worker_unlock(audio->worker);
    return worked || fading_out;
}

void audio_set_volumes(Audio *audio, Volumes volumes)
{
    worker_lock(audio->worker);
    audio->mix.volumes = (Volumes){clamp_unit(volumes.music), clamp_unit(volumes.effects),
                                   clamp_unit(volumes.voices)};
    if (!audible(audio)) {
        mix_stop_sounds(&audio->mix);
    }
    worker_wake(audio->worker);
    worker_unlock(audio->worker);
}

static CachedSound *want(Audio *audio, const char *name)
{
    CachedSound *sound = sound_cache_want(&audio->sounds, name);
    if (sound->state == SOUND_WANTED && audible(audio)) {
        worker_wake(audio->worker);
    }
    return sound;
}

void audio_play(Audio *audio, const char *name, Bus bus, float pan, float gain)
{
    worker_lock(audio->worker);
    if (audible(audio) && mix_bus_volume(&audio->mix, bus) > 0 &&
        !is_coming(audio, "sounds", name)) {
        mix_play(&audio->mix, want(audio, name), bus, pan, gain);
    }
    worker_unlock(audio->worker);
}

void audio_prepare(Audio *audio, const char *name)
{
    worker_lock(audio->worker);
    if (!is_coming(audio, "sounds", name)) {
        want(audio, name);
    }
    worker_unlock(audio->worker);
}

void audio_music(Audio *audio, const char *name, bool loop)
{
    worker_lock(audio->worker);
    SDL_strlcpy(audio->asked.name, name != NULL ? name : "", sizeof audio->asked.name);
    audio->asked.loop = loop;
    audio->track_is_coming = is_coming(audio, "music", audio->asked.name);
    if (track_is_stale(audio)) {
        worker_wake(audio->worker);
    }
    worker_unlock(audio->worker);
}

void audio_overlay(Audio *audio, const char *name, float level)
{
    worker_lock(audio->worker);
    audio->mix.overlay_level.target = clamp_unit(level);
    if (level > 0 && !is_coming(audio, "sounds", name)) {
        mix_set_overlay(&audio->mix, want(audio, name));
    }
    worker_unlock(audio->worker);
}

bool audio_broken_asset(Audio *audio, Problem *problem)
{
    worker_lock(audio->worker);
    *problem = audio->broken_asset;
    worker_unlock(audio->worker);
    return problem->text[0] != '\0';
}
