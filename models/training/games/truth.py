"""The truth file that goes with a video."""

import json
from pathlib import Path

from games.film import Film
from games.table import Entry

# These need the right cards, so they are traits only of the games in which they came about.
OCCASIONAL = {"one-handed-flip", "one-sided-flip"}


def listing(entries: list[Entry]) -> str:
    lines = [
        json.dumps({k: round(v, 2) if isinstance(v, float) else v for k, v in entry.items()})
        for entry in sorted(entries, key=lambda entry: float(entry["t"]))
    ]
    return "[" + ",".join(f"\n    {line}" for line in lines) + "\n  ]"


def write_truth(film: Film, path: Path) -> None:
    table, plan, camera = film.table, film.plan, film.camera
    traits = (plan.habits - OCCASIONAL) | {str(note["type"]) for note in table.extras}
    heading = {
        "version": 1,
        "result": table.result,
        "seconds": round(table.seconds, 2),
        "cardsLeft": [player.cards_left for player in table.players],
        "traits": [plan.pace, plan.view, *sorted(traits)],
        "setting": {
            "seed": plan.seed,
            "players": plan.players,
            "deck": film.art.deck,
            "fps": plan.fps,
            "cardPixels": round(camera.card_pixels),
            "slant": round(camera.slant),
            "turn": round(camera.turn),
        },
    }
    fields = {key: json.dumps(value) for key, value in heading.items()}
    fields |= {"calls": listing(table.calls), "extras": listing(table.extras)}
    path.write_text("{\n" + ",\n".join(f'  "{k}": {v}' for k, v in fields.items()) + "\n}\n")
