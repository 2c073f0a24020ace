"""Invented Hexal decks: other shapes, palettes, outlines and layouts, with numerals or without."""

import colorsys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from render.arrays import Rng, pick
from render.faces import Ink
from render.indices import fonts

WHITE: Ink = (248, 248, 245)
BLACK: Ink = (24, 24, 28)
LAYOUTS = ["repeated"] * 6 + ["single"] * 6 + ["counted"] * 3 + ["grid"] * 3
UNUSUAL_LAYOUTS = ["pair", "inscribed", "numeral", "ring", "dots", "zigzag", "scattered", "arc"]
# These have the symbol at one end and the number at the other.
HALVED = ("pair", "counted")
# These give the number as a numeral alone.
WRITTEN = ("single", "pair", "inscribed", "numeral")
FRAMES = ["band", "bars", "posts", "wedges", "stripe"]


@dataclass(frozen=True)
class Design:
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
    mirrored: bool
    font: Path
    weight: int
    corners: list[tuple[int, int]]
    index_height: float
    index_inset: float
    index_symbol: bool
    # The sides of a paper window in a coloured panel, which holds the symbols, or 0.
    window: int
    # What a corner's numeral stands on.
    index_ground: str
    # How far a panel's colour pales or darkens from one end to the other.
    fade: float
    # The ink of a symbol's edge.
    edging: Ink
    # What is counted where the symbols are not: the sides of each token, or 0 for a stroke.
    token: int
    # Lines that say nothing: none, one across the middle, or dashes round the edge.
    ornament: str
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
        return self.frame == "bars" or (self.frame == "wedges" and self.quirk > 0.5)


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
        if abs(np.dot(apart, [0.3, 0.55, 0.15])) > 45 or np.ptp(apart) > 130:
            return ink


def against_paper(ink: Ink, design: Design) -> Ink:
    """No camera can tell tinted paper from a tinted lamp, so the paper counts as white."""
    covered = design.coloured == "panel" and not design.inset and not design.window
    if covered or max(design.paper) < 128:
        return ink
    red, green, blue = np.minimum(255, np.divide(ink, design.paper) * WHITE)
    return red, green, blue


def invent_design(rng: Rng) -> Design:
    layout = pick(rng, LAYOUTS + UNUSUAL_LAYOUTS)
    coloured = pick(rng, ["symbols"] * 6 + ["panel"] * 4 + ["frame"])
    window = pick(rng, [0, 0, 0, 4, 6, 8, 40, 40]) if coloured == "panel" else 0
    if layout in ("dots", "counted", "numeral"):
        window = 0
    cream: Ink = 250, rng.uniform(232, 248), rng.uniform(195, 235)
    night: Ink = rng.uniform(10, 35), rng.uniform(10, 35), rng.uniform(10, 60)
    paper = pick(rng, [WHITE] * 6 + [cream, (215, 220, 226), night, night])
    if rng.random() < 0.22:
        paper = tinted_paper(rng)
    contrary = WHITE if paper is night else BLACK
    two, four = [(-1, -1), (1, 1)], [(-1, -1), (1, 1), (1, -1), (-1, 1)]
    corners = pick(rng, [two, two, four, four, [(-1, -1)], [(0, -1), (0, 1)]])
    frame = pick(rng, FRAMES + ["none", "none", "none", "line", "ruled"] * (coloured != "frame"))
    if frame == "wedges":
        corners = two
    if layout != "single" and rng.random() < 0.55:
        corners = []
    crowded = 0.72 if window else 0.8 if corners else pick(rng, [1, 1, rng.uniform(0.7, 1)])
    return Design(
        layout=layout,
        coloured=coloured,
        paper=paper,
        plain=pick(rng, [WHITE, WHITE, BLACK]) if coloured == "panel" else contrary,
        treatment=pick(
            rng, ["solid"] * 5 + ["edged", "edged", "hollow", "tinted", "shaded", "badge"]
        ),
        frame=frame,
        inset=pick(rng, [0, 0, 5, 8, 12]),
        pattern=pick(rng, [0, 0, rng.uniform(0.03, 0.16)]),
        weave=pick(rng, ["blots", "stripes", "rays"]),
        backdrop=pick(rng, [0] * 9 + [4, 6, 8, 40]),
        size=rng.uniform(0.62, 1.05) * crowded,
        field=(rng.uniform(31, 38) * crowded, rng.uniform(56, 70) * crowded),
        arrangement=int(rng.integers(12)),
        mirrored=rng.random() < 0.3,
        font=pick(rng, fonts()),
        weight=pick(rng, [0, 1, 2, 3]),
        corners=corners,
        index_height=rng.uniform(*((24, 48) if layout == "single" else (20, 30))),
        index_inset=rng.uniform(0, 10 if layout == "single" else 3),
        index_symbol=rng.random() < 0.4,
        window=window,
        index_ground=pick(rng, ["none"] * 4 + ["disc", "disc", "tab"]),
        fade=pick(rng, [0, 0, rng.uniform(-0.35, 0.35)]),
        edging=pick(rng, [BLACK, BLACK, WHITE]),
        token=pick(rng, [40, 40, 40, 4, 0]),
        ornament=pick(rng, ["none"] * 6 + ["dashes", "rule" if layout in HALVED else "none"]),
        quirk=rng.random(),
        across=pick(rng, [1, 2, 2, 3, 3]),
        tightness=rng.uniform(0.72, 1),
    )
