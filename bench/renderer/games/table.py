"""The stacks, the players and the record of one game. The table is laid for Speed."""

import cmath
import math
from dataclasses import dataclass, field, replace

from games.motion import FACE_DOWN, Arm, Card, Pose
from games.plan import PACES, Plan

RANKS = "A23456789TJQK"
DECK = [rank + suit for rank in RANKS for suit in "CDHS"]
# Told apart here, since each has its own movements. The truth calls both "joker".
JOKERS = ["joker 1", "joker 2"]
HAND_SIZE = 5

type Entry = dict[str, str | float]


def gap(card: Card, other: Card) -> int:
    """How far apart two ranks are on the ring."""
    apart = abs(RANKS.index(card.name[0]) - RANKS.index(other.name[0]))
    return min(apart, len(RANKS) - apart)


@dataclass(eq=False)
class Stack:
    at: complex
    angle: float = 0
    # Bottom first.
    cards: list[Card] = field(default_factory=list)
    free: float = 0


@dataclass(eq=False)
class Player:
    seat: int
    playing: Arm
    holding: Arm
    draw: Stack
    dealt_hand: Stack
    # Some refill with the hand that plays, others dip the hand that holds the fan.
    drawing: Arm
    fan: list[Card | None] = field(default_factory=lambda: [None] * HAND_SIZE)
    shows_fan: bool = False

    @property
    def hand(self) -> list[Card]:
        return [card for card in self.fan if card]

    @property
    def cards_left(self) -> int:
        return len(self.hand) + len(self.draw.cards)

    def fan_pose(self, slot: int) -> Pose:
        angle = cmath.phase(self.playing.facing) + (slot % 6 - 2) * 0.26 + slot // 6 * 0.13
        if self.shows_fan:
            return Pose(-0.5j * cmath.exp(1j * angle), angle, 0.04, pitch=0.12)
        return Pose(-0.22j * cmath.exp(1j * angle), angle, 0.3, pitch=0.85)


def arms_of(
    seat: int, facing: complex, left_handed: bool, shoulders: tuple[float, float], edge: float
) -> tuple[Arm, Arm]:
    """The arms that hold and play. Their shoulders lie so far to each side of the seat's line."""

    def place(x: float, y: float) -> complex:
        return complex(-x if left_handed else x, y) * facing

    fist = Pose(place(-0.5, edge), lift=0.25, curl=2)
    pinch = Pose(place(0.3, edge), lift=0.3, curl=1)
    return (
        Arm(seat, facing, not left_handed, place(-shoulders[0], 9), fist),
        Arm(seat, facing, left_handed, place(shoulders[1], 9), pinch),
    )


