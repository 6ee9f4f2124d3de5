"""The arcade's 32 colours. Each is one letter, so that a text grid is a picture."""

from typing import NamedTuple

Colour = str

CLEAR = "."
SHADOW = "_"
"""Darkens whatever is under it."""

# Each line runs from dark to light, and is cooler in shadow.
_HEX = """
    0=0d0b1e 1=1d1b3a 2=32325a 3=535782 4=8489ad 5=bcc2d9 6=f7f5ef
    e=5a1838 r=b3284a R=f2504f
    w=55302e W=93552f o=e0762c O=ffa852 s=ffd3a1
    y=e8b02e Y=ffe566
    f=17403f g=22794a G=4cb84f L=aee667
    t=1d8a99 T=3fd4d0 i=b5f7f0
    n=1a2a6b b=2553b8 B=3f8ff0 k=8fd0ff
    v=3d2068 V=7a3cb8 m=c857c9 P=ff8fc7
"""
COLOURS = {entry[0]: bytes.fromhex(entry[2:] + "ff") for entry in _HEX.split()}
_SEE_THROUGH = {CLEAR: bytes(4), SHADOW: COLOURS["0"][:3] + b"\x60"}

LETTERS = "".join(COLOURS | _SEE_THROUGH)
RGBA = [(COLOURS | _SEE_THROUGH).get(chr(code), bytes(4)) for code in range(256)]
"""Each colour's four bytes, by its letter's code."""

INK, NIGHT, SLATE, DUSK, GREY, SILVER, WHITE = "0123456"

DARKER = bytes.maketrans(
    b".0123456erRwWoOsyYfgGLtTinbBkvVmP",
    b"_00123450er0wWoOoy0fgGntT1nbB1vVm",
)


class Ramp(NamedTuple):
    """Four shades of one material."""

    deep: Colour
    dark: Colour
    base: Colour
    light: Colour


RED = Ramp(*"erRs")
ORANGE = Ramp(*"WoOs")
YELLOW = Ramp(*"oyY6")
GREEN = Ramp(*"fgGL")
TEAL = Ramp(*"ntTi")
BLUE = Ramp(*"nbBk")
PURPLE = Ramp(*"vVmP")
PINK = Ramp(*"VmP6")
WOOD = Ramp(*"ewWo")
STEEL = Ramp(*"2345")
SNOW = Ramp(*"3456")
