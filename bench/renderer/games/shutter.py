"""Which moment each frame shows. A lost frame is the one before it again, as at a fixed rate."""

import math
from collections.abc import Iterator

from games.table import Table
from render.arrays import log_uniform


def freezes(table: Table) -> list[tuple[float, float]]:
    """Notes the stretches of play for which the picture stands while its clock runs."""
    if "frozen" not in table.plan.styles:
        return []
    rng = table.plan.rng("frozen")
    count, (first, last) = int(rng.integers(1, 4)), table.play_in_view
    share = (last - first) / count
    starts = [first + share * (i + rng.uniform(0, 0.7)) for i in range(count)]
    spells = [(start, start + rng.uniform(0.6, 2.6)) for start in starts]
    for start, end in spells:
        table.note("picture-frozen", start, until=end)
    return spells


def moments(table: Table) -> Iterator[float]:
    plan, frozen = table.plan, freezes(table)
    rng, fps = plan.rng("drops"), plan.fps
    true_rate = log_uniform(plan.rng("repeats"), 7, 16)
    shown, held_until = table.start, 0.0
    for number in range(math.ceil((table.seconds - table.start) * fps)):
        t = table.start + number / fps
        if t >= held_until and not any(start <= t < end for start, end in frozen):
            shown = t
            if "dropped-frames" in plan.habits and rng.random() < 0.7 / fps:
                held_until = t + 1 / fps + rng.uniform(0.03, 0.25)
            if "repeated-frames" in plan.styles:
                hiccup = rng.uniform(0.15, 0.5) if rng.random() < 0.02 else 0
                held_until = t + rng.uniform(0.5, 1.2) / true_rate + hiccup
        yield shown
