"""Each kind of zombie moans each part: eSpeak NG says it, then it is stretched and bent."""

from functools import partial
from typing import NamedTuple

import dsp
from catalogue import PLAIN, STRONG, Effect
from dsp import RATE, Sound
from programs import sox, speak

WORDS_A_MINUTE = 80
# eSpeak's phonemes. A colon or a repeat holds a vowel.
WORDS = {"brain": "br'eI::nz", "heart": "h'A@::ts", "intestines": "g'VV:ts", "arm": "'A:A@mz",
         "leg": "l'EE:gz", "eye": "'aI:b,O:lz", "stomach": "st'VV:m@k"}
# Received Pronunciation would put an r between two of these vowels.
POSH_WORDS = WORDS | {"heart": "h'A:::ts", "arm": "'A:::mz"}
# Lifts the consonants, which tell the words apart and which the music would cover.
CLARITY = "treble 4 3000 gain -n -3 compand 0.003,0.04 -70,-70,-50,-38,-25,-15,0,-6 -3 -20 0.004"


class Voice(NamedTuple):
    speaker: str
    pitch: int  # eSpeak's, from 0 to 99.
    seconds: float
    tune: tuple[float, ...]  # Semitones across the word. Lower also means a bigger head.
    quaver: tuple[float, float]  # Hertz and semitones.
    rasp: tuple[float, float]  # Hertz and depth.
    colour: str  # SoX effects.
    words: dict[str, str] = WORDS


VOICES = {
    "trucker": [Voice("en-us+m3", 22, 1.15, (-2, 0, -1, -2.5), (4.5, 0.3), (34, 0.35), "bass 3")],
    "granny": [Voice("en-us+f2", 72, 1.25, (-0.5, 1, 0.5, -1), (7, 1.0), (7, 0.3), "highpass 220")],
    "jogger": [Voice("en-us+m2", 75, 0.85, (-1, 0, 0.5, 2), (3, 0.2), (5, 0.35), "treble 3")],
    "cop": [Voice("en-us+m7", 42, 0.95, (0, 0.5, -0.5, -1), (4, 0.1), (50, 0.15),
                  "highpass 350 equalizer 1800 1q 5 gain -n -3 overdrive 6 lowpass 5500")],
    "twins": [Voice("en-us+f4", 62, 1.05, (0, 1, 0.5, -0.5), (5.5, 0.4), (30, 0), "treble 1"),
              Voice("en-us+m2", 55, 1.05, (-0.5, 0.5, 0.5, -0.5), (4.6, 0.4), (30, 0),
                    "delay 0.025")],
    "crawler": [Voice("en-us+croak", 30, 1.25, (0, -1, 0, -2), (9, 0.5), (21, 0.6), "treble 4")],
    "critic": [Voice("en-gb-x-rp+m1", 62, 1.2, (-1, 2.5, 0.5, -2), (5.5, 0.35), (30, 0),
                     "equalizer 1100 2q 5", POSH_WORDS)],
    "courier": [Voice("en-us+m4", 58, 0.95, (2, 2, -1, -1, 1), (6, 0.2), (40, 0.1), "bass -3")],
    "boss": [Voice("en-us+m3", 4, 1.25, (-2.5, -1, -1.5, -3), (3.5, 0.3), (27, 0.4),
                   "bass 5 treble 4 gain -n -6 overdrive 3 echo 0.8 0.7 70 0.2")],
}


def groan(voice: Voice, part: str) -> Sound:
    word = dsp.trim(speak(voice.words[part], voice.speaker, voice.pitch, WORDS_A_MINUTE))
    word = dsp.slide(word, *voice.tune)
    word = sox(word, f"tempo -s {len(word) / RATE / voice.seconds} {CLARITY} gain -n -12")
    word = dsp.flutter(dsp.wobble(word, *voice.quaver), *voice.rasp)
    return dsp.unit(sox(word, voice.colour))


def moan(heads: list[Voice], part: str) -> Sound:
    return dsp.room(dsp.mix(*((0, 1, groan(head, part)) for head in heads)), 0.25, 0.12)


MOANS = {f"moans/{name}_{part}":
         Effect(partial(moan, heads, part), STRONG if name == "boss" else PLAIN)
         for name, heads in VOICES.items() for part in WORDS}
