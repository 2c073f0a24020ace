"""Three more stand-ins for a bought deck. Development looked at their misses."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from hexal_piles.drawing import FONTS, SIZE, TURN, curve, mirrored, numeral, placed, radial, spokes

ARCH_SHAPES = [
    radial(0.35 + 0.7 * (TURN * 6 / (2 * np.pi) % 1), TURN),  # pinwheel
    mirrored(0, -1, 0.95, 0.8),
    mirrored(0.3, -1, 0.3, -0.5, 0.75, -0.1, 0.75, 0.95),  # bottle
    spokes(*[1.1, 0.55] * 7),
    curve(np.cos(TURN), np.sin(TURN) * (0.62 + 0.3 * np.cos(TURN))),  # egg
    mirrored(0.9, -0.9, 0.9, -0.45, 0.3, -0.45, 0.3, 0.45, 0.9, 0.45, 0.9, 0.9),  # girder
]
ROW_SHAPES = [
    radial(0.95),
    spokes(*[1.1] * 4),
    spokes(*[1.15, 0.4] * 3),
    mirrored(0.9, -0.9, 0.9, 0.9, 0.35, 0.9, 0.35, -0.1),  # gate
    mirrored(0, -1, 0.9, 0, 0.3, 0, 0.3, 1),  # arrow
    radial(0.6 + 0.45 * np.abs(np.cos(2 * TURN))),  # quatrefoil
]
HIVE_SHAPES = [
    radial(1.05 - 0.65 * (TURN * 4 / (2 * np.pi) % 1) ** 2, TURN),  # pinwheel
    radial(0.9),
    spokes(*[1.1, 0.45] * 5),
    mirrored(0.75, -0.75, 0.75, 0.75),
    mirrored(0, -1, 0.7, -0.35, 0, 1),  # kite
    mirrored(0, -0.35, 0.9, -0.9, 0.6, 0, 0.85, 0.8, 0, 0.35),  # butterfly
]
ROWS = [[1], [2], [1, 2], [2, 2], [2, 1, 2], [1, 2, 2, 1]]


def arch(colour: int, shape: int, number: int) -> Image.Image:
    """A white numeral in a coloured arch at each end, a glossy symbol, and the maker's name."""
    ink = ["#e5383b", "#ff9f1c", "#52b788", "#2196f3", "#6a4c93", "#7f5539"][colour]
    card = Image.new("RGB", SIZE, "#fcfcfc")
    for _ in range(2):
        draw = ImageDraw.Draw(card)
        draw.ellipse((70, -170, 430, 185), ink)
        figures, name = (ImageFont.truetype(FONTS / "Ubuntu-B.ttf", size) for size in (165, 30))
        draw.text((250, 85), str(number), "white", figures, "mm")
        draw.text((22, 190), "HEXAL", "#888888", name)
        card.paste(card.rotate(180))
    draw = ImageDraw.Draw(card)
    draw.polygon(placed(ARCH_SHAPES[shape], 250, 350, 135), ink)
    draw.ellipse((222, 318, 246, 336), "white")
    return card


def rows(colour: int, shape: int, number: int) -> Image.Image:
    """Repeated symbols with a fine dark edge and no numeral, on a pale chequered card."""
    ink = ["#ef233c", "#f9a620", "#008148", "#0353a4", "#9d4edd", "#00b4d8"][colour]
    card = Image.new("RGB", SIZE, "white")
    draw, counts = ImageDraw.Draw(card), ROWS[number - 1]
    for column, row in np.ndindex(9, 13):
        left, top = 25 + 50 * column, 25 + 50 * row
        draw.rectangle((left, top, left + 50, top + 50), ["#e6edf3", "#f4f7fa"][(column + row) % 2])
    step = min(200, 470 / max(1, len(counts) - 1))
    for row, count in enumerate(counts):
        for column in range(count):
            x, y = (
                250 + 210 * (column - (count - 1) / 2),
                350 + step * (row - (len(counts) - 1) / 2),
            )
            draw.polygon(placed(ROW_SHAPES[shape], x, y, 72), ink, "#22223b", 5)
    return card


def hive(colour: int, shape: int, number: int) -> Image.Image:
    """A white symbol in a coloured hexagon, and coloured numerals, inside a dark border."""
    ink = ["#d62828", "#e09f00", "#40916c", "#1d70b8", "#8e44ad", "#ff6fb5"][colour]
    card = Image.new("RGB", SIZE, "#2b2d42")
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((16, 16, 484, 684), 30, "white")
    numeral(card, number, "Ubuntu-M.ttf", 160, ink)
    draw = ImageDraw.Draw(card)
    draw.polygon(placed(spokes(*[1] * 6), 250, 350, 215), ink)
    draw.polygon(placed(HIVE_SHAPES[shape], 250, 350, 125), "white")
    return card


FRESH_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "arch": arch,
    "rows": rows,
    "hive": hive,
}
