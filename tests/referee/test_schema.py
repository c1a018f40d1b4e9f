import json
import tomllib

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from starshell.cli import main
from starshell.referee.catalogue import bundled_scenarios, find_ruleset, ruleset_names
from starshell.referee.scenarios.schema import schema_for


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(CliRunner().invoke(main, ["schema"]).output)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_every_bundled_scenario_fits_it(validator, name):
    validator.validate(tomllib.loads(bundled_scenarios()[name].read_text(encoding="utf-8")))


@pytest.mark.parametrize("rules", ruleset_names())
def test_any_printed_value_fits_it_as_a_house_rule(rules):
    Draft202012Validator(schema_for(rules)["properties"]["house"]).validate(find_ruleset(rules).tables().printed)


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ('"veteran"', '"old"', "$.sides[0].units[0].crew"),
        ("heading = 90", "bearing = 90", "$.sides[0].units[0]"),
        ("at = [20, 40]", "at = [20]", "$.sides[0].units[0].at"),
        ("turns = 10", "", "$"),
        ('"coastal"', '"chess"', "$.rules"),
        ("skill.average = 5", "classes.vosper.hull = 0", "$.house.classes.vosper.hull"),
    ],
)
def test_a_broken_scenario_does_not(validator, first_contact, old, new, where):
    data = tomllib.loads(first_contact.read_text(encoding="utf-8").replace(old, new, 1))
    assert [error.json_path for error in validator.iter_errors(data)] == [where]


def test_choices_keep_their_authors_order():
    sea = schema_for("coastal")["properties"]["conditions"]["properties"]["sea"]
    assert sea["enum"] == ["smooth", "average", "choppy", "rough", "stormy"]
