"""Coastal: small craft at night. The clause numbers are those of docs/coastal.md."""

from starshell.core.ruleset import Ruleset
from starshell.rulesets.coastal import captain, muster, preview, turn, umpiring
from starshell.rulesets.coastal.chart import scene
from starshell.rulesets.coastal.odds import QUESTIONS
from starshell.rulesets.coastal.orders import ask
from starshell.rulesets.coastal.scenario import Scenario, scenario_faults
from starshell.rulesets.coastal.tables import Values, table_faults
from starshell.rulesets.coastal.twins import TWINS
from starshell.rulesets.coastal.victory import measures
from starshell.rulesets.coastal.world import Own, Setting, World

RULESET = Ruleset(
    name="coastal",
    title="Small craft at night",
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
    onlooker=Own,
    as_it_is=umpiring.as_it_is,
)
