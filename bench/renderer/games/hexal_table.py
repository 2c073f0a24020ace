"""A table laid for Hexal Speed: one pile, the target deck, and players all round them."""

import cmath
import math

from games.motion import Card
from games.plan import Plan
from games.table import Player, Stack, Table, arms_of
from render.hexal_faces import HEXAL_CARDS

HAND_SIZE, STACK_SIZE = 6, 24
# A short stack is taken whole, on top of up to six cards.
FULLEST_HAND = 11


class HexalTable(Table):
    deck, cards_each = HEXAL_CARDS, STACK_SIZE
    turned = "target"
    refills_in_play = False

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        # Where finished piles are pushed: across the pile from the target deck.
        self.aside = -self.sides[0].at * self.rng.uniform(1.1, 1.3)

    def lay_out(self) -> tuple[list[Stack], list[Stack]]:
        beside = cmath.rect(self.rng.uniform(1.25, 1.45), self.rng.normal(0, 0.25))
        return [self.stack(0)], [self.stack(beside * self.rng.choice([-1, 1]))]

    @property
    def in_view(self) -> list[complex]:
        return [cmath.rect(2.4, eighth * math.tau / 8) for eighth in range(8)]

    def fits(self, card: Card, top: Card) -> bool:
        return any(a == b for a, b in zip(card.name.split("-"), top.name.split("-"), strict=True))

    def spare(self, player: Player) -> int:
        return len(player.hand)

    def seat(self, seat: int) -> Player:
        """Seats run clockwise from the near side, each a little off its even place."""
        rng, players = self.rng, self.plan.players
        turn = seat * math.tau / players + rng.uniform(-1, 1) * min(0.3, 0.7 / players)
        facing, left_handed = cmath.exp(1j * turn), bool(rng.random() < 0.15)
        edge = rng.uniform(2.4, 2.7) + 0.14 * players
        holding, playing = arms_of(seat, facing, left_handed, (3, rng.uniform(1.2, 3)), edge)
        draw, hand = (
            self.stack(complex(-x if left_handed else x, edge - 0.4) * facing, turn)
            for x in (-0.8, 0.15)
        )
        return Player(seat, playing, holding, draw, hand, playing, [None] * FULLEST_HAND)

    def shares(self) -> dict[str, tuple[Stack, int]]:
        stacks = {"targets": (self.sides[0], len(self.deck) - STACK_SIZE * len(self.players))}
        for i, player in enumerate(self.players):
            stacks[f"draw {i}"] = player.draw, STACK_SIZE - HAND_SIZE
            stacks[f"hand {i}"] = player.dealt_hand, HAND_SIZE
        return stacks
