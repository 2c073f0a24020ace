"""Plays one round of Hexal Speed from the deal to the win."""

from dataclasses import replace

from games import chores, gestures
from games.audit import audited
from games.game import close_game
from games.hexal_table import HAND_SIZE, HexalTable
from games.incidents import RACE_SECONDS, STAGINGS, take_back
from games.motion import INSTANT, Pose
from games.moves import Move, after_thought, legal_moves, play, put_down, quickest, soonest
from games.plan import Plan
from games.table import Player
from render.arrays import pick

# For each card and each rival who could have played instead, and for each pause.
FALSE_START_CHANCE = 0.06
LATE_CARD_CHANCE = 0.3


def move_aside(table: HexalTable, player: Player, start: float) -> float:
    """Slides the pile onto the heap with a flat hand. Returns when it is there."""
    arm, pile, reach = player.playing, table.piles[0], table.pace.reach
    arrival = max(max(start, arm.free) + reach, pile.free + 0.1)
    tip, shift = pile.at + arm.heading(pile.at) * 0.3, table.aside + table.scatter(0.1) - pile.at
    pile.free = arrival + 0.1 + reach * 1.3
    arm.move(arrival - reach, arrival, Pose(tip))
    arm.move(arrival + 0.1, pile.free, Pose(tip + shift))
    for card in pile.cards:
        card.move(arrival + 0.1, pile.free, replace(card.last, at=card.last.at + shift))
    pile.cards = []
    gestures.go_home(table, arm, pile.free)
    table.note("moved-aside", arrival + 0.1, until=pile.free)
    return pile.free


def turn_target(table: HexalTable, t: float) -> float:
    """The new target lands near where the last one lay. Returns when."""
    arm, pile = pick(table.rng, table.players).playing, table.piles[0]
    pile.at = table.scatter(0.1)
    landed = gestures.flip(table, arm, table.sides[0], pile, t)
    gestures.go_home(table, arm, arm.free)
    return landed


def new_target(table: HexalTable, start: float, ready: float = 0) -> float:
    cleared = move_aside(table, pick(table.rng, table.players), start)
    return turn_target(table, max(cleared + table.rng.uniform(0.9, 1.8), ready))


def refill(table: HexalTable, player: Player, start: float) -> float:
    """Takes all the cards owed in one trip. Returns when they are in the hand."""
    stack, arm = player.draw.cards, player.playing
    count = len(stack) if len(stack) < HAND_SIZE else max(0, HAND_SIZE - len(player.hand))
    if not count:
        return start
    lifted = gestures.reach_for(table, arm, stack[-1], start + table.pace.reach)
    gestures.go_home(table, arm, lifted)
    for i in range(count):
        card, slot = stack.pop(), player.fan.index(None)
        player.fan[slot] = card
        card.hand_over(lifted - i * INSTANT, arm)
        card.hand_over(arm.free, player.holding)
        card.move(arm.free, arm.free + 0.25, player.fan_pose(slot))
    return arm.free + 0.25


def late_card(table: HexalTable, move: Move) -> float:
    """Lays a card that was on its way when a hand emptied. Returns when it has gone back."""
    t = max(soonest(table, move), table.last_call + table.rng.uniform(0.25, RACE_SECONDS))
    put_down(table, move, t)
    lifted = take_back(table, move, t + table.rng.uniform(1, 2))
    table.note("late-card", t, until=lifted, pile=0, card=move.card.name, player=move.player.seat)
    return lifted


def pause(table: HexalTable, player: Player, rivals: list[Move]) -> None:
    start = table.last_call
    table.calls.append({"type": "pause", "t": start, "player": player.seat})
    if rivals and table.rng.random() < LATE_CARD_CHANCE:
        start = late_card(table, pick(table.rng, rivals))
    slow = table.pace.think[1]
    refilled = [refill(table, p, start + table.rng.uniform(0.6, 0.8 + slow)) for p in table.players]
    new_target(table, start + table.rng.uniform(1, 1.2 + slow), max(refilled) + 0.6)


def false_starts(table: HexalTable, rivals: list[Move], t: float) -> None:
    """Rivals set off for the pile too, see the card that lands at `t`, and turn back."""
    for move in {move.player.seat: move for move in rivals}.values():
        arm, start = move.player.playing, t - table.pace.reach * table.rng.uniform(0.3, 0.9)
        if start < max(arm.free, move.card.free) or table.rng.random() > FALSE_START_CHANCE:
            continue
        short = arm.home.at / abs(arm.home.at) * table.rng.uniform(0.9, 1.7)
        to = replace(gestures.landing_pose(table, arm, move.pile), at=short, lift=0.25)
        end = start + table.pace.reach * 0.8
        gestures.carry(arm, move.card, start, end, to, gestures.grip(table, arm, short))
        gestures.to_fan(table, move.player, arm, move.card, end + 0.1)
        table.note("false-start", start, player=move.player.seat)


def play_one(table: HexalTable, moves: list[Move]) -> list[Move]:
    """Returns the other players' moves, which it forestalled."""
    favoured = [move for move in moves if move.player.seat == table.plan.quickest]
    move = quickest(table, favoured or moves)
    rivals = [rival for rival in moves if rival.player is not move.player]
    t = after_thought(table, move)
    play(table, move, t)
    false_starts(table, rivals, t)
    return rivals


def play_round(plan: Plan) -> HexalTable:
    table = HexalTable(plan)
    start = chores.deal(table) + plan.still_before
    for player in table.players:
        chores.pick_up_hand(table, player, start + table.rng.uniform(0, 0.4))
    turn_target(table, start + 2.5)
    due, stalls = list(plan.incidents), 0
    rivals: list[Move] = []
    while all(player.cards_left for player in table.players):
        plays = sum(call["type"] == "play" for call in table.calls)
        if emptied := next((player for player in table.players if not player.hand), None):
            pause(table, emptied, rivals)
        elif moves := legal_moves(table):
            staged = next((i for i in due if i[0] <= plays and STAGINGS[i[1]](table)), None)
            if staged:
                due.remove(staged)
            rivals = [] if staged else play_one(table, moves)
        else:
            stuck = table.last_call
            until = new_target(table, stuck + plan.stall_seconds[stalls % len(plan.stall_seconds)])
            table.calls.append({"type": "stall", "t": stuck, "until": until})
            stalls += 1
    winner = min(table.players, key=lambda player: player.cards_left)
    table.result = {"type": "win", "player": winner.seat}
    close_game(table)
    audited(table)
    return table
