"""Three oddly laid out stand-ins for a bought deck. Training draws features that they have."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw

from hexal_piles.drawing import SIZE, TURN, curve, mirrored, numeral, placed, radial, spokes

SLOPE_SHAPES = [
    radial(1.05 - 0.7 * (TURN * 3 / (2 * np.pi) % 1), TURN),  # pinwheel
    spokes(*[1] * 8),
    mirrored(0, -1, 0.3, -0.8, 0.55, -0.3, 0.6, 0.4, 0.95, 0.75, 0.2, 0.75, 0, 1),  # bell
    mirrored(0.35, -1, 0.35, 0, 0.9, 0, 0, 1),  # arrow
    curve(np.cos(TURN) ** 3, np.sin(TURN) ** 3) * 1.1,
    mirrored(0, -0.2, 0.4, -0.2, 0.4, -0.9, 0.95, -0.9, 0.95, 0.8),  # cup
]
DOMINO_SHAPES = [
    radial(0.9),
    spokes(*[1.1, 0.5] * 6),
    mirrored(0, -1, 0.45, -0.4, 0.45, 0.4, 0.85, 0.95, 0.2, 0.7),  # rocket
    mirrored(0.9, -0.55, 0.9, 0.55),
    radial(0.7 + 0.3 * np.cos(4 * TURN)),
    mirrored(0.3, -0.9, 1, -0.5, 0.8, -0.1, 0.5, -0.25, 0.5, 0.9),  # shirt
]
KRAFT_SHAPES = [
    mirrored(0, -1, 1, 0.8),
    mirrored(0.8, -0.8, 0.8, 0.8),
    spokes(*[1.1, 0.45] * 5),
    radial(0.9),
    mirrored(0.95, -0.9, 0.15, 0, 0.95, 0.9),  # hourglass
    mirrored(0, -0.3, 0.6, -0.95, 1, -0.5, 0.35, 0, 1, 0.5, 0.6, 0.95, 0, 0.3),  # saltire
]
# For each number, which places of a three-by-three grid a die marks.
DIE = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]


def slope(colour: int, shape: int, number: int) -> Image.Image:
    """Two corners cut off in colour, with white numerals, and a symbol on the sash between."""
    ink = ["#c1121f", "#f77f00", "#2a9d34", "#0096c7", "#5a189a", "#e5449b"][colour]
    card = Image.new("RGB", SIZE, "white")
    draw = ImageDraw.Draw(card)
    draw.polygon([(0, 0), (340, 0), (0, 300)], ink)
    draw.polygon([(500, 700), (160, 700), (500, 400)], ink)
    numeral(card, number, "SourceCodePro-Black.ttf", 165, "white")
    ImageDraw.Draw(card).polygon(placed(SLOPE_SHAPES[shape], 250, 350, 140), ink)
    return card


def domino(colour: int, shape: int, number: int) -> Image.Image:
    """A symbol above a rule, and a die's spots below it."""
    ink = ["#d7263d", "#f0a202", "#1b998b", "#2e5eaa", "#8338ec", "#333333"][colour]
    card = Image.new("RGB", SIZE, "#fdfdfa")
    draw = ImageDraw.Draw(card)
    draw.line((60, 365, 440, 365), "#555555", 8)
    draw.polygon(placed(DOMINO_SHAPES[shape], 250, 195, 130), ink)
    for spot in DIE[number - 1]:
        draw.polygon(placed(radial(1.0), 150 + 100 * (spot % 3), 440 + 90 * (spot // 3), 36), ink)
    return card


def kraft(colour: int, shape: int, number: int) -> Image.Image:
    """White-edged symbols laid out as on a die, on brown card inside a dashed line."""
    ink = ["#b3001b", "#ffd400", "#0b7a3b", "#1446a0", "#ff7bac", "#1a1a1a"][colour]
    card = Image.new("RGB", SIZE, "#cdb18a")
    draw = ImageDraw.Draw(card)
    for along in range(40, 660, 40):
        for x in (22, 478):
            draw.line((x, along, x, along + 22), "#5b4630", 6)
    for spot in DIE[number - 1]:
        edge = placed(KRAFT_SHAPES[shape], 135 + 115 * (spot % 3), 145 + 205 * (spot // 3), 76)
        draw.line(edge + edge[:4], "white", 16, "curve")
        draw.polygon(edge, ink)
    return card


ODD_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "slope": slope,
    "domino": domino,
    "kraft": kraft,
}
