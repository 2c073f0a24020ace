"""Jokers as makers print them. Three are for choosing weights, and the rest for measuring."""

from collections.abc import Callable

import numpy as np

from hexal_piles.canvas import Canvas
from hexal_piles.drawing import polygon, spokes
from jokers.figures import (
    BLACK,
    BLUE,
    DISC,
    GOLD,
    GREEN,
    RED,
    STAR,
    WHITE,
    dancer,
    head,
    outlined,
    owl,
    rays,
    write,
)
from render.arrays import Pixels

SERIF = "/usr/share/fonts/truetype/liberation/LiberationSerif-Bold.ttf"
SLANTED, ROUND, NARROW = "Ubuntu-BI.ttf", "Ubuntu-B.ttf", "Ubuntu-C.ttf"


def with_ends(draw_end: Callable[[Canvas], None], ground: str = WHITE) -> Canvas:
    card = Canvas(ground)
    for _ in range(2):
        draw_end(card)
        card.half_turn()
    return card


def down_the_edge(font: str, size: int, ink: str, ground: str = WHITE) -> Canvas:
    def spell(card: Canvas) -> None:
        for i, letter in enumerate("JOKER"):
            write(card, letter, 20 + size / 2, 28 + size * (0.5 + i * 0.9), font, size, ink)

    return with_ends(spell, ground)


def edge_colour() -> Canvas:
    card = down_the_edge(SERIF, 56, RED)
    dancer(card, 255, 345, 200, (RED, BLUE, GOLD))
    return card


def edge_black_and_white() -> Canvas:
    card = down_the_edge(NARROW, 48, BLACK)
    dancer(card, 250, 345, 215, (BLACK, WHITE, "#999"), WHITE)
    return card


def star() -> Canvas:
    card = with_ends(lambda end: end.stamp([STAR], 52, 62, 36, RED))
    head(card, 250, 390, 105, (GREEN, RED, GOLD))
    return card


def circled_star() -> Canvas:
    """Double-headed and framed, as a court card is."""

    def half(end: Canvas) -> None:
        outlined(end, polygon(-1, 1, -0.7, 0, 0.7, 0, 1, 1), 250, 220, 130, BLUE)
        head(end, 250, 195, 58, (RED, GOLD, WHITE))
        end.stamp([DISC], 42, 56, 29, BLACK)
        end.stamp([DISC], 42, 56, 25, WHITE)
        end.stamp([STAR], 42, 56, 24, BLACK)

    card = with_ends(half)
    card.pen.rectangle((246, 165, 1254, 1935), outline=BLUE, width=8)
    return card


def lone_j() -> Canvas:
    card = with_ends(lambda end: write(end, "J", 48, 68, SERIF, 92, BLACK))
    dancer(card, 250, 345, 195, (GOLD, RED, GREEN))
    return card


def dollar() -> Canvas:
    def index(end: Canvas) -> None:
        write(end, "S", 50, 68, SERIF, 84, BLACK)
        write(end, "$", 50, 68, NARROW, 96, BLACK)

    card = with_ends(index)
    card.stamp([DISC], 250, 330, 165, BLACK)
    card.stamp([DISC], 250, 330, 157, WHITE)
    head(card, 250, 365, 72, (BLACK, "#777", WHITE), WHITE)
    write(card, "THE JOLLY JOKER", 250, 535, SERIF, 32, BLACK)
    return card


def no_index() -> Canvas:
    card = Canvas("#f6efdc")
    dancer(card, 250, 350, 235, (GREEN, "#7a2c8c", GOLD))
    return card


def logo() -> Canvas:
    card = Canvas(WHITE)
    card.stamp([spokes(*[1] * 6)], 250, 290, 130, BLUE)
    card.stamp([polygon(-0.8, 0.3, 0.8, -0.5, 0.1, 0.6, 0, 0.2)], 250, 290, 105, WHITE)
    write(card, "Northwind", 250, 475, SLANTED, 66, BLUE)
    write(card, "A I R W A Y S", 250, 535, NARROW, 34, RED)
    return card


def guarantee() -> Canvas:
    card = down_the_edge(ROUND, 40, BLACK)
    write(card, "GUARANTEE", 250, 130, SERIF, 44, RED)
    promise = "Should any card of/this pack be faulty,/send it back with/the ace of spades,"
    promise += "/and the maker will/post you a new pack/free of all charge."
    for i, line in enumerate(promise.split("/")):
        write(card, line, 250, 220 + 50 * i, SERIF, 34, BLACK)
    return card


def full_bleed() -> Canvas:
    card = Canvas(BLACK)
    rays(card, ("#3b1660", "#a02468"))
    head(card, 250, 370, 135, (GREEN, GOLD, WHITE))
    write(card, "Joker", 250, 620, SLANTED, 96, WHITE)
    return card


def mascot() -> Canvas:
    card = with_ends(lambda end: write(end, "Joker", 112, 52, ROUND, 64, GREEN))
    owl(card, 250, 360, 185)
    return card


def jumbo() -> Canvas:
    card = down_the_edge(ROUND, 92, BLACK)
    outlined(card, polygon(-1, -2, 1, -2, 1, 2, -1, 2), 250, 350, 120, "#fbf0b8")
    dancer(card, 250, 345, 135, (RED, BLACK, GOLD))
    return card


def four_corners() -> Canvas:
    def indices(end: Canvas) -> None:
        for x in (46, 454):
            end.stamp([spokes(*[1, 0.5] * 8)], x, 52, 28, BLUE)
        write(end, "JOLLY", 250, 56, SERIF, 58, BLUE)

    card = with_ends(indices)
    dancer(card, 250, 355, 180, (BLUE, WHITE, RED))
    return card


def edge_head() -> Canvas:
    card = down_the_edge(SLANTED, 66, BLUE, "#f3ecd8")
    head(card, 250, 385, 92, (RED, BLACK, GOLD))
    return card


def initial_and_star() -> Canvas:
    def index(end: Canvas) -> None:
        write(end, "J", 46, 62, ROUND, 80, RED)
        end.stamp([STAR], 46, 135, 27, RED)

    card = with_ends(index)
    owl(card, 250, 355, 165)
    return card


MEASURING = {
    "edge-colour": edge_colour,
    "edge-black-and-white": edge_black_and_white,
    "star": star,
    "circled-star": circled_star,
    "lone-j": lone_j,
    "dollar": dollar,
    "no-index": no_index,
    "logo": logo,
    "guarantee": guarantee,
    "full-bleed": full_bleed,
    "mascot": mascot,
    "jumbo": jumbo,
}
DEVELOPMENT = {
    "four-corners": four_corners,
    "edge-head": edge_head,
    "initial-and-star": initial_and_star,
}


def printed(designs: dict[str, Callable[[], Canvas]]) -> dict[str, Pixels]:
    """At the size of the data folder's scans."""
    return {name: np.array(draw().finished().reduce(2)) for name, draw in designs.items()}
