"""Plays notes on the General MIDI soundfont through FluidSynth."""

import os
import struct
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dsp import RATE, Sound, fade, frames, trim, unit
from programs import run, unpack

SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
TICKS_A_SECOND = 2000
RING_OUT = 2.5
DRUM_CHANNEL = 9

PROGRAMS = {
    "piano": 0, "honky_tonk": 3, "harpsichord": 6, "celesta": 8, "glockenspiel": 9,
    "music_box": 10, "vibes": 11, "marimba": 12, "xylophone": 13, "bells": 14, "organ": 16,
    "jazz_organ": 17, "rock_organ": 18, "church_organ": 19, "jazz_guitar": 26, "guitar": 27,
    "muted_guitar": 28, "upright": 32, "electric_bass": 33, "picked_bass": 34, "tremolo": 44,
    "pizzicato": 45, "harp": 46, "timpani": 47, "strings": 48, "aahs": 52, "oohs": 53,
    "trumpet": 56, "trombone": 57, "tuba": 58, "muted_trumpet": 59, "brass": 61, "alto_sax": 65,
    "tenor_sax": 66, "baritone_sax": 67, "bassoon": 70, "clarinet": 71, "flute": 73,
    "gunshot": 127, "kit": 0,
}
DRUMS = {
    "kick": 36, "rim": 37, "snare": 38, "clap": 39, "floor_tom": 41, "hat": 42, "pedal": 44,
    "low_tom": 45, "high_tom": 48, "crash": 49, "ride": 51, "china": 52, "ride_bell": 53,
    "tambourine": 54, "splash": 55, "cowbell": 56, "vibraslap": 58, "bongo": 60, "conga": 64,
    "agogo": 67, "maracas": 70, "claves": 75, "high_block": 76, "low_block": 77, "triangle": 81,
}


class Note(NamedTuple):
    start: float
    length: float
    key: int
    velocity: int = 100


def midi_file(instrument: str, notes: Sequence[Note]) -> bytes:
    channel = DRUM_CHANNEL if instrument == "kit" else 0
    events = [(0.0, bytes([0xC0 | channel, PROGRAMS[instrument]]))]
    for start, length, key, velocity in notes:
        events.append((start, bytes([0x90 | channel, key, velocity])))
        events.append((start + length, bytes([0x80 | channel, key, 0])))
    events.sort(key=lambda event: event[0])
    events.append((events[-1][0] + RING_OUT, b"\xff\x2f\x00"))
    track, previous = bytearray(), 0
    for time, message in events:
        delta = round(time * TICKS_A_SECOND) - previous
        previous += delta
        track += bytes([0x80 | delta >> 14, 0x80 | delta >> 7 & 127, delta & 127]) + message
    # With no tempo event, a MIDI beat lasts half a second.
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, TICKS_A_SECOND // 2,
                       b"MTrk", len(track)) + track


def render(instrument: str, notes: Sequence[Note]) -> Sound:
    """Dry and mono, from notes timed in seconds."""
    if not SOUNDFONT.is_file():
        raise RuntimeError(f"{SOUNDFONT} is missing: install fluid-soundfont-gm or set SOUNDFONT")
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "notes.mid"), Path(folder, "notes.raw")
        midi.write_bytes(midi_file(instrument, notes))
        run("fluidsynth", "-niq", "-R0", "-C0", "-r", str(RATE), "-T", "raw", "-O", "float",
            "-o", "synth.dynamic-sample-loading=1", "-F", raw, SOUNDFONT, midi)
        both = unpack(raw.read_bytes())
    return both[0::2] + both[1::2]


@cache
def play(instrument: str, seconds: float, *keys: int, step: float = 0) -> Sound:
    """A chord, or with `step` a run whose last note is held. It fades out within `seconds`."""
    notes = [Note(i * step, step * 0.9 if step and i < len(keys) - 1 else seconds, key, 110)
             for i, key in enumerate(keys)]
    sound = trim(render(instrument, notes), -60)[:frames(seconds)]
    return unit(fade(sound, 0.0005, (seconds - notes[-1].start) * 0.6))


def drum(name: str, seconds: float = 0.25) -> Sound:
    return play("kit", seconds, DRUMS[name])
