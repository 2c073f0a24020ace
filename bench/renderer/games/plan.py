"""What is to happen in a game and how it is filmed, and the draw of both from a seed."""

from dataclasses import dataclass, field, replace

import numpy as np

from render.arrays import Rng, log_uniform, pick


@dataclass(frozen=True)
class Pace:
    """In seconds: a trip to a pile, and the ranges of fingers on a card and of a thought."""

    reach: float
    dwell: tuple[float, float]
    think: tuple[float, float]

    @property
    def flip(self) -> float:
        """From setting off for a card to its landing face up."""
        return self.reach * 2.35 + 0.22


@dataclass(frozen=True)
class Waits:
    """In seconds: from picking up the hands to the first flip, and the ranges of other waits."""

    first_flip: float = 2.3
    between_flips: tuple[float, float] = (0, 0.18)
    one_sided_flip: tuple[float, float] = (3, 4)
    take_back: tuple[float, float] = (2, 3)
    beaten_take_back: tuple[float, float] = (0.9, 1.8)
    held_over: tuple[float, float] = (0.4, 1.1)
    long_thought: tuple[float, float] = (3, 5.5)
    hand_rests: tuple[float, float] = (1.2, 2.5)


PACES = {
    "casual": Pace(0.42, (0.15, 0.4), (0.7, 1.5)),
    "brisk": Pace(0.3, (0.08, 0.28), (0.45, 0.95)),
    "furious": Pace(0.21, (0.05, 0.16), (0.22, 0.55)),
}
# Each of these happens once for each time that the plan names it, as soon as the cards allow.
INCIDENTS = {
    "foul-taken-back": 0.6,
    "foul-played-over": 0.3,
    "held-and-withdrawn": 0.55,
    "long-thought": 0.25,
    "two-cards-at-once": 0.25,
    "beaten-card": 0.35,
    "both-piles-at-once": 0.6,
    "hand-rests-on-pile": 0.35,
    "pile-squared-up": 0.3,
    "leans-in": 0.3,
    "passing-shadow": 0.3,
}
HABITS = {
    "dealing": 0.35,
    "gathering": 0.35,
    "crossed-arms": 0.3,
    "pile-creeps": 0.25,
    "fanned-side-piles": 0.25,
    "one-handed-flip": 0.3,
    "one-sided-flip": 0.2,
    "dim": 0.15,
    "coloured-light": 0.25,
    "lamp-switched-off": 0.15,
    "exposure-hunting": 0.25,
    "focus-hunting": 0.2,
    "camera-bumped": 0.2,
    "dropped-frames": 0.25,
}
SPEED_HABITS = {
    "dealing",
    "gathering",
    "crossed-arms",
    "fanned-side-piles",
    "one-handed-flip",
    "one-sided-flip",
    "draw-piles-out-of-view",
    "pile-creeps",
}
VIEWS = ["above", "slant", "end", "rotated", "slant"]
# House rules of Speed, by their keys in a match file.
RULES = ("jokers", "runs", "slap")


@dataclass(frozen=True)
class Plan:
    seed: int
    game: str = "speed"
    players: int = 2
    pace: str = "brisk"
    # In place of the usual figures for `pace`.
    own_pace: Pace | None = None
    waits: Waits = field(default_factory=Waits)
    habits: frozenset[str] = frozenset()
    styles: frozenset[str] = frozenset()
    rules: frozenset[str] = frozenset()
    # How many deals were thrown in before this one.
    redeals: int = 0
    # Each with the number of plays after which it is due.
    incidents: tuple[tuple[int, str], ...] = ()
    stall_seconds: tuple[float, ...] = (6.5,)
    # Cards by the stack they are dealt to, top first. The rest are shuffled.
    stacked: dict[str, str] = field(default_factory=dict)
    untidiness: float = 0.7
    most_plays: int = 999
    # In Hexal, a seat that plays whenever it can, which keeps a round short.
    quickest: int | None = None
    still_before: float = 3
    still_after: float = 6.7
    view: str = "above"
    slant: float = 0
    turn: float = 0
    card_pixels: float = 130
    size: tuple[int, int] = (960, 540)
    fps: int = 30
    grain: float = 0

    def rng(self, purpose: str) -> Rng:
        """A stream for each purpose, so that a change to the light leaves the cards alone."""
        return np.random.default_rng([self.seed, *purpose.encode()])


def random_plan(seed: int) -> Plan:
    rng = np.random.default_rng(seed)
    habits = {name for name, chance in HABITS.items() if rng.random() < chance}
    if "dim" in habits:
        habits.discard("lamp-switched-off")
    incidents = [name for name, chance in INCIDENTS.items() if rng.random() < chance]
    incidents += [name for name in incidents if name in ("both-piles-at-once", "beaten-card")]
    view = VIEWS[seed % len(VIEWS)]
    slant = rng.uniform(*{"slant": (25, 55), "end": (15, 50)}.get(view, (0, 18)))
    turn = {"end": pick(rng, [90, -90]), "rotated": pick(rng, [-1, 1]) * rng.uniform(15, 35)}
    card_pixels = log_uniform(rng, 80 if slant < 30 else 110, 220)
    if view == "above" and rng.random() < 0.7:
        habits.add("draw-piles-out-of-view")
        card_pixels = rng.uniform(185, 220)
    return Plan(
        seed,
        pace=["brisk", "furious", "casual", "brisk"][seed % 4],
        habits=frozenset(habits),
        incidents=tuple(sorted((int(rng.integers(1, 26)), name) for name in incidents)),
        stall_seconds=tuple(pick(rng, [1.6, 2.0, 2.6, 3.2, 6.5]) for _ in range(5)),
        untidiness=rng.uniform(0.5, 1.5),
        still_before=rng.uniform(1.2, 2.5),
        still_after=3.5,
        view=view,
        slant=slant,
        turn=turn.get(view, 0) + rng.uniform(-6, 6),
        card_pixels=card_pixels,
        size=(1280, 720),
        fps=pick(rng, [10, 15, 15, 20, 24, 30, 30, 30, 30, 60]),
        grain=rng.uniform(1, 2.5) * (1.8 if "dim" in habits else 1),
    )


def hexal_plan(seed: int) -> Plan:
    """Two, four or eight players by turns, with the light, camera and mishaps of a Speed game."""
    speed, rng = random_plan(seed), np.random.default_rng([seed, 216])
    players = (2, 4, 8)[seed % 3]
    incidents = [name for _, name in speed.incidents if name != "both-piles-at-once"]
    incidents += ["foul-taken-back", "beaten-card"]
    return replace(
        speed,
        game="hexal",
        players=players,
        habits=speed.habits - SPEED_HABITS,
        incidents=tuple(sorted((int(rng.integers(1, 20 + 8 * players)), i) for i in incidents)),
        slant=min(speed.slant, 40),
        card_pixels=log_uniform(rng, 90, 150),
        fps=pick(rng, [15, 15, 20, 24, 30]),
    )
