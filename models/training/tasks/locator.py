"""Teaches the locator where the top card of a pile lies."""

from collections.abc import Callable

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, log_softmax

from networks import standardise
from render.arrays import Pixels, Points, Rng, log_uniform, pick
from render.camera import recolour, under_lamp
from render.odd_light import in_odd_light
from render.piles import PILE_SIDE, PileScene, Props, pile_scene
from tasks.task import TurningStock

SIDE, CELLS = 128, 32
STRIDE = SIDE // CELLS
ZOOMS = 0.74, 1.0
# A still picture has no earlier one, so the locator must also manage without.
WITH_CHANGE = 0.6
_GRID = np.arange(CELLS, dtype=np.float32)


def corner_map(corners: Points) -> Pixels:
    across = np.exp(-((_GRID - corners[:, :1]) ** 2) / 0.9)
    down = np.exp(-((_GRID - corners[:, 1:]) ** 2) / 0.9)
    peaks: Pixels = down.T @ across
    return peaks / max(float(peaks.sum()), 1.0)


def card_maps(outline: Points | None, crop: Points) -> Pixels:
    """A card's mask, its index corners and its other corners."""
    maps = np.zeros((3, CELLS, CELLS), np.float32)
    if outline is not None:
        outline = outline @ crop[:, :2].T + crop[:, 2]
        mask = np.zeros((SIDE, SIDE), np.uint8)
        cv2.fillConvexPoly(mask, outline.round().astype(np.int32), (255,))
        maps[0] = cv2.resize(mask, (CELLS, CELLS), interpolation=cv2.INTER_AREA) / 255
        cells = (outline + 0.5) / STRIDE - 0.5
        maps[1], maps[2] = corner_map(cells[0::2]), corner_map(cells[1::2])
    return maps


def in_any_light(rng: Rng, picture: Pixels) -> Pixels:
    return in_odd_light(rng, under_lamp(rng, picture))


def example(
    rng: Rng,
    scene: PileScene,
    with_change: float = WITH_CHANGE,
    zooms: tuple[float, float] = ZOOMS,
    relight: Callable[[Rng, Pixels], Pixels] = under_lamp,
) -> tuple[Pixels, Pixels]:
    middle = (PILE_SIDE - 1) / 2
    angle, zoom = rng.uniform(0, 360), log_uniform(rng, *zooms)
    crop: Points = cv2.getRotationMatrix2D((middle,) * 2, angle, zoom)
    crop[:, 2] += (SIDE - 1) / 2 - middle + rng.normal(0, 5, 2)
    picture = cv2.warpAffine(scene.picture, crop, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
    hand: Pixels = np.zeros((1, CELLS, CELLS), np.float32)
    if scene.hand.any():
        cover = cv2.warpAffine(scene.hand, crop, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
        hand[0] = cv2.resize(cover, (CELLS, CELLS), interpolation=cv2.INTER_AREA) / 255
    target = np.vstack([card_maps(scene.outline, crop), hand, card_maps(scene.beneath, crop)])
    change: Pixels = np.zeros((SIDE, SIDE), np.uint8)
    if scene.change is not None and rng.random() < with_change:
        change = cv2.warpAffine(scene.change, crop, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
    return cv2.merge([recolour(rng, relight(rng, picture)), change]), target


def card_losses(output: Tensor, target: Tensor) -> dict[str, Tensor]:
    corners = log_softmax(output[:, 1:3].flatten(2), dim=2) * target[:, 1:3].flatten(2)
    return {
        "mask": 5 * binary_cross_entropy_with_logits(output[:, 0], target[:, 0]),
        "corners": -corners.sum(dim=2).mean(),
    }


def outline_losses(output: Tensor, target: Tensor) -> dict[str, Tensor]:
    hand = 2 * binary_cross_entropy_with_logits(output[:, 3], target[:, 3])
    return {**card_losses(output, target), "hand": hand}


class LocatorTask:
    def __init__(self, props: Props, photographed: list[PileScene]) -> None:
        self.stock = TurningStock(lambda rng: pile_scene(props, rng), 3000)
        self.photographed = photographed

    def batch(self, rng: Rng) -> tuple[Tensor, Tensor]:
        real = [pick(rng, self.photographed) for _ in range(4 if self.photographed else 0)]
        scenes = self.stock.draw(rng, 40 - len(real), fresh=6) + real
        examples = (example(rng, scene, relight=in_any_light) for scene in scenes)
        pictures, targets = zip(*examples, strict=True)
        return standardise(list(pictures)), torch.from_numpy(np.stack(targets))

    def losses(self, output: Tensor, target: Tensor) -> dict[str, Tensor]:
        return outline_losses(output, target)
