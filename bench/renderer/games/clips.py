"""The videos and pictures that the repository holds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from games import gestures
from games.game import play_game
from games.hexal_round import play_round
from games.motion import FACE_DOWN, INSTANT, Pose
from games.plan import Plan
from games.table import Table

WHOLE_GAME = Plan(
    180, incidents=((5, "foul-taken-back"), (11, "held-and-withdrawn")), card_pixels=125, slant=10
)
DEMO = Plan(
    239,
    incidents=((4, "foul-taken-back"),),
    stall_seconds=(6,),
    still_before=1.5,
    still_after=3.5,
    card_pixels=160,
    slant=20,
    turn=-3,
    size=(1280, 720),
)
# After two plays the hands hold only twos, threes and nines, and no flip fits those.
DRAW = replace(
    WHOLE_GAME,
    incidents=(),
    stall_seconds=(1.8,),
    still_before=2,
    stacked={
        "pile 0": "5H",
        "pile 1": "QS",
        "hand 0": "6C 9S 9H 9D 9C",
        "hand 1": "KD 2S 2H 2D 2C",
        "draw 0": "3H",
        "draw 1": "3S",
        "side 0": "JC 5S QD 7D KS",
        "side 1": "6D KH 7C JH 5D",
    },
)
FOUL = replace(DRAW, incidents=((1, "foul-taken-back"),), most_plays=2, still_after=2)
HEXAL_FOUR = Plan(
    68,
    game="hexal",
    players=4,
    incidents=((2, "foul-taken-back"),),
    quickest=0,
    stall_seconds=(2,),
    still_before=0.5,
    still_after=4,
    card_pixels=100,
    slant=8,
    size=(800, 600),
    fps=20,
)
LESSON = Plan(3, pace="casual", card_pixels=150, slant=10)
CLOSE_UP = replace(LESSON, size=(480, 480), card_pixels=240)


def no_deal() -> Table:
    table = Table(LESSON)
    arm = table.players[0].playing
    arm.move(0.3, 1.1, Pose(1.5 - 0.5j, lift=0.4))
    arm.move(1.1, 1.9, Pose(-1.5 - 0.3j, lift=0.4))
    arm.move(1.9, 2.7, arm.away)
    table.seconds = 3
    return table


def single_pile() -> Table:
    table = Table(LESSON)
    player, pile = table.players[0], table.piles[0]
    arm, pile.at = player.playing, 0
    arm.home = arm.away
    for t, kind, name in (
        (2, "flip", "7H"),
        (5, "foul", "9C"),
        (11, "play", "8S"),
        (14, "play", "9D"),
        (17, "play", "TC"),
    ):
        card = table.cards[name]
        card.appear(t - 1, Pose(0), arm)
        to, offset = gestures.landing_pose(table, arm, pile), gestures.grip(table, arm, 0)
        gestures.carry(arm, card, t - 0.8, t, to, offset)
        gestures.touch_down(table, arm, card, pile, t, 0.25)
        arm.move(pile.free, pile.free + 0.7, arm.away)
        table.call(kind, t, pile, card, **({} if kind == "flip" else {"player": 0}))
        if kind == "foul":
            arm.move(t + 2.2, t + 2.9, Pose(card.last.at - offset, curl=1))
            pile.cards.pop().hand_over(t + 3, arm)
            arm.move(t + 3, t + 3.7, arm.away)
            table.call("take-back", t + 3, pile, card)
    table.seconds = 20
    return table


def five_cards() -> Table:
    table = Table(replace(LESSON, card_pixels=135))
    places = {"7H": -0.65 - 0.8j, "KS": 0.65 - 0.8j}
    places |= {name: i - 2 + 0.8j for i, name in enumerate(["8C", "3D", "AH", "TS", "5C"])}
    for name, at in places.items():
        table.cards[name].appear(0, Pose(at + table.scatter(0.03), table.scatter(0.06).real))
        table.note("top" if at.imag < 0 else "in-hand", 0, card=name)
    table.seconds = 4
    return table


def still_life(names: list[str], roll: float = 0) -> Table:
    """One pile at the centre, bottom card first."""
    table = Table(CLOSE_UP)
    for side in table.sides:
        # The camera frames the side piles' places, so these bring it close.
        side.at *= 0.25
    for depth, name in enumerate(names):
        pose = Pose(table.scatter(0.08), table.scatter(0.2).real * 2, roll=roll)
        table.cards[name].appear(depth * INSTANT, pose)
    return table


VIDEOS: dict[str, Callable[[], Table]] = {
    "tests/fixtures/videos/foul.mp4": partial(play_game, FOUL),
    "tests/fixtures/videos/whole-game.mp4": partial(play_game, WHOLE_GAME),
    "tests/fixtures/videos/draw.mp4": partial(play_game, DRAW),
    "tests/fixtures/videos/no-deal.mp4": no_deal,
    "tests/fixtures/videos/single-pile.mp4": single_pile,
    "tests/fixtures/videos/five-cards.mp4": five_cards,
    "tests/fixtures/videos/hexal-four.mp4": partial(play_round, HEXAL_FOUR),
    "public/demo/demo.mp4": partial(play_game, DEMO),
}
PICTURES: dict[str, Callable[[], Table]] = {
    "tests/fixtures/pictures/pile-7H.jpg": partial(still_life, ["9C", "8S", "9D", "8C", "7H"]),
    "tests/fixtures/pictures/pile-QS.jpg": partial(still_life, ["AD", "KH", "QS"]),
    "tests/fixtures/pictures/back.jpg": partial(still_life, ["2C"], FACE_DOWN),
    "tests/fixtures/pictures/bare-table.jpg": partial(still_life, []),
}
