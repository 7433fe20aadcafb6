"""Turns a lead sheet into the notes of each player in the band. Times are in beats."""

import re
from collections import defaultdict
from collections.abc import Iterator

from grooves import GROOVES
from sampler import DRUMS, Note
from score import Chord, Score, Section

VELOCITIES = {"X": 112, "x": 92, "o": 68}
LOWEST_ROOT, LOWEST_COMP, LOWEST_PAD = 33, 53, 55
# Semitones from the written melody to where an instrument sounds best.
TRANSPOSITIONS = {"theremin": 12, "xylophone": 12, "celesta": 12, "music_box": 12, "flute": 12,
                  "glockenspiel": 12, "vibes": 12, "tenor_sax": -12, "trombone": -12,
                  "guitar": -12, "surf_guitar": -12, "bassoon": -12, "baritone_sax": -24}


def hits(score: Score, bar: int, pattern: str) -> Iterator[tuple[float, float, str]]:
    """The start, length and symbol of each note in a pattern."""
    step = score.metre / len(pattern)
    for hit in re.finditer(r"[^.-]-*", pattern):
        yield bar * score.metre + hit.start() * step, len(hit[0]) * step, hit[0][0]


def voicing(chord: Chord, lowest: int) -> list[int]:
    """Every chord is packed into the same octave, so each voice moves by a small step."""
    keys = [key for key in range(lowest, lowest + 12) if chord.holds(key)]
    return [key for key in keys if key + 1 not in keys]


def bass(score: Score, bar: int, pattern: str) -> Iterator[Note]:
    for start, length, symbol in hits(score, bar, pattern):
        chord, following = score.chord_at(start), score.chord_at(start + length)
        if chord != score.chord_at(start - 0.25):
            symbol = "1"
        elif symbol == "a" and following.root == chord.root:
            symbol = "5"
        _, third, fifth = chord.steps[:3]
        root = LOWEST_ROOT + ((following if symbol == "a" else chord).root - LOWEST_ROOT) % 12
        step = {"1": 0, "3": third, "5": fifth, "8": 12, "v": fifth - 12, "a": -1}[symbol]
        yield Note(start, length, root + step, 88 if start % 1 else 102)


def comp(score: Score, bar: int, pattern: str) -> Iterator[Note]:
    for start, length, symbol in hits(score, bar, pattern):
        keys = voicing(score.chord_at(start), LOWEST_COMP)
        if symbol.isdigit():
            yield Note(start, length, (keys + [keys[0] + 12])[int(symbol) - 1], 84)
        else:
            yield from (Note(start, length, key, VELOCITIES[symbol] - 8) for key in keys)


def pad(score: Score, bar: int) -> Iterator[Note]:
    for start, length, _ in hits(score, bar, "x" * len(score.bars[bar])):
        for key in voicing(score.chord_at(start), LOWEST_PAD):
            yield Note(start, length, key, 76)


def drums(score: Score, section: Section) -> Iterator[Note]:
    groove = GROOVES[section.band["groove"]]
    if "cymbal" in section.band:
        yield Note(section.bars[0] * score.metre, 2, DRUMS[section.band["cymbal"]], 84)
    for bar in section.bars:
        patterns = groove.fill if groove.fill and bar == section.bars[-1] else groove.drums
        for name, pattern in patterns.items():
            for start, length, symbol in hits(score, bar, pattern):
                yield Note(start, length, DRUMS[name], VELOCITIES[symbol])


def under(score: Score, note: Note) -> Note:
    """A second voice on a note of the chord, a third or sixth below the melody where it can."""
    chord = score.chord_at(note.start)
    return note._replace(key=next(note.key - drop for drop in (3, 4, 8, 9, 5, 7, 12, 6, 10)
                                  if chord.holds(note.key - drop)))


def part(score: Score, section: Section, role: str) -> list[Note]:
    groove = GROOVES[section.band["groove"]]
    if role == "pad":
        return [note for bar in section.bars for note in pad(score, bar)]
    if role in ("bass", "comp"):
        player, patterns = (bass, groove.bass) if role == "bass" else (comp, groove.comp)
        return [note for bar in section.bars
                for note in player(score, bar, patterns[bar % len(patterns)])]
    melody = [note for note in score.melody if int(note.start // score.metre) in section.bars]
    if role == "second":
        melody = [under(score, note) for note in melody if note.length >= 1]
    shift = TRANSPOSITIONS.get(section.band[role], 0)
    return [note._replace(key=note.key + shift) for note in melody]


def arrange(score: Score) -> dict[tuple[str, str], list[Note]]:
    """The notes of each role and instrument."""
    players = defaultdict[tuple[str, str], list[Note]](list)
    for section in score.sections:
        players["drums", "kit"] += drums(score, section)
        for role in ("lead", "double", "second", "comp", "pad", "bass"):
            if role in section.band:
                players[role, section.band[role]] += part(score, section, role)
    return {player: notes for player, notes in players.items() if notes}
