"""The timing method, on a card whose times are made up."""

import random
import statistics

import pytest

from tilework.benchmark.clock import clock_reader
from tilework.benchmark.operands import copies_for
from tilework.benchmark.rounds import Pace, Paces, launches_per_sample, run_rounds
from tilework.benchmark.timer import Graph
from tilework.runtime.host import DeviceError, Tensor

FINAL = Paces().final


class MadeUpCard:
    """Work is a number of microseconds, which `slowdown(elapsed)` stretches."""

    def __init__(self, slowdown):
        self.slowdown, self.elapsed_us = slowdown, 0.0

    def time(self, works):
        times = []
        for work in works:
            times.append(work * self.slowdown(self.elapsed_us))
            self.elapsed_us += times[-1]
        return times


def test_a_drifting_clock_leaves_the_ratio_alone():
    card = MadeUpCard(lambda elapsed: 1 + elapsed / 1e6)
    ours, theirs = run_rounds(card, {0: Graph(2000, 10), 1: Graph(2200, 10)}, FINAL).values()
    assert statistics.median(ours) > 220
    assert statistics.median(theirs) / statistics.median(ours) == pytest.approx(1.1, rel=0.005)


def test_a_cold_start_is_not_sampled():
    card = MadeUpCard(lambda elapsed: 3 if elapsed < 100e3 else 1)
    assert run_rounds(card, {0: Graph(2000, 4)}, FINAL) == {0: [500] * 10}


def test_noise_buys_more_rounds_up_to_the_limit():
    def rounds(spread):
        chance = random.Random(1)
        card = MadeUpCard(lambda _: chance.uniform(1 - spread, 1 + spread))
        return len(run_rounds(card, {0: Graph(1000, 1)}, Pace(1000, 0, 300e3))[0])

    assert rounds(0.001) == 10
    assert 10 < rounds(0.08) < 290 < rounds(0.9) < 330


def test_a_time_of_zero_is_an_error():
    with pytest.raises(DeviceError, match="zero"):
        run_rounds(MadeUpCard(lambda _: 0), {0: Graph(1000, 1)}, FINAL)


def test_inputs_rotate_past_twice_the_cache_in_whole_turns():
    tensors = [Tensor(role, role, "f16", "m", [1], [1], 8 << 20) for role in ("input", "output")]
    assert copies_for(tensors, 50 << 20) == 13
    assert launches_per_sample(30, 13, FINAL) == 78


def test_the_clock_is_read_from_the_driver_or_left_out(tmp_path):
    sensor = tmp_path / "0000:c1:00.0/hwmon/hwmon3/freq1_input"
    sensor.parent.mkdir(parents=True)
    sensor.write_text("1700000000\n")
    read = clock_reader("0000:C1:00.0", tmp_path)
    assert read() == 1700
    sensor.unlink()
    assert read() is None
