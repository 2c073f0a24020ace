"""The truth file that goes with a video."""

import json
from pathlib import Path

from games.film import Film
from games.table import JOKERS, Entry, Table

# These need the right cards, so they are traits only of the games in which they came about.
OCCASIONAL = {"one-handed-flip", "one-sided-flip"}


def written(value: str | float) -> str | float:
    if isinstance(value, float):
        return round(value, 2)
    return "joker" if value in JOKERS else value


def listing(entries: list[Entry]) -> str:
    lines = [
        json.dumps({key: written(value) for key, value in entry.items()})
        for entry in sorted(entries, key=lambda entry: float(entry["t"]))
    ]
    return "[" + ",".join(f"\n    {line}" for line in lines) + "\n  ]"


def filmed(entries: list[Entry], start: float) -> list[Entry]:
    """Those that had not ended when the film started, timed from then."""
    return [
        entry | {key: max(0.0, float(entry[key]) - start) for key in ("t", "until") if key in entry}
        for entry in entries
        if float(entry.get("until", entry["t"])) >= start
    ]


def joined(table: Table) -> dict[str, object]:
    """How a game stood when its film started."""
    unseen = sorted(
        (call for call in table.calls if "card" in call and float(call["t"]) < table.start),
        key=lambda call: float(call["t"]),
    )
    layers: dict[str | float, Entry] = {call["card"]: call for call in unseen}
    lying = [
        call for call in unseen if layers[call["card"]] is call and call["type"] != "take-back"
    ]
    tops = {int(call["pile"]): call["card"] for call in lying}
    laid = [sum(call.get("player") == seat for call in lying) for seat in range(len(table.dealt))]
    return {
        "after": round(table.start, 2),
        "tops": [written(tops[pile]) for pile in sorted(tops)],
        "cardsLeft": [dealt - gone for dealt, gone in zip(table.dealt, laid, strict=True)],
    }


def write_truth(film: Film, path: Path) -> None:
    table, plan, camera = film.table, film.plan, film.camera
    calls, extras = table.calls, table.extras
    if table.start:
        calls, extras = filmed(calls, table.start), filmed(extras, table.start)
    traits = (plan.habits - OCCASIONAL) | {str(note["type"]) for note in extras}
    result = dict(table.result)
    if "t" in result:
        result["t"] = written(float(result["t"]) - table.start)
    heading: dict[str, object] = {
        "version": 1,
        "result": result,
        "seconds": round(table.seconds - table.start, 2),
        "cardsLeft": [player.cards_left for player in table.players],
        "traits": [plan.pace, plan.view, *sorted(traits)],
        "setting": {
            "seed": plan.seed,
            "players": plan.players,
            "deck": film.art.deck,
            **({"joker": film.art.joker} if film.art.joker else {}),
            "fps": plan.fps,
            "cardPixels": round(camera.card_pixels),
            "slant": round(camera.slant),
            "turn": round(camera.turn),
        },
    }
    if plan.rules:
        heading["rules"] = dict.fromkeys(sorted(plan.rules), True)
    if plan.styles:
        heading |= {"styles": sorted(plan.styles), "dealt": table.dealt}
    if table.start:
        heading["joined"] = joined(table)
    fields = {key: json.dumps(value) for key, value in heading.items()}
    fields |= {"calls": listing(calls), "extras": listing(extras)}
    path.write_text("{\n" + ",\n".join(f'  "{k}": {v}' for k, v in fields.items()) + "\n}\n")
