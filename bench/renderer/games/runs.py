"""Runs that go down in one trip, where the house rules allow it."""

import cmath

from games import gestures
from games.motion import Card, Pose
from games.moves import Move, after_thought, leave_hand, legal_moves, soonest
from games.table import Player, Table
from render.arrays import pick

LONGEST = 4
# The chances that a player sees a run, and that it may come back to a rank, as 5-6-5 does.
SEEN, TURNS_BACK = 0.85, 0.35
MANNERS = ("run-dealt", "run-fanned", "run-squared")


def longest_run(table: Table, run: list[Card], hand: list[Card], turns_back: bool) -> list[Card]:
    longer = [
        longest_run(table, [*run, card], hand, turns_back)
        for card in hand
        if len(run) < LONGEST and card not in run and table.fits(card, run[-1])
        if turns_back or all(card.name[0] != under.name[0] for under in run)
    ]
    return max(longer, key=len, default=run)


def askew(table: Table, manner: str, facing: complex, uppers: int) -> list[Pose]:
    """How each card after the first lies against it."""
    if manner == "run-fanned":
        way = pick(table.rng, [1, 1, -1])
        width = cmath.rect(table.rng.uniform(0.1, 0.3), table.rng.normal(0, 0.4)) * facing * way
        turn = table.rng.uniform(0.08, 0.4) * way
        return [Pose(width * i / uppers, turn * i / uppers) for i in range(1, uppers + 1)]
    spread = 0.09 if manner == "run-dealt" else 0.004
    return [Pose(table.scatter(spread), table.scatter(spread).real * 2) for _ in range(uppers)]


def lays_run(table: Table, player: Player) -> bool:
    """Lays the player's longest run. False if there is none, or they overlook it."""
    hand = [card for card in player.hand if card.name not in table.kept]
    turns_back = table.rng.random() < TURNS_BACK
    runs = [
        (longest_run(table, [move.card], hand, turns_back), move.pile)
        for move in legal_moves(table)
        if move.player is player
    ]
    run, pile = max(runs, key=lambda found: len(found[0]))
    if len(run) < 2 or table.rng.random() > SEEN:
        return False
    ready = max(soonest(table, Move(player, card, pile)) for card in run)
    t = max(ready, after_thought(table, Move(player, run[0], pile))) + gestures.GATHER_SECONDS
    manner, arm = pick(table.rng, MANNERS), gestures.laying_arm(table, player, pile)
    lay = gestures.deal_off if manner == "run-dealt" else gestures.drop_together
    times = lay(table, arm, run, pile, t, askew(table, manner, arm.facing, len(run) - 1))
    gestures.go_home(table, arm, pile.free)
    for card, lands in zip(run, times, strict=True):
        leave_hand(player, card)
        beneath = {} if card is run[-1] else {"beneath": True}
        table.call("play", lands, pile, card, player=player.seat, **beneath)
    table.note(manner, t, until=times[-1], pile=table.piles.index(pile), cards=len(run))
    gestures.refill(table, player, times[-1])
    return True
