"""Laying cards and hands on a picture, in perspective and with their shadows."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, log_uniform, pick
from render.faces import HEIGHT, WIDTH

PAD = 12
# Clockwise from the corner that holds the index.
FACE_CORNERS = np.array([[0, 0], [WIDTH, 0], [WIDTH, HEIGHT], [0, HEIGHT]], np.float32) + PAD - 0.5


@dataclass(frozen=True)
class Shadow:
    depth: float
    blur: float
    offset: tuple[float, float]


@dataclass(frozen=True)
class Finish:
    """What all the cards of one pile share."""

    radius: int
    edge: float
    sleeve: tuple[int, int, int, int] | None
    shadow: Shadow


def random_finish(rng: Rng) -> Finish:
    shadow = Shadow(
        log_uniform(rng, 0.04, 0.5), rng.uniform(0.5, 1.8), (rng.normal(), rng.normal())
    )
    sleeve = pick(rng, [(225, 225, 230, 110), (30, 30, 40, 255), (40, 70, 170, 255)])
    edge = pick(rng, [0, 0, 0.1, 0.25])
    return Finish(pick(rng, [6, 9, 12]), edge, sleeve if rng.random() < 0.04 else None, shadow)


@cache
def rounded_mask(radius: int) -> Pixels:
    mask = np.zeros((HEIGHT + 2 * PAD, WIDTH + 2 * PAD), np.uint8)
    mask[PAD + radius : -PAD - radius, PAD + radius : -PAD - radius] = 255
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
    return cv2.dilate(mask, disc)


@cache
def bow_maps(across: int, along: int) -> tuple[Pixels, Pixels]:
    ys, xs = np.mgrid[: HEIGHT + 2 * PAD, : WIDTH + 2 * PAD].astype(np.float32)
    u, v = (xs - PAD) / WIDTH * 2 - 1, (ys - PAD) / HEIGHT * 2 - 1
    return xs + across * (1 - v * v), ys + along * (1 - u * u)


def card_sprite(face: Pixels, finish: Finish, bow: tuple[int, int] = (0, 0)) -> Pixels:
    sprite = cv2.cvtColor(
        cv2.copyMakeBorder(face, *(PAD,) * 4, cv2.BORDER_REPLICATE), cv2.COLOR_RGB2RGBA
    )
    if finish.edge:
        rim = (int(235 * (1 - finish.edge)),) * 3
        cv2.rectangle(sprite, (PAD, PAD), (PAD + WIDTH - 1, PAD + HEIGHT - 1), rim, 2)
    sprite[..., 3] = rounded_mask(finish.radius)
    if finish.sleeve:
        cv2.rectangle(sprite, (PAD - 2,) * 2, (PAD + WIDTH + 1, PAD + HEIGHT + 1), finish.sleeve, 5)
    return cv2.remap(sprite, *bow_maps(*bow), cv2.INTER_LINEAR) if any(bow) else sprite


def random_bow(rng: Rng) -> tuple[int, int]:
    return (int(rng.integers(-9, 10)), int(rng.integers(-5, 6))) if rng.random() < 0.25 else (0, 0)


def lay(
    canvas: Pixels, sprite: Pixels, warp: Points, shadow: Shadow, smear: Pixels | None = None
) -> Pixels:
    """Draws an RGBA sprite through a homography. Returns how much of each pixel it covers."""
    covered = np.zeros(canvas.shape[:2], np.uint8)
    height, width = sprite.shape[:2]
    corners = project(warp, np.array([[0, 0], [width, 0], [width, height], [0, height]]))
    left, top = np.maximum(corners.min(axis=0) - 4, 0).astype(int)
    right, bottom = np.minimum(corners.max(axis=0) + 4, canvas.shape[1::-1]).astype(int)
    if right - left < 2 or bottom - top < 2:
        return covered
    if np.linalg.norm(corners[0] - corners[2]) < 0.42 * np.hypot(width, height):
        sprite = cv2.resize(sprite, (width // 2, height // 2), interpolation=cv2.INTER_AREA)
        warp = warp @ np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]])
    local = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ warp
    size = int(right - left), int(bottom - top)
    drawn = cv2.warpPerspective(sprite, local, size, borderMode=cv2.BORDER_CONSTANT)
    if smear is not None:
        drawn = cv2.filter2D(drawn, -1, smear)
    alpha = np.ascontiguousarray(drawn[..., 3])
    shift = np.array([[1, 0, shadow.offset[0]], [0, 1, shadow.offset[1]]])
    cast = cv2.GaussianBlur(cv2.warpAffine(alpha, shift, size), (0, 0), shadow.blur)
    light = cv2.cvtColor(255 - cv2.convertScaleAbs(cast, alpha=shadow.depth), cv2.COLOR_GRAY2RGB)
    under = cv2.multiply(canvas[top:bottom, left:right], light, scale=1 / 255)
    weight = alpha.astype(np.float32) / 255
    over = cv2.cvtColor(drawn, cv2.COLOR_RGBA2RGB)
    canvas[top:bottom, left:right] = cv2.blendLinear(over, under, weight, 1 - weight)
    covered[top:bottom, left:right] = alpha
    return covered


def lay_card(
    canvas: Pixels, sprite: Pixels, outline: Points, shadow: Shadow, smear: Pixels | None = None
) -> Pixels:
    warp = cv2.getPerspectiveTransform(FACE_CORNERS, outline.astype(np.float32))
    return lay(canvas, sprite, warp, shadow, smear)


def project(warp: Points, points: Points) -> Points:
    flat = np.asarray(points, np.float64).reshape(-1, 1, 2)
    return cv2.perspectiveTransform(flat, warp).reshape(-1, 2)


def rotation(angle: float) -> Points:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def card_outline(centre: Points, angle: float, aspect: float) -> Points:
    """A card's corners on the table, where its long side is one unit."""
    upright = np.array([[-aspect, -1], [aspect, -1], [aspect, 1], [-aspect, 1]]) / 2
    corners: Points = upright @ rotation(angle).T + centre
    return corners


def random_view(
    rng: Rng, card_pixels: float, centre: Points, nearest: float, steepest: float = 58
) -> Points:
    """A homography from the table to the picture, at a slant of up to `steepest` degrees."""
    spans = [(0, 25), (0, 45), (25, max(25, steepest))]
    slant = np.radians(min(steepest, pick(rng, [rng.uniform(*span) for span in spans])))
    tilt = np.array(
        [[1, 0, 0], [0, np.cos(slant), 0], [0, -np.sin(slant) / rng.uniform(nearest, 10), 1]]
    )
    place = np.eye(3)
    place[:2, :2] = rotation(rng.uniform(0, 2 * np.pi)) * card_pixels / np.cos(slant) ** 0.35
    place[:2, 2] = centre
    view: Points = place @ tilt
    return view
