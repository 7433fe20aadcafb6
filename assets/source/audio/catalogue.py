"""Names every effect and sets its place in the mix, since the game plays files as they are."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import cookoff
import dsp
import interface
import kitchen
import lane
import spices
from dsp import Sound

# The level of an effect's loudest tenth of a second, in dB. Frequent sounds are the quiet ones.
FAINT, SOFT, LIGHT, PLAIN, STRONG, LOUDEST = -35, -28, -22, -18.5, -16, -12.5
CEILING = -7.5  # Vorbis overshoots a little, and the files must stay under -6 dBFS.


class Effect(NamedTuple):
    make: Callable[[], Sound]
    level: float
    loops: bool = False


def singles(level: float, *makers: Callable[[], Sound]) -> dict[str, Effect]:
    return {make.__name__: Effect(make, level) for make in makers}


def takes(level: float, make: Callable[[int], Sound], count: int) -> dict[str, Effect]:
    return {f"{make.__name__}_{i + 1}": Effect(partial(make, i), level) for i in range(count)}


def master(effect: Effect) -> Sound:
    sound = effect.make()
    if not effect.loops:
        sound = dsp.trim(dsp.band(sound, 35, 12000))
    return dsp.limit(sound * dsp.gain(effect.level - dsp.loudest(sound)), CEILING)


EFFECTS = {
    **singles(FAINT, interface.hover, interface.tick),
    **singles(SOFT + 2, kitchen.drop, kitchen.sizzle, interface.page, interface.toggle),
    **singles(LIGHT, interface.click, interface.back, interface.whoosh, interface.door,
              kitchen.restock, kitchen.thaw, lane.shell, lane.dry_fire, lane.hook_charge),
    **singles(PLAIN, interface.deny, interface.buy, kitchen.stall, kitchen.fluster, kitchen.freeze,
              kitchen.tongue, kitchen.turn, kitchen.box, kitchen.tongs, kitchen.cleaver,
              kitchen.freezer, kitchen.heat_lamp, kitchen.tilt, lane.hook_haul, lane.helmet,
              lane.duck, lane.trap, lane.slip),
    **singles(STRONG, interface.wave, interface.record, interface.streak, interface.warning,
              lane.stomp, lane.barricade_break, lane.thunder),
    **singles(LOUDEST - 2, lane.boss, lane.shot_meat_hook),
    **singles(LOUDEST, lane.shot_shotgun, lane.shot_revolver, lane.shot_blunderbuss, lane.bite),
    **singles(LIGHT, spices.spice, spices.seasoned, spices.plated, spices.gadget),
    **singles(PLAIN, spices.combine, spices.chop, spices.relish),
    **singles(STRONG, spices.double),
    **singles(STRONG + 1, spices.burst_pepper, spices.burst_skewer),
    **singles(LOUDEST - 1, spices.burst_chilli, spices.burst_kebab),
    **singles(LOUDEST, spices.burst_barbecue),
    **singles(PLAIN, cookoff.count, cookoff.party_horn),
    **singles(STRONG, cookoff.go, cookoff.knock, cookoff.cancel),
    **singles(STRONG + 1, cookoff.clash),
    **takes(STRONG, cookoff.send, 3),
    **takes(SOFT - 2, kitchen.land, 3),
    **takes(SOFT + 2, kitchen.throw, 2),
    **takes(LIGHT - 1, kitchen.pick, 3),
    **takes(LIGHT - 1, kitchen.swap, 3),
    **takes(LIGHT, interface.coin, 3),
    **takes(LIGHT + 1, lane.barricade_hit, 2),
    **takes(PLAIN, lane.crunch, 4),
    **takes(PLAIN, lane.burp, 2),
    **takes(PLAIN, lane.hit, 3),
    **takes(PLAIN - 1, lane.fall, 2),
    **takes(PLAIN + 1, kitchen.chain, 8),
    **takes(STRONG - 1, interface.star, 3),
    **{name: Effect(partial(interface.call_out, rank), PLAIN + rank)
       for rank, name in enumerate(("hearty", "platter", "feast"))},
    "print": Effect(interface.receipt, SOFT + 2),
    "danger": Effect(lane.danger, PLAIN + 1, loops=True),
}
