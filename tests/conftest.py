from pathlib import Path

import pytest

from tests.host import Host


@pytest.fixture
def first_contact():
    """The smallest useful scenario file."""
    return Path(__file__).parent / "files" / "first-contact.toml"


@pytest.fixture
def host(tmp_path):
    running = Host(tmp_path / "data").start()
    yield running
    running.kill()
