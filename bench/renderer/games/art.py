"""The cards, table and arms of one video: the project's own, or drawn from a data folder."""

import subprocess
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from games.furnishings import CLOTH_SPAN, dark_back, patterned_cloth, stained
from games.plan import Plan
from games.table import DECK, JOKERS
from hexal_piles.designs import design_faces
from render.arms import CURLS, Look, cut_out_hand, modelled_hand, sleeved
from render.arrays import Pixels, Points, Rng, pick, read_picture, smooth_noise
from render.decks import MEASURING_DECKS
from render.hands import skin
from render.hexal_faces import HEXAL_CARDS, our_faces
from render.surfaces import cloth, colour

PROJECT = Path(__file__).parents[3]
CARD_SIZE = (240, 336)
PAPER = np.array([0.985, 0.975, 0.95])
OWN_LOOKS = [
    Look((240, 192, 164), (52, 78, 132), 345),
    Look((164, 112, 80), (226, 168, 66), 330),
    Look((112, 74, 54), (200, 204, 210), 380),
    Look((222, 174, 136), (150, 52, 64), 350),
]


@dataclass(frozen=True)
class Art:
    deck: str
    # The faces and "back".
    cards: dict[str, Pixels]
    surface: Pixels
    # How many card lengths one copy of the surface spans.
    surface_span: float
    # For each seat, a right arm at each of CURLS.
    arms: list[list[Pixels]]
    looks: list[Look]
    # The jokers' design, in a game that has them.
    joker: str = ""


@cache
def own_cards() -> dict[str, Pixels]:
    names = [*DECK, "back"]
    inputs = [part for name in names for part in ("-i", PROJECT / f"public/cards/{name}.svg")]
    column = ["-filter_complex", f"vstack={len(names)}", "-f", "rawvideo", "-pix_fmt", "rgba", "-"]
    done = subprocess.run(["ffmpeg", "-v", "error", *inputs, *column], capture_output=True)
    if done.returncode:
        raise SystemExit(f"ffmpeg could not draw the cards; it needs librsvg. {done.stderr!r}")
    faces = np.frombuffer(done.stdout, np.uint8).reshape(len(names), *CARD_SIZE[::-1], 4)
    paper = np.where(faces[..., 3:] > 250, faces[..., :3], 255) * PAPER
    return dict(zip(names, paper.astype(np.uint8), strict=True))


def hexal_cards() -> dict[str, Pixels]:
    return {name: (face * PAPER).astype(np.uint8) for name, face in our_faces(CARD_SIZE).items()}


def baize(rng: Rng) -> Pixels:
    side = 1024
    nap = sum(
        smooth_noise(rng, side, side, cells) * k for cells, k in ((7, 1), (90, 0.7), (500, 2))
    )
    felt: Pixels = np.array([30, 112, 82]) * (1 + 0.016 * np.asarray(nap)[..., None])
    return felt.astype(np.uint8)


def modelled_arms(rng: Rng, look: Look) -> list[Pixels]:
    # The same seed at each curl keeps the skin and the sleeve's folds still as the fingers move.
    seed = int(rng.integers(1 << 30))
    streams = [np.random.default_rng(seed) for _ in CURLS]
    return [
        sleeved(stream, modelled_hand(stream, look, curl), look)
        for stream, curl in zip(streams, CURLS, strict=True)
    ]


@cache
def own_art(game: str, players: int) -> Art:
    rng, looks = np.random.default_rng(1), OWN_LOOKS[:players]
    arms = [modelled_arms(rng, look) for look in looks]
    deck, cards = ("hexal", hexal_cards()) if game == "hexal" else ("kennard", own_cards())
    return Art(deck, cards, baize(rng), 9, arms, looks)


def listed(data: Path, pattern: str) -> list[Path]:
    paths = sorted(data.glob(pattern))
    if not paths:
        raise SystemExit(f"{data} holds nothing like {pattern}. Is it the right folder?")
    return paths


