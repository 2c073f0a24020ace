"""What an invented Hexal design prints behind its symbols: paper, panels, frames and patterns."""

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, pick, smooth_noise
from render.compose import rounded_mask
from render.faces import HEIGHT, WIDTH, Ink, stamp
from render.hexal_designs import BLACK, Design
from render.symbols import filled, regular

MIDDLE = np.array([WIDTH, HEIGHT]) / 2
_DOWN, _ACROSS = (np.mgrid[:HEIGHT, :WIDTH] - MIDDLE[::-1, None, None]).astype(np.float32)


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


def print_frame(face: Pixels, design: Design, ink: Ink) -> None:
    near, far = (design.inset,) * 2, (WIDTH - 1 - design.inset, HEIGHT - 1 - design.inset)
    if design.frame == "wedges":
        reach = 0.36 + 0.34 * design.quirk if design.layout == "single" else 0.34
        face[np.abs(_ACROSS / WIDTH + _DOWN / HEIGHT * 1.1) > 1.05 - reach] = ink
    elif design.frame == "stripe":
        # A symbol in the card's colour would be lost on a stripe that is as strong.
        shade = mixed(ink, design.paper, 0.7 * (design.coloured == "symbols"))
        across = [_DOWN, _ACROSS, (_DOWN + _ACROSS) * 0.7][design.arrangement % 3]
        face[np.abs(across) < 16 + 30 * design.quirk] = shade
    elif design.frame == "posts" and not design.corners:
        face[:, design.inset : design.inset + 10] = ink
        face[:, WIDTH - design.inset - 10 : WIDTH - design.inset] = ink
    elif design.frame == "bars":
        depth = 14 + design.inset + (30 if design.has_inked_corners else 0)
        face[:depth] = face[-depth:] = ink
    elif design.frame != "none":
        width = 11 if design.frame == "band" else 2
        cv2.rectangle(face, near, far, design.plain if design.frame == "ruled" else ink, width)


def print_ornament(face: Pixels, design: Design) -> None:
    shade = mixed(design.plain, design.paper, 0.25)
    if design.ornament == "rule":
        cv2.line(face, (16, HEIGHT // 2 + 4), (WIDTH - 16, HEIGHT // 2 + 4), shade, 2)
    elif design.ornament == "dashes":
        edge = np.minimum(MIDDLE[0] - np.abs(_ACROSS), MIDDLE[1] - np.abs(_DOWN))
        face[(np.abs(edge - 7) < 1.2) & ((_ACROSS + _DOWN) % (9 + 9 * design.quirk) < 7)] = shade


def ground(design: Design, ink: Ink, rng: Rng) -> Pixels:
    face = cv2.rectangle(
        np.empty((HEIGHT, WIDTH, 3), np.uint8), (0, 0), (999, 999), design.paper, -1
    )
    if design.coloured == "panel":
        panel = rounded_mask(12)[12:-12, 12:-12]
        x, y = MIDDLE
        stamp(face, panel, ink, x, y, WIDTH - 2 * design.inset, HEIGHT - 2 * design.inset)
        if design.fade:
            ramp = (_DOWN / HEIGHT + 0.5)[..., None] * abs(design.fade)
            faded = face + ramp * (255.0 * (design.fade > 0) - face)
            margin = (face == np.array(design.paper, np.uint8)).all(2)[..., None]
            face = np.where(margin, face, faded).astype(np.uint8)
    else:
        print_frame(face, design, ink)
    print_ornament(face, design)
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
