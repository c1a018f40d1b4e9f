"""A unit's record, as far as a side knows it."""

from starshell.core.scene import Card, Fact
from starshell.rulesets.hexsea.fog import whereabouts
from starshell.rulesets.hexsea.movement import movement_points
from starshell.rulesets.hexsea.storms import weather_for
from starshell.rulesets.hexsea.tables import SIZES, WEAPONS, name_column
from starshell.rulesets.hexsea.world import Contact, Knowledge, Piece, Unit


def card_of(known: Knowledge, piece: Piece) -> Card:
    setting = known.setting
    kind = setting.type_of(piece)
    card = Card(
        piece=piece.id,
        title=setting.name_of(piece),
        subtitle=f"{kind.name}, size {SIZES[kind.size]}",
        own=isinstance(piece, Unit),
        kind=piece.kind,
    )
    if piece.fate != "afloat":
        card.note = "Destroyed." if piece.fate == "sunk" else "Gone from the action."
        return card
    states = {"Disarmed.": piece.disarmed, "Immobilised.": piece.immobilised}
    if isinstance(piece, Unit):
        states |= {
            "Jammed.": piece.jammed,
            "Spotting.": piece.spotting,
            "In a storm.": bool(weather_for(known, piece).strength),
        }
    elif isinstance(piece, Contact):
        states[f"Last seen in turn {piece.turn}. No unit has a clear line to it, or has it on sonar (6.1)."] = (
            piece.faded
        )
    card.note = " ".join(words for words, holds in states.items() if holds)
    mp = f"{movement_points(known, piece)} of {kind.mp}" if isinstance(piece, Unit) else str(kind.mp)
    fitted = {
        "sonar": kind.sonar,
        "jammer": kind.jammer,
        "mines": piece.mines if isinstance(piece, Unit) else kind.mines,
    }
    card.facts = [
        Fact("Is", whereabouts(piece)),
        Fact(
            "MP",
            f"{mp}; defence {kind.defence}; armour {name_column(kind.armour)}",
            "house",
        ),
        *(
            Fact(WEAPONS[weapon].capitalize(), f"attack {attack}, range {reach}", "house")
            for weapon, attack, reach in kind.weapons
        ),
        *(Fact(name.capitalize(), str(amount), "house") for name, amount in fitted.items() if amount),
    ]
    return card
