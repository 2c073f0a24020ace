"""Three Hexal designs that stand in for a bought deck. Development looked at their misses."""

from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image, ImageColor, ImageDraw

from hexal_piles.blind_designs import BLIND_DESIGNS
from hexal_piles.bold_designs import BOLD_DESIGNS
from hexal_piles.drawing import SIZE, TURN, curve, mirrored, numeral, placed, radial, spokes
from hexal_piles.family_designs import FAMILY_DESIGNS
from hexal_piles.fresh_designs import FRESH_DESIGNS
from hexal_piles.market_designs import MARKET_DESIGNS
from hexal_piles.novelty_designs import NOVELTY_DESIGNS
from hexal_piles.numeral_designs import NUMERAL_DESIGNS
from hexal_piles.odd_designs import ODD_DESIGNS
from hexal_piles.party_designs import PARTY_DESIGNS
from hexal_piles.repeated_designs import REPEATED_DESIGNS
from hexal_piles.shop_designs import SHOP_DESIGNS
from hexal_piles.token_designs import TOKEN_DESIGNS
from hexal_piles.toyshop_designs import TOYSHOP_DESIGNS
from render.arrays import Pixels
from render.faces import HEIGHT, WIDTH

PIP_SHAPES = [
    radial(0.9),
    mirrored(0, -0.9, 1, 0.85),
    spokes(*[1.1, 0.5] * 5),
    curve(np.sin(TURN) * np.sin(TURN / 2) * 0.95, -np.cos(TURN)),  # drop
    mirrored(0, -0.3, 1, -0.8, 1, 0.8, 0, 0.3),  # bow tie
    mirrored(0, -1, 0.6, -0.3, 0.3, -0.3, 0.9, 0.55, 0.2, 0.55, 0.2, 1),  # fir
]
PANEL_SHAPES = [
    radial(1.05 - 0.75 * (TURN * 5 / (2 * np.pi) % 1), TURN),  # pinwheel
    mirrored(0.8, -0.8, 0.8, 0.8),
    curve(
        np.sin(TURN) ** 3,
        (5 * np.cos(2 * TURN) - 13 * np.cos(TURN) + 2 * np.cos(3 * TURN)) / 16 - 0.1,
    ),
    mirrored(0, -1, 0.8, -0.7, 0.8, 0.1, 0.5, 0.65, 0, 1),  # shield
    curve(np.cos(TURN) - np.sin(TURN) ** 2 * 0.7 + 0.05, np.cos(TURN) * np.sin(TURN) * 1.2),  # fish
    mirrored(0.75, -1, 0.65, -0.3, 0.14, 0.1, 0.14, 0.75, 0.6, 1),  # goblet
]
OUTLINE_SHAPES = [
    spokes(1.1, 0.85, 1.1, 0.85),
    mirrored(0.35, -1, 0.35, -0.35, 1, -0.35, 1, 0.35, 0.35, 0.35, 0.35, 1),
    radial(0.75 + 0.25 * np.cos(6 * TURN)),
    mirrored(0.3, -1, 0.8, -0.75, 1, 0, 0.3, 0, 0.4, 1),  # mushroom
    mirrored(0, -0.45, 0.35, -0.45, 0.85, -1, 0.9, 0.3, 0.4, 0.85),  # cat
    np.reshape([-1, 1, -1, 0.3, -0.3, 0.3, -0.3, -0.3, 0.3, -0.3, 0.3, -1, 1, -1, 1, 1], (-1, 2)),
]
# For each number, how many symbols stand in each row.
PIP_ROWS = [[1], [1, 1], [2, 1], [1, 2, 1], [2, 1, 2], [2, 2, 2]]


def pips(colour: int, shape: int, number: int) -> Image.Image:
    """Repeated symbols and no numeral, on ivory inside a double rule."""
    ink = ["#d6336c", "#f08c00", "#2b8a3e", "#1864ab", "#0fb5c4", "#6b4226"][colour]
    card = Image.new("RGB", SIZE, "#fbf6e9")
    draw, rows = ImageDraw.Draw(card), PIP_ROWS[number - 1]
    for inset in (22, 36):
        draw.rounded_rectangle((inset, inset, 500 - inset, 700 - inset), 24, None, "#8a8272", 4)
    for row, count in enumerate(rows):
        for column in range(count):
            x, y = 250 + 200 * (column - (count - 1) / 2), 350 + 195 * (row - (len(rows) - 1) / 2)
            draw.polygon(placed(PIP_SHAPES[shape], x, y, 80), ink)
    return card


def panel(colour: int, shape: int, number: int) -> Image.Image:
    """One white symbol and corner numerals, on a rayed panel of the card's colour."""
    ink = ["#e03131", "#f59f00", "#37b24d", "#1c7ed6", "#7048e8", "#f06595"][colour]
    red, green, blue = (int(part * 0.86) for part in ImageColor.getrgb(ink)[:3])
    rayed = Image.new("RGB", SIZE, ink)
    for start in range(0, 360, 30):
        ImageDraw.Draw(rayed).pieslice(
            (-250, -150, 750, 850), start, start + 15, (red, green, blue)
        )
    card = Image.new("RGB", SIZE, "white")
    card.paste(rayed.crop((24, 24, 476, 676)), (24, 24))
    ImageDraw.Draw(card).polygon(placed(PANEL_SHAPES[shape], 250, 350, 165), "white")
    numeral(card, number, "Ubuntu-B.ttf", 150, "white")
    return card


def outline(colour: int, shape: int, number: int) -> Image.Image:
    """A tinted symbol with a heavy outline, and dark numerals, inside a grey hexagon."""
    ink = ["#c92a2a", "#d9a400", "#099268", "#3b5bdb", "#ae3ec9", "#495057"][colour]
    red, green, blue = (int(150 + part * 0.41) for part in ImageColor.getrgb(ink)[:3])
    card = Image.new("RGB", SIZE, "white")
    draw = ImageDraw.Draw(card)
    draw.polygon(placed(spokes(*[1] * 6), 250, 350, 255), "#eceef1")
    edge = placed(OUTLINE_SHAPES[shape], 250, 350, 150)
    draw.polygon(edge, (red, green, blue))
    draw.line(edge + edge[:4], ink, 26, "curve")
    numeral(card, number, "SourceCodePro-Bold.ttf", 140, "#212529")
    return card


DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "pips": pips,
    "panel": panel,
    "outline": outline,
    **BOLD_DESIGNS,
    **ODD_DESIGNS,
    **FRESH_DESIGNS,
    **SHOP_DESIGNS,
    **FAMILY_DESIGNS,
    **PARTY_DESIGNS,
    **NOVELTY_DESIGNS,
    **BLIND_DESIGNS,
    **NUMERAL_DESIGNS,
    **REPEATED_DESIGNS,
    **TOKEN_DESIGNS,
    **TOYSHOP_DESIGNS,
    **MARKET_DESIGNS,
}


def design_faces(name: str, size: tuple[int, int] = (WIDTH, HEIGHT)) -> list[Pixels]:
    """In the order of HEXAL_CARDS."""
    cards = (DESIGNS[name](c, s, n + 1) for c, s, n in np.ndindex(6, 6, 6))
    return [cv2.resize(np.asarray(c), size, interpolation=cv2.INTER_AREA) for c in cards]
