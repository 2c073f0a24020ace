"""What an invented Hexal design prints behind its symbols: paper, panels, frames and patterns."""

import cv2
import numpy as np

from render.arrays import Pixels, Rng, pick
from render.compose import rounded_mask
from render.faces import HEIGHT, WIDTH, Ink, stamp
from render.hexal_designs import BLACK, WHITE, Design
from render.hexal_inking import flooded, mixed, print_fitted, wash
from render.hexal_patterns import ACROSS, DOWN, MIDDLE, turned, woven
from render.hexal_trims import FROM_EDGE, FROM_END, print_trims
from render.symbols import filled, regular


def print_frame(face: Pixels, design: Design, ink: Ink) -> None:
    near, far = (design.inset,) * 2, (WIDTH - 1 - design.inset, HEIGHT - 1 - design.inset)
    if design.frame == "wedges":
        reach = 0.36 + 0.34 * design.quirk if design.layout == "single" else 0.34
        wash(face, ink, np.abs(ACROSS / WIDTH + DOWN / HEIGHT * 1.1) > 1.05 - reach)
    elif design.frame == "stripe":
        # A symbol in the card's colour would be lost on a stripe that is as strong.
        shade = mixed(ink, design.paper, 0.7 * (design.coloured == "symbols"))
        across = [DOWN, ACROSS, (DOWN + ACROSS) * 0.7][design.arrangement % 3]
        wash(face, shade, np.abs(across) < 16 + 30 * design.quirk)
    elif design.frame == "posts" and not design.corners:
        face[:, design.inset : design.inset + 10] = ink
        face[:, WIDTH - design.inset - 10 : WIDTH - design.inset] = ink
    elif design.frame in ("bars", "domes"):
        depth = 14 + design.inset + (30 if design.has_inked_corners else 0)
        bulge = (design.frame == "domes") * (8 - (ACROSS / 80) ** 2 * depth * (1 + design.quirk))
        wash(face, ink, depth + bulge > FROM_END)
    elif design.frame != "none":
        width = 11 if design.frame == "band" else 2
        cv2.rectangle(face, near, far, design.plain if design.frame == "ruled" else ink, width)


def print_panel(face: Pixels, design: Design, ink: Ink, shared: Rng) -> None:
    inside = design.inset < FROM_EDGE
    if design.patterned_panel:
        return wash(face, ink, ~woven(design.weave, shared) & inside)
    x, y = MIDDLE
    panel = rounded_mask(12)[12:-12, 12:-12]
    stamp(face, panel, ink, x, y, WIDTH - 2 * design.inset, HEIGHT - 2 * design.inset)
    if design.fade:
        slant = turned(shared.uniform(-1, 1))[1]
        ramps = [DOWN / HEIGHT + 0.5, np.hypot(DOWN, ACROSS) / 137, (slant > 0) * 0.6]
        wash(
            face,
            WHITE if design.fade > 0 else BLACK,
            pick(shared, ramps) * abs(design.fade) * inside,
        )


def print_window(face: Pixels, design: Design, shared: Rng) -> None:
    """From a lozenge through an oval to a box. It leans only where one symbol leaves it room."""
    roomy = design.layout in ("single", "inscribed")
    across, down = turned(roomy * pick(shared, [0, shared.uniform(-0.5, 0.5)]))
    half_height = pick(shared, [66, shared.uniform(50, 88)]) if roomy else shared.uniform(78, 98)
    if design.corners:
        half_height = min(half_height, 78)
    power = design.window
    reach = (np.abs(across / 67) ** power + np.abs(down / half_height) ** power) ** (1 / power)
    if shared.random() < 0.35:
        wash(face, BLACK, reach < 1.04)
    wash(face, design.paper, reach < 1)


def ground(design: Design, ink: Ink, rng: Rng) -> Pixels:
    shared = np.random.default_rng(design.seed)
    paper = mixed(design.paper, ink, design.blush)
    face = flooded(paper)
    if design.blush and design.inset:
        wash(face, design.paper, design.inset > FROM_EDGE)
    if design.coloured == "panel":
        print_panel(face, design, ink, shared)
    else:
        print_frame(face, design, ink)
    if design.pattern:
        shade = pick(shared, [BLACK, design.plain, WHITE if design.coloured == "panel" else ink])
        wash(face, shade, woven(design.weave, shared) * design.pattern)
    print_trims(face, design, ink, rng)
    if design.window:
        print_window(face, design, shared)
    elif design.backdrop:
        under = ink if design.coloured == "panel" else paper
        pale = mixed(under, pick(shared, [ink, design.plain, BLACK]), shared.uniform(0.06, 0.25))
        print_fitted(face, filled(regular(design.backdrop)), pale, MIDDLE, shared.uniform(115, 158))
    return face