class Table:
    deck, cards_each = DECK, 20
    # What the truth calls a card that is turned onto a pile.
    turned = "flip"
    refills_in_play = True

    def __init__(self, plan: Plan) -> None:
        self.plan, self.pace = plan, plan.own_pace or PACES[plan.pace]
        self.rng = plan.rng("hands")
        # The jokers that their holder plays only when stuck.
        self.kept: set[str] = set()
        if "jokers" in plan.rules:
            self.deck, self.cards_each = DECK + JOKERS, 21
            self.kept = {name for name in JOKERS if self.rng.random() < 0.65}
        self.piles, self.sides = self.lay_out()
        self.players = [self.seat(seat) for seat in range(plan.players)]
        self.arms = [arm for player in self.players for arm in (player.holding, player.playing)]
        if "elbows" in plan.styles:
            for arm in self.arms:
                arm.bend = self.rng.uniform(0.45, 0.95)
        self.dealt = [self.cards_each] * plan.players
        if "misdeal" in plan.styles:
            strays = int(self.rng.choice([-2, -1, 1, 2]))
            self.dealt = [self.cards_each + strays, self.cards_each - strays]
        self.cards = {name: Card(name) for name in self.deck}
        self.calls: list[Entry] = []
        self.extras: list[Entry] = []
        self.result: Entry = {"type": "unfinished"}
        # The film runs from `start` to `seconds`.
        self.start: float = 0
        self.seconds = 0.0

    def lay_out(self) -> tuple[list[Stack], list[Stack]]:
        """The piles, and the stacks from which cards are turned onto them."""
        inner = self.rng.uniform(0.58, 0.68)
        outer = inner + self.rng.uniform(1.1, 1.25)
        return [self.stack(-inner), self.stack(inner)], [self.stack(-outer), self.stack(outer)]

    @property
    def in_view(self) -> list[complex]:
        """The places that the camera must see."""
        return [side.at * 1.4 + edge for side in self.sides for edge in (0.7j, -0.7j)]

    def fits(self, card: Card, top: Card) -> bool:
        return card.name in JOKERS or top.name in JOKERS or gap(card, top) == 1

    def spare(self, player: Player) -> int:
        """How many cards the player lays before play stops."""
        return player.cards_left

    def scatter(self, spread: float) -> complex:
        across, along = self.rng.normal(0, spread * self.plan.untidiness, 2).clip(-0.2, 0.2)
        return complex(across, along)

    def stack(self, at: complex, angle: float = 0) -> Stack:
        return Stack(at + self.scatter(0.035), angle + self.scatter(0.07).real)

    def seat(self, seat: int) -> Player:
        facing = 1 - 2 * seat
        left_handed = bool(self.rng.random() < 0.2)
        habits = self.plan.habits

        def place(x: float, y: float) -> complex:
            return complex(-x if left_handed else x, y) * facing

        back = 1.25 if "draw-piles-out-of-view" in habits else 0
        wide = self.rng.uniform(7, 10) if "crossed-arms" in habits else self.rng.uniform(1.5, 5)
        edge = self.rng.uniform(2.3, 2.6) + back * 0.7
        holding, playing = arms_of(seat, facing, left_handed, (4, wide), edge)
        draw = self.stack(place(-1.55, 1.5 + back), seat * math.pi)
        hand = self.stack(place(-0.2, 1.75 + back), seat * math.pi)
        drawing = playing if self.plan.pace == "casual" else holding
        shows_fan = "face-up-fans" in self.plan.styles
        if shows_fan:
            resting = place(self.rng.uniform(-0.7, 0.1), self.rng.uniform(1.75, 2.2))
            holding.home = replace(holding.home, at=resting, lift=0.03)
            playing.home = replace(playing.home, at=resting + place(1.1, 0.2))
        return Player(seat, playing, holding, draw, hand, drawing, shows_fan=shows_fan)

    def shares(self) -> dict[str, tuple[Stack, int]]:
        """Each stack by its name, with its size, in the order of dealing."""
        stacks: dict[str, tuple[Stack, int]] = {}
        for i, player in enumerate(self.players):
            if "bare-centre" in self.plan.styles:
                stacks[f"side {i}"] = self.sides[i], 6
            else:
                stacks |= {f"side {i}": (self.sides[i], 5), f"pile {i}": (self.piles[i], 1)}
            stacks[f"draw {i}"] = player.draw, self.dealt[i] - HAND_SIZE
            stacks[f"hand {i}"] = player.dealt_hand, HAND_SIZE
        return stacks

    def shuffle(self) -> list[Stack]:
        """Shares out the deck. Returns the stacks in the order of dealing."""
        stacks = self.shares()
        taken = " ".join(self.plan.stacked.values()).split()
        rest = [name for name in self.deck if name not in taken]
        self.plan.rng("shuffle" + " again" * self.plan.redeals).shuffle(rest)
        for label, (stack, size) in stacks.items():
            names = self.plan.stacked.get(label, "").split()
            names += [rest.pop() for _ in range(size - len(names))]
            stack.cards = [self.cards[name] for name in reversed(names)]
        return [stack for stack, _ in stacks.values()]

    def dealt_pose(self, stack: Stack, depth: int) -> Pose:
        at, angle = stack.at + self.scatter(0.011), stack.angle + self.scatter(0.022).real
        if "fanned-side-piles" in self.plan.habits and stack in self.sides:
            outwards = math.copysign(1, stack.at.real)
            at += (4 - depth) * 0.07 * outwards + (depth - 2) * 0.05j
            angle += (2 - depth) * 0.13 * outwards
        return Pose(at, angle, roll=FACE_DOWN)

    def call(self, kind: str, t: float, pile: Stack, card: Card, **more: str | float) -> None:
        index = self.piles.index(pile)
        self.calls.append({"type": kind, "t": t, "pile": index, "card": card.name, **more})

    def note(self, kind: str, t: float, **more: str | float) -> None:
        self.extras.append({"type": kind, "t": t, **more})

    @property
    def last_call(self) -> float:
        return max(float(call["t"]) for call in self.calls)

    @property
    def play_in_view(self) -> tuple[float, float]:
        """The filmed part of the play, less its very start and end."""
        return max(self.start, float(self.calls[0]["t"])) + 3, self.last_call - 3
