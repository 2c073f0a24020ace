"""Prints one card of an invented Hexal design."""

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, pick, smooth_noise
from render.compose import rounded_mask
from render.faces import HEIGHT, WIDTH, Ink, stamp
from render.hexal_designs import BLACK, WHITE, Design
from render.indices import glyph
from render.symbols import filled, polar, regular

MIDDLE = np.array([WIDTH, HEIGHT]) / 2
_DOWN, _ACROSS = (np.mgrid[:HEIGHT, :WIDTH] - MIDDLE[::-1, None, None]).astype(np.float32)
_PEN = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (96, 96)) * 255
# For each number, the ways to lay out that many symbols, as x, y, x, y and so on.
ARRANGEMENTS: dict[int, list[list[float]]] = {
    1: [[0, 0]],
    2: [[0, -0.5, 0, 0.5], [0, -0.8, 0, 0.8], [-0.8, -0.8, 0.8, 0.8], [-1, 0, 1, 0]],
    3: [[0, -1, 0, 0, 0, 1], [-1, -1, 0, 0, 1, 1], [0, -0.6, -1, 0.5, 1, 0.5]],
    4: [[-1, -0.8, 1, -0.8, -1, 0.8, 1, 0.8], [0, -1, -1, 0, 1, 0, 0, 1]],
    5: [[-1, -1, 1, -1, 0, 0, -1, 1, 1, 1], [-1, -1, 1, -1, -1, 0, 1, 0, 0, 1]],
    6: [
        [-1, -1, 1, -1, -1, 0, 1, 0, -1, 1, 1, 1],
        [-1, -1.1, 1, -0.8, -1, -0.15, 1, 0.15, -1, 0.8, 1, 1.1],
        [0, -1.1, -1, -0.45, 1, -0.45, -1, 0.45, 1, 0.45, 0, 1.1],
    ],
}


def mixed(ink: Ink, other: Ink, share: float) -> Ink:
    red, green, blue = np.array(ink) * (1 - share) + np.array(other) * share
    return red, green, blue


def woven(design: Design, rng: Rng) -> Pixels:
    """Where the ground's pattern is darker."""
    if design.weave == "blots":
        return smooth_noise(rng, WIDTH, HEIGHT, int(rng.integers(3, 30))) > 0
    if design.weave == "rays":
        rays: Pixels = np.sin(np.arctan2(_DOWN, _ACROSS) * int(rng.integers(4, 20))) > 0
        return rays
    stripes: Pixels = np.sin(_ACROSS * rng.uniform(-0.3, 0.3) + _DOWN * rng.uniform(0, 0.3)) > 0
    return stripes


def ground(design: Design, ink: Ink, rng: Rng) -> Pixels:
    face = cv2.rectangle(
        np.empty((HEIGHT, WIDTH, 3), np.uint8), (0, 0), (999, 999), design.paper, -1
    )
    near, far = (design.inset,) * 2, (WIDTH - 1 - design.inset, HEIGHT - 1 - design.inset)
    if design.coloured == "panel":
        panel = rounded_mask(12)[12:-12, 12:-12]
        x, y = MIDDLE
        stamp(face, panel, ink, x, y, WIDTH - 2 * design.inset, HEIGHT - 2 * design.inset)
        if design.fade:
            ramp = (_DOWN / HEIGHT + 0.5)[..., None] * abs(design.fade)
            faded = face + ramp * (255.0 * (design.fade > 0) - face)
            margin = (face == np.array(design.paper, np.uint8)).all(2)[..., None]
            face = np.where(margin, face, faded).astype(np.uint8)
    elif design.frame == "posts" and not design.corners:
        face[:, design.inset : design.inset + 10] = ink
        face[:, WIDTH - design.inset - 10 : WIDTH - design.inset] = ink
    elif design.frame == "bars" and not design.corners:
        face[: 14 + design.inset] = face[-14 - design.inset :] = ink
    elif design.frame != "none":
        width = 11 if design.frame == "band" else 2
        cv2.rectangle(face, near, far, design.plain if design.frame == "ruled" else ink, width)
    if design.pattern:
        darker = woven(design, rng).astype(np.uint8) * int(design.pattern * 200)
        face = cv2.subtract(face, cv2.merge([darker] * 3))
    if design.window:
        pane = filled(regular(design.window, np.pi / design.window * (design.arrangement % 2)))
        x, y = MIDDLE
        stamp(face, pane, design.paper, x, y, WIDTH * 0.84, HEIGHT * rng.uniform(0.66, 0.7))
    elif design.backdrop:
        under = ink if design.coloured == "panel" else design.paper
        pale = mixed(under, pick(rng, [ink, design.plain, BLACK]), rng.uniform(0.06, 0.22))
        print_fitted(face, filled(regular(design.backdrop)), pale, MIDDLE, rng.uniform(115, WIDTH))
    return face


