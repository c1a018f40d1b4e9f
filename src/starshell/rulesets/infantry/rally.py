"""Rule 5.1."""

from starshell.core.contacts import watched
from starshell.core.dice import D6
from starshell.core.rulings import Ruling, Term, Throw
from starshell.rulesets.infantry.command import beside, commands
from starshell.rulesets.infantry.sight import sees
from starshell.rulesets.infantry.tables import Book, Quality
from starshell.rulesets.infantry.world import Knowledge, Stand, Umpire


def number_to_rally(quality: Quality, suppressed: bool, rating: int, unwatched: bool, book: Book) -> Ruling:
    return Ruling.of(
        "To rally: d6 needed",
        book.term(f"rally.needs.{quality}", quality),
        book.term("rally.suppressed", "suppressed", suppressed),
        Term(-rating, "commander's rating", "5.1", "reported"),
        book.term("rally.no_enemy_in_sight", "no enemy in sight", unwatched),
    )


def need_of(known: Knowledge, stand: Stand) -> Ruling:
    setting = known.setting
    leaders = (each for each in known.own.fighting if commands(setting, each, stand) and each.nerve != "suppressed")
    rating = max((each.rating for each in beside(setting, stand, leaders)), default=0)
    unwatched = not any(sees(known, stand.at, each.at) for each in known.own.in_sight)
    return number_to_rally(stand.quality, stand.nerve == "suppressed", rating, unwatched, setting.book)


def rallies(need: Ruling, face: int) -> bool:
    return face >= need.total


def chance_to_rally(need: Ruling) -> float:
    return sum(rallies(need, face) for face in range(1, 7)) / 6


def rally(umpire: Umpire, stand: Stand) -> bool:
    need = need_of(umpire.knowledge(stand.side), stand)
    face = umpire.dice.roll(D6, stand.rolls("5.1", "rally", need=need))
    rallied = rallies(need, face)
    text = f"{stand.name} {'rallies' if rallied else 'fails to rally'}."
    umpire.tell(stand.side, text, "5.1", working=(need, Throw("rally", 6, (face,))))
    if rallied:
        stand.nerve = "steady"
        if contact := watched(umpire, stand):
            umpire.tell(umpire.setting.enemy_of(stand.side), f"{umpire.setting.name_of(contact)} rallies.", "5.1")
    return rallied
