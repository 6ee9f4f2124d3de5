"""What the walls of Rush show: emblems, creatures, fortresses and patterns.

A sketch says what each cell is for, and the generator chooses the blocks. `a`, `b` and `c` are
the main colour, the second and the highlight, `!` is a bomb, and `h` is armour, which hardens
with the level. A drawing is written as the left halves of its rows, each up to the middle column.
"""

from typing import NamedTuple

from games.breakout.arcade.wall import COLUMNS, GAP
from games.core.rng import Rng

HALF = COLUMNS // 2 + 1
BLENDS = ("ROY", "OYW", "GTB", "TBV", "VPW", "PRO", "GYW", "BTW", "PVB", "YOR", "TGY", "OPV")
"""Colours for `a`, `b` and `c` that run into one another."""
CONTRASTS = ("GTY", "VPY", "ROY", "TBP", "ORY", "PVT", "BTY", "GYR", "TVY", "RVY", "BVP", "VBT")


class Sketch(NamedTuple):
    name: str
    colours: str
    rows: list[str]


EMBLEMS = (
    ("Heart", "RPW PVW ROY", ".aa.. acaa. ac!aa aaaab .aab! .aabb ..ab! ...hb ....h"),
    ("Toadstool", "RYW VTW OYW", "...aa ..aca .a!aa acaa! aaaca .h.bb ...b! ...bb ..hbb"),
    (
        "Rocket",
        "RWY TWO VWY",
        "....a ...aa ...bb ...ba ...b! ...bb ..ab! .aab! .a.hh ...c! ....c",
    ),
    ("Crown", "YRW YTW OVY", "c...c a...a aa.aa aaaaa ab!b! aaaaa .hbhb"),
    ("Skull", "WTB WPV YOR", "..aaa .aaa! .aaaa .a..a .a!.a .aaaa ..aa. ..b!b ..h.h"),
    (
        "Butterfly",
        "OYW PVY TBW",
        "....c. aa...c aba..c a!ba.h .abaa! ...aa! ..b!bh .bcb.h .bb...",
    ),
    (
        "Fir",
        "GRY GWY TPW",
        "....c ....a ...aa ..ab! ...aa ..a!a .abaa ..aa! .a!ab aaaaa ....h",
    ),
    (
        "Anchor",
        "TWY YWR WRO",
        "...bb ...b. ...bb ..aa! ....a c...! aa..a aa..! .a!aa ..aa! ...hh",
    ),
    ("Trophy", "YOW WTY OYW", "..aaa bbaca b.ac! b.aaa .ba!a ...aa ....! ....a ...aa ..hbh"),
    ("Saucer", "VYT RYW GYT", "....cc ...cc! .aaaaa ab!b!b .aaaaa ...h.h ..b... .b...b"),
    ("Tulip", "RGY PGW YGO", "..a.a ..aaa ..ac! ..a!c ..aaa ...aa b...b bb..h .b!.h ..bb!"),
    ("Jewel", "TBW RPW GTY", "..cbc .cbab ca!a! baaaa .bba! ..baa ..hb! ...hb ....h"),
    ("Cat", "OPW WPY VPW", ".a... .ba.. .aaaa .aaaa .a!aa .a!aa caaab .aa!a c.aaa ...hh"),
    (
        "Balloon",
        "RYW BWY PTW",
        "...ab ..aab .ba!b .baab .ba!b ..aa! ...ab ...c. ...c. ...hh ...h!",
    ),
    ("Sword", "WYR TYP WOT", "....a ...aa ...a! ...a! ...a! ...aa .b.a! .bhbc ....h ....b ...c!"),
    ("Owl", "OYW VPW TBW", ".a... .aaaa .ccca .c!ca .cccb .aaab .aa!a ..ab! ..abb ...h."),
)

