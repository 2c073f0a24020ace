"""Sprites warped into the frame once, as patches that are cheap to lay again."""

from dataclasses import dataclass

import cv2
import numpy as np

from render.arrays import Pixels, Points

# Patches reach this far outside the frame, so that they can be laid a little off their place.
MARGIN = 8
SHADOW_SHRINK = 4

type Box = tuple[int, int, int, int]


@dataclass(frozen=True, eq=False)
class Patch:
    """What lies beneath is multiplied by `keep`, and `add` is added."""

    box: Box
    keep: Pixels
    add: Pixels | None


def premultiplied(sprite: Pixels) -> Pixels:
    return cv2.cvtColor(sprite, cv2.COLOR_RGBA2mRGBA)


def shadow_of(sprite: Pixels, blur: float, border: int) -> Pixels:
    padded = cv2.copyMakeBorder(sprite[..., 3], *(border,) * 4, cv2.BORDER_CONSTANT)
    return cv2.GaussianBlur(padded, (0, 0), blur)


def shift(x: float, y: float) -> Points:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]])


def bounds(sprite: Pixels, warp: Points, size: tuple[int, int], slack: int) -> Box | None:
    """The box around the part of a sprite that falls in the frame."""
    height, width = sprite.shape[:2]
    corners = warp @ np.array([[0, width, width, 0], [0, 0, height, height], [1, 1, 1, 1]])
    if corners[2].min() < 0.05:
        return None
    right, bottom = size[0] + MARGIN, size[1] + MARGIN
    frame = np.array([[-MARGIN, -MARGIN], [right, -MARGIN], [right, bottom], [-MARGIN, bottom]])
    outline = np.ascontiguousarray((corners[:2] / corners[2]).T, np.float32)
    area, seen = cv2.intersectConvexConvex(outline, frame.astype(np.float32))
    if area < 4:
        return None
    x, y, width, height = cv2.boundingRect(seen)
    return x - slack, y - slack, x + width + slack, y + height + slack


def smeared(picture: Pixels, smear: complex) -> Pixels:
    """Motion blur. Each pass averages two shifted copies, which doubles the samples."""
    height, width = picture.shape[:2]
    for _ in range(3):
        smear /= 2
        x, y = round(smear.real / 2), round(smear.imag / 2)
        rows, columns = height - 2 * abs(y), width - 2 * abs(x)
        if not (x or y) or rows < 1 or columns < 1:
            break
        ahead, behind = (
            picture[abs(y) + k * y :, abs(x) + k * x :][:rows, :columns] for k in (1, -1)
        )
        picture[abs(y) :, abs(x) :][:rows, :columns] = cv2.addWeighted(ahead, 0.5, behind, 0.5, 0)
    return picture


def solid(sprite: Pixels, warp: Points, size: tuple[int, int], smear: complex = 0) -> list[Patch]:
    box = bounds(sprite, warp, size, int(abs(smear)))
    if not box:
        return []
    extent = box[2] - box[0], box[3] - box[1]
    drawn = smeared(cv2.warpPerspective(sprite, shift(-box[0], -box[1]) @ warp, extent), smear)
    clear = cv2.bitwise_not(cv2.extractChannel(drawn, 3))
    return [Patch(box, cv2.cvtColor(clear, cv2.COLOR_GRAY2RGBA), drawn)]


def shade(
    mask: Pixels, warp: Points, size: tuple[int, int], depth: float, shrink: int = SHADOW_SHRINK
) -> list[Patch]:
    box = bounds(mask, warp, size, 0)
    if not box:
        return []
    extent = box[2] - box[0], box[3] - box[1]
    small = np.diag([1 / shrink, 1 / shrink, 1]) @ shift(-box[0], -box[1]) @ warp
    cast = cv2.warpPerspective(mask, small, (extent[0] // shrink + 1, extent[1] // shrink + 1))
    light = cv2.resize(
        cv2.convertScaleAbs(cast, alpha=-depth, beta=255), None, fx=shrink, fy=shrink
    )
    return [Patch(box, cv2.cvtColor(light[: extent[1], : extent[0]], cv2.COLOR_GRAY2RGBA), None)]


def lay(canvas: Pixels, patch: Patch, within: Box, offset: complex = 0) -> None:
    x, y = patch.box[0] + round(offset.real), patch.box[1] + round(offset.imag)
    height, width = patch.keep.shape[:2]
    left, top = max(x, within[0]), max(y, within[1])
    right, bottom = min(x + width, within[2]), min(y + height, within[3])
    if left >= right or top >= bottom:
        return
    under, part = canvas[top:bottom, left:right], np.s_[top - y : bottom - y, left - x : right - x]
    cv2.multiply(under, patch.keep[part], dst=under, scale=1 / 255)
    if patch.add is not None:
        cv2.add(under, patch.add[part], dst=under)
