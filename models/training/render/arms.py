"""Arms as sprites: hands modelled from rounded bones, or cut out of pictures, in a sleeve."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from render.arrays import Pixels, Rng, smooth_noise

# Pixels to a card length. The fingertips are at TIP, and the arm runs down from there.
SCALE = 130
WIDTH, HAND_ROWS, ARM_ROWS = 250, 400, 1560
TIP = (112, 26)
CURLS = (0, 0.34, 0.67, 1, 2)

# x, y, height and radius, in card lengths from the fingertips of a right hand.
type Joint = tuple[float, float, float, float]
type Colour = tuple[int, int, int]

KNUCKLES: list[Joint] = [
    (-0.17, 0.86, 0.2, 0.125),
    (0.06, 0.82, 0.22, 0.128),
    (0.28, 0.87, 0.19, 0.12),
    (0.47, 0.98, 0.13, 0.108),
]
THUMB_ROOT: Joint = (-0.08, 1.55, 0.03, 0.21)
# The x and y of each finger's middle joint and tip, thumb last: flat, pinching, in a fist.
FINGERS = np.array(
    [
        [[-0.25, 0.44, -0.29, 0.06], [0.05, 0.36, 0.03, -0.05], [0.33, 0.44, 0.35, 0.05],
         [0.6, 0.65, 0.68, 0.35], [-0.5, 1.2, -0.73, 0.84]],
        [[-0.19, 0.42, -0.13, 0.04], [0.05, 0.38, 0.07, 0.02], [0.28, 0.5, 0.27, 0.27],
         [0.49, 0.69, 0.46, 0.53], [-0.5, 1.1, -0.54, 0.6]],
        [[-0.16, 0.48, -0.07, 0.34], [0.07, 0.48, 0.1, 0.39], [0.28, 0.56, 0.27, 0.49],
         [0.47, 0.72, 0.44, 0.65], [-0.39, 0.96, -0.27, 0.44]],
    ]
)  # fmt: skip


@dataclass(frozen=True)
class Look:
    skin: Colour
    sleeve: Colour
    # The row at which the sleeve starts.
    cuff: int


def bone(heights: Pixels, start: Joint, end: Joint) -> None:
    """Raises the surface by a tapering rod with round ends."""
    for x, y, z, radius in np.linspace(start, end, 24) * SCALE:
        x, y = x + TIP[0], y + TIP[1]
        top, left = max(0, int(y - radius)), max(0, int(x - radius))
        part = heights[top : int(y + radius) + 2, left : int(x + radius) + 2]
        rows, columns = np.ogrid[top : top + part.shape[0], left : left + part.shape[1]]
        inside = radius**2 - (columns - x) ** 2 - (rows - y) ** 2
        np.maximum(part, np.where(inside > 0, z + 20 + np.sqrt(np.abs(inside)) * 0.8, 0), out=part)


def lit(heights: Pixels, colours: Pixels) -> Pixels:
    """Shades a surface from above left, darker and redder in its hollows. Returns RGBA."""
    inside = (heights > 0).astype(np.float32)
    smooth = cv2.GaussianBlur(heights, (0, 0), 2.2)
    down, across = np.gradient(smooth)
    light = (0.3 * across + 0.25 * down + 0.92) / np.sqrt(across**2 + down**2 + 1)
    hollow = np.clip((cv2.GaussianBlur(heights, (0, 0), 7) - smooth) / 22, 0, 0.4)
    shade = np.clip(0.56 + 0.48 * light - hollow, 0.2, 1.05)[..., None] ** np.array(
        [0.85, 1.1, 1.2]
    )
    alpha = cv2.GaussianBlur(inside, (0, 0), 0.8) * 255
    return np.dstack([colours * shade, alpha]).clip(0, 255).astype(np.uint8)


def pixel(x: float, y: float) -> tuple[int, int]:
    return round(TIP[0] + x * SCALE), round(TIP[1] + y * SCALE)


def modelled_hand(rng: Rng, look: Look, curl: float) -> Pixels:
    stage = min(int(curl), 1)
    fingers = FINGERS[stage] + (FINGERS[stage + 1] - FINGERS[stage]) * (curl - stage)
    heights = np.zeros((HAND_ROWS + 40, WIDTH), np.float32)
    for knuckle in KNUCKLES:
        bone(heights, knuckle, (0.14 + knuckle[0] * 0.22, 1.8, 0.1, 0.2))
    bone(heights, (0.17, 1.2, 0.06, 0.33), (0.17, 1.85, 0.06, 0.28))
    bone(heights, (0.17, 1.85, 0.06, 0.28), (0.17, 3.3, 0.05, 0.39))
    bone(heights, THUMB_ROOT, (-0.2, 1.1, 0.04, 0.16))
    heights = np.where(heights > 0, cv2.GaussianBlur(heights, (0, 0), 4), 0)
    colours = np.full((*heights.shape, 3), look.skin, np.uint8)
    nail = tuple(0.62 * c + 0.38 * p for c, p in zip(look.skin, (255, 222, 218), strict=True))
    crease = tuple(c * 0.9 for c in look.skin)
    for root, (x, y, tip_x, tip_y) in zip([*KNUCKLES, THUMB_ROOT], fingers, strict=True):
        girth = min(root[3], 0.142)
        joints = [root, (x, y, root[2] * 0.95, girth * 0.9), (tip_x, tip_y, 0.06, girth * 0.73)]
        for start, end in pairwise(joints):
            bone(heights, start, end)
        tilt = float(np.degrees(np.arctan2(tip_x - x, y - tip_y)))
        for bend in (2, 5):
            cv2.ellipse(colours, pixel(x, y), (8, bend), tilt, 0, 360, crease, 1, cv2.LINE_AA)
        if y - tip_y > 0.2:
            cv2.ellipse(colours, pixel(tip_x, tip_y), (7, 9), tilt, 0, 360, nail, -1, cv2.LINE_AA)
    mottle = 1 + 0.012 * smooth_noise(rng, WIDTH, len(heights), 22)[..., None] * (0.5, 1.2, 1.2)
    return lit(heights, cv2.GaussianBlur(colours, (0, 0), 0.8) * mottle)[:HAND_ROWS]


def cut_out_hand(picture: Pixels) -> Pixels:
    """Scales a picture of a hand, fingers up, to life size with its longest finger at TIP."""
    scale = SCALE * min(2.25 / picture.shape[0], 1.45 / picture.shape[1])
    row = int((picture[..., 3].max(axis=1) > 128).argmax())
    left = (WIDTH - picture.shape[1] * scale) / 2
    warp = np.array([[scale, 0, left], [0, scale, TIP[1] - 12 - row * scale]])
    rows = int((picture.shape[0] - row) * scale) + TIP[1] - 22
    hand = cv2.warpAffine(picture, warp, (WIDTH, rows))
    hand[..., 3] = cv2.GaussianBlur(cv2.erode(hand[..., 3], np.ones((3, 3))), (0, 0), 1)
    return hand


def sleeved(rng: Rng, hand: Pixels, look: Look) -> Pixels:
    """Lengthens a hand's wrist into an arm and dresses it."""
    wrist = np.flatnonzero(hand[-1, :, 3] > 128)
    middle, radius = float(wrist.mean()), len(wrist) / 2
    arm = np.vstack([hand, np.repeat(hand[-1:], ARM_ROWS - len(hand), axis=0)])
    rows, columns = np.ogrid[: ARM_ROWS - look.cuff, :WIDTH]
    folds = cv2.resize(rng.standard_normal((44, 4), dtype=np.float32), (WIDTH, len(rows)))
    folds = cv2.GaussianBlur(folds, (0, 0), 5) * np.clip((rows - 36) / 30, 0, 1)
    girth = radius + 2 + 18 * np.clip((rows - 30) / 70, 0, 1) ** 0.7 + folds * 2
    inside = girth**2 - (columns - middle) ** 2
    ribs = (rows < 34) * np.sin(columns * 0.9) * 2.5
    heights = np.where((inside > 0) & (rows > 3), np.sqrt(np.abs(inside)) + folds * 5 + 30, 0)
    heights = np.where(heights > 0, heights + ribs, 0).astype(np.float32)
    sleeve = lit(heights, np.array(look.sleeve))
    cover = sleeve[..., 3:] / 255
    sleeve[..., 3] = 255
    arm[look.cuff :] = sleeve * cover + arm[look.cuff :] * (1 - cover)
    return arm
