#include "fixture.h"

#include "audio/mix.h"
#include "audio/retry.h"
#include "system/system.h"

#include <SDL_mixer.h>
#include <stdio.h>
#include <stdlib.h>

#define RECORDING "sdlaudio.raw" /* the disk driver's own choice */
#define FULL ((Volumes){1, 1, 1})

/* Waits end as soon as their condition holds; the limits only stop a failure from hanging. */
enum { NAP_MS = 5, MOST_NAPS = 6000, SECOND = 2 * MIX_RATE, LONGEST_RECORDING = 300 * SECOND };

static const char *const SOUNDS[] = {
#include "sounds_names.inc"
};

typedef struct Capture {
    int length, peak;
    int silent_tail;
} Capture;

static Audio *open_with_driver(const char *driver, WorkerMode mode)
{
    remove(RECORDING);
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    return audio_open(TEST_ASSETS, mode);
}

static void turn_on(Audio *audio, Volumes volumes)
{
    audio_set_volumes(audio, volumes);
    audio_update(audio);
}

static void close_audio(Audio *audio)
{
    audio_close(audio);
    SDL_Quit();
    remove(RECORDING);
}

/* Reads only what is there at first, since the file may grow faster than it can be read. */
static Capture listen(void)
{
    SDL_RWops *file = SDL_RWFromFile(RECORDING, "rb");
    if (file == NULL) {
        return (Capture){0};
    }
    size_t count = (size_t)SDL_RWsize(file) / sizeof(int16_t);
    int16_t *samples = memory_new((count + 1) * sizeof *samples);
    Capture heard = {.length = (int)SDL_RWread(file, samples, sizeof *samples, count)};
    SDL_RWclose(file);
    for (int i = 0; i < heard.length; i++) {
        heard.peak = max_int(heard.peak, abs(samples[i]));
        heard.silent_tail = samples[i] == 0 ? heard.silent_tail + 1 : 0;
    }
    free(samples);
    return heard;
}

/* Listens until the recording is at least all that. */
static Capture await(Capture least)
{
    for (int i = 0; i < MOST_NAPS; i++) {
        Capture heard = listen();
        if (heard.length >= least.length && heard.peak >= least.peak &&
            heard.silent_tail >= least.silent_tail) {
            return heard;
        }
        assert_in_range(heard.length, 0, LONGEST_RECORDING);
        SDL_Delay(NAP_MS);
    }
    fail_msg("the recording never got there");
    return least;
}

static void play_everything(Audio *audio)
{
    audio_music(audio, "boss", true);
    audio_overlay(audio, SOUNDS[0], 1);
    for (int i = 0; i < COUNT_OF(SOUNDS); i++) {
        audio_play(audio, SOUNDS[i], BUS_EFFECTS, 0, 1);
    }
}

static void count_message(void *count, int category, SDL_LogPriority priority, const char *message)
{
    (void)priority;
    if (category == SDL_LOG_CATEGORY_APPLICATION && SDL_strstr(message, "play") != NULL) {
        SDL_AtomicIncRef(count);
    }
}

static void await_messages(SDL_atomic_t *count, int expected)
{
    for (int i = 0; i < MOST_NAPS && SDL_AtomicGet(count) < expected; i++) {
        SDL_Delay(NAP_MS);
    }
}

TEST(with_no_device_it_says_so_once_and_carries_on)
{
    SDL_atomic_t messages = {0};
    SDL_LogSetOutputFunction(count_message, &messages);
    Audio *audio = open_with_driver("none", WORKER_THREAD);
    turn_on(audio, FULL);
    await_messages(&messages, 1);
    turn_on(audio, FULL);
    play_everything(audio);
    close_audio(audio);
    SDL_LogSetOutputFunction(NULL, NULL);
    assert_int_equal(SDL_AtomicGet(&messages), 1);
}

TEST(a_missing_file_is_logged_once)
{
    SDL_atomic_t messages = {0};
    SDL_LogSetOutputFunction(count_message, &messages);
    Audio *audio = open_with_driver("disk", WORKER_THREAD);
    turn_on(audio, FULL);
    for (int i = 0; i < 3; i++) {
        audio_play(audio, "kazoo", BUS_EFFECTS, 0, 1);
        audio_music(audio, "kazoo", true);
        await_messages(&messages, 2);
        audio_music(audio, NULL, false);
        await((Capture){.length = listen().length + SECOND});
    }
    close_audio(audio);
    SDL_LogSetOutputFunction(NULL, NULL);
    assert_int_equal(SDL_AtomicGet(&messages), 2);
}

TEST(with_every_volume_at_zero_the_device_is_never_opened)
{
    Audio *audio = open_with_driver("disk", WORKER_THREAD);
    turn_on(audio, (Volumes){0});
    play_everything(audio);
    SDL_Delay(50);
    assert_int_equal(listen().length, 0);
    close_audio(audio);
}

