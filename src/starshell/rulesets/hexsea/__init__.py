"""Hexsea: war on and under the sea, on hexes. The clause numbers are those of docs/hexsea.md."""

from starshell.core.ruleset import Ruleset
from starshell.rulesets.hexsea import captain, muster, preview, turn, umpiring
from starshell.rulesets.hexsea.chart import scene
from starshell.rulesets.hexsea.odds import QUESTIONS
from starshell.rulesets.hexsea.orders import ask
from starshell.rulesets.hexsea.scenario import Scenario, scenario_faults
from starshell.rulesets.hexsea.tables import Values, table_faults
from starshell.rulesets.hexsea.twins import TWINS
from starshell.rulesets.hexsea.world import Own, Setting, World

RULESET = Ruleset(
    name="hexsea",
    title="War on and under the sea, on hexes",
    version=1,
    package=__name__,
    tables_type=Values,
    scenario_type=Scenario,
    world_type=World,
    table_faults=table_faults,
    scenario_faults=scenario_faults,
    setting=Setting.of,
    muster=muster.muster,
    begin=turn.play_on,
    step=turn.step,
    twins=TWINS,
    ask=ask,
    scene=scene,
    preview=preview.preview,
    bots={"captain": captain.captain},
    questions=QUESTIONS,
    roster=umpiring.roster,
    corrections=umpiring.CORRECTIONS,
    onlooker=Own,
    sighted=umpiring.sighted,
    square=umpiring.square,
    as_it_is=umpiring.as_it_is,
)
