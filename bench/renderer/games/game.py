"""Plays one game of Speed from the deal to the result."""

from dataclasses import replace

from games import chores, fidgets, gestures
from games.audit import audited
from games.incidents import STAGINGS
from games.moves import after_thought, legal_moves, play, quickest
from games.plan import Plan
from games.runs import lays_run
from games.slap import slap_to_win
from games.table import Stack, Table

# The referee may take 12 s over a draw, so the table stays as it is for longer than that.
STILL_AFTER_DRAW_SECONDS = 15


def flip_both(table: Table, sources: list[Stack], t: float, manner: str = "") -> float:
    """Returns when the first card landed."""
    arms = [player.playing for player in table.players]
    arms.sort(key=lambda arm: arm.shoulder.real, reverse="crossed-arms" in table.plan.habits)
    first = int(table.rng.integers(2))
    if manner == "one-handed-flip":
        arms = [arms[first]] * 2
    waits, beat = table.plan.waits, 0.0
    between = waits.one_sided_flip if manner == "one-sided-flip" else waits.between_flips
    if "count-of-three" in table.plan.styles:
        between, beat = (0, 0.12), table.rng.uniform(0.3, 0.9)
        t = max(t, *(arm.free + table.pace.flip for arm in arms)) + 3 * beat
    wait = table.rng.uniform(*between)
    landed = gestures.flip(table, arms[first], sources[first], table.piles[first], t, beat)
    if manner != "one-handed-flip":
        gestures.go_home(table, arms[first], arms[first].free)
    other = 1 - first
    due = landed + wait
    until = gestures.flip(table, arms[other], sources[other], table.piles[other], due, beat)
    gestures.go_home(table, arms[other], arms[other].free)
    if manner:
        table.note(manner, landed, until=until)
    return min(landed, until)


def stall(table: Table, number: int) -> None:
    plan, start = table.plan, table.last_call
    manner = "one-handed-flip" if "one-handed-flip" in plan.habits else ""
    if "one-sided-flip" in plan.habits and number == plan.seed % 2:
        manner = "one-sided-flip"
    seconds = plan.stall_seconds[number % len(plan.stall_seconds)]
    if "resting-arm" in plan.styles and table.rng.random() < 0.4:
        fidgets.rest_arm(table)
        seconds = max(seconds, table.piles[0].free + table.pace.flip - start)
    landed = flip_both(table, table.sides, start + seconds, manner)
    table.calls.append({"type": "stall", "t": start, "until": landed})


def open_game(table: Table) -> None:
    start = chores.deal(table) + table.plan.still_before
    for player in table.players:
        chores.pick_up_hand(table, player, start + table.rng.uniform(0, 0.25))
    sources = table.sides if "bare-centre" in table.plan.styles else table.piles
    flip_both(table, sources, start + table.plan.waits.first_flip)


def close_game(table: Table) -> None:
    end = table.last_call
    drawn = table.result["type"] == "draw"
    table.seconds = end + (STILL_AFTER_DRAW_SECONDS if drawn else table.plan.still_after)
    if "hovering-hand" in table.plan.styles:
        fidgets.hover(table)
    if "onlooker" in table.plan.styles:
        fidgets.look_on(table)
    if "mid-game" in table.plan.styles:
        times = sorted(float(call["t"]) for call in table.calls)
        joined = times[int(len(times) * table.plan.rng("joined").uniform(0.2, 0.55))]
        table.start = joined + 0.05
    chores.withdraw(table, end + 0.8)
    if "gathering" in table.plan.habits:
        table.seconds = chores.gather(table, table.seconds)


def play_game(plan: Plan) -> Table:
    table = Table(plan)
    open_game(table)
    due, stalls = list(plan.incidents), 0
    while (plays := sum(call["type"] == "play" for call in table.calls)) < plan.most_plays:
        if winner := next((player for player in table.players if not player.cards_left), None):
            table.result = {"type": "win", "player": winner.seat}
            if "slap" in plan.rules:
                table.result["t"] = slap_to_win(table, winner)
            break
        if moves := legal_moves(table):
            staged = next((i for i in due if i[0] <= plays and STAGINGS[i[1]](table)), None)
            if staged:
                due.remove(staged)
            else:
                move = quickest(table, moves)
                if not ("runs" in plan.rules and lays_run(table, move.player)):
                    play(table, move, after_thought(table, move))
        elif table.sides[0].cards:
            stall(table, stalls)
            stalls += 1
        elif "slap" in plan.rules:
            # A draw has no slap to show.
            return play_game(replace(plan, redeals=plan.redeals + 1))
        else:
            table.result = {"type": "draw"}
            break
    close_game(table)
    return audited(table)
