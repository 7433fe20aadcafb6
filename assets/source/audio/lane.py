"""Zombies, weapons and defences."""

from dsp import (Sound, band, crackle, drive, flutter, fold, glide, mix, noise, room, shape, slide,
                 strike, unit, wobble)
from foley import (blast, boing, latch, metal, pop, ratchet, scatter, snap, squelch, swish,
                   throat, thump, whistle, wood)
from sampler import drum, play

HEARTBEAT_SECONDS, HEARTBEATS = 0.5, 6


def chomp(seed: int) -> Sound:
    return drive(mix((0, 1, strike(crackle(0.2, 520, 900, 5500, seed))),
                     (0, 0.5, shape(crackle(0.11, 200, 400, 2500, seed + 50), 1, 0.7, 0)),
                     (0, 0.25, thump(135, 0.08))), 2.5)


def crunch(take: int) -> Sound:
    gap = 0.13 + 0.012 * take
    return mix((0, 1, slide(chomp(take), take - 2)), (gap, 0.7, slide(chomp(take + 10), -3)),
               (2 * gap, 0.4, slide(chomp(take + 20), -5)), (gap, 0.35, squelch(0.2, 420, take)))


def burp(take: int) -> Sound:
    belch = (throat(0.42, (560, 980), 105, 82, 74, 58), throat(0.6, (470, 1150), 72, 66, 96, 60))
    return room(mix((0, 0.4, pop(170)), (0.01, 1, belch[take])))


def shell() -> Sound:
    return mix((0, 0.6, latch(1300)), (0.02, 0.3, swish(0.12, 10, 18)), (0.11, 1, latch(900)),
               (0.11, 0.5, pop(260)), (0.11, 0.25, metal(2400, 0.18)))


def dry_fire() -> Sound:
    return room(mix((0, 0.5, latch(2300)), (0.05, 1, latch(1400)), (0.05, 0.2, boing(420, 0.15))))


def shot_shotgun() -> Sound:
    return room(mix((0, 1, blast(75, 0.7, -3)), (0.42, 0.25, latch(950)),
                    (0.53, 0.3, latch(1300))), 0.7, 0.25)


def shot_revolver() -> Sound:
    ricochet = strike(flutter(glide(0.6, 3400, 2100, 1500, 1200), 60, 0.5))
    return room(mix((0, 1, blast(150, 0.36, 4)), (0.07, 0.25, ricochet)), 0.6, 0.25)


def shot_blunderbuss() -> Sound:
    cutlery = scatter(0.6, [metal(pitch, 0.2) for pitch in (1900, 2600, 1500, 3100, 2200, 2800)])
    return room(mix((0, 1, blast(52, 1.1, -9)), (0, 0.35, play("timpani", 0.9, 38)),
                    (0.3, 0.17, cutlery)), 1.1, 0.3)


def shot_meat_hook() -> Sound:
    links = scatter(0.42, [metal(1700 + i * 370 % 1100, 0.07) for i in range(15)])
    return room(drive(mix((0, 0.8, latch(800)), (0, 0.6, boing(110, 0.3)),
                          (0, 1, flutter(swish(0.55, 2, 14, 0), 17, 0.6)), (0.04, 0.6, links)), 2))


def hook_charge() -> Sound:
    return mix((0, 1, ratchet(16, 0.055, 800, 2000)), (0, 0.15, whistle(0.9, 220, 660)))


def hook_haul() -> Sound:
    return room(mix((0, 0.8, squelch(0.15, 420)), (0, 0.6, metal(760, 0.2)),
                    (0.08, 0.7, ratchet(14, 0.036, 1800, 900)), (0.08, 0.6, swish(0.5, 6, -12))))


def hit(take: int) -> Sound:
    return drive(mix((0, 1, thump(105 + 15 * take, 0.17)), (0, 0.7, snap(0.05, 800, take)),
                     (0.01, 0.9, squelch(0.25, 360 + 70 * take, take))), 2)


def fall(take: int) -> Sound:
    bones = scatter(0.25, [wood(pitch + 90 * take) for pitch in (900, 700, 1050, 620)], take)
    return room(mix((0, 0.25, whistle(0.22, 950 - 150 * take, 330)), (0.2, 1, thump(80, 0.28)),
                    (0.2, 0.5, squelch(0.2, 300, take)), (0.36, 0.4, thump(105, 0.14)),
                    (0.24, 0.35, bones)))