HORNS = (".c... .cc..", "..c.. ..a..", "....c ....a", ".cc.. ...a.", "..c.c ..ccc", "..... ...aa")
FACES = (
    "..aaa .aWWa .aW!a .aaaa ..a..",
    "..aaa .aaWW .aaW! .aaWW ..aaa",
    ".aaaa .a..a .a!.a .aaaa .aW.W",
    "..aaa .WWWa .W!Wa .aaaa ..abb",
    "..aaa ba..a ba.!a .aaaa ..aWW",
    ".aaaa .abbb .a!bb .aaaa ..a.a",
)
"""The whites of eyes and teeth are white in any colours, and the pupils are bombs."""
FEET = {
    "Crab": "bba!a b.... hh...",
    "Squid": "..aa! ..b.b ..b.b .hb.h",
    "Imp": "..aa! ...b. ..hh.",
    "Spook": ".aa!a .aaaa .h.h.",
    "Beetle": ".baa! .b.b. .h.h.",
    "Robot": "...a! .bbb! .h.b. ...h.",
}
MOODS = ("Grumpy", "Sleepy", "Sly", "Jolly", "Wild", "Shy", "Hungry", "Royal")

TOWERS = (
    "... ... c.c aaa a!a aaa aaa hah",
    "... .c. .c. ccc a.a a!a aaa aha",
    "... ... ... ... c.c aaa a!a hah",
)
KEEPS = (
    "..c ..c .cc .aa .a! .aa ba. !h.",
    "... .c. .aa .a! .aa .aa bah !a.",
    ".cc ..b .aa .a. .a! .aa ba! bh.",
)
RAMPARTS = (".. .. .. .. .. .b bb !b", ".. .. .. .. .. .. b! bb", ".. .. .. .. .. .b !b b.")


def mirrored(halves: list[str]) -> list[str]:
    return [(half + half[-2::-1]).center(COLUMNS, GAP) for half in halves]


def emblem(rng: Rng) -> Sketch:
    name, schemes, drawing = rng.choice(EMBLEMS)
    title = f"{rng.choice(('Lucky', 'Midnight', 'Lost', 'Grand', 'Magic'))} {name}"
    return Sketch(title, rng.choice(schemes.split()), mirrored(drawing.split()))


def creature(rng: Rng) -> Sketch:
    kind = rng.choice(tuple(FEET))
    drawing = f"{rng.choice(HORNS)} {rng.choice(FACES)} {FEET[kind]}"
    return Sketch(f"{rng.choice(MOODS)} {kind}", rng.choice(CONTRASTS), mirrored(drawing.split()))


def fortress(rng: Rng) -> Sketch:
    """Two towers and a keep, with gunpowder in each and in the ramparts between them."""
    parts = [rng.choice(part).split() for part in (TOWERS, RAMPARTS, KEEPS)]
    halves = ["".join(row) for row in zip(*parts, strict=True)]
    name = rng.choice(("Citadel", "Powder Keep", "Old Fort", "Stronghold"))
    return Sketch(name, rng.choice(CONTRASTS), mirrored(halves))


