"""A stand's record, as far as a side knows it."""

from collections.abc import Iterator

from starshell.core.scene import Card, Fact
from starshell.rulesets.infantry.fire import is_safe_in_cover
from starshell.rulesets.infantry.fog import whereabouts
from starshell.rulesets.infantry.light import FLARES
from starshell.rulesets.infantry.orders import REACTS
from starshell.rulesets.infantry.world import Contact, Flare, Knowledge, Piece, Setting, Stand


def card_of(known: Knowledge, piece: Piece) -> Card:
    setting = known.setting
    kind = setting.class_of(piece)
    about = [kind.name]
    if isinstance(piece, Stand):
        about += (piece.quality, *[f"platoon {piece.platoon}"] * bool(piece.platoon))
    card = Card(
        piece=piece.id,
        title=setting.name_of(piece),
        subtitle=", ".join(about),
        own=isinstance(piece, Stand),
        kind=piece.kind,
    )
    if piece.fate == "fighting":
        card.note, card.facts = " ".join(_notes(known, piece)), list(_facts(known, piece))
    else:
        card.note = "Killed." if piece.fate == "killed" else "Gone from the table."
    return card


def _notes(known: Knowledge, piece: Piece) -> Iterator[str]:
    notes = {
        "Last known here, and now out of sight.": isinstance(piece, Contact) and piece.faded,
        "Hidden.": isinstance(piece, Stand) and piece.hidden,
        f"{piece.nerve.capitalize()}.": piece.nerve != "steady",
        "Hugging the ground.": piece.hugging,
        "It cannot react again in this initiative (4.5).": piece.spent,
        "It has not fired, so its cover keeps it safe (7.2).": is_safe_in_cover(known, piece),
    }
    return (words for words, holds in notes.items() if holds)


def _facts(known: Knowledge, piece: Piece) -> Iterator[Fact]:
    setting, book = known.setting, known.setting.book
    kind = setting.class_of(piece)
    yield Fact("Is", whereabouts(setting, piece.at))
    if kind.dice:
        arc = f", within {kind.arc:g}° of its facing" * (kind.arc < 180)
        yield Fact("Fire", f"{kind.dice}d6{arc}", book.mark(f"classes.{piece.kind}.dice"))
    if kind.anti_tank:
        yield Fact("Against armour", f"{kind.anti_tank}d6", book.mark(f"classes.{piece.kind}.anti_tank"))
    if piece.night_sights:
        yield Fact("Night sights", "it sees and fires as by day", "published")
    if not isinstance(piece, Stand):
        return
    if kind.armed:
        yield Fact("Standing order", next(each.label for each in REACTS if each.id == piece.reacts))
    if kind.commands:
        yield Fact("Rating", f"+{piece.rating}")
    if piece.very_flares_issued:
        yield Fact("Very flares", f"{piece.very_flares} of {piece.very_flares_issued}")
    if piece.searchlight:
        yield Fact("Searchlight", "put out" if piece.lamp_out else "ready", alarm=piece.lamp_out)
    for battery in known.own.batteries if kind.observer else ():
        yield Fact(setting.rules.batteries[battery.kind].name, f"{battery.missions} of {battery.allotted}")


def flare_card(setting: Setting, flare: Flare) -> Card:
    near = "It lights what is beside it, and silhouettes what is in front (8.4, 8.5), to the end of this initiative."
    note = {
        "high": "It lights the whole table (8.7). Suppressing it brings it low (8.9).",
        "low": f"It lights all within {setting.rules.low_flare.radius:g}″ (8.6). Suppressing it brings it down (8.9).",
    }.get(flare.height, near)
    return Card(
        piece=flare.id,
        title=f"{FLARES[flare.height]} {flare.id}",
        subtitle="It lights both sides alike",
        own=False,
        note=note,
    )
