"""Three stand-ins for a deck from a shop. Development looked at their misses."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from hexal_piles.drawing import FONTS, SIZE, TURN, curve, mirrored, placed, radial, spokes

COMIC_SHAPES = [
    radial(np.tile([0.25, 1.1, 0.8], 4), np.pi / 4 * np.cumsum([1, 0, 1] * 4)),  # pinwheel
    np.reshape([0.5, -1.1, 0.2, -0.25, 0.75, -0.25, -0.45, 1.1, -0.2, 0.2, -0.75, 0.2], (-1, 2)),
    curve(np.sin(TURN), np.cos(TURN) * 0.4 + np.sin(TURN) ** 2 - 0.4),  # boomerang
    spokes(*[1.1, 0.56] * 5),
    mirrored(0.4, -0.9, 0.7, -0.6, 0.78, -0.2, 0.78, 0.95, 0.4, 0.6, 0, 0.95),  # ghost
    radial(0.88),
]
WREATH_SHAPES = [
    radial(0.4 + 0.68 * np.sqrt(-TURN * 5 / (2 * np.pi) % 1)),  # pinwheel
    curve(np.sin(TURN) * (0.3 + 0.35 * np.abs(np.sin(TURN))), -np.cos(TURN) * 1.05),  # leaf
    mirrored(0, -1, 0.3, -0.4, 0.8, -0.85, 0.8, 0.2, 0.55, 0.7, 0.2, 0.9),  # tulip
    spokes(*[1.08, 0.7] * 10),  # sun
    radial(0.85 - 0.4 * np.exp(-5 * np.abs(np.sin(TURN / 2))) + 0.1 * np.sin(TURN) ** 2),  # apple
    mirrored(0.1, -1, 0.1, -0.7, 0.6, -0.6, 0.85, -0.1, 0.6, -0.1, 0.5, 0.6, 0, 1),  # acorn
]
# Each is broad in the middle, to hold a numeral.
JERSEY_SHAPES = [
    radial(0.58 + 0.48 * (TURN * 6 / (2 * np.pi) % 1) ** 0.8),  # pinwheel
    radial(0.9),
    mirrored(0, -1.1, 0.9, 0, 0, 1.1),
    mirrored(0.85, -0.75, 0.85, 0.25, 0, 1.05),  # pennant
    mirrored(0.42, -1, 0.42, -0.42, 1, -0.42, 1, 0.42, 0.42, 0.42, 0.42, 1),
    radial(0.85 + 0.14 * np.sign(np.cos(8 * TURN + 0.01))),  # cog
]


def comic(colour: int, shape: int, number: int) -> Image.Image:
    """An inked symbol in a tilted frame, and inked italic numerals, on halftone dots."""
    ink = ["#ee2e31", "#ffcb05", "#5cb531", "#0a8fdc", "#8d4bbb", "#ff7f11"][colour]
    card = Image.new("RGB", SIZE, "white")
    draw, lettering = ImageDraw.Draw(card), ImageFont.truetype(FONTS / "Ubuntu-BI.ttf", 150)
    for column, row in np.ndindex(17, 25):
        x, y = 35 + 26 * column + 13 * (row % 2), 38 + 26 * row
        draw.polygon(placed(radial(1.0, TURN[::12]), x, y, 3 + 0.65 * abs(row - 12)), ink)
    draw.rectangle((20, 20, 479, 679), None, "#17151a", 9)
    draw.polygon([(52, 218), (432, 168), (448, 482), (68, 532)], "#fffbe8", "#17151a", 8)
    for _ in range(2):
        ImageDraw.Draw(card).text(
            (98, 106), str(number), "white", lettering, "mm", stroke_width=11, stroke_fill="#17151a"
        )
        card.paste(card.rotate(180))
    draw, edge = ImageDraw.Draw(card), placed(COMIC_SHAPES[shape], 250, 350, 128)
    draw.polygon(edge, ink)
    draw.line(edge + edge[:4], "#17151a", 9, "curve")
    return card


def wreath(colour: int, shape: int, number: int) -> Image.Image:
    """Repeated symbols facing outwards round a ring, and no numeral, between scalloped ends."""
    ink = ["#d1342f", "#eeb211", "#4a9b45", "#2879c0", "#74449a", "#ee7fae"][colour]
    card = Image.new("RGB", SIZE, "#fffdf7")
    draw = ImageDraw.Draw(card)
    for column, end in np.ndindex(7, 2):
        draw.polygon(placed(radial(1.0), (column + 0.5) * 500 / 7, 6 + 688 * end, 40), ink)
    draw.ellipse((106, 161, 394, 539), None, "#dfe3d0", 8)
    # Fewer symbols leave room for larger ones.
    radius, reach = [135, 105, 90, 80, 74, 70][number - 1], number > 1
    for angle in np.arange(number) * 2 * np.pi / number:
        sin, cos = np.sin(angle), np.cos(angle)
        turned = WREATH_SHAPES[shape] @ np.array([[cos, sin], [-sin, cos]])
        draw.polygon(placed(turned, 250 + 140 * sin * reach, 350 - 185 * cos * reach, radius), ink)
    return card


def jersey(colour: int, shape: int, number: int) -> Image.Image:
    """A numeral inside one large white symbol, on stripes, with both repeated in two corners."""
    ink = ["#c8102e", "#ef7d00", "#00843d", "#0057b8", "#a3238e", "#26282b"][colour]
    card = Image.new("RGB", SIZE, "white")
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((16, 16, 483, 683), 28, ink)
    small, large = (ImageFont.truetype(FONTS / "Ubuntu-C.ttf", size) for size in (88, 205))
    for _ in range(2):
        draw = ImageDraw.Draw(card)
        for y in (52, 88):
            draw.rectangle((190, y, 483, y + 14), "white")
        draw.text((62, 76), str(number), "white", small, "mm", stroke_width=2)
        draw.polygon(placed(JERSEY_SHAPES[shape], 132, 77, 34), "white")
        card.paste(card.rotate(180))
    draw = ImageDraw.Draw(card)
    draw.polygon(placed(JERSEY_SHAPES[shape], 250, 350, 195), "white")
    draw.text((250, 348), str(number), ink, large, "mm", stroke_width=5)
    return card


SHOP_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "comic": comic,
    "wreath": wreath,
    "jersey": jersey,
}
