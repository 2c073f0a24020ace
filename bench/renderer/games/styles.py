"""The habits of real tables by name, in groups so that whole kinds can be left out of fitting."""

import numpy as np

from render.arrays import Rng

GROUPS = {
    "fitting": (
        "laptop-slant",
        "flat-hand",
        "face-up-fans",
        "slow-child",
        "bare-centre",
        "patterned-cloth",
        "dark-backs",
        "tremble",
        "hand-held",
        "bands",
        "moved-camera",
        "noisy",
        "frozen",
        "mirrored",
        "mid-game",
        "misdeal",
    ),
    "held-out": (
        "hovering-hand",
        "elbows",
        "both-hands",
        "count-of-three",
        "resting-arm",
        "clutter",
        "skin-sleeves",
        "skin-table",
        "flicker",
        "hunting",
        "repeated-frames",
    ),
    # For a first try after the last change to the referee, so that nobody has fitted to them.
    "fresh": ("dappled-sun", "onlooker"),
}
STYLES = [style for group in GROUPS.values() for style in group]
# No referee can name their winner from the counts, so they are never drawn.
BY_NAME_ONLY = {"mid-game", "misdeal"}
SPEED_ONLY = {"face-up-fans", "bare-centre", "misdeal", "both-hands", "count-of-three", "onlooker"}
CLASHES = [{"patterned-cloth", "skin-table"}]


def suits(style: str, game: str) -> bool:
    return game == "speed" or style not in SPEED_ONLY


def clash(styles: set[str]) -> bool:
    return any(pair <= styles for pair in CLASHES)


def drawable(group: str, game: str) -> list[str]:
    return [style for style in GROUPS[group] if style not in BY_NAME_ONLY and suits(style, game)]


def one_more(rng: Rng, styles: set[str], pool: list[str]) -> str:
    return str(rng.choice([s for s in pool if s not in styles and not clash(styles | {s})]))


def drawn_styles(group: str, game: str, seed: int) -> set[str]:
    """The first goes round the group by seed, so that a short run of seeds has every style."""
    rng, pool = np.random.default_rng([seed, *group.encode()]), drawable(group, game)
    styles = {pool[seed % len(pool)]}
    for _ in range(rng.integers({"fitting": 3, "held-out": 2}.get(group, 1))):
        styles.add(one_more(rng, styles, pool))
    if group == "held-out" and rng.random() < 0.5:
        styles.add(one_more(rng, styles, drawable("fitting", game)))
    return styles


def chosen_styles(text: str, game: str, seed: int) -> frozenset[str]:
    """`text` is a group, from which the seed draws, or styles with commas between them."""
    if text in GROUPS:
        return frozenset(drawn_styles(text, game, seed))
    styles = set(text.split(","))
    if unknown := styles - set(STYLES):
        raise SystemExit(
            f"No style is called '{min(unknown)}'. Name one group ({', '.join(GROUPS)}), "
            "or styles from docs/rendered-games.md."
        )
    if unsuited := [style for style in styles if not suits(style, game)]:
        raise SystemExit(f"The style {min(unsuited)} is for Speed only.")
    if clash(styles):
        raise SystemExit(f"The styles {text} cannot all be in one game.")
    return frozenset(styles)