def print_fitted(face: Pixels, mask: Pixels, ink: Ink, place: Points, size: float) -> None:
    scale = size / max(mask.shape)
    stamp(face, mask, ink, place[0], place[1], mask.shape[1] * scale, mask.shape[0] * scale)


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
        print_fitted(face, rim(symbol, 1 + design.weight // 2), BLACK, place, size)


def scattered(rng: Rng, number: int, field: tuple[float, float], size: float) -> Points:
    """Places at random, of which no two touch."""
    tries = rng.uniform(-1.15, 1.15, (200, number, 2)) * field
    gaps = np.linalg.norm(tries[:, :, None] - tries[:, None], axis=3) + np.eye(number) * size
    places: Points = tries[np.minimum(gaps.min(axis=(1, 2)), size).argmax()]
    return places


def symbol_places(design: Design, number: int, rng: Rng) -> tuple[Points, float]:
    """Where the symbols go, from the card's middle, and how large they are."""
    if design.layout == "repeated":
        options = ARRANGEMENTS[number]
        places = np.reshape(options[design.arrangement % len(options)], (-1, 2)) * design.field
        growth = {1: 1.9, 2: 1.2}.get(number, 1) if design.arrangement > 2 else 1
        return places, 58 * design.size * growth
    if design.layout == "scattered":
        return scattered(rng, number, design.field, 52 * design.size), 46 * design.size
    if design.layout == "zigzag":
        steps = np.arange(number)
        sway = (-1) ** steps * design.field[0] * 0.8 * (number > 1)
        down = (steps - steps.mean()) * design.field[1] * 0.48
        return np.stack([sway, down], axis=1), 52 * design.size
    if design.layout == "ring":
        angles = np.arange(number) * 2 * np.pi / number + design.arrangement
        return polar(angles, float(number > 1)) * [46, design.field[1]], 46 * design.size**0.5
    if design.layout == "numeral":
        return np.array([[0, -72], [0, 72]] if design.mirrored else [[42, -72], [-42, 72]]), 46
    if design.layout in ("pair", "dots"):
        return np.array([[0, -38 if design.layout == "pair" else 0]]), 100 * design.size
    return np.zeros((1, 2)), 140 * design.size


def print_index(
    face: Pixels, design: Design, ink: Ink, numeral: Pixels, symbol: Pixels, corner: tuple[int, int]
) -> None:
    (x, y), tall, inset = corner, design.index_height, design.index_inset
    end = face if y < 0 else face[::-1, ::-1]
    marks = ink if design.coloured == "symbols" else design.plain
    lettering = marks if design.arrangement % 2 or design.coloured == "panel" else design.plain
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


def print_design(design: Design, ink: Ink, symbol: Pixels, number: int, rng: Rng) -> Pixels:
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
    elif design.layout == "dots":
        for x in (np.arange(number) - (number - 1) / 2) * 21:
            for y in (-68, 68) if design.mirrored else (68,):
                print_fitted(face, _DISC, marks, MIDDLE + np.array([x, y]), 15)
    elif design.layout == "single" and design.arrangement == 0 and design.treatment == "solid":
        print_fitted(face, numeral, WHITE if marks != WHITE else BLACK, MIDDLE, size * 0.35)
    for corner in design.corners:
        print_index(face, design, ink, numeral, symbol, corner)
    return face
