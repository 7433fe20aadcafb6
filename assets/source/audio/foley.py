"""Small physical sounds that the effects are layered from."""

import random

import numpy as np

from dsp import (RATE, Sound, band, clock, crackle, drive, flutter, glide, mix, noise, shape,
                 slide, strike, tone, unit, wobble)
from programs import sox
from sampler import drum, play

PAN_MODES = (1, 1.59, 2.14, 2.65, 3.5, 4.15, 5.43)
WOOD_MODES = (1, 1.72, 2.76, 4.1)


def snap(seconds: float = 0.015, low: float = 1500, seed: int = 0) -> Sound:
    return strike(noise(seconds, low, min(low * 4, 10000), seed))


def thump(pitch: float, seconds: float) -> Sound:
    """The overtones let small speakers suggest the low note."""
    return strike(glide(seconds, pitch * 2.2, pitch, pitch * 0.8, pitch * 0.7,
                        harmonics=(1, 0.4, 0.2)))


def pop(pitch: float, seconds: float = 0.08) -> Sound:
    """A bubble: its pitch rises as it bursts."""
    return strike(glide(seconds, pitch, pitch * 1.9, pitch * 2.4, harmonics=(1, 0.15)))


def ring(pitch: float, seconds: float, modes: tuple[float, ...]) -> Sound:
    """A struck object. Its higher modes die sooner."""
    partials = [(0, mode ** -0.6, strike(glide(seconds / mode ** 0.5, pitch * mode)))
                for mode in modes if pitch * mode < 14000]
    return unit(mix((0, 0.7, snap(0.012, min(pitch * 2, 4000))), *partials))


def metal(pitch: float, seconds: float) -> Sound:
    return ring(pitch, seconds, PAN_MODES)


def wood(pitch: float, seconds: float = 0.08) -> Sound:
    return ring(pitch, seconds, WOOD_MODES)


def latch(pitch: float) -> Sound:
    return unit(mix((0, 1, snap(0.03, pitch)), (0, 0.6, metal(pitch, 0.06)),
                    (0, 0.5, wood(pitch / 4, 0.05))))


def squelch(seconds: float, pitch: float, seed: int = 0) -> Sound:
    chance = random.Random(seed)
    bubbles = [(seconds * i / 10, 0.7 * 0.8 ** i, pop(pitch * chance.uniform(0.7, 2.2), 0.04))
               for i in range(7)]
    return unit(mix((0, 1, strike(crackle(seconds, 500, pitch, pitch * 6, seed))), *bubbles))


def swish(seconds: float, *semitones: float, seed: int = 0) -> Sound:
    air = slide(band(noise(seconds, 700, 1300, seed), 600, 1600), *semitones)
    return unit(shape(air, 0.1, 0.6, 1, 0.5, 0.15, 0))


def whistle(seconds: float, *pitches: float) -> Sound:
    """A slide whistle."""
    note = mix((0, 1, glide(seconds, *pitches, harmonics=(1, 0.08, 0.12))),
               (0, 0.15, noise(seconds, 1200, 3500)))
    return unit(shape(wobble(note, 7, 0.25), 0, 1, 1, 0.9, 0.9, 0.8, 0.6, 0))


def boing(pitch: float, seconds: float) -> Sound:
    """A jaw harp: a buzz whose bright overtone sweeps up and down."""
    time = clock(seconds)
    sway = np.sin(2 * np.pi * 13 * time) * np.exp(-2 * time)
    pitches = pitch * 2 ** (0.5 * time / seconds + 0.15 * sway)
    buzz = sum(tone(pitches * n) * (np.exp(-((n - 5 - 3 * sway) / 1.6) ** 2) + 1 / n ** 2)
               for n in range(1, 12))
    return unit(shape(np.asarray(buzz), 1, 0.7, 0.4, 0.2, 0.08, 0))


def throat(seconds: float, vowel: tuple[int, int], *pitches: float) -> Sound:
    """A rough voice, on a vowel given by its two formants."""
    cords = glide(seconds, *pitches, harmonics=[n ** -0.8 for n in range(1, 45)])
    cords = flutter(wobble(cords, 23, 1.1), 31, 0.6)
    cords *= 1 + 1.5 * noise(len(cords) / RATE, 15, 220)
    mouth = "".join(f" equalizer {formant} 3q 15" for formant in vowel)
    voice = sox(cords * 0.01, f"{mouth} lowpass 2800 highpass 70")
    return unit(shape(drive(voice, 2), 0.2, 1, 0.9, 1, 0.8, 0.7, 0.4, 0))


def scatter(seconds: float, sounds: list[Sound], seed: int = 0) -> Sound:
    """Things that land one after another, unevenly and ever more softly."""
    chance = random.Random(seed)
    step = seconds / len(sounds)
    return unit(mix(*((step * (i + chance.uniform(0, 0.6) * bool(i)), 1 - 0.7 * i / len(sounds),
                       sound) for i, sound in enumerate(sounds))))


def ratchet(count: int, step: float, low: float, high: float) -> Sound:
    return unit(mix(*((i * step, 0.6 + 0.4 * i / count, latch(low + (high - low) * i / count))
                      for i in range(count))))


def blast(pitch: float, seconds: float, semitones: float) -> Sound:
    """Crack, chest thump and rolling smoke, squeezed together."""
    return drive(mix((0, 1, slide(play("gunshot", seconds, 60), semitones)),
                     (0, 0.8, snap(0.05, 1800)), (0, 0.5, drum("snare", 0.15)),
                     (0, 0.8, thump(pitch, seconds / 2)),
                     (0.01, 0.7, strike(noise(seconds, pitch, pitch * 14)))), 3.5)
