"""Doubles, spices and their bursts, the hot plate and gadgets."""

from dsp import Sound, crackle, drive, flutter, glide, mix, noise, room, shape, strike
from foley import latch, metal, pop, snap, squelch, swish, thump, whistle, wood
from kitchen import sizzle
from sampler import drum, play


def boom(pitch: float, seconds: float) -> Sound:
    return drive(mix((0, 0.6, snap(0.03)), (0, 1, thump(pitch, seconds)),
                     (0, 0.8, strike(noise(seconds, 90, 1400)))), 2.5)


def flames(seconds: float) -> Sound:
    return shape(mix((0, 1, flutter(noise(seconds, 150, 1800), 13, 0.4)),
                     (0, 0.6, crackle(seconds, 90, 1200, 6000))), 0.7, 1, 0.6, 0.3, 0)


def blade(pitch: float, seed: int = 0) -> Sound:
    return mix((0, 0.5, snap(0.02, 2500)), (0, 0.8, swish(0.22, 22, 6, seed=seed)),
               (0, 0.6, metal(pitch, 0.5)))


def double() -> Sound:
    """Two of everything, the second a fourth higher."""
    hits = [(start, level, sound) for start, key in ((0, 76), (0.13, 81))
            for level, sound in ((0.9, play("brass", 0.14 + 2.5 * start, key - 12, key - 5, key)),
                                 (0.7, play("glockenspiel", 0.5, key + 12)), (0.4, drum("clap")))]
    return room(mix(*hits), 0.6, 0.25)


def spice() -> Sound:
    return room(mix(*((0.07 * i, 0.7, drum("maracas", 0.08)) for i in range(3)),
                    (0.05, 0.8, play("celesta", 0.55, 81, 88, 93, step=0.06))), 0.5, 0.3)


def seasoned() -> Sound:
    return mix((0, 0.9, thump(190, 0.1)), (0, 0.5, flames(0.3)),
               (0.01, 0.6, play("vibes", 0.4, 93)))


def combine() -> Sound:
    return room(mix((0, 0.8, metal(880, 0.25)), (0, 0.6, whistle(0.2, 500, 2100)),
                    (0, 0.5, shape(glide(0.2, 110, 440, harmonics=(1, 0.6, 0.4)), 0.4, 1, 0)),
                    (0, 0.8, play("harp", 0.4, 69, 76, 81, 88, 93, step=0.03))))


def burst_pepper() -> Sound:
    corns = [(0.12 + 0.045 * i, 0.3 - 0.03 * i, wood(900 + 170 * (i * 3 % 5))) for i in range(7)]
    return room(mix((0, 1, boom(95, 0.4)), (0, 0.6, pop(240, 0.12)),
                    (0.03, 0.4, strike(noise(0.35, 2500, 7000))), *corns), 0.5, 0.2)


def burst_skewer() -> Sound:
    return room(mix((0, 1, blade(2350)), (0.05, 0.8, blade(3130, 1)), (0, 0.8, thump(120, 0.2)),
                    *((0.04 * i, 0.4, squelch(0.08, 520 + 90 * i, i)) for i in range(1, 5)),
                    (0.2, 0.4, drum("vibraslap", 0.5))), 0.6, 0.25)


def burst_chilli() -> Sound:
    return room(mix((0, 1, boom(70, 0.7)), (0.04, 0.6, flames(1)),
                    (0.1, 0.6, flutter(play("trumpet", 0.7, 76, 81), 16, 0.5)),
                    (0.1, 0.3, whistle(0.6, 1400, 2300, 2400))), 0.8, 0.25)


def burst_kebab() -> Sound:
    return room(mix(*((0.07 * i, 0.8, blade(1760 * 1.26 ** i, i)) for i in range(3)),
                    (0, 1, boom(85, 0.5)), (0.2, 0.4, sizzle()),
                    (0.2, 0.7, play("brass", 0.6, 57, 64, 69, 76))), 0.8, 0.25)


def burst_barbecue() -> Sound:
    return room(mix((0, 1, boom(55, 1)), (0.16, 0.7, boom(75, 0.6)), (0, 0.6, flames(1.5)),
                    (0, 0.6, play("timpani", 1, 45)), (0.16, 0.5, drum("crash", 1.3)),
                    (0.3, 0.8, play("brass", 1.1, 57, 64, 69, 73, 76, 81))), 1, 0.3)


def chop() -> Sound:
    return room(mix((0, 0.6, blade(2900)),
                    *((0.05 * i, 0.9, wood(260 + 30 * i)) for i in range(4))))


def plated() -> Sound:
    return mix((0, 0.8, metal(1480, 0.18)), (0, 0.5, wood(520)), (0.03, 0.4, sizzle()))


def gadget() -> Sound:
    return room(mix((0, 0.8, latch(1500)), (0.05, 0.6, latch(2000)),
                    (0.08, 0.8, play("music_box", 0.4, 88, 93, step=0.05))))


def relish() -> Sound:
    return room(mix((0, 0.9, flames(0.5)), (0, 0.5, whistle(0.4, 1100, 1900, 2000)),
                    (0.05, 0.6, play("xylophone", 0.35, 81, 88, step=0.09))))
