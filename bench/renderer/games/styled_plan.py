"""Gives a plan its styles, timings that no referee can lean on, and a film that is cheap."""

from dataclasses import replace

from games.plan import PACES, Pace, Plan, Waits
from render.arrays import Rng, log_uniform, pick

WIDE_WAITS = Waits(
    between_flips=(0, 0.7),
    one_sided_flip=(1.5, 6),
    take_back=(1.1, 5.5),
    beaten_take_back=(0.7, 3),
    held_over=(0.2, 2),
    long_thought=(2.5, 8),
    hand_rests=(0.8, 3.5),
)
# Milder forms of held-out styles, which would otherwise reach the games that are fitted on.
HELD_OUT_HABITS = {"exposure-hunting", "focus-hunting", "dropped-frames"}
RULED_OUT = {
    "laptop-slant": {"draw-piles-out-of-view"},
    "face-up-fans": {"draw-piles-out-of-view"},
    "elbows": {"crossed-arms"},
    "count-of-three": {"one-handed-flip", "one-sided-flip"},
    "noisy": {"dim", "lamp-switched-off"},
}
# The incident that a style brings, and how many times.
BROUGHT = {
    "slow-child": ("long-thought", 3),
    "both-hands": ("card-in-each-hand", 4),
    "resting-arm": ("arm-rests-on-piles", 3),
    "moved-camera": ("camera-moved", 1),
}


def wide_pace(rng: Rng, plan: Plan, styles: frozenset[str]) -> Pace:
    if "slow-child" in styles:
        return Pace(rng.uniform(0.55, 0.95), (0.2, rng.uniform(0.7, 1.4)), (0.7, rng.uniform(2, 3)))
    usual = PACES[plan.pace]
    lingers = rng.uniform(0.05, 0.3) if "flat-hand" in styles else 0
    return Pace(
        usual.reach * log_uniform(rng, 0.8, 1.35),
        (usual.dwell[0] * 0.6 + lingers, usual.dwell[1] * log_uniform(rng, 0.8, 1.8) + lingers),
        (max(0.22, usual.think[0] * 0.6), usual.think[1] * log_uniform(rng, 0.8, 1.5)),
    )


def at_a_laptop(rng: Rng, plan: Plan) -> Plan:
    """It stands towards an end of the table, since the players have the sides."""
    turn = pick(rng, [-1, 1]) * rng.uniform(45, 110)
    slant, card_pixels = rng.uniform(54, 65), rng.uniform(135, 160)
    return replace(plan, view="end", slant=slant, turn=turn, card_pixels=card_pixels)


def frame_rate(rng: Rng, plan: Plan, styles: frozenset[str]) -> int:
    if "repeated-frames" in styles:
        return 30
    if styles & {"slow-child", "noisy"}:
        return 15
    # Slower games are longer, and lose less by a low rate.
    rates = {"furious": [20, 24, 30, 30], "brisk": [15, 20, 24, 30], "casual": [15, 15, 20]}
    return pick(rng, rates[plan.pace] if plan.game == "speed" else [15, 20])


def styled(plan: Plan, styles: frozenset[str]) -> Plan:
    rng = plan.rng("styles")
    pace = wide_pace(rng, plan, styles)
    ruled_out = HELD_OUT_HABITS.union(*(RULED_OUT.get(style, ()) for style in styles))
    brought = [BROUGHT[style] for style in sorted(styles & BROUGHT.keys())]
    incidents = [(int(rng.integers(4, 20)), name) for name, times in brought for _ in range(times)]
    waits = replace(WIDE_WAITS, first_flip=1.4 + pace.flip + log_uniform(rng, 0.1, 3))
    if "slow-child" in styles:
        waits = replace(waits, long_thought=(5, 13))
    plan = replace(
        plan,
        styles=styles,
        pace="casual" if "slow-child" in styles else plan.pace,
        own_pace=pace,
        waits=waits,
        habits=plan.habits - ruled_out,
        incidents=tuple(sorted([*plan.incidents, *incidents])),
        stall_seconds=tuple(pace.flip + log_uniform(rng, 0.4, 8) for _ in range(5)),
        still_before=log_uniform(rng, 0.4, 3),
        card_pixels=min(160, max(80, plan.card_pixels * 0.8)),
        size=(960, 540),
        fps=frame_rate(rng, plan, styles),
        grain=plan.grain * 0.7,
    )
    return at_a_laptop(rng, plan) if "laptop-slant" in styles else plan
