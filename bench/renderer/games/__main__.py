"""Renders games: the fixtures, or a set to measure on."""

import argparse
import os
import shutil
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from games.art import PROJECT, data_art, own_art
from games.clips import PICTURES, VIDEOS
from games.film import QUICK, SMALL, Film
from games.game import play_game
from games.hexal_round import play_round
from games.plan import RULES, hexal_plan, random_plan
from games.styled_plan import styled
from games.styles import GROUPS, chosen_styles
from games.truth import write_truth
from hexal_piles.designs import DESIGNS

GAMES = {"speed": (random_plan, play_game), "hexal": (hexal_plan, play_round)}


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def record(film: Film, path: Path, encoding: str, started: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_truth(film, path.with_suffix(".truth.json"))
    film.save(path, encoding)
    megabytes, cost = path.stat().st_size / 1e6, cpu_seconds() - started
    length = f"{len(film.moments) / film.plan.fps:.0f} s at {film.plan.fps} fps"
    print(f"{path.name}: {length}, {megabytes:.2f} MB, {cost:.0f} s of CPU", flush=True)


def render_fixtures(names: list[str]) -> None:
    known = {Path(path).stem: path for path in PICTURES | VIDEOS}
    if unknown := set(names) - set(known):
        raise SystemExit(f"No fixture is called {min(unknown)}. Choose from: {', '.join(known)}.")
    for path in [known[name] for name in names or known]:
        started, target = cpu_seconds(), PROJECT / path
        table = (PICTURES | VIDEOS)[path]()
        film = Film(table, own_art(table.plan.game, table.plan.players))
        if path in VIDEOS:
            record(film, target, SMALL, started)
        else:
            target.parent.mkdir(parents=True, exist_ok=True)
            cv2.imwrite(str(target), film.picture(0), [cv2.IMWRITE_JPEG_QUALITY, 85])


def render_set(options: argparse.Namespace) -> None:
    folder, game, styles = options.out, options.game, options.styles
    plan_of, play = GAMES[game]
    if folder.resolve().is_relative_to(PROJECT):
        raise SystemExit(
            "Games made from the data folder may not be committed. Write them elsewhere."
        )
    if options.rules and game != "speed":
        raise SystemExit("--rules is for Speed only.")
    if options.jokers and "jokers" not in options.rules:
        raise SystemExit("--jokers needs --rules jokers.")
    for seed in options.seeds:
        started, plan = cpu_seconds(), replace(plan_of(seed), rules=options.rules)
        if styles:
            plan = styled(plan, chosen_styles(styles, game, seed))
        path = folder / f"{plan.pace}-{seed:04}.mp4"
        if not path.exists():
            art = data_art(plan, options.data, options.design, options.jokers)
            record(Film(play(plan), art), path, QUICK, started)


def seed_range(text: str) -> range:
    first, _, last = text.partition("-")
    if not (first.isdecimal() and (last or first).isdecimal() and int(first) <= int(last or first)):
        raise argparse.ArgumentTypeError(f"{text} is not a seed, or a range such as 1-20")
    return range(int(first), int(last or first) + 1)


def house_rules(text: str) -> frozenset[str]:
    rules = frozenset(text.split(","))
    if unknown := rules - set(RULES):
        raise argparse.ArgumentTypeError(f"'{min(unknown)}' is not one of {', '.join(RULES)}")
    return rules


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run render -- games")
    commands = parser.add_subparsers(dest="command", required=True)
    fixtures = commands.add_parser("fixtures", help="the test fixtures and the demo")
    fixtures.add_argument("names", nargs="*", help="such as whole-game; all of them by default")
    measuring = commands.add_parser("set", help="varied games to measure on")
    measuring.add_argument("--data", type=Path, required=True, help="holds decks, tables and hands")
    measuring.add_argument("--out", type=Path, required=True)
    measuring.add_argument("--seeds", type=seed_range, required=True, help="such as 1-20")
    measuring.add_argument("--game", choices=GAMES, default="speed")
    measuring.add_argument("--design", choices=DESIGNS, default="", help="of a bought Hexal deck")
    measuring.add_argument(
        "--styles", default="", help=f"such as flat-hand,bands; or one of: {', '.join(GROUPS)}"
    )
    measuring.add_argument(
        "--rules", type=house_rules, default=frozenset(), help=f"any of {','.join(RULES)}"
    )
    measuring.add_argument("--jokers", type=Path, help="a folder of jokers' faces, as .jpg")
    options = parser.parse_args()
    if not shutil.which("ffmpeg"):
        raise SystemExit("ffmpeg was not found. Install it, with libx264 and librsvg.")
    cv2.setNumThreads(1)
    # Once it has freed a block this large, glibc reuses frames' memory and stops mapping it afresh.
    np.empty(30 << 20, np.uint8)
    if options.command == "set":
        render_set(options)
    else:
        render_fixtures(options.names)


main()
