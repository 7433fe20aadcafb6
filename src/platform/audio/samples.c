#include "samples.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum { BLOCK_BYTES = 4096, IS_BIG_ENDIAN = SDL_BYTEORDER == SDL_BIG_ENDIAN, IS_SIGNED = 1 };

static size_t read_bytes(void *bytes, size_t size, size_t count, void *file)
{
    return SDL_RWread(file, bytes, size, count);
}

static bool pour(OggVorbis_File *ogg, SDL_AudioStream *stream)
{
    char block[BLOCK_BYTES];
    long size = 0;
    while ((size = ov_read(ogg, block, sizeof block, IS_BIG_ENDIAN, sizeof(int16_t), IS_SIGNED,
                           NULL)) > 0) {
        if (SDL_AudioStreamPut(stream, block, (int)size) != 0) {
            return false;
        }
    }
    if (size < 0) {
        SDL_SetError("it is damaged");
        return false;
    }
    return SDL_AudioStreamFlush(stream) == 0;
}

static Samples convert(OggVorbis_File *ogg)
{
    const vorbis_info *info = ov_info(ogg, -1);
    SDL_AudioStream *stream = SDL_NewAudioStream(AUDIO_S16SYS, (Uint8)info->channels,
                                                 (int)info->rate, AUDIO_S16SYS, 1, MIX_RATE);
    Samples samples = {0};
    if (stream != NULL && pour(ogg, stream)) {
        int size = SDL_AudioStreamAvailable(stream);
        samples.values = memory_new(size + sizeof *samples.values);
        samples.count = SDL_AudioStreamGet(stream, samples.values, size) / (int)sizeof(int16_t);
    }
    SDL_FreeAudioStream(stream);
    return samples;
}

Samples samples_decode(const char *path)
{
    Samples samples = {0};
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file == NULL) {
        return samples;
    }
    OggVorbis_File ogg;
    if (ov_open_callbacks(file, &ogg, NULL, 0, (ov_callbacks){.read_func = read_bytes}) == 0) {
        samples = convert(&ogg);
        ov_clear(&ogg);
    } else {
        SDL_SetError("it is not Ogg Vorbis");
    }
    SDL_RWclose(file);
    return samples;
}
