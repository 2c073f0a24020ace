"""Invented Hexal decks: other shapes, palettes, outlines and layouts, with numerals or without."""

import colorsys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from render.arrays import Rng, pick
from render.faces import Ink
from render.hexal_inking import lightness
from render.hexal_patterns import WEAVES
from render.indices import fonts

WHITE: Ink = (248, 248, 245)
BLACK: Ink = (24, 24, 28)
LAYOUTS = [
    *["repeated"] * 10,
    *["single"] * 8,
    *["inscribed", "grid", "ring", "counted"] * 3,
    *["pair", "dots"] * 2,
    *("numeral", "twin", "zigzag", "scattered", "arc"),
]
# These have the symbol at one end and the number at the other.
HALVED = ("pair", "counted")
# These give the number as a numeral alone.
WRITTEN = ("single", "pair", "inscribed", "numeral", "twin")
# These count spots or strokes, and not the symbols.
TOKENS = ("dots", "counted")
FRAMES = ["band", "bars", "domes", "posts", "wedges", "stripe"]
TREATMENTS = [
    *["solid"] * 14,
    *["hollow", "tinted", "badge"] * 2,
    *("coin", "inlaid", "nested", "halved", "graded", "hatched", "glossy", "eyed"),
]
TRIMS = ["hem", "hem", "rulings", "rulings", "corners", "hoop", "caption", "caption", "studs"]


@dataclass(frozen=True)
class Design:
    # Settles the small choices that every card of the design shares.
    seed: int
    layout: str
    # What carries the card's colour: the symbols, a panel behind them, or the frame alone.
    coloured: str
    paper: Ink
    # The symbols' ink where they don't carry the colour.
    plain: Ink
    treatment: str
    frame: str
    inset: int
    pattern: float
    weave: str
    # The sides of a pale shape behind the middle, or 0.
    backdrop: int
    size: float
    field: tuple[float, float]
    arrangement: int
    # How symbols are turned: not, upside down below the middle, outwards, at random or all alike.
    turning: str
    # How much larger few symbols are printed than many.
    swell: float
    font: Path
    weight: int
    slant: float
    stretch: float
    outlined: bool
    # The strength of a large pale numeral behind the symbols.
    watermark: float
    corners: list[tuple[int, int]]
    index_height: float
    index_inset: float
    index_symbol: str
    # The squareness of a paper window in a coloured panel, which holds the symbols, or 0.
    window: float
    patterned_panel: bool
    # How much of the card's colour its paper takes.
    blush: float
    # What a corner's numeral stands on.
    index_ground: str
    # How far a panel's colour pales or darkens from one end to the other.
    fade: float
    # The ink of a symbol's edge.
    edging: Ink | None
    shadow: float
    # What is counted where the symbols are not: the sides of each token, or 0 for a stroke.
    token: int
    trims: list[str]
    # From 0 to 1, for the proportions that vary within a layout.
    quirk: float
    # How many stand in one line of a grid, and the share of its cell that each fills.
    across: int
    tightness: float

    @property
    def has_inked_corners(self) -> bool:
        """The numerals stand on the frame's colour, and so are printed in the paper's."""
        if self.coloured == "panel" or self.layout != "single":
            return False
        return self.frame in ("bars", "domes") or (self.frame == "wedges" and self.quirk > 0.5)

    @property
    def divide(self) -> float:
        """How far below the middle a line parts the two halves."""
        return 4 * (self.arrangement % 2)


def tinted_paper(rng: Rng) -> Ink:
    """Pastel or brown card. Some of it has the colour of skin."""
    hue = pick(rng, [rng.random(), rng.uniform(0.04, 0.13)])
    red, green, blue = colorsys.hsv_to_rgb(hue, rng.uniform(0.08, 0.4), rng.uniform(0.68, 0.97))
    return red * 255, green * 255, blue * 255


def random_ink(rng: Rng) -> Ink:
    if rng.random() < 0.09:
        return (pick(rng, [rng.uniform(10, 50), rng.uniform(90, 150)]),) * 3
    # Makers like reds, oranges and yellows more than an even spread of hues would give.
    hue = pick(rng, [rng.random(), rng.random(), rng.uniform(-0.1, 0.17) % 1])
    red, green, blue = colorsys.hsv_to_rgb(hue, 1 - 0.6 * rng.random() ** 2, rng.uniform(0.45, 1))
    return red * 255, green * 255, blue * 255


def legible_ink(rng: Rng, design: Design) -> Ink:
    against = design.plain if design.coloured == "panel" and not design.window else design.paper
    while True:
        ink = random_ink(rng)
        apart = np.subtract(ink, against)
        if abs(lightness(ink) - lightness(against)) > 45 or np.ptp(apart) > 130:
            return ink


