"""Invented decks. Their art is swapped between ranks, so only the index can be trusted."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from render.arrays import Pixels, Rng, pick, smooth_noise
from render.indices import LETTERS, SUITS, fonts, glyph, index_text, trimmed

WIDTH, HEIGHT = 160, 224
type Ink = tuple[float, float, float]

_CORNERS = [(x, y) for x in (-1.0, 1.0) for y in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1.0, 0.0), (1.0, 0.0)]
_EIGHT = [*_CORNERS, *[(x, y / 3) for x, y in _CORNERS]]
PIP_LAYOUTS: dict[str, list[list[tuple[float, float]]]] = {
    "2": [[(0, -1), (0, 1)]],
    "3": [[(0, -1), (0, 0), (0, 1)]],
    "4": [_CORNERS],
    "5": [[*_CORNERS, (0, 0)]],
    "6": [_SIX],
    "7": [[*_SIX, (0, -0.5)]],
    "8": [[*_SIX, (0, -0.5), (0, 0.5)]] * 3 + [_EIGHT],
    "9": [[*_EIGHT, (0, 0)]] * 5 + [[*_EIGHT, (0, -0.66)]],
    "T": [[*_EIGHT, (0, -0.66), (0, 0.66)]],
}


@dataclass(frozen=True)
class Style:
    font: Path
    weight: int
    letters: str
    # Indices lifted from a scanned deck, by rank, in place of the font's.
    lettering: dict[str, Pixels]
    index_width: float
    index_height: float
    margin: tuple[float, float]
    four_indices: bool
    framed: bool
    inks: dict[str, Ink]
    paper: Ink
    panel: Ink
    pips: dict[str, Pixels]
    pip_size: float
    field: tuple[float, float]


def pip_shape(three: Pixels) -> Pixels:
    """The middle pip of a three, as a mask."""
    inked: Pixels = (three.min(axis=2) < 150).astype(np.uint8)
    inked = cv2.morphologyEx(inked, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    _, parts, _, centres = cv2.connectedComponentsWithStats(inked)
    middle = np.array(three.shape[1::-1]) / 2
    nearest = 1 + np.linalg.norm(centres[1:] - middle, axis=1).argmin()
    return trimmed((parts == nearest).astype(np.uint8) * 255)


def invent_style(rng: Rng, pips: dict[str, Pixels], lettering: dict[str, Pixels]) -> Style:
    jumbo = rng.random() < 0.22
    height = rng.uniform(32, 50) if jumbo else rng.uniform(17, 30)
    width = height * rng.uniform(0.5, 0.72 if jumbo else 0.85)
    red = rng.uniform(165, 245), rng.uniform(10, 60), rng.uniform(15, 65)
    black = (rng.uniform(5, 55),) * 3
    inks = {"H": red, "D": red, "S": black, "C": black}
    if rng.random() < 0.06:
        inks |= {"D": pick(rng, [(30.0, 80.0, 200.0), (235.0, 150.0, 20.0)]), "C": (20, 130, 60)}
    white = rng.uniform(232, 255)
    paper = white, white - rng.uniform(0, 5), white - pick(rng, [0, 0, 6, 22])
    margin = rng.uniform(3, 11), rng.uniform(6, 15)
    inset = margin[0] + width + rng.uniform(-3, 6)
    return Style(
        font=pick(rng, fonts()),
        weight=pick(rng, [0, 0, 1, 1, 2]),
        letters=pick(rng, LETTERS),
        lettering=lettering if rng.random() < 0.4 else {},
        index_width=width,
        index_height=height,
        margin=margin,
        four_indices=rng.random() < (0.15 if jumbo else 0.35),
        framed=rng.random() < (0.7 if jumbo else 0.06),
        inks=inks,
        paper=paper,
        panel=pick(rng, [paper, paper, (250.0, 240.0, 190.0), (215.0, 230.0, 245.0)]),
        pips=pips,
        pip_size=rng.uniform(19, 28) if jumbo else rng.uniform(25, 43),
        field=(WIDTH / 2 - inset, rng.uniform(58, 82) if jumbo else rng.uniform(78, 98)),
    )


def stamp(face: Pixels, mask: Pixels, ink: Ink, x: float, y: float, w: float, h: float) -> None:
    """Prints a mask of size w by h, centred on x, y."""
    width, height = max(2, round(w)), max(2, round(h))
    left = int(np.clip(round(x - w / 2), 0, WIDTH - width))
    top = int(np.clip(round(y - h / 2), 0, HEIGHT - height))
    cover = cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA) / np.float32(255)
    region = face[top : top + height, left : left + width]
    inked = cv2.rectangle(np.empty(region.shape, np.uint8), (0, 0), (width, height), ink, -1)
    region[:] = cv2.blendLinear(inked, region, cover, 1 - cover)


def print_pips(face: Pixels, style: Style, card: str, rng: Rng) -> None:
    pip, height = style.pips[card[1]], style.pip_size
    width = min(height * pip.shape[1] / pip.shape[0], style.field[0] * 0.72)
    for x, y in pick(rng, PIP_LAYOUTS[card[0]]):
        across = WIDTH / 2 + x * (style.field[0] - width / 2 - 1)
        down = HEIGHT / 2 + y * (style.field[1] - height / 2 - 2)
        stamp(face, pip[::-1] if y > 0 else pip, style.inks[card[1]], across, down, width, height)


def print_ace(face: Pixels, style: Style, suit: str, rng: Rng) -> None:
    ornate = rng.random() < (0.8 if suit == "S" else 0.15)
    size = rng.uniform(60, 120) if ornate else style.pip_size * rng.uniform(1, 1.8)
    pip = cv2.resize(style.pips[suit], (96, 96))
    if ornate:
        filigree = smooth_noise(rng, 48, 96, int(rng.integers(5, 24)))
        keep = np.abs(np.hstack([filigree, filigree[:, ::-1]])) > rng.uniform(0.15, 0.9)
        inside = cv2.erode(pip, np.ones((7, 7), np.uint8), borderValue=0) > 0
        pip = np.where(inside & ~keep, 0, pip).astype(np.uint8)
        for line in range(rng.integers(0, 5)):
            maker = "".join(rng.choice(list("ABCDEHKLMNORSTUY "), rng.integers(5, 16)))
            y = HEIGHT / 2 + pick(rng, [1, 1, -1]) * (size / 2 + 8 + 9 * line)
            stamp(
                face,
                glyph(style.font, f"C{maker[:2]}", 0),
                style.inks[suit],
                WIDTH / 2,
                y,
                len(maker) * 5,
                rng.uniform(4, 12),
            )
    stamp(face, pip, style.inks[suit], WIDTH / 2, HEIGHT / 2, size * 0.85, size)


def print_court(face: Pixels, style: Style, suit: str, art: Pixels, rng: Rng) -> None:
    half_width, half_height = int(style.field[0]), int(style.field[1])
    left, top = WIDTH // 2 - half_width, HEIGHT // 2 - half_height
    # Cut inside the donor's own indices.
    figure = art[14:-14, 36:-36][:, :: pick(rng, [1, -1])]
    if rng.random() < 0.25:
        figure = figure[..., rng.permutation(3)]
    figure = cv2.resize(figure, (2 * half_width, 2 * half_height))
    face[top:-top, left:-left] = figure * (np.array(style.paper) / 255)
    if rng.random() < 0.6:
        line = pick(rng, [(30, 30, 30), (40, 60, 160), (190, 150, 40)])
        cv2.rectangle(face, (left, top), (WIDTH - left, HEIGHT - top), line, 1)
    if rng.random() < 0.7:
        size, x = style.pip_size * 0.85, pick(rng, [-1, -1, 1]) * (half_width - 16)
        for end in (1, -1):
            stamp(
                face,
                style.pips[suit][::end],
                style.inks[suit],
                WIDTH / 2 + end * x,
                HEIGHT / 2 - end * (half_height - 19),
                size * 0.85,
                size,
            )


def print_indices(face: Pixels, style: Style, card: str) -> None:
    text = index_text(card[0], style.letters)
    width = style.index_width * {"10": 1.2, "1": 0.55, "J": 0.8}.get(text, 1)
    height, pip_height = style.index_height, style.index_height * 0.72
    left, top = style.margin[0] + style.index_width / 2, style.margin[1]
    ink = style.inks[card[1]]
    index = style.lettering.get(card[0], glyph(style.font, text, style.weight))
    for end in (face, face[::-1, ::-1]):
        for x in [left, WIDTH - left] if style.four_indices else [left]:
            stamp(end, index, ink, x, top + height / 2, width, height)
            stamp(
                end,
                style.pips[card[1]],
                ink,
                x,
                top + height + 3 + pip_height / 2,
                min(style.index_width, pip_height * 0.9),
                pip_height,
            )


def print_face(style: Style, card: str, donor: dict[str, Pixels], rng: Rng) -> Pixels:
    face = np.full((HEIGHT, WIDTH, 3), style.paper, np.uint8)
    if style.framed:
        corner = int(WIDTH / 2 - style.field[0] - 1), int(HEIGHT / 2 - style.field[1] - 2)
        opposite = WIDTH - corner[0], HEIGHT - corner[1]
        cv2.rectangle(face, corner, opposite, style.panel, -1)
        cv2.rectangle(face, corner, opposite, style.inks[pick(rng, SUITS)], 1)
    if card[0] == "A":
        print_ace(face, style, card[1], rng)
    elif card[0] in "JQK":
        print_court(face, style, card[1], donor[pick(rng, "JQK") + card[1]], rng)
    else:
        print_pips(face, style, card, rng)
    print_indices(face, style, card)
    return face
