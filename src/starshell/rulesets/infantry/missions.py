"""Rules 6.1 and 6.2, and the flares of 8.6 and 8.7: fire from off the table, on a point that an observer sees."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeVar

from starshell.core.contacts import watched
from starshell.core.dice import D6, Purpose
from starshell.core.geometry import Point
from starshell.core.inputs import Barred
from starshell.core.rulings import Ruling, Throw
from starshell.rulesets.infantry.fire import Shot, is_safe_from, volley
from starshell.rulesets.infantry.fog import in_table_order, whereabouts
from starshell.rulesets.infantry.light import FLARES, flare_at, height_from, put_up
from starshell.rulesets.infantry.shooting import RESULTS, suffer
from starshell.rulesets.infantry.tables import Book
from starshell.rulesets.infantry.world import Battery, Knowledge, Piece, Smoke, Stand, Umpire, is_night

Round = Literal["shell", "smoke", "flare"]
P = TypeVar("P", bound=Piece)


class Mission(NamedTuple):
    observer: Stand
    battery: Battery
    round: Round
    at: Point


def why_not_call(known: Knowledge, observer: Stand) -> Barred | None:
    if observer.nerve == "suppressed":
        return Barred("he is suppressed", "6.1")
    if observer.called:
        return Barred("he has called once in this initiative", "6.2")
    return None if any(each.missions for each in known.own.batteries) else Barred("no missions are left", "6.1")


def number_to_arrive(smoke: bool, book: Book) -> Ruling:
    return Ruling(
        "To arrive: d6 needed", (book.term(f"{'smoke' if smoke else 'missions'}.arrives_on", "fire mission"),)
    )


def under_fire(known: Knowledge, mission: Mission, stands: Iterable[P]) -> Iterator[tuple[P, Shot]]:
    """Those that its high explosive can harm, and how."""
    setting = known.setting
    battery = setting.rules.batteries[mission.battery.kind]
    for stand in stands:
        in_burst = setting.base_of(stand).away_from(mission.at) <= battery.burst
        can_harm = battery.heavy or not setting.class_of(stand).armoured
        if in_burst and can_harm and not is_safe_from(known, mission.observer, stand):
            held = setting.ground.holding(stand.at)
            shot = Shot(
                firer=mission.battery.kind,
                indirect=True,
                cover=any(each.going.indirect for each in held),
                bunker=any(each.kind == "bunker" for each in held),
                hugging=stand.hugging,
                night=is_night(known),
            )
            yield stand, shot


def call_for(umpire: Umpire, mission: Mission) -> None:
    setting, observer = umpire.setting, mission.observer
    known, battery = umpire.knowledge(observer.side), setting.rules.batteries[mission.battery.kind]
    mission.battery.missions -= 1
    observer.called = True
    need = number_to_arrive(mission.round == "smoke", setting.book)
    face = umpire.dice.roll(D6, observer.rolls("6.1", "fire mission", need=need))
    result = "it is on its way" if face >= need.total else "nothing comes"
    text = f"{observer.name} calls on the {battery.name}: {result}."
    umpire.tell(observer.side, text, "6.1", working=(need, Throw("fire mission", 6, (face,))))
    if face < need.total:
        return
    if mission.round == "smoke":
        umpire.world.common.smoke.append(Smoke(mission.at, observer.side))
        text, clause = "Smoke falls", "6.1"
    elif mission.round == "flare":
        flare = flare_at(known, mission.at, height_from(battery, setting.rules))
        put_up(umpire, flare)
        text, clause = f"{FLARES[flare.height]} {flare.id} bursts", "8.6" if flare.height == "low" else "8.7"
    else:
        umpire.world.common.shelled.append(mission.at)
        text, clause = f"{battery.name} shells fall", "6.2"
    for side in umpire.world.sides:
        umpire.tell(side, f"{text} {whereabouts(setting, mission.at)}.", clause, "fire", flash=(mission.at,))
    if mission.round == "shell":
        _shell(umpire, mission)


def _shell(umpire: Umpire, mission: Mission) -> None:
    setting, caller = umpire.setting, mission.observer.side
    stands = (each for own in umpire.world.sides.values() for each in own.fighting if not each.hidden)
    for stand, shot in list(under_fire(umpire.knowledge(caller), mission, in_table_order(stands))):
        contact = watched(umpire, stand)
        # A roll against a stand that the caller cannot see is the referee's, and he never hears of it.
        roller = caller if contact or stand.side == caller else None
        purpose = Purpose("6.2", "shell", (stand.key,), roller, (roller or stand.side,))
        effect, working = volley(shot, setting.book, umpire.dice, purpose)
        told = {stand.side: stand.name} | ({setting.enemy_of(stand.side): setting.name_of(contact)} if contact else {})
        result = RESULTS[suffer(umpire, stand, effect)]
        for side, name in told.items():
            harmed = side == stand.side and effect != "none"
            umpire.tell(side, f"{name} is shelled: {result}.", "6.2", "harm" if harmed else "fire", working)