def waves(rng: Rng) -> Sketch:
    """A ribbon from side to side, with bombs in its crests and troughs, and armour under those."""
    name, depths = rng.choice(
        (
            ("Rollers", (0, 0, 1, 2, 2, 2, 1, 0)),
            ("Big Dipper", (0, 0, 1, 2, 4, 5, 6, 6, 6, 5, 4, 2, 1, 0)),
            ("Zigzag", (0, 1, 2, 3, 2, 1)),
            ("Ripples", (0, 1, 2, 1)),
            ("High Tide", (0, 1, 3, 4, 3, 1)),
        )
    )
    shift = rng.choice((0, len(depths) // 2)) - COLUMNS // 2
    columns = []
    for column in range(COLUMNS):
        depth = depths[(column + shift) % len(depths)]
        stripes = "c!ah" if depth == max(depths) else "cbaa" if depth else "cb!a"
        columns.append((GAP * depth + stripes).ljust(max(depths) + len(stripes), GAP))
    return Sketch(name, rng.choice(BLENDS), ["".join(row) for row in zip(*columns, strict=True)])


def rings(rng: Rng) -> Sketch:
    """Hoops with bombs set into them, around a core that is worth breaking in for."""
    name, top = rng.choice(
        (
            ("Halo", "...aa ..a!b .ab.. .a..h a!.hc ab.c!"),
            ("Bullseye", "..aaa .a!.. aa.bb a.b!c !.hc!"),
            ("Evil Eye", "....aaa ..aa!.. .ab..hc a!b..c!"),
            ("Twin Suns", "...aa... ..a!ba.. .ab..b.. .a!c.!h!"),
            ("Compass", "......c .....a! ....ab. ...a!.. ..ab..h c!b..h!"),
        )
    )
    halves = top.split()
    return Sketch(name, rng.choice(BLENDS), mirrored(halves + halves[-2::-1]))


def wings(rng: Rng) -> Sketch:
    """A V, either way up. A fuse of bombs runs along each wing, cut by armour."""
    is_arch, stripes = rng.below(2), rng.choice(("cb!a", "c!ba", "ca!b"))
    columns = []
    for column in range(1, HALF):
        depth = HALF - 1 - column if is_arch else column - 1
        marks = stripes.replace("!", "h") if column in (1, 4, HALF - 1) else stripes
        columns.append((GAP * depth + marks).ljust(HALF + 2, GAP))
    halves = ["".join(row) for row in zip(*columns, strict=True)]
    return Sketch("Summit" if is_arch else "Firebird", rng.choice(BLENDS), mirrored(halves))


def lanterns(rng: Rng) -> Sketch:
    """Three lamps on cords, each with a bomb for its flame."""
    lamps = (".h. aaa b!b b!b aaa .c.", ".h. .a. aba b!b aba .a. .c.", "aha b!b bcb b!b .a.")
    outer, inner = (rng.choice(lamps).split() for _ in range(2))
    cords = rng.choice(((1, 4), (4, 1), (2, 4), (3, 1)))
    hung = [
        ([".c."] * cord + lamp + ["..."] * 6)[:11]
        for cord, lamp in zip(cords, (outer, inner), strict=True)
    ]
    halves = [f"{side}..{middle[:2]}" for side, middle in zip(*hung, strict=True)]
    return Sketch("Lanterns", rng.choice(BLENDS), mirrored(halves))


def monument(rng: Rng) -> Sketch:
    """A building in bands of colour, with armour at its corners and bombs inside."""
    name, drawing = rng.choice(
        (
            ("Ziggurat", "......c .....cc ....bb! ...bb!b ..aaaa. .aa!aa. haaaah."),
            ("Temple", ".....c ...ccc .bbb!b ..a.a. ..!.a. ..a.!. ..a.a. .hbbbh"),
            ("Hourglass", "hbbbb .a!aa ..aa! ...aa ....! ...c. ..c.a .ca!a hbbbb"),
        )
    )
    return Sketch(name, rng.choice(BLENDS), mirrored(drawing.split()))


def quilt(rng: Rng) -> Sketch:
    """Small motifs in three staggered rows, each around a bomb."""
    name, motif = rng.choice(
        (("Argyle", ".c. a!a .h."), ("Flower Bed", "c.c a!a bhb"), ("Bunting", "cac a!a .h."))
    )
    upper = [f"{row}...{row[:2]}" for row in motif.split()]
    lower = [f"...{row}..".translate(str.maketrans("ab", "ba")) for row in motif.split()]
    return Sketch(name, rng.choice(BLENDS), mirrored(upper + lower + upper))


PICTURES = (emblem, emblem, emblem, creature, creature)
PATTERNS = (fortress, fortress, waves, waves, rings, rings, wings, lanterns, monument, quilt)
