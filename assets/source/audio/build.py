#!/usr/bin/env python3
"""Rebuilds assets/music and assets/sounds. See docs/sound.md."""

import argparse
from pathlib import Path

import moans
import music
from catalogue import EFFECTS, master
from dsp import Sound
from programs import write_ogg

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parents[1]
MUSIC_QUALITY, EFFECT_QUALITY = 2, 4


def build(name: str, sound: Sound, quality: float) -> None:
    write_ogg(ASSETS / f"{name}.ogg", sound, quality)
    print(name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="?", default="",
                        help="build only what starts with this, such as music/menu or sounds/shot")
    prefix = parser.parse_args().prefix
    scores = {f"music/{path.stem}": path for path in sorted(SOURCE.glob("scores/*.abc"))}
    effects = {f"sounds/{name}": effect for name, effect in (EFFECTS | moans.MOANS).items()}
    names = [name for name in [*effects, *scores] if name.startswith(prefix)]
    if not names:
        parser.error(f"no sound's name starts with {prefix}")
    for name in names:
        if name in scores:
            build(name, music.produce(scores[name]), MUSIC_QUALITY)
        else:
            build(name, master(effects[name]), EFFECT_QUALITY)


if __name__ == "__main__":
    main()