def against_paper(ink: Ink, design: Design) -> Ink:
    """No camera can tell tinted paper from a tinted lamp, so the paper counts as white."""
    covered = design.coloured == "panel" and not design.inset and not design.window
    if covered or max(design.paper) < 128:
        return ink
    red, green, blue = np.minimum(255, np.divide(ink, design.paper) * WHITE)
    return red, green, blue


def invent_design(rng: Rng) -> Design:
    layout = pick(rng, LAYOUTS)
    coloured = pick(rng, ["symbols"] * 11 + ["panel"] * 8 + ["frame"])
    window = pick(rng, [0, 0, 0, 0, 2, 2, 3, 6, 14]) if coloured == "panel" else 0
    if layout in (*TOKENS, "numeral", "twin"):
        window = 0
    cream: Ink = 250, rng.uniform(232, 248), rng.uniform(195, 235)
    night: Ink = rng.uniform(10, 35), rng.uniform(10, 35), rng.uniform(10, 60)
    paper = pick(rng, [WHITE] * 6 + [cream, (215, 220, 226), night, night])
    if rng.random() < 0.17:
        paper = tinted_paper(rng)
    contrary = WHITE if paper is night else BLACK
    two, four = [(-1, -1), (1, 1)], [(-1, -1), (1, 1), (1, -1), (-1, 1)]
    corners = pick(rng, [two, two, four, four, [(-1, -1)], [(0, -1), (0, 1)]])
    frame = pick(rng, FRAMES + ["none", "none", "none", "line", "ruled"] * (coloured != "frame"))
    if frame == "wedges":
        corners = two
    elif frame == "domes":
        corners = [(0, -1), (0, 1)]
    centred = corners[0][0] == 0
    # These layouts print where a numeral in the middle of an end would go.
    in_the_way = layout == "twin" or (centred and layout in (*HALVED, "dots", "numeral"))
    if in_the_way or (layout != "single" and rng.random() < 0.5):
        corners = []
    crowded = 0.72 if window else 0.8 if corners else pick(rng, [1, 1, rng.uniform(0.7, 1)])
    if layout == "inscribed" and not window:
        crowded = 1
    trims = [pick(rng, TRIMS) for _ in range(pick(rng, [0, 0, 1, 1, 2]))]
    if corners and (centred or len(corners) == 4):
        trims = [trim for trim in trims if trim != "caption"]
    turnings = ["none"] * 6 + ["mirrored"] * 3 + ["outwards", "jaunty", "leaning"]
    return Design(
        seed=int(rng.integers(2**31)),
        layout=layout,
        coloured=coloured,
        paper=paper,
        plain=pick(rng, [WHITE, WHITE, BLACK]) if coloured == "panel" else contrary,
        treatment=pick(rng, TREATMENTS),
        frame=frame,
        inset=pick(rng, [0, 0, 5, 8, 12]),
        pattern=pick(rng, [0, 0, rng.uniform(0.04, 0.22)]),
        weave=pick(rng, list(WEAVES)),
        backdrop=pick(rng, [0] * 12 + [4, 6, 8, 40, 40]),
        size=rng.uniform(0.62, 1.05) * crowded,
        field=(rng.uniform(31, 38) * crowded, rng.uniform(56, 70) * crowded),
        arrangement=int(rng.integers(12)),
        turning=pick(rng, turnings + ["outwards"] * 12 * (layout == "ring")),
        swell=pick(rng, [0, rng.uniform(0.15, 0.5)]),
        font=pick(rng, fonts()),
        weight=pick(rng, [0, 1, 2, 3]),
        slant=pick(rng, [0, 0, 0, rng.uniform(0.1, 0.28)]),
        stretch=pick(rng, [1, rng.uniform(0.72, 1.25)]),
        outlined=rng.random() < 0.2,
        watermark=rng.uniform(0.08, 0.2) * (layout == "repeated" and rng.random() < 0.08),
        corners=corners,
        index_height=rng.uniform(*((24, 48) if layout == "single" else (20, 30))),
        index_inset=rng.uniform(0, 10 if layout == "single" else 3),
        index_symbol=pick(rng, ["none"] * 4 + ["below", "below", "beside", "across"]),
        window=window,
        patterned_panel=window > 0 and rng.random() < 0.3,
        blush=rng.uniform(0.08, 0.28) * (coloured == "symbols" and rng.random() < 0.17),
        index_ground=pick(rng, ["none"] * 4 + ["disc", "disc", "tab"]),
        fade=pick(rng, [0, 0, rng.uniform(-0.35, 0.35)]),
        edging=pick(rng, [None] * 7 + [BLACK, BLACK, WHITE]),
        shadow=rng.uniform(0.2, 0.9) * (rng.random() < 0.15),
        token=pick(rng, [40, 40, 40, 4, 0]),
        trims=trims + ["rule"] * (layout in (*HALVED, "twin") and rng.random() < 0.5),
        quirk=rng.random(),
        across=pick(rng, [1, 2, 2, 3, 3]),
        tightness=rng.uniform(0.72, 1),
    )
