from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from starshell.server import lanes
from starshell.server.lanes import Floor
from tests.server.seat import until


def test_the_floor_is_had_by_one_at_a_time_in_the_order_of_asking(monkeypatch):
    monkeypatch.setattr(lanes, "LONGEST_SPEECH", 60)
    floor, said = Floor(), []

    @floor.taken()
    def speak(number):
        said.append(number)

    with ThreadPoolExecutor(8) as pool, floor.taken():
        for number in range(8):
            last = floor._last
            pool.submit(speak, number)
            until(lambda last=last: floor._last is not last)
        assert said == []
    assert said == list(range(8))


def test_the_floor_passes_from_one_who_fails(monkeypatch):
    monkeypatch.setattr(lanes, "LONGEST_SPEECH", 3600)
    floor = Floor()
    with pytest.raises(ZeroDivisionError), floor.taken():
        raise ZeroDivisionError
    assert floor.taken()(lambda: "heard")() == "heard"


def test_the_floor_passes_from_those_who_never_stop():
    floor, stop = Floor(), Event()
    with ThreadPoolExecutor(4) as pool:
        bores = [pool.submit(floor.taken()(stop.wait)) for _ in range(3)]
        until(lambda: all(each.running() for each in bores))
        assert pool.submit(floor.taken()(lambda: "heard")).result(20) == "heard"
        stop.set()
