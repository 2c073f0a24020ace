"""Prints one card of an invented Hexal design."""

import numpy as np

from render.arrays import Pixels, Points, Rng
from render.faces import Ink
from render.hexal_designs import BLACK, TOKENS, WHITE, WRITTEN, Design
from render.hexal_grounds import ground
from render.hexal_inking import DISC, TILE, lightness, mixed, print_fitted, rim
from render.hexal_layouts import numeral_places, symbol_places, symbol_turns, token_places
from render.hexal_marks import numeral_mask, print_numeral, print_symbol, tilted
from render.hexal_patterns import MIDDLE
from render.symbols import filled, regular

_STROKE = np.full((10, 2), 255, np.uint8)


def print_index(
    face: Pixels, design: Design, ink: Ink, numeral: Pixels, symbol: Pixels, corner: tuple[int, int]
) -> Points:
    """Gives the numeral's place, from the card's middle."""
    (x, y), tall, inset = corner, design.index_height, design.index_inset
    end = face if y < 0 else face[::-1, ::-1]
    marks = ink if design.coloured == "symbols" else design.plain
    lettering = marks if design.arrangement % 2 or design.coloured == "panel" else design.plain
    if design.has_inked_corners:
        lettering = design.paper
    elif design.frame in ("wedges", "bars", "domes"):
        lettering = design.plain
    place = np.array([MIDDLE[0] + x * y * (tall * 0.35 - 70 + inset), 11 + inset + tall / 2])
    if design.index_ground != "none":
        on_panel = design.coloured == "panel"
        under, lettering = (WHITE, BLACK) if on_panel else (ink, design.paper)
        if on_panel and design.seed % 2 and lightness(ink) < 170:
            lettering = ink
        tall, place = min(tall, 32), place - [x * y * 4, 0]
        print_fitted(
            end, DISC if design.index_ground == "disc" else TILE, under, place, tall * 1.45
        )
        print_fitted(end, numeral, lettering, place, tall)
        return np.asarray(y * (MIDDLE - place))
    if design.index_symbol != "none" and x:
        offsets = {"below": (0, 0.95), "beside": (x * y * 0.85, 0), "across": (0, 0)}
        spot = place + np.multiply(offsets[design.index_symbol], tall)
        if design.index_symbol == "across":
            spot[0] = 2 * MIDDLE[0] - spot[0]
        print_fitted(end, symbol, marks, spot, tall * 0.7)
    outlined = design.outlined or design.patterned_panel
    hollow = outlined and design.seed % 3 > 0
    print_numeral(end, numeral, WHITE if hollow else lettering, place, tall, outlined)
    return np.asarray(y * (MIDDLE - place))


def print_inscribed(
    face: Pixels,
    design: Design,
    numeral: Pixels,
    symbol: Pixels,
    inks: tuple[Ink, Ink],
    size: float,
) -> None:
    """A numeral on the symbol: cut out of a broad one, or else on a disc or outlined."""
    (marks, under), (rows, columns) = inks, np.array(symbol.shape) // 5
    broad = symbol[rows : -rows or None, columns : -columns or None].mean() > 225
    if broad and design.treatment not in ("hollow", "hatched", "nested") and not design.outlined:
        swapped = design.treatment in ("badge", "tinted")
        return print_fitted(face, numeral, marks if swapped else under, MIDDLE, size * 1.1)
    if design.seed % 2:
        disc, lettering = (marks, under) if design.seed % 4 == 1 else (WHITE, BLACK)
        print_fitted(face, DISC, disc, MIDDLE, size * 1.3)
        return print_fitted(face, numeral, lettering, MIDDLE, size)
    print_numeral(face, numeral, BLACK if marks == WHITE else WHITE, MIDDLE, size, True)


def print_tokens(face: Pixels, design: Design, number: int, inks: tuple[Ink, Ink]) -> Points:
    """The spots or strokes that some designs count. A gauge shows all six, and fills so many."""
    token = filled(regular(design.token)) if design.token else _STROKE
    ink = design.plain if design.weight % 2 else inks[0]
    fancy = design.token and design.seed % 4 == 0
    gauge = fancy and design.layout == "dots"
    places, size = token_places(design, 6 if gauge else number)
    if gauge:
        places, unlit = np.split(places, [len(places) * number // 6])
        for place in unlit:
            print_fitted(face, rim(token, 3), mixed(ink, inks[1], 0.45), MIDDLE + place, size)
    elif fancy:
        print_fitted(face, TILE, ink, MIDDLE + np.array([0, 54]), 84)
        ink, places, size = inks[1], (places - [0, 54]) * 0.72 + [0, 54], size * 0.75
    for place in places:
        print_fitted(face, token, ink, MIDDLE + place, size)
    return places


def print_design(
    design: Design, ink: Ink, symbol: Pixels, number: int, rng: Rng
) -> tuple[Pixels, Points]:
    """The face, and the marks that give its number, as in `Deck.marks`."""
    face = ground(design, ink, rng)
    under = ink if design.coloured == "panel" and not design.window else design.paper
    marks = ink if design.coloured == "symbols" or design.window else design.plain
    inks, numeral = (marks, under), numeral_mask(design, number)
    if design.watermark:
        print_fitted(face, numeral, mixed(under, marks, design.watermark), MIDDLE, 150)
    places, size = symbol_places(design, number, rng)
    for place, turn in zip(places, symbol_turns(design, places, rng), strict=True):
        turned, growth = tilted(symbol, turn)
        print_symbol(face, design, turned, inks, MIDDLE + place, size * growth)
    written = []
    for place, height, upturned in numeral_places(design, number):
        written.append(-place if upturned else place)
        end = face[::-1, ::-1] if upturned else face
        lettering = design.plain if design.seed % 3 == 0 and not design.window else marks
        print_numeral(end, numeral, lettering, MIDDLE + place, height, design.outlined)
    if design.layout in TOKENS:
        places = print_tokens(face, design, number, inks)
    elif design.layout == "inscribed":
        print_inscribed(face, design, numeral, symbol, inks, size * (0.3 + 0.15 * design.quirk))
        written.append(np.zeros(2))
    written += [print_index(face, design, ink, numeral, symbol, at) for at in design.corners]
    counted = [] if design.layout in WRITTEN else list(places)
    shares = (MIDDLE + np.array(counted + written)) / face.shape[1::-1]
    return face, np.column_stack([shares, [0] * len(counted) + [number] * len(written)])
