"""How an invented Hexal design inks one symbol or one numeral."""

import cv2
import numpy as np

from render.arrays import Pixels, Points
from render.faces import Ink
from render.hexal_designs import BLACK, WHITE, Design
from render.hexal_inking import DISC, PEN, TILE, lightness, mixed, print_fitted, rim
from render.indices import glyph, trimmed


def tilted(mask: Pixels, angle: float) -> tuple[Pixels, float]:
    """Turned clockwise, and how much more room it then takes."""
    if not angle:
        return mask, 1
    roomy = np.pad(mask, max(mask.shape) // 2)
    turn = cv2.getRotationMatrix2D((roomy.shape[1] / 2, roomy.shape[0] / 2), -np.degrees(angle), 1)
    turned = trimmed(cv2.warpAffine(roomy, turn, roomy.shape[::-1]))
    return turned, (max(turned.shape) / max(mask.shape)) ** 0.7


def highlight(design: Design, symbol: Pixels) -> Pixels:
    """The part of a symbol that takes a second ink, and how much of it."""
    down, across = np.meshgrid(*(np.linspace(-1, 1, n) for n in symbol.shape), indexing="ij")
    slope = [down, across, (down + across) * 0.7][design.arrangement % 3]
    shares = {
        "halved": (slope > 0) * 0.35,
        "graded": (slope + 1).clip(0, 2) * 0.28,
        "hatched": (np.sin(slope * (9 + 9 * design.quirk)) > 0.2) * 0.85,
        "glossy": (np.hypot(across + 0.3, (down + 0.35) * 1.6) < 0.25) * 0.7,
        "eyed": np.hypot(np.abs(across) - 0.22, down) < 0.09,
    }
    return np.asarray(symbol * shares[design.treatment], np.uint8)


def print_symbol(
    face: Pixels, design: Design, symbol: Pixels, inks: tuple[Ink, Ink], place: Points, size: float
) -> None:
    """`inks` are the symbol's own and that of what lies under it."""
    (ink, under), treatment = inks, design.treatment
    if treatment == "badge":
        print_fitted(face, TILE if design.token == 4 else DISC, ink, place, size * 1.05)
        return print_fitted(face, symbol, under, place, size * 0.72)
    if treatment == "coin":
        print_fitted(face, DISC, mixed(ink, under, 0.82), place, size * 1.1)
        print_fitted(face, rim(DISC, 1 + design.weight // 2), ink, place, size * 1.1)
        return print_fitted(face, symbol, ink, place, size * 0.72)
    if design.shadow:
        print_fitted(face, symbol, mixed(under, BLACK, design.shadow), place + size * 0.05, size)
    if treatment == "tinted":
        print_fitted(face, symbol, mixed(ink, under, 0.3 + 0.45 * design.quirk), place, size)
    hollow = treatment in ("hollow", "tinted")
    print_fitted(face, rim(symbol, 3 + design.weight // 2) if hollow else symbol, ink, place, size)
    if treatment == "inlaid":
        print_fitted(face, cv2.subtract(rim(symbol, 4), rim(symbol, 2)), under, place, size)
    elif treatment == "nested":
        print_fitted(face, symbol, mixed(ink, under, 0.4 + 0.6 * design.quirk), place, size * 0.45)
    elif treatment in ("halved", "graded", "hatched", "glossy", "eyed"):
        second = under if treatment == "hatched" else WHITE if design.seed % 2 else BLACK
        print_fitted(face, highlight(design, symbol), second, place, size)
    if design.edging or treatment == "hatched":
        edge = mixed(ink, design.edging or ink, 1 if design.seed % 3 else 0.5)
        print_fitted(face, rim(symbol, 1 + design.weight // 2), edge, place, size)


def numeral_mask(design: Design, number: int) -> Pixels:
    upright = glyph(design.font, str(number), design.weight)
    if number == 6 and design.seed % 5 < 2:
        bar = np.zeros((11, upright.shape[1]), np.uint8)
        bar[6:] = 255
        upright = np.vstack([upright, bar])
    height, width = upright.shape
    lean = np.array([[design.stretch, -design.slant, height], [0, 1, 0]], float)
    return trimmed(cv2.warpAffine(upright, lean, (2 * (width + height), height)))


def print_numeral(
    face: Pixels, numeral: Pixels, ink: Ink, place: Points, size: float, outlined: bool
) -> None:
    if outlined:
        numeral, size = np.pad(numeral, 4), size * 1.15
        edge = BLACK if lightness(ink) > 70 else WHITE
        print_fitted(face, cv2.dilate(numeral, PEN, iterations=2), edge, place, size)
    print_fitted(face, numeral, ink, place, size)
