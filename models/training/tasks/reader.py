"""Teaches the reader the rank and suit from one end of an upright card."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, softplus

from networks import standardise
from render.arrays import Pixels, Rng, pick
from render.camera import recolour
from render.indices import RANKS, SUITS
from render.odd_light import in_odd_light
from render.piles import PileScene, Props
from render.upright import UprightCard, ends, photographed_card, upright_card
from tasks.task import TurningStock

KINDS = [*RANKS, "back", "joker"]
JOKER = KINDS.index("joker")
UNKNOWN = -1
NO_JOKER = -2
# Given colour, the reader would never learn to tell a heart from a spade by its shape.
GREY_SHARE = 0.25
HELD = 0.42


def targets(card: UprightCard) -> list[tuple[int, int, int]]:
    faced = card.label not in KINDS
    kind = KINDS.index(card.label[0] if faced else card.label)
    suit = SUITS.find(card.label[1]) if faced else UNKNOWN
    unread = UNKNOWN if kind == JOKER else NO_JOKER
    return [
        (kind, suit, framed) if framed == 1 or card.astray else (unread, UNKNOWN, framed)
        for framed in card.framed
    ]


def relit(rng: Rng, picture: Pixels) -> Pixels:
    return in_odd_light(rng, recolour(rng, picture), GREY_SHARE)


class ReaderTask:
    def __init__(self, props: Props, photographed: list[tuple[str, PileScene]]) -> None:
        self.stock = TurningStock(lambda rng: upright_card(props, rng, held=HELD), 6000)
        self.photographed = photographed

    def batch(self, rng: Rng) -> tuple[Tensor, Tensor]:
        count = 4 if self.photographed else 0
        real = [photographed_card(rng, *pick(rng, self.photographed)) for _ in range(count)]
        cards = self.stock.draw(rng, 40 - count, fresh=14) + real
        pictures = [end for card in cards for end in ends(relit(rng, card.picture))]
        return standardise(pictures), torch.tensor([t for card in cards for t in targets(card)])

    def losses(self, output: Tensor, target: Tensor) -> dict[str, Tensor]:
        logits, known = output.flatten(1), target[:, 2] != UNKNOWN
        # A joker can look like anything, so without this every packet and scrap would be one.
        joker = logits[:, JOKER] - logits[:, :JOKER].logsumexp(dim=1)
        return {
            "stray": (softplus(joker) * (target[:, 0] == NO_JOKER)).mean(),
            "rank": cross_entropy(
                logits[:, :15], target[:, 0].clamp(min=UNKNOWN), ignore_index=UNKNOWN
            ),
            "suit": 0.7 * cross_entropy(logits[:, 15:19], target[:, 1], ignore_index=UNKNOWN),
            "framed": binary_cross_entropy_with_logits(logits[known, 19], target[known, 2].float()),
        }
