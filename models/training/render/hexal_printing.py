"""Prints one card of an invented Hexal design."""

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng
from render.faces import Ink
from render.hexal_designs import BLACK, WHITE, WRITTEN, Design
from render.hexal_grounds import MIDDLE, ground, mixed, print_fitted
from render.hexal_layouts import symbol_places, token_places
from render.indices import glyph
from render.symbols import filled, regular

_PEN = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
_STROKE = np.full((10, 2), 255, np.uint8)
_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (96, 96)) * 255


def rim(symbol: Pixels, depth: int) -> Pixels:
    return cv2.subtract(symbol, cv2.erode(symbol, _PEN, iterations=depth, borderValue=0))


def print_symbol(
    face: Pixels, design: Design, symbol: Pixels, ink: Ink, place: Points, size: float
) -> None:
    if design.treatment == "badge" and design.coloured == "symbols":
        print_fitted(face, _DISC, ink, place, size * 1.1)
        return print_fitted(face, symbol, design.paper, place, size * 0.72)
    if design.treatment == "shaded":
        print_fitted(face, symbol, mixed(ink, BLACK, 0.6), place + size * 0.045, size)
    if design.treatment == "tinted":
        print_fitted(face, symbol, mixed(ink, design.paper, 0.6), place, size)
    hollow = design.treatment in ("hollow", "tinted")
    print_fitted(face, rim(symbol, 3 + design.weight // 2) if hollow else symbol, ink, place, size)
    if design.treatment == "edged":
        print_fitted(face, rim(symbol, 1 + design.weight // 2), design.edging, place, size)


def print_index(
    face: Pixels, design: Design, ink: Ink, numeral: Pixels, symbol: Pixels, corner: tuple[int, int]
) -> None:
    (x, y), tall, inset = corner, design.index_height, design.index_inset
    end = face if y < 0 else face[::-1, ::-1]
    marks = ink if design.coloured == "symbols" else design.plain
    lettering = marks if design.arrangement % 2 or design.coloured == "panel" else design.plain
    if design.has_inked_corners:
        lettering = design.paper
    elif design.frame in ("wedges", "bars"):
        lettering = design.plain
    place = np.array([MIDDLE[0] + x * y * (tall * 0.35 - 70 + inset), 11 + inset + tall / 2])
    if design.index_ground != "none":
        on_panel = design.coloured == "panel"
        under, lettering = (WHITE, BLACK) if on_panel else (ink, design.paper)
        tall, place = min(tall, 32), place - [x * y * 4, 0]
        shape = _DISC if design.index_ground == "disc" else np.full((8, 7), 255, np.uint8)
        print_fitted(end, shape, under, place, tall * 1.5)
    elif design.index_symbol and x:
        print_fitted(end, symbol, marks, place + np.array([0, tall * 0.95]), tall * 0.7)
    print_fitted(end, numeral, lettering, place, tall)


def print_inscribed(face: Pixels, design: Design, numeral: Pixels, marks: Ink, size: float) -> None:
    """A numeral on the symbol, with a disc or an outline that keeps it legible on any shape."""
    if design.index_ground == "disc":
        print_fitted(face, _DISC, WHITE, MIDDLE, size * 1.3)
        return print_fitted(face, numeral, BLACK, MIDDLE, size)
    roomy = np.pad(numeral, 4)
    inner, outer = (BLACK, WHITE) if marks == WHITE or design.mirrored else (WHITE, BLACK)
    print_fitted(face, cv2.dilate(roomy, _PEN), outer, MIDDLE, size * 1.15)
    print_fitted(face, roomy, inner, MIDDLE, size * 1.15)


def print_design(
    design: Design, ink: Ink, symbol: Pixels, number: int, rng: Rng
) -> tuple[Pixels, Points]:
    """The face, and the places of its counted marks. A numeral has none."""
    face = ground(design, ink, rng)
    marks = ink if design.coloured == "symbols" or design.window else design.plain
    numeral = glyph(design.font, str(number), design.weight)
    places, size = symbol_places(design, number, rng)
    for place in places:
        turned = symbol[::-1, ::-1].copy() if design.mirrored and place[1] > 5 else symbol
        print_symbol(face, design, turned, marks, MIDDLE + place, size)
    if design.layout in ("numeral", "pair"):
        down, height = (0, 85) if design.layout == "numeral" else (52, 60)
        print_fitted(face, numeral, marks, MIDDLE + np.array([0, down]), height * design.size**0.5)
    elif design.layout in ("dots", "counted"):
        token = filled(regular(design.token)) if design.token else _STROKE
        places, size = token_places(design, number)
        for place in places:
            print_fitted(
                face, token, design.plain if design.weight else marks, MIDDLE + place, size
            )
    elif design.layout == "inscribed":
        print_inscribed(face, design, numeral, marks, size * (0.3 + 0.15 * design.quirk))
    for corner in design.corners:
        print_index(face, design, ink, numeral, symbol, corner)
    counted = np.empty((0, 2)) if design.layout in WRITTEN else places
    return face, (MIDDLE + counted) / face.shape[1::-1]
