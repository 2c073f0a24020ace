"""What hands do with single cards. Each gesture moves the cards between stacks as well."""

import cmath
import math
from dataclasses import replace

from games.motion import FACE_DOWN, INSTANT, Arm, Card, Pose
from games.table import Player, Stack, Table

SLIDE_SECONDS = 0.07
# To pick a run out of the fan.
GATHER_SECONDS = 0.25


def grip(table: Table, arm: Arm, at: complex) -> complex:
    """From the fingertips to the middle of the card that they hold."""
    if "flat-hand" in table.plan.styles:
        return arm.heading(at) * -table.rng.uniform(0.35, 1.05) + table.scatter(0.05)
    return arm.heading(at) * table.rng.uniform(-0.18 * table.plan.untidiness, 0.3) + table.scatter(
        0.05
    )


def landing_pose(table: Table, arm: Arm, pile: Stack) -> Pose:
    along_arm = math.remainder(cmath.phase(arm.heading(pile.at) * 1j / arm.facing), math.pi)
    angle = cmath.phase(arm.facing) + along_arm * 0.25 + table.scatter(0.1).real * 2
    return Pose(pile.at + table.scatter(0.07), angle)


def ready(table: Table, player: Player, card: Card, pile: Stack) -> float:
    """The soonest that this card can touch this pile."""
    both = "both-hands" in table.plan.styles
    free = max(player.playing.free, card.free, player.holding.free if both else 0)
    return max(free + table.pace.reach, pile.free + 0.1)


def laying_arm(table: Table, player: Player, pile: Stack) -> Arm:
    """One who plays with both hands uses the one on the pile's side."""
    if "both-hands" not in table.plan.styles:
        return player.playing
    return min(player.playing, player.holding, key=lambda arm: arm.shoulder.real * -pile.at.real)


def go_home(table: Table, arm: Arm, start: float) -> None:
    arm.move(start, start + table.pace.reach * table.rng.uniform(0.85, 1.15), arm.home)


def carry(arm: Arm, card: Card, start: float, end: float, to: Pose, offset: complex) -> None:
    """Brings a card to a pose. It has turned level well before it arrives."""
    card.hand_over(start, arm)
    card.move(start, start + (end - start) * 0.8, replace(to, at=offset, lift=0))
    arm.move(start, end, Pose(to.at - offset, lift=to.lift, curl=1))


def touch_down(table: Table, arm: Arm, card: Card, pile: Stack, t: float, dwell: float) -> None:
    card.hand_over(t, None)
    slide = arm.heading(pile.at) * table.rng.uniform(0.01, 0.08)
    spun = card.last.angle + table.scatter(0.04).real
    card.move(t, t + SLIDE_SECONDS, replace(card.last, at=card.last.at + slide, angle=spun))
    arm.move(t, t + SLIDE_SECONDS, replace(arm.last, at=arm.last.at + slide))
    if "pile-creeps" in table.plan.habits:
        creep = slide * 0.3 + 0.022j * math.copysign(1, pile.at.real)
        pile.at += creep
        for under in pile.cards:
            under.move(t, t + SLIDE_SECONDS, replace(under.last, at=under.last.at + creep))
    pile.cards.append(card)
    pile.free = t + max(dwell, SLIDE_SECONDS)
    arm.move(t, pile.free, replace(arm.last, curl=0.34 if dwell > 1 else 0.67))


def lay(table: Table, arm: Arm, card: Card, pile: Stack, t: float, dwell: float) -> None:
    start = max(arm.free, card.free, t - table.pace.reach * table.rng.uniform(1, 1.25))
    carry(arm, card, start, t, landing_pose(table, arm, pile), grip(table, arm, pile.at))
    touch_down(table, arm, card, pile, t, dwell)


def deal_off(
    table: Table, arm: Arm, cards: list[Card], pile: Stack, t: float, askew: list[Pose]
) -> list[float]:
    """Brings cards in one trip and thumbs them off in turn. Returns when each lands.

    `askew` has how each card after the first lies against it.
    """
    lowest, *uppers = cards
    start = t - table.pace.reach
    to, offset = landing_pose(table, arm, pile), grip(table, arm, pile.at)
    carry(arm, lowest, start, t, to, offset)
    for depth, upper in enumerate(uppers):
        upper.hand_over(start + 0.001 + depth * INSTANT, arm)
        behind = offset - arm.heading(pile.at) * (0.5 + depth * 0.06)
        upper.move(start, t, Pose(behind, to.angle + 0.3 + depth * 0.1, 0.1))
    touch_down(table, arm, lowest, pile, t, 0)
    times = [t]
    for upper, off in zip(uppers, askew, strict=True):
        times.append(times[-1] + table.rng.uniform(0.15, 0.4))
        upper.move(pile.free, times[-1], Pose(offset + off.at, to.angle + off.angle))
        dwell = table.pace.dwell[1] if upper is cards[-1] else 0
        touch_down(table, arm, upper, pile, times[-1], dwell)
    return times


