"""The Cook-off: its countdown, and gate-crashers on their way."""

from dsp import Sound, band, crackle, flutter, glide, mix, room, shape
from foley import boing, metal, pop, snap, swish, thump, whistle, wood
from sampler import drum, play


def count() -> Sound:
    return mix((0, 1, play("marimba", 0.3, 69, 81)), (0, 0.5, drum("low_block", 0.08)))


def go() -> Sound:
    return room(mix((0, 0.8, metal(2093, 0.8)), (0, 1, play("brass", 0.5, 69, 76, 81)),
                    (0, 0.3, drum("splash", 0.6))))


def send(take: int) -> Sound:
    """A cork and a rising whistle. A bigger party goes higher, with more of the band."""
    keys = (69, 76, 81, 88)[:take + 2]
    layers = [(0, 1, pop(330, 0.07)), (0, 0.6, thump(120, 0.14)),
              (0.02, 0.5, whistle(0.35 + 0.08 * take, 600, 1300 + 400 * take)),
              (0.02, 0.7, play("xylophone", 0.45, *keys, step=0.05)),
              (0.1, 0.7, play("brass", 0.4, *keys[:-1])), (0.1, 0.4, drum("crash", 0.8))]
    return room(mix(*layers[:take + 4]))


def knock() -> Sound:
    return room(mix(*((0.11 * i, 1, thump(105 - 6 * i, 0.13)) for i in range(3)),
                    *((0.11 * i, 0.9, wood(240 - 14 * i)) for i in range(3))))


def cancel() -> Sound:
    """A frying pan, and somebody bouncing off it."""
    return room(mix((0, 0.7, snap(0.02)), (0, 1, metal(880, 0.4)), (0.04, 0.5, boing(220, 0.3)),
                    (0.03, 0.6, play("glockenspiel", 0.45, 88, 93, step=0.06))))


def clash() -> Sound:
    return room(mix((0, 1, thump(90, 0.2)), (0, 0.7, drum("china", 0.55)), (0, 0.7, drum("snare")),
                    (0.02, 0.6, metal(660, 0.3)), (0.1, 0.3, swish(0.35, 12, -10))))


def party_horn() -> Sound:
    reed = band(glide(0.42, 330, 440, 445, 440, 392, harmonics=(1, 0.9, 0.8, 0.7, 0.6, 0.5)),
                400, 4000)
    return mix((0, 1, shape(flutter(reed, 31, 0.4), 0.6, 1, 1, 0.9, 0)),
               (0, 0.4, shape(crackle(0.15, 700, 1500, 6000), 1, 0)))
