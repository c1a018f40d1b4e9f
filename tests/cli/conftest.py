import shlex

import pytest
from click.testing import CliRunner

from starshell.cli import main


@pytest.fixture
def starshell():
    """Runs a command line, and checks its exit code. A traceback fails the test."""

    def run(line, *paths, code=0):
        result = CliRunner().invoke(main, [*shlex.split(line), *map(str, paths)], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.stderr if code else result.stdout

    return run
