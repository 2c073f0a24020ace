"""Replays a game's calls by the rules, so that no video is made whose truth is wrong."""

from games.table import Entry, Table

# Cards that go back with no foul. Their landings are notes and not calls.
UNCALLED = {"beaten-card", "late-card"}


def faults(table: Table) -> list[str]:
    found: list[str] = []
    calls = [call for call in table.calls if "card" in call]
    calls += [note for note in table.extras if note["type"] in UNCALLED]
    piles: list[list[Entry]] = [[] for _ in table.piles]
    for call in sorted(calls, key=lambda call: float(call["t"])):
        kind, t, pile = call["type"], float(call["t"]), piles[int(call["pile"])]
        card = table.cards[str(call["card"])]
        lands = kind != "take-back"
        if bool(card.holder(t - 0.002)) != lands or bool(card.holder(t + 0.002)) == lands:
            found.append(f"the card does not change hands at {call}")
        if not lands:
            if pile.pop()["card"] != card.name:
                found.append(f"a buried card leaves at {call}")
            continue
        if kind not in (table.turned, "late-card"):
            fits = table.fits(card, table.cards[str(pile[-1]["card"])])
            if fits != (kind == "play" or call.get("reason") == "two-cards"):
                found.append(f"the rules disagree with {call}")
        if pile and pile[-1].get("beneath") and pile[-1]["player"] != call.get("player"):
            found.append(f"a run is broken into at {call}")
        if call.get("reason") == "two-cards" if "runs" in table.plan.rules else "beneath" in call:
            found.append(f"the rule on runs disagrees with {call}")
        pile.append(call)
    for player in table.players:
        laid = sum(call.get("player") == player.seat for pile in piles for call in pile)
        if laid + player.cards_left != (dealt := table.dealt[player.seat]):
            found.append(f"seat {player.seat} has not {dealt} cards in all")
    return found + slap_faults(table)


def slap_faults(table: Table) -> list[str]:
    """A win by the slap rule has one slap: the winner's, after every card, at the result's time."""
    slaps = [(call["player"], call["t"]) for call in table.calls if call["type"] == "slap"]
    is_due = "slap" in table.plan.rules and table.result["type"] == "win"
    if slaps != ([(table.result["player"], table.last_call)] if is_due else []):
        return [f"the rules disagree with the slaps {slaps}"]
    return []


def audited(table: Table) -> Table:
    if found := faults(table):
        raise SystemExit(f"Game {table.plan.seed} is staged wrongly: {'; '.join(found)}.")
    return table
