"""Gives outlines to the boxed cards of the real photographs, with the half-trained networks."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch

import checkpoints
from networks import Network, standardise
from render.arrays import Pixels, Points, read_picture
from render.photographs import Box, boxed_photographs
from render.piles import PILE_SIDE, PileScene
from render.upright import ends, warp_upright
from tasks.locator import SIDE, STRIDE

LEAST_OVERLAP = 0.85
NOTHING = np.zeros((PILE_SIDE, PILE_SIDE), np.uint8)


def crop_round(photograph: Pixels, box: Box) -> tuple[Pixels, Points]:
    """The card at the scale of a rendered pile, and its box there."""
    scale = 100 / max(box.width, box.height)
    small = cv2.resize(photograph, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    size = np.array([box.width, box.height]) * scale
    x, y = np.array([box.x, box.y]) * scale + size / 2 - 0.5
    picture = cv2.getRectSubPix(small, (PILE_SIDE, PILE_SIDE), (float(x), float(y)))
    return picture, (PILE_SIDE - 1) / 2 + np.array([-size, size]) / 2


def two_peaks(logits: torch.Tensor) -> tuple[list[Points], float]:
    """Both peaks of a corner map, and the share of the weaker one."""
    chances = np.pad(logits.flatten().softmax(0).reshape(logits.shape).numpy(), 2)
    peaks, shares = [], []
    for _ in range(2):
        y, x = np.unravel_index(chances.argmax(), chances.shape)
        patch, steps = chances[y - 2 : y + 3, x - 2 : x + 3], np.arange(-2, 3)
        shares.append(float(patch.sum()))
        offset = np.array([patch.sum(0) @ steps, patch.sum(1) @ steps]) / shares[-1]
        peaks.append((np.array([x, y]) + offset - 1.5) * STRIDE)
        patch[:] = 0
    return peaks, min(shares)


def locate(locator: Network, picture: Pixels) -> Points | None:
    still = cv2.resize(np.dstack([picture, NOTHING]), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    maps = locator(standardise([still]))[0]
    ((a, c), first), ((b, d), second) = two_peaks(maps[1]), two_peaks(maps[2])
    outline = np.array([a, b, c, d], np.float32)
    if cv2.contourArea(outline, oriented=True) < 0:
        outline = outline[[0, 3, 2, 1]]
    return outline * PILE_SIDE / SIDE - 0.5 if min(first, second) > 0.25 else None


def overlap(outline: Points, box: Points) -> float:
    low, high = outline.min(axis=0), outline.max(axis=0)
    shared = np.maximum(np.minimum(high, box[1]) - np.maximum(low, box[0]), 0).prod()
    return float(shared / ((high - low).prod() + (box[1] - box[0]).prod() - shared))


@torch.no_grad()
def harvest(data: Path, work: Path) -> None:
    locator, reader = checkpoints.trained(work, "locator"), checkpoints.trained(work, "reader")
    kept: list[tuple[str, Pixels, Points]] = []
    for path, boxes in boxed_photographs(data).items():
        photograph = read_picture(path)
        for box in boxes:
            picture, bounds = crop_round(photograph, box)
            outline = locate(locator, picture)
            if outline is None or overlap(outline, bounds) < LEAST_OVERLAP:
                continue
            # The label stays the data's own; the reader only vouches for the framing.
            if reader(standardise(ends(warp_upright(picture, outline))))[:, 19].min() > 0:
                kept.append((box.label, picture, outline))
    labels, pictures, outlines = (np.array(column) for column in zip(*kept, strict=True))
    np.savez(work / "harvest.npz", labels=labels, pictures=pictures, outlines=outlines)
    print(f"{len(kept)} photographed cards have outlines")


def load_harvest(work: Path) -> list[tuple[str, PileScene]]:
    if not (work / "harvest.npz").exists():
        return []
    saved = np.load(work / "harvest.npz")
    rows = zip(saved["labels"], saved["pictures"], saved["outlines"], strict=True)
    return [(str(label), PileScene(picture, outline, NOTHING)) for label, picture, outline in rows]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    options = parser.parse_args()
    harvest(options.data, options.work)
