"""Drills Hexal's locator on the piles that it finds hard, such as pale cards with no border."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from networks import standardise
from render.arrays import Rng, pick
from render.piles import PileScene, Props, pile_scene
from tasks.locator import ZOOMS, example, outline_losses
from tasks.task import Drill, DrillingStock

BATCH = 40
WITH_CHANGE = 0.42
# A still picture is looked at more closely, where the edge of a pale card shows better.
CLOSE = 0.8, 1.22
EASIEST, HARDEST = 0.12, 1.2


def difficulties(output: Tensor, target: Tensor) -> Tensor:
    """How far off each mask is. What a hand hides can't be learned, and so counts for less."""
    card, hand = target[:, 0], target[:, 3]
    astray = (output[:, 0].sigmoid() - card).abs().sum(dim=(1, 2))
    area = card.sum(dim=(1, 2)).clamp(min=120)
    seen = 1 - (card * hand).sum(dim=(1, 2)) / area
    return (3.5 * astray / area * seen**3 - 0.2).clamp(EASIEST, HARDEST)


def scene_to_drill(props: Props, rng: Rng) -> PileScene:
    """A pile is far easier with its change than without, so each is shown in one way only."""
    scene = pile_scene(props, rng)
    return scene if rng.random() < WITH_CHANGE else replace(scene, change=None)


class HexalLocatorTask:
    scene = staticmethod(scene_to_drill)

    def __init__(self, props: Props, photographed: list[PileScene]) -> None:
        self.stock = DrillingStock(lambda rng: self.scene(props, rng), 3000)
        self.photographed = photographed
        self.drills: list[Drill[PileScene]] = []

    def batch(self, rng: Rng) -> tuple[Tensor, Tensor]:
        real = [pick(rng, self.photographed)] if self.photographed else []
        self.drills = self.stock.draw(rng, BATCH - len(real), fresh=7)
        scenes = [drill.scene for drill in self.drills] + real
        shown = (example(rng, s, 1, CLOSE if s.change is None else ZOOMS) for s in scenes)
        pictures, targets = zip(*shown, strict=True)
        return standardise(list(pictures)), torch.from_numpy(np.stack(targets))

    def difficulties(self, output: Tensor, target: Tensor) -> Tensor:
        return difficulties(output, target)

    def losses(self, output: Tensor, target: Tensor) -> dict[str, Tensor]:
        found = self.difficulties(output.detach(), target).tolist()
        for drill, difficulty in zip(self.drills, found, strict=False):
            drill.difficulty += 0.7 * (difficulty - drill.difficulty)
        return outline_losses(output, target)
