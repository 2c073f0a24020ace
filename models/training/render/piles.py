"""Pictures of one pile, and of a table with many, with where their top cards lie."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, log_uniform, pick, smooth_noise
from render.camera import STEEPEST, capture, foreshortened, light, motion_kernel
from render.compose import (
    Finish,
    card_outline,
    card_sprite,
    lay_card,
    project,
    random_bow,
    random_finish,
    random_view,
    rotation,
)
from render.decks import Deck, Decks
from render.decoys import lay_decoy
from render.hands import Hands
from render.hexal_decks import HexalDecks
from render.limbs import Limbs
from render.surfaces import Surfaces

PILE_SIDE = 184
TABLE_SIDE = 320
# Of a card that is hidden by more than this, not even a corner shows.
HIDDEN = 0.93


class Props:
    """Everything that a scene is made of."""

    def __init__(self, data: Path, rng: Rng, hexal_shares: list[float] | None = None) -> None:
        self.surfaces = Surfaces(data, rng)
        self.decks = (
            HexalDecks(data, self.surfaces, rng, hexal_shares)
            if hexal_shares
            else Decks(data, self.surfaces, rng)
        )
        self.hands = Hands(data, rng)
        self.limbs = Limbs(data, rng)


@dataclass(frozen=True)
class PileScene:
    picture: Pixels
    outline: Points | None
    hand: Pixels
    # How much each pixel differs from an earlier picture of the pile, where there is one.
    change: Pixels | None = None
    # The card under the top one, if it too has come since that picture.
    beneath: Points | None = None


@dataclass(frozen=True)
class Stack:
    outline: Points
    face_down: bool


@dataclass(frozen=True)
class Table:
    canvas: Pixels
    view: Points
    deck: Deck
    finish: Finish
    aspect: float
    # The canvas before each card was laid.
    history: list[Pixels] = field(default_factory=list)

    def stack(self, rng: Rng, centre: Points, angle: float, depth: int, face_down: bool) -> Stack:
        """Lays `depth` cards so that the top one ends at `centre`."""
        slide = pick(rng, [0.015, 0.03, 0.06] if face_down else [0.04, 0.07, 0.1, 0.13, 0.2])
        twist = pick(rng, [0.02, 0.05, 0.15] if face_down else [0.04, 0.1, 0.2, 0.3, 0.5, 1.2])
        middle = centre + rng.normal(0, slide, 2)
        lean = angle + rng.normal(0, twist)
        for below in reversed(range(depth)):
            place = middle + rng.normal(0, slide, 2) if below else centre
            turn = (lean + rng.normal(0, twist) if below else angle) + pick(rng, [0, np.pi])
            outline = project(self.view, card_outline(place, turn, self.aspect))
            face = self.deck.back if face_down else self.deck.draw(rng)[1]
            sprite = card_sprite(face, self.finish, (0, 0) if below else random_bow(rng))
            smear = motion_kernel(rng, 12) if not below and rng.random() < 0.07 else None
            if below < 2:
                self.history.append(self.canvas.copy())
            lay_card(self.canvas, sprite, outline, self.finish.shadow, smear)
        return Stack(outline, face_down)


def lay_table(props: Props, rng: Rng, side: int, view: Points) -> Table:
    surface, deck = props.surfaces.surface(rng, side), props.decks.deck(rng)
    return Table(surface, view, deck, random_finish(rng), rng.uniform(0.62, 0.74))


def lay_neighbours(rng: Rng, table: Table, angle: float) -> None:
    for dx, dy in [(1, 0), (-1, 0), (0, 1.3), (0, -1.3)]:
        if rng.random() < (0.15 if dy else 0.45):
            beside = rotation(angle) @ np.array([dx, dy]) * rng.uniform(0.9, 1.5)
            table.stack(
                rng,
                beside + rng.normal(0, 0.1, 2),
                angle + rng.normal(0, 0.2),
                pick(rng, [1, 1, 2]),
                rng.random() < 0.4,
            )


def pile_scene(props: Props, rng: Rng) -> PileScene:
    wide = rng.random() < 0.25
    card_pixels = rng.uniform(46, 125) if wide else rng.uniform(70, 96)
    middle = np.full(2, PILE_SIDE / 2)
    levelled = not wide and rng.random() < 0.4
    view = random_view(rng, card_pixels, middle, 2.2, 15 if levelled else STEEPEST)
    table = lay_table(props, rng, PILE_SIDE, view)
    angle = rng.uniform(0, np.pi)
    lay_neighbours(rng, table, angle)
    outline = None
    empty = rng.random() < 0.24
    if rng.random() < (0.5 if empty else 0.04):
        spot = middle + rng.normal(0, 10 if empty else 50, 2)
        lay_decoy(rng, props.surfaces, table.canvas, spot, card_pixels)
    if not empty:
        face_down = rng.random() < 0.12
        depth = pick(rng, [1, 2, 4] if face_down else [1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12])
        outline = table.stack(rng, rng.normal(0, 0.06, 2), angle, depth, face_down).outline
    earlier = earlier_picture(rng, table, angle)
    hand = np.zeros((PILE_SIDE, PILE_SIDE), np.uint8)
    covered = rng.random() < 0.24
    for _ in range(pick(rng, [0, 0, 0, 1] if covered else [0, 0, 0, 0, 1, 1, 1, 1, 2])):
        heading = rng.uniform(0, 2 * np.pi)
        tip = middle + rotation(heading) @ (rng.normal([0, 0.12], [0.25, 0.35]) * card_pixels)
        hand = np.maximum(hand, props.hands.reach(rng, table.canvas, tip, heading, card_pixels))
    if covered:
        spot = middle + rng.normal(0, pick(rng, [0.15, 0.35, 0.6]), 2) * card_pixels
        hand = np.maximum(hand, props.limbs.cover(rng, table.canvas, spot, card_pixels))
    if outline is not None and hidden_share(outline, hand) > HIDDEN:
        outline = None
    picture = capture(rng, light(rng, table.canvas), 0.85)
    if levelled:
        picture = foreshortened(rng, picture)
    contrast = float(picture[::4, ::4].std() / (table.canvas[::4, ::4].std() + 1))
    return PileScene(picture, outline, hand, change_between(rng, earlier, table.canvas, contrast))


def earlier_picture(rng: Rng, table: Table, angle: float) -> Pixels:
    """The pile when it was last seen clear: mostly one card ago, but not always."""
    ago = min(pick(rng, [1] * 7 + [2, 2, 0]), len(table.history))
    earlier = table.history[-ago] if ago else table.canvas.copy()
    if rng.random() < 0.06:
        taken_back = replace(table, canvas=table.canvas.copy())
        taken_back.stack(rng, rng.normal(0, 0.12, 2), angle + rng.normal(0, 0.3), 1, False)
        return taken_back.canvas
    return earlier


def change_between(rng: Rng, earlier: Pixels, now: Pixels, contrast: float) -> Pixels:
    """Real frames never line up: the pile is nudged, the light drifts, and there is noise."""
    nudge = np.eye(2, 3)
    nudge[:, 2] = rng.normal(0, pick(rng, [0.03, 0.03, 0.1, 0.1, 0.3, 0.6, 3]), 2)
    earlier = cv2.warpAffine(earlier, nudge, (PILE_SIDE,) * 2, borderMode=cv2.BORDER_REPLICATE)
    drift = 1 + smooth_noise(rng, PILE_SIDE, PILE_SIDE, 4) * rng.uniform(0, 0.3) ** 2
    signed = now - earlier * drift[..., None].astype(np.float32)
    signed = cv2.GaussianBlur(signed, (0, 0), rng.uniform(0.4, 1.1))
    change = cv2.transform(np.abs(signed), np.full((1, 3), contrast / 3))
    noise = np.abs(smooth_noise(rng, PILE_SIDE, PILE_SIDE, 90)) * rng.uniform(0, 4)
    return cv2.convertScaleAbs(cv2.magnitude(change, noise))


def table_scene(props: Props, rng: Rng) -> tuple[Pixels, list[Stack]]:
    """A stretch of table at the small scale at which whole frames are searched."""
    card_pixels = 2 * log_uniform(rng, 18, 80)
    middle = np.full(2, TABLE_SIDE / 2)
    table = lay_table(props, rng, TABLE_SIDE, random_view(rng, card_pixels, middle, 7, STEEPEST))
    row, spacing = rotation(rng.uniform(0, np.pi)), rng.uniform(0.85, 1.6)
    origin, angle = rng.uniform(-0.6, 0.6, 2), float(np.arctan2(row[1, 0], row[0, 0]))
    stacks = []
    for column in range(-2, 3):
        for line in (-1, 0, 1):
            place = row @ (
                origin + np.array([column * spacing, line * 1.5]) + rng.normal(0, 0.06, 2)
            )
            seen = (
                np.abs(project(table.view, place)[0] - middle).max() < middle[0] + card_pixels / 3
            )
            if seen and rng.random() < (0.2 if line else 0.75):
                face_down = rng.random() < 0.6
                depth = pick(rng, [1, 2, 3] if face_down or spacing < 1.1 else [1, 3, 5])
                stacks.append(
                    table.stack(rng, place, angle + rng.normal(0, 0.13), depth, face_down)
                )
    for _ in range(pick(rng, [0, 0, 1, 1, 2])):
        tip, heading = rng.uniform(0, TABLE_SIDE, 2), rng.uniform(0, 2 * np.pi)
        if rng.random() < 0.3:
            hand = props.limbs.cover(rng, table.canvas, tip, card_pixels)
        else:
            hand = props.hands.reach(rng, table.canvas, tip, heading, card_pixels)
        stacks = [stack for stack in stacks if hidden_share(stack.outline, hand) < 0.65]
    small = cv2.resize(table.canvas, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    halved = [Stack((stack.outline - 0.5) / 2, stack.face_down) for stack in stacks]
    return capture(rng, light(rng, small), 0.5), halved


def hidden_share(outline: Points, hand: Pixels) -> float:
    card = np.zeros_like(hand)
    cv2.fillConvexPoly(card, outline.astype(np.int32), (1,))
    return float(cv2.mean(hand, card)[0]) / 255
