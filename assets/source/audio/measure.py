#!/usr/bin/env python3
"""Decodes every built file, prints its levels, and fails if one breaks a limit in docs/sound.md."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np

import dsp
from build import ASSETS
from dsp import RATE, Sound
from programs import RAW, run, unpack

PLAYS_ONCE = ("win", "lose")
MOST_BYTES = 8_000_000


def lufs(path: Path) -> float:
    report = subprocess.run(["ffmpeg", "-nostdin", "-i", str(path), "-af", "ebur128", "-f", "null",
                             "-"], capture_output=True, text=True, check=True).stderr
    return float(re.findall(r"I: +(\S+) LUFS", report)[-1])


def seam(sound: Sound) -> float:
    """The step from the last frame to the first, over the largest within 10 ms on either side."""
    span = dsp.frames(0.01)
    steps = [np.diff(stretch, axis=0) for stretch in (sound[-span:], sound[:span])]
    return dsp.peak(sound[0] - sound[-1]) / max(map(dsp.peak, steps))


def figures(path: Path) -> dict[str, tuple[float, float, float]]:
    """Each figure, with the least and the most that it may be."""
    is_music = path.parent.name == "music"
    sound = unpack(run("sox", path, *RAW, "-")).reshape(-1, 2 if is_music else 1)
    loops = path.stem not in PLAYS_ONCE if is_music else path.stem == "danger"
    lengths = {"music": (60, 120) if loops else (5, 13), "moans": (0.8, 1.4), "sounds": (0.01, 4)}
    found = {"seconds": (len(sound) / RATE, *lengths[path.parent.name]),
             "peak": (20 * np.log10(dsp.peak(sound)), -30, -3 if is_music else -6)}
    if is_music:
        found["LUFS"] = (lufs(path), -21, -19)
    else:
        found["level"] = (dsp.loudest(sound[:, 0]), -38, -12)
        found["onset_ms"] = (1000 * int(np.argmax(abs(sound) > dsp.peak(sound) / 100)) / RATE, 0, 5)
    if loops:
        found["seam"] = (seam(sound), 0, 1)
    return found


def main() -> int:
    paths = sorted([*ASSETS.glob("music/*.ogg"), *ASSETS.glob("sounds/**/*.ogg")])
    faults = []
    for path in paths:
        found = figures(path)
        print(f"{path.stem:20}", *(f"{name} {row[0]:6.2f} " for name, row in found.items()))
        faults += [f"{path.name}: {name} is not between {least} and {most}"
                   for name, (value, least, most) in found.items() if not least <= value <= most]
    size = sum(path.stat().st_size for path in paths)
    if size > MOST_BYTES:
        faults.append(f"the files take more than {MOST_BYTES} bytes")
    print(f"{len(paths)} files, {size} bytes", *faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