TEST(a_volume_of_zero_lets_not_one_sample_through)
{
    Audio *audio = open_with_driver("disk", WORKER_THREAD);
    turn_on(audio, (Volumes){.voices = 1});
    play_everything(audio);
    assert_int_equal(await((Capture){.length = SECOND}).peak, 0);
    audio_play(audio, SOUNDS[0], BUS_VOICES, 0, 1);
    await((Capture){.peak = 1});
    close_audio(audio);
}

TEST(music_starts_and_fades_to_silence_by_itself)
{
    Audio *audio = open_with_driver("disk", WORKER_THREAD);
    audio_music(audio, "menu", true);
    turn_on(audio, FULL);
    await((Capture){.peak = 1000});
    audio_music(audio, NULL, false);
    assert_true(await((Capture){.silent_tail = SECOND}).peak >= 1000);
    close_audio(audio);
}

TEST(a_pile_up_of_everything_does_not_clip)
{
    Audio *audio = open_with_driver("disk", WORKER_THREAD);
    turn_on(audio, FULL);
    play_everything(audio);
    await((Capture){.length = SECOND});
    for (int i = 0; i < MOST_VOICES; i++) {
        audio_play(audio, SOUNDS[0], BUS_EFFECTS, 0, 1);
    }
    Capture heard = await((Capture){.length = listen().length + SECOND, .peak = 25000});
    assert_in_range(heard.peak, 25000, 32000);
    close_audio(audio);
}

static CachedSound *steady_sound(SoundCache *sounds, const char *name, int count, int16_t value)
{
    Samples samples = {memory_new(count * sizeof value), count};
    for (int i = 0; i < count; i++) {
        samples.values[i] = value;
    }
    CachedSound *sound = sound_cache_want(sounds, name);
    sound_cache_fill(sounds, sound, samples);
    return sound;
}

TEST(a_sound_waits_for_its_samples_then_plays_panned_and_unchanged)
{
    SoundCache sounds = {0};
    Mix mix = {.volumes = FULL};
    int16_t stream[2 * MIX_FRAMES] = {0};
    mix_play(&mix, sound_cache_want(&sounds, "hum"), BUS_EFFECTS, -1, 1);
    mix_render(&mix, stream, MIX_FRAMES);
    assert_int_equal(stream[0], 0);
    CachedSound *hum = steady_sound(&sounds, "hum", 10, 12345);
    mix_render(&mix, stream, MIX_FRAMES);
    assert_int_equal(stream[0], 12345);
    assert_int_equal(stream[1], 0);
    assert_int_equal(stream[2 * 10], 0);
    assert_int_equal(hum->players, 0);
    sound_cache_free(&sounds);
}

TEST(old_samples_are_freed_unless_they_are_playing)
{
    SoundCache sounds = {0};
    Mix mix = {0};
    CachedSound *playing = steady_sound(&sounds, "playing", MIX_RATE, 1);
    CachedSound *old = steady_sound(&sounds, "old", MIX_RATE, 1);
    mix_play(&mix, playing, BUS_EFFECTS, 0, 1);
    for (int i = 0; i < 60; i++) {
        steady_sound(&sounds, SOUNDS[i], MIX_RATE, 1);
    }
    assert_int_equal(playing->state, SOUND_READY);
    assert_null(old->samples.values);
    assert_ptr_equal(sound_cache_want(&sounds, "old"), old);
    assert_ptr_equal(sound_cache_next_wanted(&sounds), old);
    sound_cache_free(&sounds);
}

static void update_until_idle(Audio *audio)
{
    for (int i = 0; audio_update(audio); i++) {
        assert_in_range(i, 0, MOST_NAPS);
        SDL_Delay(NAP_MS);
    }
}

TEST(an_inline_worker_opens_decodes_and_changes_track_when_updated)
{
    Audio *audio = open_with_driver("disk", WORKER_INLINE);
    audio_set_volumes(audio, FULL);
    audio_play(audio, SOUNDS[0], BUS_EFFECTS, 0, 1);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    update_until_idle(audio);
    await((Capture){.peak = 1, .silent_tail = SECOND});

    /* The second track is loaded only once the first has faded out. */
    Problem problem;
    audio_music(audio, "menu", true);
    update_until_idle(audio);
    audio_music(audio, "kazoo", true);
    update_until_idle(audio);
    assert_true(audio_broken_asset(audio, &problem));
    assert_non_null(SDL_strstr(problem.text, "music/kazoo.ogg"));
    audio_close(audio);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    close_audio(NULL);
}

TEST(the_subsystem_is_started_by_the_update_and_so_on_the_main_thread)
{
    Audio *audio = open_with_driver("dummy", WORKER_THREAD);
    audio_set_volumes(audio, FULL);
    SDL_Delay(50);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    audio_update(audio);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO));
    audio_close(audio);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    close_audio(NULL);
}

static void update_until_recording(Audio *audio)
{
    for (int i = 0; listen().length == 0; i++) {
        assert_in_range(i, 0, MOST_NAPS);
        audio_update(audio);
        SDL_Delay(NAP_MS);
    }
}