def helmet() -> Sound:
    return room(mix((0, 1, wobble(metal(590, 0.8), 11, 0.3)), (0, 0.5, drum("cowbell")),
                    (0.32, 0.3, metal(640, 0.25)), (0.47, 0.18, metal(660, 0.2))))


def duck() -> Sound:
    return mix((0, 0.8, swish(0.24, 18, 0)), (0, 0.6, whistle(0.16, 1500, 480)),
               (0.13, 0.5, thump(190, 0.08)))


def bite() -> Sound:
    jaws = drive(mix((0, 1, slide(chomp(7), -4)), (0, 0.8, wood(520)), (0, 0.9, thump(70, 0.4)),
                     (0.03, 0.7, squelch(0.4, 330))), 3)
    return room(mix((0, 0.6, throat(0.2, (750, 1250), 110, 170)), (0.13, 1, jaws),
                    (0.13, 0.6, play("brass", 0.9, 50, 56, 61, 62)),
                    (0.36, 0.5, chomp(8))), 0.8, 0.25)


def stomp() -> Sound:
    crockery = scatter(0.45, [metal(pitch, 0.12) for pitch in (1400, 1900, 1150, 2300, 1650)])
    boot = mix((0, 1, thump(55, 0.6)), (0, 0.7, slide(drum("floor_tom", 0.4), -5)),
               (0, 0.6, wood(140, 0.2)), (0, 0.6, strike(noise(0.9, 50, 400))))
    return room(mix((0, 1, drive(boot, 2.5)), (0.09, 0.22, crockery)), 0.8, 0.25)


def boss() -> Sound:
    return room(mix((0, 0.7, play("timpani", 1.2, 38)), (0, 0.3, drum("china", 1.2)),
                    (0, 1, throat(1.6, (680, 1100), 70, 125, 118, 95, 52)),
                    (0.03, 0.6, throat(1.6, (420, 800), 48, 63, 58, 38)),
                    (0, 0.5, play("church_organ", 1.7, 38, 50, 56))), 1.2, 0.35)


def barricade_hit(take: int) -> Sound:
    return room(mix((0, 1, wood(175 + 35 * take, 0.18)), (0, 0.6, thump(100, 0.13)),
                    (0.01, 0.5, strike(crackle(0.16, 200, 700, 3500, take))),
                    (0.09, 0.25, wood(310 - 30 * take))))


def barricade_break() -> Sound:
    planks = scatter(0.55, [wood(pitch, 0.15) for pitch in (260, 410, 200, 520, 330, 450, 290)])
    return room(drive(mix((0, 1, strike(crackle(0.55, 420, 500, 5000))), (0, 0.8, thump(80, 0.3)),
                          (0, 0.5, drum("snare", 0.1)), (0.08, 0.7, planks)), 2))


def trap() -> Sound:
    return room(mix((0, 0.4, latch(2100)), (0.05, 1, drive(latch(750), 3)),
                    (0.05, 0.8, metal(470, 0.4)), (0.05, 0.5, chomp(3)),
                    (0.09, 0.35, boing(260, 0.4))))


def slip() -> Sound:
    return mix((0, 0.6, squelch(0.14, 600)), (0, 0.4, flutter(whistle(0.12, 1500, 2300), 70, 0.8)),
               (0.06, 0.6, whistle(0.36, 450, 800, 1900)), (0.48, 1, thump(95, 0.22)),
               (0.48, 0.3, drum("splash", 0.3)))


def thunder() -> Sound:
    roll = noise(3, 40, 260) * (0.4 + abs(noise(3, 2, 9)) * 2)
    return room(mix((0, 0.9, strike(crackle(0.9, 900, 300, 4500))),
                    (0.12, 0.7, strike(crackle(1.6, 260, 120, 1400, 1))),
                    (0, 1, shape(unit(roll), 0.6, 1, 0.6, 0.55, 0.25, 0.1, 0))), 1.4, 0.5)


def danger() -> Sound:
    """A heartbeat under a shiver of noise, which has no pitch to clash with the music."""
    seconds = HEARTBEAT_SECONDS * HEARTBEATS
    beat = band(drive(mix((0, 1, thump(68, 0.2)), (0.17, 0.7, thump(80, 0.17))), 2), 40, 600)
    beats = [(HEARTBEAT_SECONDS * i, 1, beat) for i in range(HEARTBEATS)]
    # Swells overlap by half, and the last is folded onto the start.
    shivers = [(seconds * i / 2, 0.2, shape(flutter(noise(seconds, 1300, 2600, i), 12, 0.85),
                                            0, 1, 0)) for i in range(2)]
    return fold(mix(*beats, *shivers), seconds)