def bought_cards(design: str) -> dict[str, Pixels]:
    faces = zip(HEXAL_CARDS, design_faces(design, CARD_SIZE), strict=True)
    return hexal_cards() | {name: (face * PAPER).astype(np.uint8) for name, face in faces}


def data_deck(rng: Rng, plan: Plan, data: Path, design: str) -> tuple[str, dict[str, Pixels]]:
    """Two games of Speed in three use a deck that training never sees."""
    if plan.game == "hexal":
        return (design, bought_cards(design)) if design else ("hexal", hexal_cards())
    deck = [*MEASURING_DECKS, pick(rng, listed(data, "decks/*/7H.jpg")).parent.name][plan.seed % 3]
    cards = {name: read_picture(data / "decks" / deck / f"{name}.jpg") for name in DECK}
    cards["back"] = read_picture(pick(rng, listed(data, "decks/*/back.jpg")))
    return deck, cards


def joker_face(plan: Plan, data: Path, deck: str, folder: Path | None) -> tuple[str, Pixels]:
    """A folder's designs go round by seed. Otherwise the deck's own, or else another deck's."""
    if folder:
        designs = listed(folder, "*.jpg")
        path = designs[plan.seed % len(designs)]
        return path.stem, read_picture(path)
    path = data / "decks" / deck / "joker.jpg"
    if not path.exists():
        path = pick(plan.rng("joker"), listed(data, "decks/*/joker.jpg"))
    return path.parent.name, read_picture(path)


def near(rng: Rng, tone: Points, spread: float) -> tuple[int, int, int]:
    red, green, blue = (int(min(part, 255)) for part in tone * rng.uniform(1 - spread, 1 + spread))
    return red, green, blue


def data_player(rng: Rng, plan: Plan, data: Path) -> tuple[list[Pixels], Look]:
    red, green, blue = (int(min(part, 255)) for part in skin(rng))
    look = Look((red, green, blue), colour(rng), int(rng.integers(320, 700)))
    if "skin-table" in plan.styles:
        look = replace(look, skin=near(rng, skin(plan.rng("family")), 0.07))
    if "skin-sleeves" in plan.styles:
        look = replace(look, sleeve=near(rng, np.array(look.skin), 0.1))
    flat = "flat-hand" in plan.styles
    # A cut-out hand has a colour of its own, which would not match.
    if rng.random() < (0.8 if flat else 0.5) and not plan.styles & {"skin-table", "skin-sleeves"}:
        picture = read_picture(pick(rng, listed(data, "hands/*.png")), alpha=True)
        return [sleeved(rng, cut_out_hand(picture), look)] * len(CURLS), look
    arms = modelled_arms(rng, look)
    return [arms[0]] * (len(CURLS) - 1) + arms[-1:] if flat else arms, look


def data_art(plan: Plan, data: Path, design: str = "", jokers: Path | None = None) -> Art:
    rng = plan.rng("art")
    deck, cards = data_deck(rng, plan, data, design)
    surface, span = read_picture(pick(rng, listed(data, "tables/*.jpg"))), rng.uniform(2, 4.5)
    if rng.random() < 0.2:
        white = np.full((8, 8, 3), (228, 226, 220), np.uint8)
        surface = pick(rng, [cloth(rng, 256), white])
    people = plan.players + ("onlooker" in plan.styles)
    arms, looks = zip(*(data_player(rng, plan, data) for _ in range(people)), strict=True)
    surface, furnishing = cv2.resize(surface, None, fx=2, fy=2), plan.rng("furnishings")
    if "patterned-cloth" in plan.styles:
        surface, span = patterned_cloth(furnishing), CLOTH_SPAN
    if "skin-table" in plan.styles:
        surface = stained(surface, looks[0].skin)
    if "dark-backs" in plan.styles:
        cards["back"] = dark_back(furnishing)
    joker = ""
    if "jokers" in plan.rules:
        joker, face = joker_face(plan, data, deck, jokers)
        cards |= dict.fromkeys(JOKERS, face)
    return Art(deck, cards, surface, span, list(arms), list(looks), joker)