/* The disk driver can't open its file while a folder is in the way. */
static Audio *open_and_fail(SDL_atomic_t *messages, Volumes volumes)
{
    Problem problem;
    SDL_LogSetOutputFunction(count_message, messages);
    Audio *audio = open_with_driver("disk", WORKER_THREAD);
    assert_true(os_make_folders(RECORDING, &problem));
    turn_on(audio, volumes);
    await_messages(messages, 1);
    SDL_LogSetOutputFunction(NULL, NULL);
    return audio;
}

TEST(after_a_failed_open_the_music_comes_at_the_volume_set_meanwhile)
{
    SDL_atomic_t messages = {0};
    Audio *audio = open_and_fail(&messages, FULL);
    audio_music(audio, "boss", true);
    audio_set_volumes(audio, (Volumes){.music = 0.05f});
    remove_tree(RECORDING);
    update_until_recording(audio);
    Capture heard = await((Capture){.length = 3 * SECOND, .peak = 100});
    assert_in_range(heard.peak, 100, SDL_MAX_SINT16 / 20);
    close_audio(audio);
}

TEST(what_was_to_play_once_during_the_silence_is_not_played_late)
{
    SDL_atomic_t messages = {0};
    Audio *audio = open_and_fail(&messages, FULL);
    audio_music(audio, "boss", false);
    audio_play(audio, SOUNDS[0], BUS_EFFECTS, 0, 1);
    remove_tree(RECORDING);
    update_until_recording(audio);
    assert_int_equal(await((Capture){.length = 3 * SECOND}).peak, 0);
    close_audio(audio);
}

TEST(a_lost_device_is_opened_again_and_the_music_returns)
{
    Audio *audio = open_with_driver("disk", WORKER_THREAD);
    turn_on(audio, FULL);
    audio_music(audio, "menu", true);
    for (int losses = 0; losses < 2; losses++) {
        await((Capture){.peak = 1000});
        assert_int_equal(remove(RECORDING), 0); /* only opening the device makes another */
        fixture_push((SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});
        update_until_recording(audio);
    }
    await((Capture){.peak = 1000});
    close_audio(audio);
}

TEST(tries_grow_rare_and_are_prompt_again_once_a_device_has_lasted)
{
    Retry retry = {0};
    int tries = 0;
    for (; retry.at < 3600; tries++) {
        retry_later(&retry, retry.at);
    }
    assert_in_range(tries, 360, 370);
    retry_later(&retry, 4000);
    assert_true(retry.at > 4000 && retry.at < 4001);
}

static void assert_as_the_mixer_decodes(const char *path, Samples samples)
{
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    assert_int_equal(samples.count * sizeof *samples.values, chunk->alen);
    const int16_t *expected = (const int16_t *)chunk->abuf;
    for (int i = 0; i < samples.count; i++) {
        assert_true(abs(samples.values[i] - expected[i]) <= 2);
    }
    Mix_FreeChunk(chunk);
}

TEST(sounds_are_decoded_without_the_mixer_and_so_without_its_lock)
{
    char paths[COUNT_OF(SOUNDS)][PATH_SIZE];
    Samples samples[COUNT_OF(SOUNDS)];
    for (int i = 0; i < COUNT_OF(SOUNDS); i++) {
        snprintf(paths[i], sizeof paths[i], TEST_ASSETS "/sounds/%s.ogg", SOUNDS[i]);
        samples[i] = samples_decode(paths[i]);
    }
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_int_equal(Mix_OpenAudioDevice(MIX_RATE, AUDIO_S16SYS, 1, MIX_FRAMES, NULL, 0), 0);
    for (int i = 0; i < COUNT_OF(SOUNDS); i++) {
        assert_as_the_mixer_decodes(paths[i], samples[i]);
        free(samples[i].values);
    }
    assert_null(samples_decode(TEST_ASSETS "/text/index.json").values);
    assert_string_equal(SDL_GetError(), "it is not Ogg Vorbis");
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_it_says_so_once_and_carries_on),
        cmocka_unit_test(a_missing_file_is_logged_once),
        cmocka_unit_test(with_every_volume_at_zero_the_device_is_never_opened),
        cmocka_unit_test(a_volume_of_zero_lets_not_one_sample_through),
        cmocka_unit_test(music_starts_and_fades_to_silence_by_itself),
        cmocka_unit_test(a_pile_up_of_everything_does_not_clip),
        cmocka_unit_test(a_sound_waits_for_its_samples_then_plays_panned_and_unchanged),
        cmocka_unit_test(old_samples_are_freed_unless_they_are_playing),
        cmocka_unit_test(an_inline_worker_opens_decodes_and_changes_track_when_updated),
        cmocka_unit_test(the_subsystem_is_started_by_the_update_and_so_on_the_main_thread),
        cmocka_unit_test(after_a_failed_open_the_music_comes_at_the_volume_set_meanwhile),
        cmocka_unit_test(what_was_to_play_once_during_the_silence_is_not_played_late),
        cmocka_unit_test(a_lost_device_is_opened_again_and_the_music_returns),
        cmocka_unit_test(tries_grow_rare_and_are_prompt_again_once_a_device_has_lasted),
        cmocka_unit_test(sounds_are_decoded_without_the_mixer_and_so_without_its_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
