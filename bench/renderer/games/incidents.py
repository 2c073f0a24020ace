"""The untidy moments of a game. Each returns False when the cards don't allow it yet."""

from collections.abc import Callable
from functools import partial
from itertools import permutations

from games import chores, fidgets, gestures
from games.motion import Pose
from games.moves import (
    Move,
    after_thought,
    all_moves,
    is_legal,
    leave_hand,
    legal_moves,
    play,
    put_down,
    quickest,
    soonest,
)
from games.table import Table
from render.arrays import pick

# The rules allow a beaten card 700 ms. Races keep inside that, and fouls well outside it.
RACE_SECONDS = 0.6
CLEAR_OF_RACE_SECONDS = 1.1


def illegal_move(table: Table) -> Move | None:
    moves = [m for m in all_moves(table) if not is_legal(table, m) and table.spare(m.player) > 2]
    return pick(table.rng, moves) if moves else None


def take_back(table: Table, move: Move, arrival: float) -> float:
    lifted = gestures.take_back(table, move.player, move.pile, arrival)
    table.call("take-back", lifted, move.pile, move.card)
    return lifted


def foul(table: Table, taken_back: bool) -> bool:
    move = illegal_move(table)
    if not move:
        return False
    t = max(after_thought(table, move), table.last_call + CLEAR_OF_RACE_SECONDS)
    put_down(table, move, t)
    table.call("foul", t, move.pile, move.card, player=move.player.seat)
    table.note("foul-taken-back" if taken_back else "foul-played-over", t)
    if taken_back:
        take_back(table, move, t + table.rng.uniform(*table.plan.waits.take_back))
    else:
        gestures.refill(table, move.player, t)
    return True


def held_and_withdrawn(table: Table) -> bool:
    move = illegal_move(table)
    if not move:
        return False
    t = after_thought(table, move)
    until = gestures.hold_over(table, move.player, move.card, move.pile, t)
    pile = table.piles.index(move.pile)
    table.note("held-and-withdrawn", t, until=until, pile=pile, card=move.card.name)
    return True


def long_thought(table: Table) -> bool:
    start, move = table.last_call, quickest(table, legal_moves(table))
    t = max(soonest(table, move), start + table.rng.uniform(*table.plan.waits.long_thought))
    play(table, move, t)
    table.note("long-thought", start, until=t)
    return True


def hand_rests(table: Table) -> bool:
    move = quickest(table, legal_moves(table))
    t = after_thought(table, move)
    play(table, move, t, dwell=table.rng.uniform(*table.plan.waits.hand_rests))
    table.note("hand-rests-on-pile", t, until=move.pile.free, pile=table.piles.index(move.pile))
    return True


def two_cards(table: Table) -> bool:
    if "runs" in table.plan.rules:
        return False
    for move in legal_moves(table):
        player, pile = move.player, move.pile
        upper = next(
            (card for card in player.hand if card is not move.card and table.fits(card, move.card)),
            None,
        )
        if not upper or table.spare(player) < 4:
            continue
        t = max(after_thought(table, move), soonest(table, Move(player, upper, pile)))
        leave_hand(player, move.card)
        leave_hand(player, upper)
        cards, askew = [move.card, upper], [Pose(0.12, 0.25)]
        _, second = gestures.deal_off(table, player.playing, cards, pile, t, askew)
        gestures.go_home(table, player.playing, pile.free)
        table.call("play", t, pile, move.card, player=player.seat)
        table.call("foul", second, pile, upper, player=player.seat, reason="two-cards")
        table.note("two-cards-at-once", t)
        if table.rng.random() < 0.5:
            wait = table.rng.uniform(*table.plan.waits.take_back)
            take_back(table, Move(player, upper, pile), second + wait)
        gestures.refill(table, player, table.last_call)
        return True
    return False


