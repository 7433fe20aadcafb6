"""Records each player of a score alone, then balances, places and mixes them."""

import random
from pathlib import Path
from typing import NamedTuple

import numpy as np

import dsp
from arranger import arrange
from dsp import Sound
from sampler import Note, render
from score import Score, read

LOUDNESS, CEILING = -19.3, -4.5  # The first measures as -20 LUFS.
REVERB_SECONDS, TAIL_SECONDS, LAST_RING_SECONDS = 1.5, 5.0, 0.6
SLAP_BACK_SECONDS = 0.11


class Seat(NamedTuple):
    level: float  # dB against the lead.
    pan: float  # -1 is left and 1 right.
    reverb: float
    low_cut: float


SEATS = {"lead": Seat(0, 0.08, 0.4, 110), "double": Seat(-7, -0.35, 0.45, 90),
         "second": Seat(-6.5, -0.4, 0.4, 110), "comp": Seat(-6.5, 0.5, 0.3, 150),
         "pad": Seat(-9.5, -0.55, 0.7, 180), "bass": Seat(-2.5, 0, 0.04, 38),
         "drums": Seat(-5, -0.08, 0.2, 42)}


def theremin(notes: list[Note]) -> Sound:
    """One unbroken tone that swoops to each note, with a vibrato that grows as it is held."""
    time = dsp.clock(notes[-1].start + notes[-1].length + 0.2)
    pitches, swells, vibratos = [], [], []
    for start, length, key, _ in notes:
        edge = min(0.07, length / 3)
        pitches += [(start + edge / 2, key), (start + length - edge / 2, key)]
        swells += [(start, 0.0), (start + edge, 0.85), (start + length - edge, 1.0),
                   (start + length, 0.0)]
        vibratos += [(start, 0.1), (start + length, min(0.45, 0.1 + length / 2))]
    pitch, swell, vibrato = (np.interp(time, *np.array(points).T)
                             for points in (pitches, swells, vibratos))
    pitch += vibrato * np.sin(2 * np.pi * 6.1 * time)
    voice = dsp.tone(440 * 2 ** ((pitch - 69) / 12), (1, 0.32, 0.14, 0.05, 0.02))
    smoothing = np.hanning(dsp.frames(0.12))[::16]
    swell = np.convolve(swell[::16], smoothing / smoothing.sum(), "same")
    return dsp.fade(dsp.shape(voice, *swell), 0.02, 0.02)


def tremolo_picked(score: Score, notes: list[Note]) -> list[Note]:
    step = score.seconds(0.25)
    return [Note(note.start + i * step, step * 0.95, note.key, note.velocity - 14 * (i % 2))
            for note in notes for i in range(round(note.length / step))]


def perform(score: Score, notes: list[Note]) -> list[Note]:
    """Beats become seconds, with swing and a player's small unevenness."""
    chance = random.Random(len(notes))
    performed = []
    for beat, beats, key, velocity in notes:
        start = score.seconds(beat) + chance.uniform(0, 0.007)
        performed.append(Note(start, score.seconds(beat + beats) - start - 0.015, key,
                              velocity + chance.randint(-5, 5)))
    return performed


def record(score: Score, instrument: str, notes: list[Note]) -> Sound:
    notes = perform(score, notes)
    if instrument == "theremin":
        return theremin(notes)
    if instrument == "surf_guitar":
        instrument, notes = "guitar", tremolo_picked(score, notes)
    sound = render(instrument, notes)
    if instrument == "guitar":
        sound = dsp.drive(sound, 2)
        return dsp.mix((0, 1, sound), (SLAP_BACK_SECONDS, 0.28, sound))
    return sound


def mix_down(score: Score) -> Sound:
    """Levels are set by measurement, so any instrument can take any role."""
    count = dsp.frames(score.seconds(score.beats) + TAIL_SECONDS)
    sides, send = np.zeros((2, count)), np.zeros(count)
    for (role, instrument), notes in arrange(score).items():
        seat = SEATS[role]
        sound = dsp.band(record(score, instrument, notes)[:count], seat.low_cut, 11000)
        sound *= dsp.gain(seat.level - dsp.loudness(sound))
        angle = (seat.pan + 1) * np.pi / 4
        sides[:, :len(sound)] += np.outer([np.cos(angle), np.sin(angle)], sound)
        send[:len(sound)] += seat.reverb * sound
    for seed, side in enumerate(sides):
        side += 0.7 * dsp.echoes(send, REVERB_SECONDS, seed)[:count]
    return sides.T


def produce(path: Path) -> Sound:
    score = read(path)
    sound, seconds = mix_down(score), score.seconds(score.beats)
    if score.loops:
        sound = dsp.fold(sound, seconds)
    else:
        sound = dsp.fade(sound[:dsp.frames(seconds + LAST_RING_SECONDS)], 0.002, 1)
    level = 10 * np.log10(sum(10 ** (dsp.loudness(side) / 10) for side in sound.T))
    return dsp.limit(sound * dsp.gain(LOUDNESS - level), CEILING)
