"""Building blocks for sound: sources, envelopes, filters and mixing. Times are in seconds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Sound = NDArray[np.float64]  # One value a frame, or frames by channels.
Layer = tuple[float, float, Sound]  # Start, gain, sound.


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Sound:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(key: float) -> float:
    """The frequency of a MIDI key."""
    return float(440 * 2 ** ((key - 69) / 12))


def peak(sound: Sound) -> float:
    return float(np.abs(sound).max())


def unit(sound: Sound) -> Sound:
    return sound / peak(sound)


def curve(points: Sequence[float], count: int) -> Sound:
    """A line through evenly spaced points."""
    return np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(points)), points)


def shape(sound: Sound, *points: float) -> Sound:
    return sound * curve(points, len(sound))


def fade(sound: Sound, rise: float, fall: float) -> Sound:
    time = np.arange(len(sound)) / RATE
    ramp: Sound = np.minimum(1, np.minimum(time / rise, time[::-1] / fall))
    return (sound.T * ramp).T


def strike(sound: Sound) -> Sound:
    """Starts at once and dies away over the sound's length."""
    return unit(fade(sound * np.exp(np.linspace(0, -5.5, len(sound))), 0.0006, 0.005))


def tone(pitch: Sound, harmonics: Sequence[float] = (1,)) -> Sound:
    """Follows a frequency for each frame."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return unit(np.sum([level * np.sin(phase * n) for n, level in enumerate(harmonics, 1)], axis=0))


def glide(seconds: float, *pitches: float, harmonics: Sequence[float] = (1,)) -> Sound:
    return tone(np.exp(curve(list(np.log(pitches)), frames(seconds))), harmonics)


def band(sound: Sound, low: float, high: float) -> Sound:
    """Keeps low to high hertz, with slopes of 12 dB an octave."""
    size = 1 << (len(sound) + 4096).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    response = s * s / (s * s + 1.414 * low * s + low ** 2)
    response *= high ** 2 / (s * s + 1.414 * high * s + high ** 2)
    return np.fft.irfft(np.fft.rfft(sound, size) * response)[:len(sound)]


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Sound:
    random = np.random.default_rng([seed, round(low), round(high)])
    return unit(band(random.standard_normal(frames(seconds)), low, high))


def crackle(seconds: float, rate: float, low: float, high: float, seed: int = 0) -> Sound:
    """About `rate` tiny snaps a second, the first at the very start."""
    random = np.random.default_rng(seed)
    count = frames(seconds)
    snaps = (random.random(count) < rate / RATE) * random.uniform(0.2, 1, count) ** 2
    snaps[0] = 0.8
    bursts = np.convolve(snaps, np.exp(-np.arange(400) / 70))[:count]
    return unit(bursts * noise(seconds, low, high, seed))


def bend(sound: Sound, semitones: Sound) -> Sound:
    """Plays like a tape whose speed follows `semitones`, one value for each source frame."""
    arrival = np.cumsum(2 ** (-semitones / 12))
    return np.interp(np.arange(int(arrival[-1])), arrival, sound)


def slide(sound: Sound, *semitones: float) -> Sound:
    return bend(sound, curve(semitones, len(sound)))


def wobble(sound: Sound, rate: float, semitones: float) -> Sound:
    return bend(sound, semitones * np.sin(2 * np.pi * rate * clock(len(sound) / RATE)))


def flutter(sound: Sound, rate: float, depth: float) -> Sound:
    swing: Sound = 1 - depth * np.sin(np.pi * rate * clock(len(sound) / RATE)) ** 2
    return sound * swing


def drive(sound: Sound, amount: float) -> Sound:
    return unit(np.tanh(unit(sound) * amount))


def mix(*layers: Layer) -> Sound:
    total = np.zeros(max(frames(start) + len(sound) for start, _, sound in layers))
    for start, level, sound in layers:
        total[frames(start):frames(start) + len(sound)] += level * sound
    return total


def echoes(sound: Sound, seconds: float, seed: int = 0) -> Sound:
    """The reverberation alone, of a room that takes `seconds` to fall by 60 dB."""
    time = clock(seconds)
    response = mix((0.012, 1, noise(seconds, 220, 2200, seed) * np.exp(-6.9 * time / seconds)),
                   (0.008, 0.7, noise(seconds, 2200, 7000, seed) * np.exp(-13 * time / seconds)))
    response /= np.sqrt(np.sum(response ** 2)) * 2
    count = len(sound) + len(response)
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[:count]


def room(sound: Sound, seconds: float = 0.35, wet: float = 0.15) -> Sound:
    return mix((0, 1, sound), (0, wet, echoes(sound, seconds)))


def trim(sound: Sound, floor: float = -46) -> Sound:
    """Drops the silence at the start, and the tail once it is `floor` dB under the peak."""
    size = np.abs(sound) / peak(sound)
    start = np.flatnonzero(size > gain(-36))[0]
    end = np.flatnonzero(size > gain(floor))[-1]
    return fade(sound[start:end], 0.0005, min(0.08, (end - start) / RATE / 5))


def fold(sound: Sound, seconds: float) -> Sound:
    """Makes a loop: whatever rings on past the end is added to the start."""
    count = frames(seconds)
    loop = sound[:count].copy()
    loop[:len(sound) - count] += sound[count:]
    return loop


def power(sound: Sound, window: float) -> Sound:
    """The mean square over each window, weighted for the ear much as BS.1770 does."""
    sound = mix((0, 1, sound), (window, 0, np.zeros(1)))
    size = 1 << len(sound).bit_length()
    squared = np.fft.rfftfreq(size, 1 / RATE) ** 2
    weight = squared / (squared + 38 ** 2) * (1 + 0.58 * squared / (squared + 1600 ** 2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(sound, size) * weight)[:len(sound)] ** 2)
    count = frames(window)
    return np.asarray((energy[count:] - energy[:-count]) / count)


def loudest(sound: Sound) -> float:
    """The level of the loudest tenth of a second, in dB."""
    return float(10 * np.log10(power(sound, 0.1).max()))


def loudness(sound: Sound) -> float:
    """The level while the sound plays, rests left out, in dB."""
    levels = power(sound, 0.4)
    return float(10 * np.log10(levels[levels > levels.max() / 30].mean()))


def limit(sound: Sound, ceiling: float) -> Sound:
    """Rounds off only the peaks, so that none passes `ceiling` dBFS."""
    knee = 0.6 * gain(ceiling)
    headroom = gain(ceiling) - knee
    over = np.maximum(np.abs(sound) - knee, 0)
    return np.asarray(sound + np.sign(sound) * (headroom * np.tanh(over / headroom) - over))
