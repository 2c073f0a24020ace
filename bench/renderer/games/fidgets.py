"""What arms do when they have no card to play."""

from dataclasses import replace

from games import gestures
from games.motion import Arm, Pose
from games.table import Table
from render.arrays import log_uniform, pick


def rest_arm(table: Table) -> None:
    """Lays a forearm over the piles, and play waits for it."""
    arm, reach = pick(table.rng, table.players).playing, table.pace.reach * 1.5
    arrival = max(arm.free, *(pile.free for pile in table.piles)) + reach
    over = pick(table.rng, table.piles).at * table.rng.uniform(0.3, 1)
    tip = over + arm.heading(over) * table.rng.uniform(1, 2.6)
    leaves = arrival + log_uniform(table.rng, 1.5, 8)
    arm.move(arrival - reach, arrival, Pose(tip, curl=0.34))
    arm.move(arrival, leaves, Pose(tip + table.scatter(0.1), curl=0.34))
    gestures.go_home(table, arm, leaves)
    for pile in table.piles:
        pile.free = arm.free
    table.note("arm-rests-on-piles", arrival, until=leaves, player=arm.seat)


def hover(table: Table) -> None:
    """Fills the spare moments of a finished game with empty hands that hang over the piles."""
    rng, reach = table.plan.rng("hover"), table.pace.reach
    for arm in (player.playing for player in table.players):
        for start, end in arm.spells_at(arm.home):
            spare = end - start - 2 * reach
            in_play = float(table.calls[0]["t"]) < start < table.last_call
            if not in_play or spare < 0.1 or rng.random() < 0.25:
                continue
            stay = min(spare, log_uniform(rng, 0.4, 3))
            arrival = start + reach + rng.uniform(0, spare - stay)
            over = pick(rng, table.piles).at
            tip, lift = over + arm.heading(over) * rng.uniform(-0.6, 0.9), rng.uniform(0.2, 0.9)
            drift = complex(*rng.normal(0, 0.25, 2))
            arm.detour(
                (arrival - reach, arm.home),
                (arrival, Pose(tip, lift=lift, curl=0.34)),
                (arrival + stay, Pose(tip + drift, lift=lift, curl=rng.uniform(0, 1))),
                (arrival + stay + reach - 1e-6, arm.home),
            )
            table.note("hand-hovers", arrival, until=arrival + stay, player=arm.seat)


def look_on(table: Table) -> None:
    """Adds someone at the table's end, who leans on it and now and then taps a stack."""
    rng = table.plan.rng("onlooker")
    facing = pick(rng, [1j, -1j])
    leaning = Pose(complex(rng.uniform(-1, 1), rng.uniform(2.9, 3.4)) * facing, curl=0.34)
    arm = Arm(len(table.players), facing, False, complex(rng.uniform(-2, 3), 10) * facing, leaning)
    arm.move(0.5, 1.5, leaning)
    t = float(table.calls[0]["t"])
    while (t := max(t, arm.free) + log_uniform(rng, 1.5, 9)) < table.last_call:
        at, reach = pick(rng, table.piles * 2 + table.sides).at, rng.uniform(0.3, 0.7)
        above = Pose(at - arm.heading(at) * rng.uniform(0, 0.4), lift=0.35, curl=1)
        arm.move(t, t + reach, above)
        for lift in (0, 0.35) * int(rng.integers(1, 4)):
            arm.move(arm.free, arm.free + rng.uniform(0.1, 0.25), replace(above, lift=lift))
        table.note("onlooker-points", t + reach, until=arm.free)
        arm.move(arm.free, arm.free + reach, leaning)
    table.arms.append(arm)
