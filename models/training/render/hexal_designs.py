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
UNUSUAL_LAYOUTS = ["ring", "numeral", "pair", "dots", "zigzag", "scattered", "scattered"]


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
        if abs(np.dot(np.subtract(ink, against), [0.3, 0.55, 0.15])) > 45:
            return ink


def invent_design(rng: Rng) -> Design:
    layout = pick(rng, ["repeated"] * 4 + ["single"] * 6 + UNUSUAL_LAYOUTS)
    coloured = pick(rng, ["symbols"] * 6 + ["panel"] * 4 + ["frame"])
    window = pick(rng, [0, 0, 0, 4, 6, 8, 40, 40]) if coloured == "panel" else 0
    cream: Ink = 250, rng.uniform(232, 248), rng.uniform(195, 235)
    night: Ink = rng.uniform(10, 35), rng.uniform(10, 35), rng.uniform(10, 60)
    paper = pick(rng, [WHITE] * 6 + [cream, cream, (215, 220, 226), night, night])
    contrary = WHITE if paper is night else BLACK
    two, four = [(-1, -1), (1, 1)], [(-1, -1), (1, 1), (1, -1), (-1, 1)]
    corners = pick(rng, [two, two, four, four, [(-1, -1)], [(0, -1), (0, 1)]])
    if layout != "single" and rng.random() < 0.5:
        corners = []
    crowded = 0.72 if window else 0.8 if corners else 1.0
    return Design(
        layout=layout,
        coloured=coloured,
        paper=paper,
        plain=pick(rng, [WHITE, WHITE, BLACK]) if coloured == "panel" else contrary,
        treatment=pick(
            rng, ["solid"] * 5 + ["edged", "edged", "hollow", "tinted", "shaded", "badge"]
        ),
        frame=pick(
            rng,
            ["band", "bars", "posts"] + ["none", "none", "line", "ruled"] * (coloured != "frame"),
        ),
        inset=pick(rng, [0, 0, 5, 8, 12]),
        pattern=pick(rng, [0, 0, rng.uniform(0.03, 0.16)]),
        weave=pick(rng, ["blots", "stripes", "rays"]),
        backdrop=pick(rng, [0] * 9 + [4, 6, 8, 40]),
        size=rng.uniform(0.7, 1.05) * crowded,
        field=(rng.uniform(31, 38) * crowded, rng.uniform(56, 70) * crowded),
        arrangement=int(rng.integers(6)),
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
    )
