"""Infantry: company actions by flare light. The clause numbers are those of docs/infantry.md."""

from starshell.core.ruleset import Ruleset
from starshell.rulesets.infantry import captain, muster, preview, turn, umpiring
from starshell.rulesets.infantry.chart import scene
from starshell.rulesets.infantry.odds import QUESTIONS
from starshell.rulesets.infantry.orders import ask
from starshell.rulesets.infantry.scenario import Scenario, scenario_faults
from starshell.rulesets.infantry.tables import Values, table_faults
from starshell.rulesets.infantry.twins import TWINS
from starshell.rulesets.infantry.victory import measures
from starshell.rulesets.infantry.world import Own, Setting, World

RULESET = Ruleset(
    name="infantry",
    title="Company actions by flare light",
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
    sighted=umpiring.sighted,
)
