"""The timed gate on real samples; `pytest -s` prints the figures that docs/gate.md quotes.

data/h100_samples.csv is one build measured on an H100 80GB HBM3 by `tilework.benchmark`, in
separate processes: 8 bf16 GEMM instances on 6 problems, from 4 to 1,270 microseconds.
"""

import csv
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from statistics import median

import pytest

from tilework.gate.accept import accept
from tilework.gate.confirm import with_rerun
from tilework.gate.judge import judge, read_baseline
from tilework.gate.settings import Settings, Thresholds

from ..results.made_up import instance, run, timed

SHORT_US = Thresholds().short_below_us


@pytest.fixture(scope="module")
def processes():
    found = defaultdict(list)
    with (Path(__file__).parent / "data" / "h100_samples.csv").open() as stream:
        for row in csv.DictReader(stream):
            final, screening = (
                tuple(map(float, row[column].split()))
                for column in ("samples_us", "screening_samples_us")
            )
            record = replace(
                timed(row["instance"], row["problem"]),
                time_us=median(final),
                samples_us=final,
                screening_samples_us=screening,
                finalist=bool(screening),
                clock_mhz=float(row["clock_mhz"]),
                peer_time_us=float(row["peer_time_us"]) if row["peer_time_us"] else None,
            )
            found[row["run"]].append(record)
    return list(found.values())


def slowed(records, factor):
    return [
        replace(
            record,
            time_us=record.time_us * factor,
            samples_us=tuple(time * factor for time in record.samples_us),
            screening_samples_us=tuple(time * factor for time in record.screening_samples_us),
        )
        for record in records
    ]


def timed_findings(processes, factor, confirmed):
    """Each process serves as baseline, as run and as rerun in turn."""
    instances = [instance(name, "sm_90") for name in {record.instance for record in processes[0]}]
    findings = []
    for baseline, *others in permutations(processes, 3 if confirmed else 2):
        first, *rerun = (slowed(records, factor) for records in others)
        now = with_rerun(first, *rerun) if confirmed else first
        gate = judge(run(instances, now), run(instances, baseline))
        findings += [finding for finding in gate.findings if finding.metric == "time_us"]
    return findings


@pytest.mark.parametrize("confirmed", [False, True], ids=["one timing", "with a rerun"])
def test_a_build_compared_with_itself_raises_no_alarm(processes, confirmed):
    findings = timed_findings(processes, 1, confirmed)
    print(Counter(finding.verdict for finding in findings))
    assert len(findings) >= 200
    assert [finding for finding in findings if finding.blocks] == []


@pytest.mark.parametrize("confirmed", [False, True], ids=["one timing", "with a rerun"])
@pytest.mark.parametrize(("factor", "short"), [(1.05, False), (1.07, True)])
def test_a_slowdown_two_points_past_the_threshold_is_caught(processes, confirmed, factor, short):
    findings = timed_findings(processes, factor, confirmed)
    caught = [finding.blocks for finding in findings if (finding.before < SHORT_US) == short]
    print(f"{factor - 1:.0%} slower: caught {sum(caught)} of {len(caught)}")
    assert len(caught) >= 100
    assert sum(caught) >= 0.95 * len(caught)


def test_the_fixed_reference_raises_no_alarm_either(processes, tmp_path):
    """Two processes are accepted in turn, so that the first is the reference for a third."""
    instances = [instance(name, "sm_90") for name in {record.instance for record in processes[0]}]
    findings = []
    for index, pair in enumerate(permutations(processes, 2)):
        for records in pair:
            accept(run(instances, records), tmp_path / str(index), Settings())
        baseline = read_baseline(tmp_path / str(index))
        assert len(baseline.reference) >= 40
        for records in (records for records in processes if records not in pair):
            gate = judge(run(instances, records), baseline)
            findings += [finding for finding in gate.findings if finding.metric == "time_us"]
    print(Counter(finding.verdict for finding in findings))
    assert [finding for finding in findings if finding.blocks] == []