def rivals(table: Table, same_pile: bool) -> tuple[Move, Move, float] | None:
    """A legal move for each player, and a time by which both can be made."""
    moves = [move for move in legal_moves(table) if table.spare(move.player) > 1]
    pairs = [
        (first, second)
        for first in moves
        for second in moves
        if first.player is not second.player and (first.pile is second.pile) == same_pile
        if not (same_pile and table.fits(second.card, first.card))
    ]
    if not pairs:
        return None
    first, second = pick(table.rng, pairs)
    return first, second, max(after_thought(table, first), soonest(table, second))


def both_piles(table: Table) -> bool:
    if not (race := rivals(table, same_pile=False)):
        return False
    first, second, t = race
    play(table, first, t)
    play(table, second, t + table.rng.uniform(0, 0.12))
    table.note("both-piles-at-once", t)
    return True


def beaten_card(table: Table) -> bool:
    if not (race := rivals(table, same_pile=True)):
        return False
    first, second, t = race
    play(table, first, t, dwell=0.08)
    late = t + table.rng.uniform(0.2, RACE_SECONDS)
    put_down(table, second, late)
    lifted = take_back(table, second, late + table.rng.uniform(*table.plan.waits.beaten_take_back))
    pile, seat = table.piles.index(second.pile), second.player.seat
    table.note("beaten-card", late, until=lifted, pile=pile, card=second.card.name, player=seat)
    return True


def squared_up(table: Table) -> bool:
    pile = max(table.piles, key=lambda pile: len(pile.cards))
    if len(pile.cards) < 4:
        return False
    t = chores.square_up(table, pick(table.rng, table.players), pile, table.last_call + 0.3)
    table.note("pile-squared-up", t, until=pile.free, pile=table.piles.index(pile))
    return True


def card_in_each_hand(table: Table) -> bool:
    """One player lays a card on each pile, almost together."""
    pairs = [
        (first, second)
        for first, second in permutations(legal_moves(table), 2)
        if first.player is second.player and table.spare(first.player) > 2
        if first.pile is not second.pile and first.card is not second.card
    ]
    if not pairs:
        return False
    first, second = pick(table.rng, pairs)
    t = max(after_thought(table, first), soonest(table, second))
    for move, lands in ((first, t), (second, t + table.rng.uniform(0.05, 0.5))):
        put_down(table, move, lands)
        table.call("play", lands, move.pile, move.card, player=move.player.seat)
    gestures.refill(table, first.player, table.last_call)
    table.note("card-in-each-hand", t, player=first.player.seat)
    return True


def arm_rests(table: Table) -> bool:
    fidgets.rest_arm(table)
    return True


def camera_moved(table: Table) -> bool:
    """Play waits while someone carries the camera to a new place, though hardly any longer."""
    t = table.last_call + table.rng.uniform(0.5, 1.5)
    until = t + table.rng.uniform(0.8, 2.5)
    resumes = until + table.rng.uniform(0.2, 3)
    for pile in table.piles:
        pile.free = max(pile.free, resumes)
    table.note("camera-moved", t, until=until)
    return True


def passes_over(table: Table, kind: str) -> bool:
    """Something that play does not wait for. The scene draws it from the note."""
    t = table.last_call
    until = t + table.rng.uniform(2, 4)
    table.note(kind, t, until=until, player=int(table.rng.integers(len(table.players))))
    return True


STAGINGS: dict[str, Callable[[Table], bool]] = {
    "foul-taken-back": partial(foul, taken_back=True),
    "foul-played-over": partial(foul, taken_back=False),
    "held-and-withdrawn": held_and_withdrawn,
    "long-thought": long_thought,
    "two-cards-at-once": two_cards,
    "beaten-card": beaten_card,
    "both-piles-at-once": both_piles,
    "hand-rests-on-pile": hand_rests,
    "pile-squared-up": squared_up,
    "card-in-each-hand": card_in_each_hand,
    "arm-rests-on-piles": arm_rests,
    "camera-moved": camera_moved,
    "leans-in": partial(passes_over, kind="leans-in"),
    "passing-shadow": partial(passes_over, kind="passing-shadow"),
}
