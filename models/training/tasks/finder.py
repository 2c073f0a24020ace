"""Teaches the finder where the stacks lie in a whole frame."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from networks import standardise
from render.arrays import Pixels, Rng
from render.camera import recolour
from render.odd_light import in_odd_light
from render.piles import Props, Stack, table_scene
from tasks.task import TurningStock

SIDE, STRIDE = 128, 8
CELLS = SIDE // STRIDE
_DOWN, _ACROSS = np.mgrid[:CELLS, :CELLS]


def example(rng: Rng, picture: Pixels, stacks: list[Stack]) -> tuple[Pixels, Pixels]:
    corner = rng.integers(picture.shape[0] - SIDE + 1, size=2)
    picture = picture[corner[1] : corner[1] + SIDE, corner[0] : corner[0] + SIDE]
    target = np.zeros((5, CELLS, CELLS), np.float32)
    for stack in stacks:
        x, y = (stack.outline.mean(axis=0) - corner + 0.5) / STRIDE - 0.5
        first, second = stack.outline[2] - stack.outline[0], stack.outline[3] - stack.outline[1]
        # The long side of an unslanted card of the same area.
        size = np.sqrt(abs(first[0] * second[1] - first[1] * second[0]) / 2 / 0.7)
        spread = max(0.7, 0.17 * size / STRIDE)
        heat = np.exp(-((_ACROSS - x) ** 2 + (_DOWN - y) ** 2) / (2 * spread**2))
        facts = np.broadcast_arrays(
            heat, stack.face_down, np.log(size / 40), x - _ACROSS, y - _DOWN
        )
        target = np.where(heat > target[0], np.stack(facts).astype(np.float32), target)
    if rng.random() < 0.5:
        picture, target = picture.transpose(1, 0, 2), target.transpose(0, 2, 1)[[0, 1, 2, 4, 3]]
    return in_odd_light(rng, recolour(rng, np.ascontiguousarray(picture))), target


class FinderTask:
    def __init__(self, props: Props) -> None:
        self.stock = TurningStock(lambda rng: table_scene(props, rng), 2000)

    def batch(self, rng: Rng) -> tuple[Tensor, Tensor]:
        examples = [example(rng, *scene) for scene in self.stock.draw(rng, 40, fresh=3)]
        pictures, targets = zip(*examples, strict=True)
        return standardise(list(pictures)), torch.from_numpy(np.stack(targets))

    def losses(self, output: Tensor, target: Tensor) -> dict[str, Tensor]:
        weight = target[:, 0] * (target[:, 0] > 0.3)
        weight = weight / weight.sum().clamp(min=1)
        face_down = binary_cross_entropy_with_logits(output[:, 1], target[:, 1], reduction="none")
        error = (output[:, 2:] - target[:, 2:]).abs()
        return {
            "stack": 20 * binary_cross_entropy_with_logits(output[:, 0], target[:, 0]),
            "face down": 0.5 * (face_down * weight).sum(),
            "size": 2 * (error[:, 0] * weight).sum(),
            "centre": 0.5 * (error[:, 1:].sum(dim=1) * weight).sum(),
        }
