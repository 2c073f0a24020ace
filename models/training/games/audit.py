"""Replays a game's calls by the rules, so that no video is made whose truth is wrong."""

from games.table import Entry, Table, gap

CARDS_EACH = 20


def faults(table: Table) -> list[str]:
    found: list[str] = []
    beaten = [{**note, "type": "beaten"} for note in table.extras if note["type"] == "beaten-card"]
    calls: list[Entry] = [call for call in table.calls if call["type"] != "stall"] + beaten
    piles: list[list[Entry]] = [[], []]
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
        if kind != "flip":
            fits = gap(card, table.cards[str(pile[-1]["card"])]) == 1
            if fits != (kind == "play" or call.get("reason") == "two-cards"):
                found.append(f"the rules disagree with {call}")
        pile.append(call)
    for player in table.players:
        laid = sum(call.get("player") == player.seat for pile in piles for call in pile)
        if laid + player.cards_left != CARDS_EACH:
            found.append(f"seat {player.seat} has not {CARDS_EACH} cards in all")
    return found
