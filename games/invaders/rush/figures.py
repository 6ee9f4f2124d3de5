"""The shapes that Rush formations take. They are part of the rules, and so is their order.

A figure is its rows from the top down. Each row is a left half, and ends in the middle column.
"""

BODY = "#"
FUSE = "*"
"""Each fuse touches the next, so that kegs on them go off in a chain."""
EYE = "o"
"""A sheltered seat, for an alien that is best shot early or not at all."""
GUARD = "^"
"""A seat with nothing in front of it."""
TRIMMINGS = "12"
"""The seats of each number are either all body or all empty."""

FIGURES = {
    "arrow": "##1..o .###1# .2###* ..^##* ...^#* .....#",
    "crown": ".#.1.# .#.#.o .##### .##*** .2#### ..^.^.",
    "skull": "..1### .2#### .##o#* ..###* ...##* ...^.^",
    "crab": "##1... #...o. ###### .2##** .#.##. .^..^.",
    "heart": ".1##.. 2##o## .####* ..###* ..^##* ....^#",
    "diamond": "...1## ..###o 2###** .####* ..^### ....^.",
    "moth": "###.1. #o##.# .####* ..##** .2##.# ..^..^",
    "bat": "#...1. ##1.## ####o* #2###* ^..### ....^.",
    "anchor": "...1#o ..#### #2...* ##..#* .####* ..^.^#",
    "castle": ".#.#.# .#1##o .##### 2##*** .###.. .^.^..",
    "twins": ".1#1.. ##o##. ##*##2 ##*##. .#*#.. .^.^..",
    "halo": "..#### .##1.. ##...o .##2.* ..##** ...^.^",
    "hourglass": ".####o .1###* ....#* ..2##* .##### .^.^.^",
    "trident": "...1#o 2##### .##*** .##.## .#...# .^...^",
    "medusa": "..1### .###o# .###** .##### .#.2.# .^...^",
    "saucer": "...1## ..2#o# ###*** .##### ..#.#. ..^.^.",
    "spider": "#..1.. .#.##o 2####* .#.##* #.#.## ^.^...",
    "bridge": ".#.1.# ####o# #***** #*##2. ###... ^.^...",
    "chalice": ".##1.o .##### ..##** ...2#* ..#### ..^.^.",
    "owl": ".#1... .##### .##o#* .2###* ..#### ...^.^",
}
