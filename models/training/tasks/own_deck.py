"""Teaches a reader the printed deck alone, as quick play shows it: blurred, held or half buried."""

import cv2
import numpy as np
import torch
from torch import Tensor

from networks import standardise
from render.arrays import Pixels, Rng, pick
from render.buried import buried_card, painted_out
from render.camera import defocused, motion_kernel, recolour, under_lamp
from render.piles import PileScene, Props
from render.upright import UprightCard, photographed_card, upright_card
from tasks.hexal_reader import (
    BATCH,
    HEADS,
    HEIGHT,
    MIRRORED,
    WIDTH,
    class_losses,
    targets,
    white_balanced,
)
from tasks.task import TurningStock

BURIED, HELD, SHAKEN, OUT_OF_FOCUS = 0.3, 0.65, 0.25, 0.25
NAMING_HEADS = {name: HEADS[name] for name in ("kind", "number", "colour", "shape")}


def card_in_play(props: Props, rng: Rng) -> UprightCard:
    if rng.random() < BURIED:
        return buried_card(props, rng)
    return upright_card(props, rng, 1.3, HELD, wrong_size=0.02)


def example(rng: Rng, card: UprightCard) -> Pixels:
    picture = card.picture.copy()
    blur = rng.random() * (1 if card.upper is None else 2.5)
    if blur < SHAKEN:
        picture = cv2.filter2D(picture, -1, motion_kernel(rng, 22))
    elif blur < SHAKEN + OUT_OF_FOCUS:
        picture = defocused(rng, picture, 9.5)
    if card.upper is not None:
        picture = painted_out(picture, card.upper)
    x, y = rng.integers(3, size=2)
    shrink = pick(rng, [cv2.INTER_AREA, cv2.INTER_LINEAR])
    picture = cv2.resize(picture[y : y + 126, x : x + 94], (WIDTH, HEIGHT), interpolation=shrink)
    down = pick(rng, [1, -1])
    seen = np.ascontiguousarray(picture[::down, :: -down if rng.random() < MIRRORED else down])
    return white_balanced(recolour(rng, under_lamp(rng, seen)))


class OwnDeckTask:
    def __init__(self, props: Props, photographed: list[tuple[str, PileScene]]) -> None:
        self.stock = TurningStock(lambda rng: card_in_play(props, rng), 8000)
        self.photographed = photographed

    def batch(self, rng: Rng) -> tuple[Tensor, Tensor]:
        cards = self.stock.draw(rng, BATCH - bool(self.photographed), fresh=16)
        if self.photographed:
            cards.append(photographed_card(rng, *pick(rng, self.photographed)))
        wanted = torch.tensor([targets(card) for card in cards]).float()
        return standardise([example(rng, card) for card in cards]), wanted

    def losses(self, output: Tensor, target: Tensor) -> dict[str, Tensor]:
        *heads, framing = torch.split(output.flatten(1), [*NAMING_HEADS.values(), 1], dim=1)
        return class_losses(dict(zip(NAMING_HEADS, heads, strict=True)), framing, target)
