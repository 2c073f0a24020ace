"""What hands do with whole stacks: dealing, picking up, squaring up and gathering."""

from dataclasses import replace

from games.gestures import go_home
from games.motion import FACE_DOWN, INSTANT, Pose
from games.table import Player, Stack, Table


def deal(table: Table) -> float:
    """Lays out the stacks, before the video starts or in view. Returns when it is done."""
    in_view = "dealing" in table.plan.habits
    dealer = table.players[int(table.rng.integers(2))]
    for trip, stack in enumerate(table.shuffle()):
        arm, start = (dealer.playing, dealer.holding)[trip % 2], 0.4 + trip * 0.55
        tip = stack.at - arm.heading(stack.at) * 0.2
        if in_view:
            arm.move(start, start + 0.5, Pose(tip, curl=1))
            arm.move(start + 0.62, start + 1.08, arm.away)
        for depth, card in enumerate(stack.cards):
            pose = table.dealt_pose(stack, depth)
            if in_view:
                card.appear(start + depth * INSTANT, replace(pose, at=pose.at - tip), arm)
                card.hand_over(start + 0.5 + depth * INSTANT, None)
            else:
                card.appear(depth * INSTANT, pose)
    return max(arm.free for arm in table.arms)


def pick_up_hand(table: Table, player: Player, start: float) -> None:
    arm, stack = player.holding, player.dealt_hand
    arm.move(start, start + 0.45, Pose(stack.at - arm.heading(stack.at) * 0.2, curl=1))
    arm.move(start + 0.55, start + 0.95, arm.home)
    player.playing.move(start + 0.2, start + 0.8, player.playing.home)
    for slot, card in enumerate(stack.cards):
        card.hand_over(start + 0.55 + slot * INSTANT, arm)
        card.move(start + 0.6, start + 1, player.fan_pose(slot))
        player.fan[slot] = card
    stack.cards = []


def square_up(table: Table, player: Player, pile: Stack, start: float) -> float:
    arm = player.playing
    arrival = max(max(start, arm.free) + table.pace.reach, pile.free + 0.1)
    tip = pile.at + arm.heading(pile.at) * 0.3
    arm.move(arrival - table.pace.reach, arrival, Pose(tip, curl=0))
    pile.free = arrival + 0.6
    shift = table.scatter(0.06)
    arm.move(arrival, pile.free, Pose(tip + shift, curl=0.67))
    for card in pile.cards:
        half_turns = round(card.last.angle / FACE_DOWN) * FACE_DOWN
        neat = Pose(pile.at + shift + table.scatter(0.008), half_turns + pile.angle)
        card.move(arrival, pile.free, neat)
    go_home(table, arm, pile.free)
    return arrival


def withdraw(table: Table, start: float) -> None:
    for arm in table.arms:
        begin = max(start, arm.free)
        arm.move(begin, begin + 0.9, arm.away)


def gather(table: Table, start: float) -> float:
    """One player sweeps the row into a heap and draws it in. Returns when it is done."""
    player = table.players[int(table.rng.integers(2))]
    heap = player.dealt_hand.at * 0.3
    for arm in (player.playing, player.holding):
        side = int((arm.shoulder.real > 0) == (table.sides[1].at.real > 0))
        arm.move(start, start + 0.6, Pose(table.sides[side].at * 1.1))
        arm.move(start + 0.7, start + 1.4, Pose(heap + table.sides[side].at * 0.15))
        arm.move(start + 1.5, start + 2.1, replace(arm.last, at=arm.last.at + heap * 5))
        for stack, late in ((table.sides[side], 0.7), (table.piles[side], 0.95)):
            for card in stack.cards:
                heaped = replace(card.last, at=heap + table.scatter(0.15))
                card.move(start + late, start + 1.4, heaped)
                card.move(start + 1.5, start + 2.1, replace(heaped, at=heaped.at + heap * 5))
    table.note("gathering", start)
    return start + 2.4
