"""Cards whose picture sits in a panel. The locator must learn that a panel is not the card."""

import colorsys

import cv2
import numpy as np

from render.arrays import Pixels, Rng, pick
from render.decks import Deck
from render.faces import HEIGHT, WIDTH, Ink
from render.hexal_designs import BLACK, WHITE, random_ink, tinted_paper
from render.hexal_inking import flooded, wash
from render.hexal_patterns import ACROSS, DOWN, WEAVES, woven

# The middle of a box from the card's, across and down, then half of its width and height.
type Box = tuple[float, float, float, float]


def any_ink(rng: Rng) -> Ink:
    """Browns are listed since a brown card can pass for a table or a hand."""
    brown = rng.uniform(0.04, 0.12), rng.uniform(0.4, 0.75), rng.uniform(0.35, 0.8)
    dark = rng.random(), rng.random(), rng.uniform(0.05, 0.3)
    red, green, blue = np.multiply(colorsys.hsv_to_rgb(*pick(rng, [brown, dark, dark])), 255)
    return pick(rng, [(red, green, blue)] * 3 + [WHITE, random_ink(rng), tinted_paper(rng)])


def within(box: Box, radius: float, grown: float = 0) -> Pixels:
    x, y, wide, tall = box
    beyond = np.abs(ACROSS - x) - wide + radius, np.abs(DOWN - y) - tall + radius
    cover: Pixels = np.clip(radius + grown + 0.5 - np.hypot(*np.maximum(beyond, 0)), 0, 1)
    return cover


def compartments(rng: Rng, border: float) -> list[Box]:
    """The main panel comes first, then any bands above, below or beside it."""
    wide, tall = WIDTH / 2 - border, HEIGHT / 2 - border
    gap, band = pick(rng, [0.5, 2, 4]), rng.uniform(0.14, 0.3) * tall
    ends = [(0, way * (tall - band), wide, band) for way in (-1, 1)]
    post = band * 0.7
    layouts: list[list[Box]] = [
        [(0, 0, wide, tall)],
        [(0, 0, wide, tall - 2 * (band + gap)), *ends],
        [(0, 0, wide, tall - 2 * (band + gap)), *ends],
        [(0, -band - gap, wide, tall - band - gap), ends[1]],
        [(0, way * (tall / 2 + gap), wide, tall / 2 - gap) for way in (-1, 1)],
        [(post + gap, 0, wide - post - gap, tall), (post - wide, 0, post, tall)],
    ]
    return pick(rng, layouts)


def hang(face: Pixels, picture: Pixels, box: Box, cover: Pixels) -> None:
    """Fills the box with the middle of a picture."""
    x, y, wide, tall = box
    scale = min(1.0, max(2 * wide / WIDTH, 2 * tall / HEIGHT) * 1.05)
    shift = (1 - scale) * np.array([WIDTH, HEIGHT]) / 2 + [x, y]
    moved = cv2.warpAffine(picture, np.column_stack([np.eye(2) * scale, shift]), (WIDTH, HEIGHT))
    share = cover.astype(np.float32)
    face[:] = cv2.blendLinear(moved, face, share, 1 - share)


def print_row(face: Pixels, box: Box, ink: Ink, count: int, shared: Rng) -> None:
    x, y, wide, tall = box
    size = min(wide, tall, max(wide, tall) / 6) * shared.uniform(0.6, 0.9)
    radius, start = size * pick(shared, [1, 1, 0.2]), pick(shared, [2.5, (count - 1) / 2])
    for place in (np.arange(count) - start) * max(wide, tall) / 3.2:
        spot = (x + place, y) if wide > tall else (x, y + place)
        wash(face, ink, within((*spot, size, size), radius))


def mounted(picture: Pixels, ink: Ink, count: int, shared: Rng) -> Pixels:
    """`shared` must give the same choices for every card of a deck."""
    face = flooded(pick(shared, [any_ink(shared)] * 3 + [ink]))
    if shared.random() < 0.3:
        weave = woven(pick(shared, list(WEAVES)), shared)
        wash(face, any_ink(shared), weave * shared.uniform(0.1, 0.8))
    border = 0.0
    for _ in range(pick(shared, [0, 1, 1, 2])):
        border += shared.uniform(2, 9)
        ring = within((0, 0, WIDTH / 2 - border, HEIGHT / 2 - border), 4)
        wash(face, pick(shared, [any_ink(shared)] * 4 + [ink]), ring)
    boxes = compartments(shared, border + pick(shared, [0, 2, 6, shared.uniform(6, 22)]))
    radius, line = pick(shared, [0.5, 4, 9]), pick(shared, [0, 0, 1.5, 3.5])
    edging = pick(shared, [any_ink(shared), ink, WHITE, BLACK])
    band, filled = any_ink(shared), shared.random() < 0.5
    for box in boxes if filled else boxes[:1]:
        wash(face, edging, within(box, radius, line))
        wash(face, band, within(box, radius))
    hang(face, picture, boxes[0], within(boxes[0], radius))
    for box in boxes[1:]:
        print_row(face, box, pick(shared, [ink, ink, edging]), count, shared)
    return face


def mounted_deck(rng: Rng, deck: Deck) -> Deck:
    """The marks no longer lie where the deck says, so only the locator can learn from it."""
    seed, faces = rng.integers(2**31), {}
    for name, picture in deck.faces.items():
        red, green, blue = bytes.fromhex(name[1:7])
        shared = np.random.default_rng(seed)
        faces[name] = mounted(picture, (red, green, blue), int(name[-1]), shared)
    return Deck(faces, deck.back)
