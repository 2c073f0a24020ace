"""Moments of quick play on one pile: cards in the air, under hands, and two landing together."""

from dataclasses import dataclass, replace

import numpy as np

from render.arrays import Pixels, Points, Rng, pick
from render.camera import capture, defocused, light, motion_kernel
from render.compose import card_outline, card_sprite, lay_card, project, random_view, rotation
from render.decoys import lay_decoy
from render.piles import (
    PILE_SIDE,
    PileScene,
    Props,
    Table,
    change_between,
    lay_neighbours,
    lay_table,
)

MIDDLE = np.full(2, PILE_SIDE / 2)
BARE, FANNED, IN_THE_AIR, OUT_OF_FOCUS = 0.12, 0.4, 0.25, 0.17
# Of the earlier picture: its pile was stirred since, or had a card that has been taken back.
STIRRED, TAKEN_BACK = 0.15, 0.06


@dataclass(frozen=True)
class Laid:
    sprite: Pixels
    # In card lengths from the pile's place.
    place: Points
    turn: float
    smear: Pixels | None = None

    def lay(self, table: Table, canvas: Pixels) -> Points:
        outline = project(table.view, card_outline(self.place, self.turn, table.aspect))
        lay_card(canvas, self.sprite, outline, table.finish.shadow, self.smear)
        return outline


def cards_of(rng: Rng, table: Table, angle: float, count: int) -> list[Laid]:
    middle = rng.normal(0, pick(rng, [0.03, 0.06, 0.14]), 2)
    slide, twist = pick(rng, [0.04, 0.07, 0.1, 0.14]), pick(rng, [0.1, 0.2, 0.4, 0.7, 1.5])
    return [
        Laid(
            card_sprite(table.deck.draw(rng)[1], table.finish),
            middle + rng.normal(0, slide, 2),
            angle + rng.normal(0, twist),
        )
        for _ in range(count)
    ]


def stirred(rng: Rng, cards: list[Laid]) -> list[Laid]:
    shift, spread = rng.normal(0, 0.035, 2), pick(rng, [0, 0, 0.02, 0.06])
    return [
        replace(
            card,
            place=card.place + shift + rng.normal(0, spread, 2),
            turn=card.turn + rng.normal(0, 2 * spread),
        )
        for card in cards
    ]


def arriving(rng: Rng, cards: list[Laid], arm: Points, card_pixels: float) -> Laid:
    """The last of these new cards, which may not have got there yet. `arm` points to its elbow."""
    *lower, top = cards
    if lower and rng.random() < FANNED:
        place = lower[-1].place + arm * rng.uniform(0, 0.55) + rng.normal(0, 0.08, 2)
        return replace(top, place=place, turn=lower[-1].turn + rng.normal(0, 0.3))
    if rng.random() < IN_THE_AIR:
        smear = motion_kernel(rng, card_pixels * 0.26)
        return replace(top, place=top.place + arm * 0.5 * rng.random() ** 2, smear=smear)
    return top


def earlier_canvas(rng: Rng, table: Table, angle: float, old: list[Laid], gone: int) -> Pixels:
    """Lays the `old` cards, and returns how they lay before, with so many more on top."""
    if rng.random() > STIRRED and not gone:
        for card in old:
            card.lay(table, table.canvas)
        return table.canvas.copy()
    earlier = table.canvas.copy()
    for card in old:
        card.lay(table, table.canvas)
    for card in [*stirred(rng, old), *cards_of(rng, table, angle, gone)]:
        card.lay(table, earlier)
    return earlier


def reach_in(
    props: Props, rng: Rng, table: Table, top: Points, heading: float, card_pixels: float
) -> Pixels:
    """The first hand holds the top card, and any second is on its way."""
    hand = np.zeros((PILE_SIDE, PILE_SIDE), np.uint8)
    for short in pick(rng, [[], [], [], [0.05], [0.05], [0.05], [0.3], [-0.3], [0.05, 0.5]]):
        tip = top + rotation(heading) @ rng.normal([0, short], [0.17, 0.22]) * card_pixels
        hand = np.maximum(hand, props.hands.reach(rng, table.canvas, tip, heading, card_pixels))
        heading = rng.uniform(0, 2 * np.pi)
    return hand


def play_scene(props: Props, rng: Rng) -> PileScene:
    card_pixels, angle = rng.uniform(72, 92), rng.uniform(0, np.pi)
    view = random_view(rng, card_pixels, MIDDLE, 3)
    table = lay_table(props, rng, PILE_SIDE, view)
    if rng.random() < 0.5:
        lay_neighbours(rng, table, angle)
    old, new = pick(rng, [0, 1, 1, 2, 3, 4, 6, 8]), pick(rng, [0, 1, 1, 1, 1, 2, 2, 2, 2, 3])
    gone = int(rng.random() < TAKEN_BACK)
    if rng.random() < BARE:
        old, new, gone = 0, 0, pick(rng, [0, 3])
        if rng.random() < 0.15:
            lay_decoy(rng, props.surfaces, table.canvas, MIDDLE + rng.normal(0, 10, 2), card_pixels)
    cards = cards_of(rng, table, angle, old + new)
    earlier = earlier_canvas(rng, table, angle, cards[:old], gone)

    heading = rng.uniform(0, 2 * np.pi)
    elbow = MIDDLE + rotation(heading) @ np.array([0, card_pixels / 2])
    if new:
        arm = 2 * project(np.linalg.inv(view), elbow)[0]
        cards[-1] = arriving(rng, cards[old:], arm, card_pixels)
    outlines = [card.lay(table, table.canvas) for card in cards[old:] or cards[-1:]]
    top = outlines[-1] if outlines else None
    hand = reach_in(props, rng, table, MIDDLE if top is None else top.mean(0), heading, card_pixels)

    now = table.canvas
    if rng.random() < OUT_OF_FOCUS:
        now = defocused(rng, now, card_pixels * 0.075)
    if rng.random() < OUT_OF_FOCUS / 2:
        earlier = defocused(rng, earlier, card_pixels * 0.075)
    picture = capture(rng, light(rng, now), 0.85)
    contrast = float(picture[::4, ::4].std() / (now[::4, ::4].std() + 1))
    change = change_between(rng, earlier, now, contrast)
    return PileScene(picture, top, hand, change, outlines[-2] if new > 1 else None)
