"""All that a side, the table or the umpire is ever sent."""

from msgspec import Struct

from starshell.core.dice import hash_of
from starshell.core.prompt import Prompt
from starshell.core.rulings import Report
from starshell.core.scene import Scene
from starshell.core.tables import Entry
from starshell.core.world import TABLE, UMPIRE, Figure, Result
from starshell.referee.arrangements import Arrangements
from starshell.referee.referee import Referee
from starshell.referee.table import Layout, bare_table, set_out
from starshell.referee.take_backs import why_not
from starshell.referee.truth import true_scene


class View(Struct, kw_only=True):
    title: str
    rules: str
    side: str
    """A side's id, `TABLE` or `UMPIRE`."""
    sides: dict[str, str]
    """Each side's name, by id."""
    house_rules: list[Entry]
    arrangements: Arrangements
    seed_hash: str
    seed: str | None
    """Shown once the game is over."""
    turn: int
    waiting_for: list[str]
    scene: Scene
    prompt: Prompt | None
    result: Result | None
    can_take_back: bool
    take_back_asked_by: str | None
    layout: Layout | None = None
    """For the table, in a game with models."""
    roster: list[Figure] = []
    """For the umpire."""
    log: list[Report] = []
    log_start: int = 0
    """How many earlier lines of this side's log are left out."""


def present(referee: Referee, side: str) -> View:
    """A side's view of the game as it stands, without its log."""
    return _framed(referee, side, referee.ruleset.scene(referee.knowledge(side)))


def present_all(referee: Referee, sides: dict[str, Scene], layout: Layout | None) -> dict[str, View]:
    """Every audience's, given the sides' scenes and how the table was last told to set out its models."""
    loaded, world, club = referee.loaded, referee.world, referee.arrangements.models
    views = {side: _framed(referee, side, scene) for side, scene in sides.items()}
    scenes = sides | {TABLE: bare_table(loaded, world)}
    roster = referee.ruleset.roster(world)
    table = views[TABLE] = _framed(referee, TABLE, scenes[TABLE])
    umpire = views[UMPIRE] = _framed(referee, UMPIRE, true_scene(loaded, world, scenes, roster))
    umpire.roster = roster
    if club:
        table.scene, table.layout = set_out(loaded, world, scenes, club, layout)
    return views


def _framed(referee: Referee, side: str, scene: Scene) -> View:
    world = referee.world
    return View(
        title=referee.loaded.scenario.title,
        rules=referee.ruleset.name,
        side=side,
        sides=referee.loaded.scenario.names,
        house_rules=referee.loaded.tables.house_rules,
        arrangements=referee.arrangements,
        seed_hash=hash_of(referee.seed),
        seed=referee.seed if world.result else None,
        turn=world.turn,
        waiting_for=list(world.waiting_for),
        scene=scene,
        prompt=referee.prompt(side),
        result=world.result,
        can_take_back=not why_not(referee, side),
        take_back_asked_by=None if world.result else referee.state.asking,
    )