def drop_together(
    table: Table, arm: Arm, cards: list[Card], pile: Stack, t: float, askew: list[Pose]
) -> list[float]:
    """As `deal_off`, but the cards travel and land as one."""
    lowest, *uppers = cards
    start = t - table.pace.reach
    to, offset = landing_pose(table, arm, pile), grip(table, arm, pile.at)
    for upper in uppers:
        upper.move(start - GATHER_SECONDS, start, lowest.last)
    carry(arm, lowest, start, t, to, offset)
    touch_down(table, arm, lowest, pile, t, table.rng.uniform(*table.pace.dwell))
    times, lying = [t + depth * INSTANT for depth in range(len(cards))], lowest.last
    for upper, off, lands in zip(uppers, askew, times[1:], strict=True):
        upper.hand_over(start + lands - t, arm)
        upper.move(start, start + (t - start) * 0.8, Pose(offset + off.at, to.angle + off.angle))
        upper.hand_over(lands, None)
        upper.move(lands, t + SLIDE_SECONDS, Pose(lying.at + off.at, lying.angle + off.angle))
    pile.cards += uppers
    return times


def to_fan(table: Table, player: Player, arm: Arm, card: Card, start: float) -> None:
    """Takes a card that is under the arm's fingers into the player's hand."""
    slot = player.fan.index(card if card in player.fan else None)
    player.fan[slot] = card
    card.hand_over(start, arm)
    go_home(table, arm, start)
    pose = player.fan_pose(slot)
    beside = player.holding.home.at - arm.home.at
    card.move(start + 0.08, arm.free, replace(pose, at=pose.at + beside))
    card.hand_over(arm.free, player.holding)
    card.move(arm.free, arm.free + 0.06, pose)


def reach_for(table: Table, arm: Arm, card: Card, arrival: float) -> float:
    """Puts the fingers on a lying card. Returns when they have hold of it."""
    arrival = max(arrival, arm.free + table.pace.reach * 0.8, card.free)
    tip = card.last.at - grip(table, arm, card.last.at)
    arm.move(arrival - table.pace.reach, arrival, Pose(tip, curl=0.34))
    arm.move(arrival, arrival + table.pace.reach * 0.35, Pose(tip, curl=1))
    return arm.free


def take_back(table: Table, player: Player, pile: Stack, arrival: float) -> float:
    card = pile.cards.pop()
    lifted = reach_for(table, player.playing, card, arrival)
    to_fan(table, player, player.playing, card, lifted)
    pile.free = lifted + table.pace.reach
    return lifted


def refill(table: Table, player: Player, after: float) -> None:
    while table.refills_in_play and player.draw.cards and None in player.fan:
        card = player.draw.cards.pop()
        lifted = reach_for(table, player.drawing, card, after + table.pace.reach)
        to_fan(table, player, player.drawing, card, lifted)


def hold_over(table: Table, player: Player, card: Card, pile: Stack, t: float) -> float:
    """Holds a card just above a pile and thinks better of it. Returns when it leaves."""
    arm = player.playing
    above = replace(landing_pose(table, arm, pile), lift=table.rng.uniform(0.15, 0.35))
    carry(arm, card, t - table.pace.reach, t, above, grip(table, arm, pile.at))
    leaves = t + table.rng.uniform(*table.plan.waits.held_over)
    arm.move(t, leaves, replace(arm.last, at=arm.last.at + table.scatter(0.08)))
    to_fan(table, player, arm, card, leaves)
    pile.free = leaves + table.pace.reach
    return leaves


def count_to_three(arm: Arm, card: Card, towards: complex, beat: float) -> float:
    """Bobs the card, face down, nearer the pile at each beat. Returns when the count ends."""
    card.hand_over(arm.free, arm)
    for _ in range(3):
        at = arm.last.at + (towards - card.last.at - arm.last.at) * 0.15
        for lift, part in ((0.7, 0.6), (0.12, 0.4)):
            arm.move(arm.free, arm.free + beat * part, Pose(at, lift=lift, curl=1))
    return arm.free


def flip(table: Table, arm: Arm, source: Stack, pile: Stack, t: float, beat: float = 0) -> float:
    """Turns the source's top card onto the pile, at `t` if it can. Returns when it lands."""
    card = source.cards.pop()
    trip = table.pace.reach + 0.22
    due = max(t, pile.free + 0.2) - 3 * beat
    lifted = reach_for(table, arm, card, due - trip - table.pace.reach * 0.35)
    if beat:
        lifted = count_to_three(arm, card, pile.at, beat)
    to = replace(landing_pose(table, arm, pile), angle=card.last.angle + table.scatter(0.15).real)
    card.hand_over(lifted, arm)
    offset, landed = card.last.at, lifted + trip
    top = lifted + trip * 0.5
    arm.move(lifted, top, Pose((arm.last.at * 2 + to.at - offset) / 3, lift=0.5, curl=1))
    arm.move(top, landed, Pose(to.at - offset, curl=1))
    over = 0 if pile.at.real < 0 else 2 * FACE_DOWN
    card.move(lifted + trip * 0.25, landed - 0.05, replace(to, at=offset, roll=over))
    card.move(landed, landed, replace(card.last, roll=0))
    touch_down(table, arm, card, pile, landed, table.rng.uniform(*table.pace.dwell))
    table.call(table.turned, landed, pile, card)
    return landed
