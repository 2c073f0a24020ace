"""Decoration that says nothing, which the reader must learn neither to count nor to outline."""

import cv2
import numpy as np

from render.arrays import Pixels, Rng, pick
from render.faces import HEIGHT, WIDTH, Ink
from render.hexal_designs import Design
from render.hexal_inking import DISC, mixed, print_fitted, wash
from render.hexal_patterns import ACROSS, DOWN, MIDDLE

FROM_SIDE, FROM_END = MIDDLE[0] - np.abs(ACROSS), MIDDLE[1] - np.abs(DOWN)
FROM_EDGE = np.minimum(FROM_SIDE, FROM_END)


def hem(rng: Rng) -> Pixels:
    """Scallops, teeth, waves, blocks or stripes, along the ends, the sides or both."""
    ends, sides = (FROM_END, ACROSS), (FROM_SIDE, DOWN)
    pitch, depth, kind = rng.uniform(0.15, 0.5), rng.uniform(5, 11), rng.integers(5)
    mask = np.zeros((HEIGHT, WIDTH), bool)
    for inward, along in pick(rng, [[ends], [ends], [sides], [ends, sides]]):
        wave = np.sin(along * pitch)
        edge = [np.abs(np.sin(along * pitch / 2)), np.arcsin(wave) / 2, wave / 2, wave > 0][
            kind % 4
        ]
        if kind == 4:
            mask |= (inward < depth * 2) & (inward % depth > depth / 2)
        else:
            mask |= inward < depth + edge * depth * 0.6
    return mask


def rulings(rng: Rng) -> Pixels:
    """One or two lines round the edge: whole, dashed, or at the corners alone."""
    inset, width = rng.uniform(4, 12), rng.uniform(0.6, 1.8)
    mask: Pixels = np.abs(FROM_EDGE - inset) < width
    if rng.random() < 0.4:
        mask |= np.abs(FROM_EDGE - inset - 4.5) < 0.7
    dashes = (ACROSS + DOWN) % rng.uniform(8, 18) < 6
    mask &= pick(rng, [True, dashes, np.maximum(FROM_SIDE, FROM_END) < rng.uniform(25, 45)])
    return mask


def corner_pieces(rng: Rng) -> Pixels:
    power, reach = pick(rng, [1, 2, 2, 6]), rng.uniform(16, 34)
    mask: Pixels = FROM_SIDE**power + FROM_END**power < reach**power
    mask &= pick(rng, [True, ACROSS * DOWN < 0])
    return mask


def hoop(rng: Rng) -> Pixels:
    radius, tall = rng.uniform(42, 72), pick(rng, [1, rng.uniform(1, 1.4)])
    mask: Pixels = np.abs(np.hypot(ACROSS, DOWN / tall) - radius) < rng.uniform(0.8, 2.5)
    return mask


def caption(rng: Rng, shared: Rng) -> Pixels:
    """A maker's name or a value's, in small capitals at one end or both."""
    sheet = np.zeros((HEIGHT, WIDTH), np.uint8)
    letters = pick(shared, [rng, shared]).integers(65, 91, 5)
    scale, foot = shared.uniform(0.35, 0.55), int(shared.integers(10, 20))
    start = int(MIDDLE[0] - 48 * scale), HEIGHT - foot
    cv2.putText(sheet, "".join(map(chr, letters)), start, 2, scale, (1,), 1)
    return sheet | sheet[::-1, ::-1] if shared.random() < 0.6 else sheet


def print_trims(face: Pixels, design: Design, ink: Ink, rng: Rng) -> None:
    shared = np.random.default_rng(design.seed)
    under = ink if design.coloured == "panel" else design.paper
    strong = design.plain if design.coloured == "panel" else ink
    for trim in design.trims:
        shade = pick(shared, [strong, strong, mixed(design.plain, under, 0.25)])
        # Strong ink would hide a numeral in the corner, or a symbol.
        if trim == "hoop" or (design.corners and trim in ("hem", "corners")):
            shade = mixed(shade, under, shared.uniform(0.55, 0.85))
        if trim == "caption":
            wash(face, shade, caption(rng, shared))
        elif trim == "rule":
            wash(
                face, shade, (np.abs(DOWN - design.divide) < 1.2) & (16 * design.quirk < FROM_SIDE)
            )
        elif trim == "studs":
            size, (x, y) = shared.uniform(4, 8), MIDDLE - shared.uniform(9, 15)
            for place in pick(shared, [[(x, -y), (-x, y)], [(0, y), (0, -y), (x, 0), (-x, 0)]]):
                print_fitted(face, DISC, shade, MIDDLE + place, size)
        else:
            masks = {"hem": hem, "rulings": rulings, "corners": corner_pieces, "hoop": hoop}
            wash(face, shade, masks[trim](shared))
