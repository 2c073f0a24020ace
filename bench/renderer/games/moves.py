"""Legal and illegal moves: which there are, and making one."""

from dataclasses import dataclass

from games import gestures
from games.motion import Card
from games.table import Player, Stack, Table


@dataclass(frozen=True)
class Move:
    player: Player
    card: Card
    pile: Stack


def all_moves(table: Table) -> list[Move]:
    return [
        Move(player, card, pile)
        for player in table.players
        for card in player.hand
        for pile in table.piles
    ]


def is_legal(table: Table, move: Move) -> bool:
    return table.fits(move.card, move.pile.cards[-1])


def legal_moves(table: Table) -> list[Move]:
    """Less those of a kept joker whose holder has another."""
    moves = [move for move in all_moves(table) if is_legal(table, move)]
    unstuck = [move.player for move in moves if move.card.name not in table.kept]
    return [m for m in moves if m.card.name not in table.kept or m.player not in unstuck]


def soonest(table: Table, move: Move) -> float:
    return gestures.ready(table, move.player, move.card, move.pile)


def quickest(table: Table, moves: list[Move]) -> Move:
    return min(moves, key=lambda move: soonest(table, move) + table.rng.uniform(0, 0.5))


def after_thought(table: Table, move: Move) -> float:
    return max(soonest(table, move), table.last_call + table.rng.uniform(*table.pace.think))


def leave_hand(player: Player, card: Card) -> None:
    player.fan[player.fan.index(card)] = None


def put_down(table: Table, move: Move, t: float, dwell: float | None = None) -> None:
    """Lays the card and brings the hand home, with no call and no refill."""
    arm = gestures.laying_arm(table, move.player, move.pile)
    leave_hand(move.player, move.card)
    stay = table.rng.uniform(*table.pace.dwell) if dwell is None else dwell
    gestures.lay(table, arm, move.card, move.pile, t, stay)
    gestures.go_home(table, arm, move.pile.free)


def play(table: Table, move: Move, t: float, dwell: float | None = None) -> None:
    put_down(table, move, t, dwell)
    table.call("play", t, move.pile, move.card, player=move.player.seat)
    gestures.refill(table, move.player, t)
