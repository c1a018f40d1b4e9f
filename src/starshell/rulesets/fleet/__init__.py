"""Fleet: plotted surface actions. The clause numbers are those of docs/fleet.md."""

from starshell.core.ruleset import Ruleset
from starshell.rulesets.fleet import captain, muster, preview, turn, umpiring
from starshell.rulesets.fleet.chart import scene
from starshell.rulesets.fleet.design import table_faults
from starshell.rulesets.fleet.odds import QUESTIONS
from starshell.rulesets.fleet.orders import ask
from starshell.rulesets.fleet.scenario import Scenario, scenario_faults
from starshell.rulesets.fleet.tables import Values
from starshell.rulesets.fleet.twins import TWINS
from starshell.rulesets.fleet.victory import measures
from starshell.rulesets.fleet.world import Setting, World

RULESET = Ruleset(
    name="fleet",
    title="Plotted surface actions",
    version=1,
    package=__name__,
    tables_type=Values,
    scenario_type=Scenario,
    world_type=World,
    table_faults=table_faults,
    scenario_faults=scenario_faults,
    setting=Setting.of,
    muster=muster.muster,
    begin=turn.begin,
    step=turn.step,
    measures=measures,
    twins=TWINS,
    ask=ask,
    scene=scene,
    preview=preview.preview,
    bots={"captain": captain.captain},
    questions=QUESTIONS,
    roster=umpiring.roster,
    corrections=umpiring.CORRECTIONS,
    onlooker=umpiring.onlooker,
    with_models=umpiring.with_models,
    as_it_is=umpiring.as_it_is,
)
