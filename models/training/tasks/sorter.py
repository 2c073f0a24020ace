"""Teaches the sorter to notice a Hexal card where Speed's reader expects a standard one."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from networks import standardise
from render.arrays import Rng, pick
from render.camera import recolour, under_lamp
from render.piles import PileScene, Props
from render.upright import ends, photographed_card, upright_card
from tasks.task import TurningStock


class SorterTask:
    def __init__(self, props: Props, photographed: list[tuple[str, PileScene]]) -> None:
        self.stock = TurningStock(lambda rng: upright_card(props, rng), 6000)
        self.photographed = photographed

    def batch(self, rng: Rng) -> tuple[Tensor, Tensor]:
        count = 6 if self.photographed else 0
        real = [photographed_card(rng, *pick(rng, self.photographed)) for _ in range(count)]
        drawn = self.stock.draw(rng, 64 - count, fresh=8)
        # A badly framed Hexal card may show nothing of itself, so it teaches nothing.
        cards = [card for card in drawn + real if "-" not in card.label or card.framed == (1, 1)]
        pictures = [
            recolour(rng, under_lamp(rng, pick(rng, ends(c.picture)).copy())) for c in cards
        ]
        return standardise(pictures), torch.tensor([float("-" in card.label) for card in cards])

    def losses(self, output: Tensor, target: Tensor) -> dict[str, Tensor]:
        return {"hexal": binary_cross_entropy_with_logits(output.flatten(), target)}
