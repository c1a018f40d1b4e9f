"""What the table, the umpire's seat and the debrief need to know of fleet."""

from msgspec.structs import replace

from starshell.core.contacts import watched, with_contacts
from starshell.core.errors import Refused
from starshell.core.geometry import Point
from starshell.core.inputs import NONE, Answers, Choice, Number, Option
from starshell.core.ruleset import Corrections
from starshell.core.world import Figure
from starshell.rulesets.fleet.damage import founder
from starshell.rulesets.fleet.design import NEVER_LOST
from starshell.rulesets.fleet.scenario import DAY_SIGHT, Scenario
from starshell.rulesets.fleet.sighting import estimate, look_round, show
from starshell.rulesets.fleet.tracks import Move
from starshell.rulesets.fleet.world import Knowledge, Own, Ship, Umpire, World

MOST_FIRES = 9


def roster(world: World) -> list[Figure]:
    return [
        Figure(
            side=ship.side,
            id=ship.id,
            name=ship.name,
            at=ship.at,
            heading=ship.heading,
            seen=contact is not None and contact.live,
            lost=ship.fate == "sunk",
            gone=ship.fate in ("left", "safe"),
        )
        for ship, contact in with_contacts(world)
    ]


def onlooker() -> Own:
    return Own(briefing="", objectives=[], sight=DAY_SIGHT, radar=0.0, surprised=0, search=None)


def with_models(scenario: Scenario) -> Scenario:
    """Rule 3.6: a model stands where its ship really is, so there is no range error to hide."""
    return replace(scenario, options=replace(scenario.options, models=True))


def as_it_is(world: World, side: str) -> Own:
    """Torpedoes where they have wandered to, and only those splashes that the side saw where they fell."""
    own = world.sides[side]
    torpedoes = [torpedo for torpedo in world.secret.torpedoes if torpedo.side == side]
    falls = [fall for fall in own.falls if not fall.ours]
    return replace(own, torpedoes=torpedoes, falls=falls)


def _ship(umpire: Umpire, figure: Figure) -> Ship:
    return umpire.world.sides[figure.side].ships[figure.id]


def _look_again(umpire: Umpire) -> None:
    world = umpire.world
    look_round(umpire, flashes_since=world.turn - (world.common.phase == "plot"), moved=False)


def place(umpire: Umpire, figure: Figure, at: Point, heading: float) -> None:
    ship = _ship(umpire, figure)
    if umpire.setting.land.covers(at):
        raise Refused(f"That would put {ship.name} on land", "2.3")
    ship.at, ship.heading = at, heading
    # She may still have to fire and launch, which she now does from here.
    ship.moved = Move(at, heading, 0.0) if ship.moved else None
    _look_again(umpire)
    if contact := watched(umpire, ship):
        contact.at, contact.was = estimate(umpire, umpire.enemy(ship.side), ship), None


def damage(known: Knowledge, unit: str) -> list[Number | Choice]:
    ship = known.own.ships[unit]
    design, tons, fires = known.setting.design(ship), float(ship.flotation), float(ship.fires)
    inputs: list[Number | Choice] = [
        Number(id="tons", label="Flotation", clause="4.4", least=0, most=design.flotation, step=1, default=tons),
        Number(id="fires", label="Fires", clause="4.6", least=0, most=max(MOST_FIRES, fires), step=1, default=fires),
    ]
    working = [name for name, each in design.systems.items() if name not in ship.lost and each.kind not in NEVER_LOST]
    for name, label, systems in (("lose", "Knock out", working), ("mend", "Restore", ship.lost)):
        if systems:
            options = [Option(NONE, "Nothing"), *(Option(each, design.systems[each].name) for each in systems)]
            inputs.append(Choice(id=name, label=label, clause="4.6", options=options, default=NONE))
    return inputs


def amend(umpire: Umpire, figure: Figure, answers: Answers) -> None:
    ship = _ship(umpire, figure)
    ship.flotation, ship.fires = (int(float(str(answers[each]))) for each in ("tons", "fires"))
    ship.lost = [
        each for each in (*ship.lost, str(answers.get("lose", NONE))) if each not in (NONE, answers.get("mend"))
    ]
    if not umpire.setting.working(ship, "searchlight"):
        ship.beam = None
    founder(umpire)
    _look_again(umpire)


def reveal(umpire: Umpire, figure: Figure) -> None:
    """It stays in sight until ships next move."""
    ship, enemy = _ship(umpire, figure), umpire.enemy(figure.side)
    if enemy.afloat:
        show(umpire, ship, estimate(umpire, enemy, ship), moved=False)


CORRECTIONS = Corrections(place, damage, amend, reveal)
