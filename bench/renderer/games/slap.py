"""The finish, where the house rules want the winner to slap the piles."""

import cmath
from dataclasses import replace

from games import gestures
from games.motion import Arm, Pose
from games.moves import after_thought, legal_moves, play, quickest
from games.table import Player, Stack, Table
from render.arrays import log_uniform, pick

MANNERS = ("slap-one-pile", "slap-across", "slap-both-hands")
FORGETS, NUDGES, RIVAL_PLAYS_ON, RIVAL_SLAPS = 0.25, 0.4, 0.75, 0.35


def flat_on(table: Table, arm: Arm, piles: list[Stack]) -> Pose:
    """A hand with its palm on one pile, or turned to lie across two."""
    middle = sum(pile.at for pile in piles) / len(piles) + table.scatter(0.08)
    heading = arm.heading(middle)
    if len(piles) > 1:
        turn = table.rng.uniform(0.7, 1.1) * (1 if arm.left else -1)
        heading = -1j * arm.facing * cmath.rect(1, turn)
    tip = middle + heading * table.rng.uniform(0.55, 1.05)
    return Pose(tip, cmath.phase(heading / arm.heading(tip)))


def strike(table: Table, arm: Arm, flat: Pose, start: float, t: float, leaves: float) -> complex:
    """Swings the hand up and down onto the table at `t`. Returns how far it then skids."""
    swing = t - start
    raised = replace(arm.last.towards(flat, 0.75), lift=min(1, swing * 3), curl=0)
    arm.move(start, t - min(0.09, swing / 2), raised)
    arm.move(arm.free, t, flat)
    skid = arm.heading(flat.at) * table.rng.uniform(0.03, 0.22) + table.scatter(0.04)
    arm.move(t, t + gestures.SLIDE_SECONDS, replace(flat, at=flat.at + skid))
    gestures.go_home(table, arm, leaves)
    return skid


def nudge(table: Table, pile: Stack, skid: complex, t: float) -> None:
    """The top card goes with the hand, and each beneath it less far."""
    spin = table.rng.normal(0, 0.15)
    for depth, card in enumerate(reversed(pile.cards)):
        part = 0.7**depth
        pushed = Pose(card.last.at + skid * part, card.last.angle + spin * part)
        card.move(t, t + gestures.SLIDE_SECONDS, pushed)


def play_on(table: Table, rival: Player, until: float) -> None:
    """Never the last card, which would leave the winner in doubt."""
    while rival.cards_left > 1 and (moves := legal_moves(table)):
        move = quickest(table, moves)
        t = after_thought(table, move)
        if t + table.pace.dwell[1] + 0.1 > until:
            return
        play(table, move, t)
        table.note("card-before-slap", t, player=rival.seat)


def slap_too(table: Table, rival: Player, pile: Stack, due: float, winner_leaves: float) -> None:
    arm = rival.playing
    t = max(due, arm.free + table.pace.reach)
    flat = replace(flat_on(table, arm, [pile]), lift=0.12 if t < winner_leaves else 0)
    leaves = t + table.rng.uniform(0.15, 0.7)
    strike(table, arm, flat, t - table.pace.reach, t, leaves)
    # Arms are drawn in this order, and this one is on top.
    table.arms.sort(key=lambda other: other.seat == rival.seat)
    table.note("rival-slaps", t, until=leaves, player=rival.seat)


def slap_to_win(table: Table, winner: Player) -> float:
    """Returns when the winner's hand came down."""
    rng, last, rival = table.rng, table.last_call, table.players[1 - winner.seat]
    forgets = rng.random() < FORGETS
    t = last + (rng.uniform(3, 8) if forgets else log_uniform(rng, 0.2, 1.5))
    if forgets:
        table.note("slap-forgotten", last, until=t)
    if rng.random() < RIVAL_PLAYS_ON:
        play_on(table, rival, t)
    manner, pile = pick(rng, MANNERS), pick(rng, table.piles)
    both = sorted((winner.playing, winner.holding), key=lambda arm: arm.shoulder.real)
    arm = winner.playing if rng.random() < 0.75 else winner.holding
    blows = {
        "slap-one-pile": [(arm, [pile])],
        "slap-across": [(arm, table.piles)],
        "slap-both-hands": [(arm, [under]) for arm, under in zip(both, table.piles, strict=True)],
    }[manner]
    start = max(last + gestures.SLIDE_SECONDS, t - table.pace.reach * rng.uniform(1, 1.3))
    leaves, nudges = t + rng.uniform(0.15, 1), rng.random() < NUDGES
    for arm, piles in blows:
        arm.break_off(start)
        skid = strike(table, arm, flat_on(table, arm, piles), start, t, leaves)
        for under in piles if nudges else []:
            nudge(table, under, skid, t)
    table.calls.append({"type": "slap", "t": t, "until": leaves, "player": winner.seat})
    table.note(manner, t, until=leaves)
    if nudges:
        table.note("slap-nudges", t)
    if rng.random() < RIVAL_SLAPS:
        slap_too(table, rival, pile, t + rng.uniform(0.1, 0.5), leaves)
    return t
