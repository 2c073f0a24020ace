"""Cards as the reader meets them: warped upright from an imperfect outline."""

from dataclasses import dataclass

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, pick
from render.camera import capture, light
from render.compose import card_sprite, lay_card, random_bow, random_finish, rotation
from render.decoys import lay_decoy
from render.piles import PileScene, Props

# Mirrored in lib/vision/image/card-ends.ts.
WIDTH, HEIGHT, END_HEIGHT, MARGIN = 96, 128, 72, 5
OUTLINE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * [WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN]
OUTLINE = OUTLINE + MARGIN - 0.5
MIDDLE = OUTLINE.mean(axis=0)


@dataclass(frozen=True)
class UprightCard:
    picture: Pixels
    label: str
    # For each end: 1 if it is the top card's, 0 if it is not, and -1 where that is arguable.
    framed: tuple[int, int]
    # The outline is a buried card's, but the top card lies so nearly in it that it can be read.
    astray: bool = False
    # The deck's marks, if it has any, placed in the picture.
    marks: Points | None = None
    # The outline of a card that lies on it, and is to be painted out.
    upper: Points | None = None


def ends(picture: Pixels) -> list[Pixels]:
    return [picture[:END_HEIGHT], picture[::-1, ::-1][:END_HEIGHT]]


def jittered(rng: Rng, outline: Points, looseness: float = 1) -> Points:
    spread = pick(rng, [1, 1.5, 2, 3, 4.5]) * looseness
    moved: Points = outline + rng.normal(0, spread, (4, 2)) + rng.normal(0, spread / 2, 2)
    return moved


def shifted(rng: Rng, least: float, most: float, twist: float) -> Points:
    slide = rotation(rng.uniform(0, 2 * np.pi)) @ np.array([rng.uniform(least, most), 0])
    outline: Points = (OUTLINE - MIDDLE) @ rotation(rng.normal(0, twist)).T + MIDDLE + slide
    return outline


def missized(rng: Rng) -> Points:
    """Where the card lies when the outline holds only a part of it, or much else besides."""
    if rng.random() < 0.3:
        scale, turn = rng.uniform(0.55, 0.72), pick(rng, [0, np.pi / 2, rng.uniform(0, np.pi)])
    else:
        scale, turn = rng.uniform(1.4, 2.1), pick(rng, [0, np.pi / 2, np.pi / 2])
    corners = (OUTLINE - MIDDLE) @ rotation(turn).T * scale
    room = corners.max(axis=0) - (OUTLINE[2] - MIDDLE)
    outline: Points = MIDDLE + corners + room * np.clip(rng.normal(0, 1.5, 2), -1, 1)
    return outline


def degrade(rng: Rng, picture: Pixels) -> Pixels:
    """Small and foreshortened cards have few pixels to give."""
    scale = pick(rng, [1.0, rng.uniform(0.8, 1), rng.uniform(0.6, 1)])
    squash = pick(rng, [1.0, 1.0, rng.uniform(0.6, 1), rng.uniform(0.4, 1)])
    fx, fy = pick(rng, [(scale * squash, scale), (scale, scale * squash)])
    small = cv2.resize(picture, None, fx=fx, fy=fy, interpolation=cv2.INTER_AREA)
    return cv2.resize(capture(rng, light(rng, small), 0.8), (WIDTH, HEIGHT))


def hold(props: Props, rng: Rng, canvas: Pixels, middle: Points) -> None:
    if rng.random() < 0.3:
        props.limbs.cover(rng, canvas, middle + rng.normal(0, 50, 2), HEIGHT - 2 * MARGIN)
        return
    heading = rng.uniform(0, 2 * np.pi)
    tip = middle + rotation(heading) @ rng.normal([0, 18], [25, 28])
    props.hands.reach(rng, canvas, tip, heading, HEIGHT - 2 * MARGIN)


def upright_card(
    props: Props, rng: Rng, looseness: float = 1, held: float = 0.36, wrong_size: float = 0
) -> UprightCard:
    deck, finish = props.decks.deck(rng), random_finish(rng)
    canvas = np.ascontiguousarray(props.surfaces.surface(rng, HEIGHT)[:, :WIDTH])

    def lay(face: Pixels, outline: Points) -> Pixels:
        return lay_card(canvas, card_sprite(face, finish, random_bow(rng)), outline, finish.shadow)

    label, face = ("back", deck.back) if rng.random() < 0.06 else deck.draw(rng)
    for _ in range(pick(rng, [0, 0, 1, 1, 2])):
        lay(deck.draw(rng)[1], shifted(rng, 0, 28, pick(rng, [0.08, 0.4])))
    framed, fault, marks = (1, 1), rng.random(), None
    astray = fault > 0.94
    if fault < 0.025:
        lay(face, jittered(rng, np.roll(OUTLINE, 1, axis=0)))
        framed = 0, 0
    elif fault < 0.06:
        lay(face, shifted(rng, 28, 80, 0.5))
        framed = 0, 0
    elif fault < 0.11:
        canvas = np.ascontiguousarray(props.surfaces.surface(rng, HEIGHT)[:, :WIDTH])
        if rng.random() < 0.6:
            lay_decoy(rng, props.surfaces, canvas, MIDDLE + rng.normal(0, 8, 2), HEIGHT)
        framed = 0, 0
    elif 0.15 <= fault < 0.15 + wrong_size:
        lay(face, jittered(rng, missized(rng)))
        framed = 0, 0
    elif astray:
        lay(deck.draw(rng)[1], jittered(rng, OUTLINE, 0.6))
        lay(face, shifted(rng, 15, 28, 0.1))
        framed = 0, 0
    else:
        outline = jittered(rng, OUTLINE, looseness)
        lay(face, outline)
        if label in deck.marks:
            x, y, numerals = deck.marks[label].T
            places = np.transpose([(1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y]) @ outline
            marks = np.column_stack([places, numerals])
    if 0.11 <= fault < 0.15:
        buried = ends(lay(deck.draw(rng)[1], shifted(rng, 30, 90, 0.5)))
        first, second = (0 if end.mean() > 50 else -1 for end in buried)
        framed = first, second
    if rng.random() < held:
        hold(props, rng, canvas, MIDDLE)
    return UprightCard(degrade(rng, canvas), label, framed, astray, marks)


def warp_upright(picture: Pixels, outline: Points, target: Points = OUTLINE) -> Pixels:
    warp = cv2.getPerspectiveTransform(outline.astype(np.float32), target.astype(np.float32))
    return cv2.warpPerspective(picture, warp, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE)


def photographed_card(rng: Rng, label: str, scene: PileScene) -> UprightCard:
    assert scene.outline is not None
    picture = warp_upright(scene.picture, scene.outline, jittered(rng, OUTLINE))
    return UprightCard(degrade(rng, picture) if rng.random() < 0.4 else picture, label, (1, 1))
