"""The rhythm section's patterns.

A pattern divides one bar evenly: "." rests and "-" holds. X, x and o are loud, medium and soft.
In the bass, 1, 3, 5 and 8 are degrees of the chord, v is the fifth below, and a leads to the next
root by a semitone. In the comping, a digit plays one note of the chord, counted from the bottom.
"""

from typing import NamedTuple


class Groove(NamedTuple):
    bass: tuple[str, ...]  # Bars take these in turn.
    comp: tuple[str, ...]
    drums: dict[str, str]
    fill: dict[str, str] | None = None  # The drums in a section's last bar.


SWING_FILL = {"ride": "x.xo....", "kick": "x......x", "snare": "..o.xo..", "low_tom": "......x."}
ROCK_FILL = {"kick": "X...x...", "snare": "....X.x.xoxo....", "high_tom": "............xo..",
             "floor_tom": "..............Xx"}

GROOVES = {
    "tiptoe": Groove(("1-..v-..", "1-..v-a-"), ("..x...x.",),
                     {"pedal": ".x.x", "rim": "...x", "hat": "x..ox..o"}, SWING_FILL),
    "swing": Groove(("1-3-5-a-", "8-5-3-a-", "1-5-8-a-", "1-v-1-a-"), ("x--x....", ".x-...x."),
                    {"ride": "x.Xox.Xo", "pedal": ".x.x", "kick": "o.o.", "rim": ".o.x"},
                    SWING_FILL),
    "rockabilly": Groove(("1-3-5-3-", "1-5-8-a-"), (".x.x.x.x", ".x.x.xX."),
                         {"kick": "x.x.", "snare": ".x.x", "hat": "xoxoxoxo", "rim": ".o.o.o.o"},
                         SWING_FILL),
    "jump": Groove(("113355a-", "1-3-5-a-"), ("X..x-...", "..X..x-."),
                   {"kick": "x..ox...", "snare": ".x.x", "clap": ".o.o", "ride": "x.xox.xo"},
                   SWING_FILL),
    "jungle": Groove(("1--1--v-", "1--1--a-"), ("X..x..x.",),
                     {"floor_tom": "X.xX.ox.", "low_tom": "..o...xo", "pedal": ".x.x"},
                     SWING_FILL),
    "surf": Groove(("1-155-8-", "1-15-5a-"), ("..xx..x.",),
                   {"kick": "x...xo..", "snare": "..xx..x.", "ride": "xoxoxoxo"}, ROCK_FILL),
    "pipeline": Groove(("11551155", "1155885a"), ("13231323",),
                       {"kick": "x..ox...", "rim": ".x.x", "maracas": "xoxoxoxo",
                        "floor_tom": "......oo"}, ROCK_FILL),
    "chase": Groove(("11811181", "1181551a"), ("X..X..x.", "..X..x.."),
                    {"kick": "X..xx...", "snare": ".X.X", "hat": "xoxoxoxo"}, ROCK_FILL),
    "stomp": Groove(("1--1--1-", "1--1--a-"), ("X-.X-.x.",),
                    {"kick": "X..X..x.", "floor_tom": "xooxooxo", "snare": "..x."}, ROCK_FILL),
    "doo_wop": Groove(("1--35--5", "1--35-a-"), ("xooxooxooxoo",),
                      {"kick": "x....ox.....", "rim": ".X.X", "hat": "xooxooxooxoo"},
                      {"kick": "x.o.", "snare": "...x..oooxxx", "hat": "xooxoo......"}),
    "stroll": Groove(("1-3-5-a-",), ("123432123432",),
                     {"kick": "x.o.", "snare": ".o.o", "ride": "xooxooxooxoo"}, SWING_FILL),
    "waltz": Groove(("1--", "1-v"), (".xo",), {}),
    "lullaby": Groove(("1--",), ("123432",), {}),
    "dirge": Groove(("1.v.",), ("x-x-",), {"kick": "x.x.", "snare": "..ooo.....ooo..."}),
    "finish": Groove(("1-..",), ("X--.",), {"kick": "X...", "crash": "x..."}),
}
