"""Buttons, money and fanfares. The tuned ones keep to the notes that all the play music shares."""

from dsp import Sound, band, crackle, flutter, glide, mix, noise, room, shape, strike
from foley import latch, metal, pop, ratchet, scatter, snap, swish, thump, wood
from sampler import drum, play


def click() -> Sound:
    return mix((0, 0.6, drum("high_block", 0.07)), (0, 0.7, pop(520, 0.06)),
               (0, 0.35, play("marimba", 0.14, 81)))


def hover() -> Sound:
    return mix((0, 1, wood(1300, 0.035)), (0, 0.4, pop(900, 0.025)))


def back() -> Sound:
    return mix((0, 0.5, drum("low_block", 0.06)), (0, 1, play("marimba", 0.26, 76, 69, step=0.06)))


def deny() -> Sound:
    return mix((0, 1, play("bassoon", 0.11, 51, 52)), (0.12, 1, play("bassoon", 0.2, 46, 47)),
               (0, 0.4, wood(220)), (0.12, 0.4, wood(180)))


def toggle() -> Sound:
    return mix((0, 0.6, latch(1500)), (0.045, 1, latch(2100)), (0.045, 0.5, pop(600, 0.05)))


def page() -> Sound:
    return mix((0, 0.6, shape(crackle(0.17, 900, 1500, 6000), 0.3, 1, 0.4, 0)),
               (0, 0.6, swish(0.24, 4, 14)), (0.13, 0.6, snap(0.05, 600)))


def whoosh() -> Sound:
    return room(mix((0, 1, swish(0.45, -14, 8, -8)), (0.04, 0.4, swish(0.6, 6, 20, 8, seed=1))))


def coin(take: int) -> Sound:
    key = (88, 91, 93)[take]
    return mix((0, 0.6, metal(2900 + 330 * take, 0.12)), (0.05, 0.4, metal(3500 + 290 * take, 0.2)),
               (0, 0.8, play("glockenspiel", 0.38, key - 7, key, step=0.055)))


def buy() -> Sound:
    drawer = shape(noise(0.2, 300, 1800), 0.3, 1, 0.8, 0)
    return room(mix((0, 0.7, ratchet(3, 0.035, 1100, 1600)), (0.12, 0.8, metal(2093, 0.9)),
                    (0.12, 0.7, play("glockenspiel", 0.8, 96)), (0.14, 0.3, drawer),
                    (0.33, 0.6, wood(190)),
                    (0.33, 0.35, scatter(0.25, [metal(p, 0.1) for p in (3300, 4100, 2900, 3700)]))))


def receipt() -> Sound:
    motor = band(glide(0.48, 190, 200, 195, harmonics=(1, 0.7, 0.8, 0.5, 0.6, 0.4)), 400, 3000)
    return mix((0, 1, flutter(ratchet(21, 0.022, 1900, 2100), 8.3, 0.7)),
               (0, 0.25, shape(flutter(motor, 8.3, 0.9), 1, 1, 1, 1, 0)),
               (0.5, 0.9, shape(crackle(0.11, 1400, 1500, 6000), 0.6, 1, 0)))


def tick() -> Sound:
    return mix((0, 1, drum("claves", 0.035)), (0, 0.5, latch(2200)))


def star(take: int) -> Sound:
    key = (79, 84, 88)[take]
    return room(mix((0, 0.5, thump(130, 0.12)), (0, 1, play("celesta", 0.7, key - 12, key)),
                    (0.02, 0.5, play("glockenspiel", 0.7, *(84, 88, 91, 96, 100)[take:take + 3],
                                     step=0.05)),
                    (0, 0.1 + 0.1 * take, drum("splash", 0.7))), 0.7, 0.3)


def record() -> Sound:
    return room(mix((0, 0.8, play("trumpet", 0.62, 67, 72, 76, 79, 76, step=0.11)),
                    (0, 0.3, play("kit", 0.6, *[38] * 10, step=0.055)),
                    (0.58, 1, play("brass", 1.2, 60, 67, 76, 79, 84)),
                    (0.58, 0.4, drum("crash", 1.4)), (0.58, 0.5, play("timpani", 0.9, 48)),
                    (0.58, 0.4, play("glockenspiel", 1.3, 84, 88, 91, 96, 100, step=0.07))), 1, 0.3)


def wave() -> Sound:
    return room(mix((0, 0.8, play("trumpet", 0.85, 64, 69, 74, 76, step=0.11)),
                    (0, 0.3, play("kit", 0.4, *[38] * 6, step=0.055)),
                    (0.33, 0.8, play("brass", 0.6, 57, 64, 69)),
                    (0.33, 0.3, drum("splash", 0.7))), 0.8, 0.3)


def call_out(rank: int) -> Sound:
    """Each rank runs further up the scale and adds a player."""
    keys = (69, 72, 76, 79, 81, 84, 88)[rank:2 * rank + 3]
    top, seconds = 0.06 * (len(keys) - 1), 0.4 + 0.13 * rank
    band_members = [(0, 0.8, play("xylophone", top + 0.3, *keys, step=0.06)),
                    (top, 0.7, play("jazz_organ", seconds, keys[-1] - 12, keys[-1])),
                    (top, 0.7, play("brass", seconds, 57, 64, keys[-1] - 12)),
                    (top, 0.4, drum("crash", seconds + 0.4))]
    return room(mix(*band_members[:rank + 2]), 0.7, 0.3)


def streak() -> Sound:
    return room(mix((0, 0.8, play("guitar", 0.35, 64, 69, 76, step=0.06)),
                    (0.12, 0.5, drum("clap")), (0.12, 1, play("brass", 0.3, 69, 76, 81)),
                    (0.34, 1, play("brass", 0.7, 57, 69, 76, 81, 84)),
                    (0.34, 0.5, play("glockenspiel", 0.9, 88, 93, 96, 100, step=0.05)),
                    (0.34, 0.4, drum("crash", 1.1))), 0.8, 0.3)


def door() -> Sound:
    jingle = [metal(pitch, 0.5) for pitch in (1760, 2349, 1765, 2342, 1757)]
    return room(mix((0, 0.5, latch(900)), (0.03, 1, scatter(0.36, jingle))))


def warning() -> Sound:
    return room(mix(*((start, 1, play("muted_trumpet", 0.2, key, key + 6))
                      for start, key in ((0, 68), (0.22, 68), (0.44, 69))),
                    *((start, 0.4, drum("cowbell", 0.15)) for start in (0, 0.22, 0.44)),
                    (0, 0.3, strike(noise(0.7, 80, 300)))))
