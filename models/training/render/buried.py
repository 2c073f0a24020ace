"""Cards as the reader meets them under another, which is painted out."""

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, pick
from render.compose import card_sprite, lay_card, random_finish
from render.piles import Props
from render.upright import HEIGHT, OUTLINE, WIDTH, UprightCard, degrade, hold, jittered, shifted

# Mirrored in lib/vision/read/hexal/printed-deck-reader.ts.
PAINTED = 1.04
MISPLACED = 0.25


def painted_out(picture: Pixels, outline: Points) -> Pixels:
    middle = outline.mean(axis=0)
    corners = (middle + (outline - middle) * PAINTED).round().astype(np.int32)
    return cv2.fillConvexPoly(picture, corners, cv2.mean(picture))


def buried_card(props: Props, rng: Rng) -> UprightCard:
    """It counts as framed when the outline is that of the card right under the painted one."""
    deck, finish = props.decks.deck(rng), random_finish(rng)
    canvas = np.ascontiguousarray(props.surfaces.surface(rng, HEIGHT)[:, :WIDTH])

    def lay(face: Pixels, outline: Points) -> Points:
        lay_card(canvas, card_sprite(face, finish), outline, finish.shadow)
        return outline

    for _ in range(pick(rng, [0, 1, 1, 2, 3])):
        lay(deck.draw(rng)[1], shifted(rng, 0, 28, pick(rng, [0.15, 0.6])))
    label, face = deck.draw(rng)
    framed = rng.random() > MISPLACED
    lay(face, jittered(rng, OUTLINE, 1.6) if framed else shifted(rng, 22, 60, 0.7))
    upper = lay(deck.draw(rng)[1], shifted(rng, 8, pick(rng, [30, 70]), pick(rng, [0.3, 0.3, 1.2])))
    if rng.random() < 0.5:
        hold(props, rng, canvas, upper.mean(axis=0))
    return UprightCard(
        degrade(rng, canvas), label, (int(framed),) * 2, upper=jittered(rng, upper, 0.6)
    )
