"""The board, the stove and the boosts."""

from dsp import (Sound, crackle, drive, flutter, glide, mix, noise, room, shape, slide, strike,
                 wobble)
from foley import (boing, latch, metal, pop, ratchet, scatter, snap, squelch, swish, throat,
                   thump, whistle, wood)
from sampler import drum, play

CHAIN_SCALE = (69, 72, 74, 76, 79, 81, 84, 86)  # A minor pentatonic.


def pick(take: int) -> Sound:
    return mix((0, 1, pop(380 + 45 * take, 0.09)), (0, 0.35, squelch(0.08, 700, take)))


def drop() -> Sound:
    return mix((0, 1, thump(260, 0.1)), (0, 0.3, squelch(0.07, 450)))


def swap(take: int) -> Sound:
    return mix((0, 0.7, swish(0.17, -2 + take, 12 + take, seed=take)),
               (0, 0.6, pop(330 + 30 * take)), (0.075, 0.7, pop(450 + 40 * take)),
               (0.075, 0.25, squelch(0.08, 600, take)))


def land(take: int) -> Sound:
    return mix((0, 1, thump(150 + 22 * take, 0.09)), (0, 0.25, squelch(0.06, 380, take)),
               (0, 0.2, slide(drum("conga", 0.06), take - 2)))


def chain(take: int) -> Sound:
    key = CHAIN_SCALE[take]
    return room(mix((0, 0.8, pop(300 * 1.1 ** take, 0.1)), (0, 0.5, squelch(0.16, 600, take)),
                    (0, 0.35, thump(140, 0.1)), (0.01, 0.9, play("marimba", 0.35, key)),
                    (0.01, 0.5, play("vibes", 0.45, key)),
                    (0.06, 0.2 + 0.03 * take, play("celesta", 0.45, key + 12))), 0.5, 0.25)


def sizzle() -> Sound:
    return mix((0, 0.3, metal(520, 0.1)),
               (0, 0.6, shape(noise(0.65, 3000, 8000), 0.6, 1, 0.6, 0.35, 0.15, 0)),
               (0, 1, shape(crackle(0.65, 150, 1500, 7000), 1, 0.9, 0.5, 0)))


def throw(take: int) -> Sound:
    return mix((0, 0.3, metal(1250 + 200 * take, 0.1)),
               (0, 1, flutter(swish(0.3, 0, 11 + 3 * take, 2, seed=take), 22, 0.5)))


def stall() -> Sound:
    birds = [(0.22 + 0.13 * i, 0.2, whistle(0.09, 2100, 3000, 2300)) for i in range(3)]
    return mix((0, 0.7, drum("low_block", 0.1)), (0, 1, boing(150, 0.6)), *birds)


def fluster() -> Sound:
    pans = [metal(pitch, 0.4) for pitch in (410, 690, 330, 870, 520, 760, 450)]
    return room(mix((0, 1, scatter(0.55, pans)), (0.08, 0.4, drum("cowbell")),
                    (0.2, 0.3, drum("china", 0.4)), (0.5, 0.3, flutter(metal(610, 0.6), 19, 0.9))))


def restock() -> Sound:
    return mix((0, 0.6, wood(280)), (0, 0.3, swish(0.25, 0, 10)),
               *((0.06 + 0.06 * i, 0.7, pop(pitch)) for i, pitch in enumerate((330, 392, 494))))


def freeze() -> Sound:
    return room(mix((0, 0.7, shape(crackle(0.55, 260, 2500, 9000), 1, 0.5, 0.9, 0)),
                    (0, 0.6, play("celesta", 0.7, 100, 98, 93, 88, step=0.06)),
                    (0.3, 0.5, metal(2640, 0.4))), 0.7, 0.35)


def thaw() -> Sound:
    return room(mix((0, 0.8, strike(crackle(0.18, 300, 1800, 7000))), (0, 0.4, metal(2300, 0.12)),
                    (0.1, 0.7, pop(700)), (0.22, 0.5, pop(930)), (0.36, 0.3, pop(800))))


def tongue() -> Sound:
    lick = flutter(throat(0.4, (420, 1900), 170, 260, 420), 24, 0.8)
    return mix((0, 0.6, swish(0.22, 0, 18)), (0, 0.5, lick), (0.05, 0.25, whistle(0.3, 400, 1300)),
               (0.3, 1, squelch(0.25, 520)), (0.36, 0.7, pop(300, 0.12)))


def turn() -> Sound:
    return room(mix((0, 0.6, ratchet(8, 0.055, 600, 1000)), (0, 0.8, swish(0.45, -16, -2, -14)),
                    (0.48, 1, thump(85, 0.3)), (0.48, 0.6, wood(210, 0.15))))


def box() -> Sound:
    return room(mix((0, 1, pop(220, 0.13)), (0, 0.7, strike(crackle(0.15, 700, 600, 4000))),
                    (0.03, 0.7, play("harp", 0.7, 69, 72, 76, 79, 81, 84, 88, step=0.035)),
                    (0.2, 0.5, play("glockenspiel", 0.6, 88, 93, step=0.07))), 0.7, 0.3)


def tongs() -> Sound:
    return room(mix((0, 0.8, latch(1700)), (0, 0.5, metal(1180, 0.15)), (0.12, 1, latch(1900)),
                    (0.12, 0.6, metal(1240, 0.3)),
                    *((0.2 + 0.045 * i, 0.6, pop(340 + 70 * i)) for i in range(5))))


def cleaver() -> Sound:
    return room(mix((0, 0.6, swish(0.2, 8, 22)), (0, 0.3, metal(2700, 0.6)),
                    (0.09, 1, wood(190, 0.16)), (0.09, 0.9, thump(100, 0.2)),
                    (0.09, 0.8, squelch(0.3, 480))))


def freezer() -> Sound:
    return room(mix((0, 0.7, latch(700)), (0, 0.6, thump(95, 0.2)),
                    (0.04, 0.8, swish(1.2, 22, 12, 0)), (0.15, 0.6, freeze()),
                    (0.1, 0.5, wobble(play("vibes", 1.1, 76, 81, 86), 6, 0.2))), 0.8, 0.3)


def heat_lamp() -> Sound:
    hum = drive(glide(0.8, 82, 110, 110, 110, harmonics=(1, 0.8, 0.5, 0.4)), 3)
    return room(mix((0, 0.9, latch(1200)), (0.03, 0.25, shape(hum, 0, 1, 0.6, 0.3, 0)),
                    (0.05, 0.7, swish(0.35, -18, -4)), (0.2, 0.35, sizzle()),
                    (0.12, 0.8, play("vibes", 0.8, 69, 76, 81, step=0.08))))


def tilt() -> Sound:
    creak = shape(slide(ratchet(22, 0.014, 500, 600), -3, 4), 0.6, 1, 0.5)
    return room(mix((0, 0.7, creak), (0.03, 0.5, whistle(0.42, 520, 1150, 700)),
                    (0.42, 0.8, wood(240, 0.12)), (0.42, 0.3, snap())))
