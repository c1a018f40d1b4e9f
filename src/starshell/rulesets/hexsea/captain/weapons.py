"""When a captain fires, lays a mine, fights hand to hand or spots."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from starshell.core.geometry import inside
from starshell.core.inputs import Answers
from starshell.core.rulings import Ruling
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.captain.intent import errand_of, worth_of
from starshell.rulesets.hexsea.combat import aim, occupied_around, strength, why_not_fight
from starshell.rulesets.hexsea.orders import FIGHT, MINE
from starshell.rulesets.hexsea.tables import SUBMERGED
from starshell.rulesets.hexsea.to_hit import chance_under
from starshell.rulesets.hexsea.world import Knowledge, Unit


def has_rockets(known: Knowledge, unit: Unit) -> bool:
    return not unit.disarmed and any(kind == "R" for kind, _, _ in known.setting.type_of(unit).weapons)


class Gunner:
    """What a unit could shoot, wherever it stood."""

    def __init__(self, known: Knowledge, unit: Unit, used: Sequence[int] = ()) -> None:
        self.known, self.occupied = known, occupied_around(known, unit)
        weapons = enumerate(() if unit.disarmed else known.setting.type_of(unit).weapons)
        self.reaches = {weapon: reach for weapon, (_, _, reach) in weapons if weapon not in used}
        self.targets = [(each, worth_of(known, each)) for each in known.own.in_sight if self.reaches]

    def shots(self, unit: Unit) -> dict[int, tuple[float, str]]:
        """The best target for each weapon, and what the shot is worth."""
        best = dict.fromkeys(self.reaches, (0.0, ""))
        for target, worth in self.targets:
            apart = hexes.apart(unit.at, target.at)
            for weapon, reach in self.reaches.items():
                # Its worth is the most that a shot at it could come to.
                if apart <= reach and worth >= best[weapon][0]:
                    need = aim(self.known, unit, weapon, target, self.occupied)
                    if isinstance(need, Ruling):
                        best[weapon] = max(best[weapon], (chance_under(need.total) * worth, target.id))
        return {weapon: shot for weapon, shot in best.items() if shot[0]}

    def hits(self, unit: Unit) -> float:
        return sum(worth for worth, _ in self.shots(unit).values())


def fire(known: Knowledge, unit: Unit, used: list[int], chance: Random) -> Answers:
    setting, errand = known.setting, errand_of(known, unit)
    # A poor shot is not worth being found for.
    hiding = unit.level in SUBMERGED and not setting.open and unit.fired < known.turn - 1
    least = (0.9 if errand and errand.kind == "reach" else 0.3) if hiding else 0
    shots = Gunner(known, unit, used).shots(unit)
    orders: Answers = {f"weapon{weapon + 1}": target for weapon, (_, target) in shots.items()}
    orders = orders if sum(worth for worth, _ in shots.values()) > least else {}
    idle = [
        weapon
        for weapon in range(len(setting.type_of(unit).weapons))
        if weapon not in used and f"weapon{weapon + 1}" not in orders
    ]
    worth_mining = (
        known.own.search and inside(unit.at, known.own.search) and all(mine.at != unit.at for mine in known.own.mines)
    )
    if (
        idle
        and unit.mines
        and worth_mining
        and not unit.disarmed
        and unit.at not in setting.land
        and chance.random() < 0.8
    ):
        orders[f"weapon{idle[0] + 1}"] = MINE
    return orders


def fight(known: Knowledge, unit: Unit) -> Answers:
    edge = -1 if unit.disarmed else 2
    for contact in known.own.in_sight:
        if not why_not_fight(unit, contact) and strength(known, unit).total - strength(known, contact).total >= edge:
            return {"duty": FIGHT, "opponent": contact.id}
    return {}


def could_spot(known: Knowledge, unit: Unit) -> bool:
    """Whether it would give a friend's rockets a target that they have not got."""
    if unit.jammed or unit.level in SUBMERGED:
        return False
    waiting = [each for each in known.own.afloat if each is not unit and not each.acted and has_rockets(known, each)]
    own = replace(known.own, units={**known.own.units, unit.id: replace(unit, spotting=True)})
    helped = replace(known, own=own)
    return any(Gunner(helped, each).shots(each) and not Gunner(known, each).shots(each) for each in waiting)
