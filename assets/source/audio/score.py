"""Reads an ABC lead sheet, and refuses one whose bars or harmony are wrong."""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from programs import run
from sampler import Note

TICKS_A_BEAT = 480
ROOTS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "6": (0, 4, 7, 9), "m6": (0, 3, 7, 9),
             "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
             "m7b5": (0, 3, 6, 10), "dim7": (0, 3, 6, 9)}


class Chord(NamedTuple):
    root: int
    steps: tuple[int, ...]

    def holds(self, key: int) -> bool:
        return (key - self.root) % 12 in self.steps


class Section(NamedTuple):
    bars: range
    band: dict[str, str]  # The groove, and the instrument of each role.


@dataclass(frozen=True)
class Score:
    """Times are in beats."""

    metre: int
    tempo: int
    swing: float  # Where in the beat the second quaver falls.
    loops: bool
    melody: list[Note]
    bars: list[list[Chord]]  # The chords of a bar share it equally.
    sections: list[Section]

    @property
    def beats(self) -> int:
        return len(self.bars) * self.metre

    def chord_at(self, beat: float) -> Chord:
        bar, within = divmod(beat % self.beats, self.metre)
        chords = self.bars[int(bar)]
        return chords[int(within * len(chords) / self.metre)]

    def seconds(self, beat: float) -> float:
        late = self.swing - 0.5 if abs(beat % 1 - 0.5) < 0.01 else 0
        return (beat + late) * 60 / self.tempo


def read_chords(bar: str) -> list[Chord]:
    return [Chord((ROOTS[letter] + (sign == "#") - (sign == "b")) % 12, QUALITIES[quality])
            for letter, sign, quality in re.findall(r'"([A-G])([#b]?)(\w*)"', bar)]


def read_melody(path: Path) -> list[Note]:
    with tempfile.TemporaryDirectory() as folder:
        midi = Path(folder, "melody.mid")
        report = run("abc2midi", path, "-o", midi).decode()
        if re.search("Error|Warning", report):
            raise ValueError(f"{path.name}: {report}")
        listing = run("midi2abc", "-f", midi, "-midigram").decode()
    rows = [[int(word) for word in line.split()]
            for line in listing.splitlines() if re.fullmatch(r"(\d+ ){5}\d+", line.strip())]
    return [Note((on - 1) / TICKS_A_BEAT, (off - on + 1) / TICKS_A_BEAT, key, velocity)
            for on, off, _, _, key, velocity in rows]


def check_bar(name: str, bar: str, metre: int) -> None:
    lengths = re.findall(r"[A-Ga-gz][,']*(\d*)", re.sub(r'"\w+"|"\w#\w*"', "", bar))
    if sum(int(length or 1) for length in lengths) != 2 * metre or not read_chords(bar):
        raise ValueError(f"{name}: this bar needs a chord and {2 * metre} quavers: {bar}")


def check_harmony(name: str, score: Score) -> None:
    """A note of a beat or more belongs to its chord, or lies a tone above a note that does."""
    for start, length, key, _ in score.melody:
        chord = score.chord_at(start)
        fits = chord.holds(key) or (chord.holds(key - 2) and not chord.holds(key - 1))
        if length >= 1 and not fits:
            raise ValueError(f"{name}: key {key} clashes in bar {start // score.metre + 1:.0f}")


def read(path: Path) -> Score:
    header, *parts = re.split(r"^P:(?=[A-Z]$)", path.read_text(), flags=re.M)
    fields = dict(re.findall(r"^([A-Z]:|%%\w+) ?(.*)$", header, re.M))
    metre = int(fields["M:"].split("/")[0])
    bodies = {part[0]: part[1:] for part in parts}
    bands = {name: re.findall(r"^%%band (.*)$", body, re.M) for name, body in bodies.items()}
    bars: list[list[Chord]] = []
    sections = []
    for name in fields["P:"]:
        written = re.sub(r"%.*", "", bodies[name]).split("|")[:-1]
        for bar in written:
            check_bar(path.name, bar, metre)
        band = dict(re.findall(r"(\w+)=(\w+)", bands[name].pop(0)))
        sections.append(Section(range(len(bars), len(bars) + len(written)), band))
        bars += map(read_chords, written)
    score = Score(metre, int(fields["Q:"].split("=")[1]), float(fields.get("%%offbeat", 0.5)),
                  "%%once" not in fields, read_melody(path), bars, sections)
    check_harmony(path.name, score)
    return score
