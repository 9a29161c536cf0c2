"""Table lines that can be deleted: no winner and no kind of problem goes with them."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tilework.report.overview import Excerpt
from tilework.results.records import InstanceRecord, Results, parse_words
from tilework.results.setups import Setup
from tilework.results.winners import by_problem, excess, winner
from tilework.selection.keep import deciding_results

_SHOWN = 300
# Instances that differ in one of these compute different things.
_OPERATION = (
    *("a_type", "b_type", "out_type", "d_type", "compute_type", "acc_type", "scaling"),
    *("a_layout", "b_layout", "out_layout", "conv_layout", "spatial_dims"),
    *("a_op", "b_op", "out_op"),
)
_ACCESS_WIDTHS = ("a_load_width", "b_load_width", "out_width")
_CAPACITIES = ("modes_m", "modes_n", "modes_k")

Traits = Mapping[str, str]


class Miss(NamedTuple):
    behind: float
    instance: str
    problem: str
    setup: Setup


@dataclass(frozen=True, slots=True)
class IdleLine:
    table: str
    line: int
    instances: int
    compile_cpu_s: float
    nearest: Miss


@dataclass(frozen=True, slots=True)
class IdleLines:
    lines: Excerpt[IdleLine]
    compile_cpu_s: float
    # How many of the other lines are needed, by the reason why.
    needed: Counter[str]


def idle_lines(results: Results) -> IdleLines | None:
    """None if nothing was ranked, or if a filter may have left out a part of a sweep."""
    entries = deciding_results(results)
    if not entries or results.scope.filters.keys() - {"families"}:
        return None
    winners = {
        winner(records).instance
        for records in (*entries.values(), *by_problem(results.benchmarks).values())
    }
    misses: dict[str, Miss] = {}
    for (setup, problem), records in entries.items():
        best = winner(records)
        for record in records:
            if record.as_stated:
                miss = Miss(excess(record, best), record.instance, problem, setup)
                misses[record.instance] = min(miss, misses.get(record.instance, miss))

    lines: dict[tuple[str, int], list[InstanceRecord]] = defaultdict(list)
    for instance in results.instances:
        lines[instance.table, instance.line or 0].append(instance)
    needed = {}
    for place, members in lines.items():
        if any(member.instance in winners for member in members):
            needed[place] = "a winner"
        elif not place[1] or any(member.instance not in misses for member in members):
            needed[place] = "an instance that no problem judged"
    kept = _Abilities(results, [member for place in needed for member in lines[place]])
    for place, members in lines.items():
        if place not in needed and not all(map(kept.replace, members)):
            needed[place] = "a problem, operation or alignment that those do not take"

    idle = [
        IdleLine(
            *place,
            instances=len({member.instance for member in members}),
            compile_cpu_s=sum(member.compile_cpu_s or 0 for member in members),
            nearest=min(misses[member.instance] for member in members),
        )
        for place, members in lines.items()
        if place not in needed
    ]
    idle.sort(key=lambda line: -line.nearest.behind)
    cpu_s = sum(line.compile_cpu_s for line in idle)
    return IdleLines(Excerpt(idle[:_SHOWN], len(idle)), cpu_s, Counter(needed.values()))


class _Abilities:
    """What a set of instances can take between them, on each architecture."""

    def __init__(self, results: Results, kept: list[InstanceRecord]) -> None:
        self._accepted: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
        for run in results.benchmarks:
            if run.status in ("passed", "not_run"):
                self._accepted[run.instance, run.arch].add((run.problem, run.arch))
        self._problems: set[tuple[str, str]] = set()
        self._by_operation: dict[tuple[str, ...], list[Traits]] = defaultdict(list)
        for record in kept:
            if record.status == "passed":
                self._problems |= self._accepted[record.instance, record.arch]
                traits = parse_words(record.spec)
                self._by_operation[_operation(record, traits)].append(traits)

    def replace(self, record: InstanceRecord) -> bool:
        if record.status == "unsupported":
            return True
        traits = parse_words(record.spec)
        return self._accepted[record.instance, record.arch] <= self._problems and any(
            _takes_the_sizes_of(other, traits)
            for other in self._by_operation[_operation(record, traits)]
        )


def _operation(record: InstanceRecord, traits: Traits) -> tuple[str, ...]:
    return record.arch, record.family, *(traits.get(name, "") for name in _OPERATION)


def _takes_the_sizes_of(kept: Traits, other: Traits) -> bool:
    def number(traits: Traits, name: str) -> int:
        return int(traits[name]) if traits.get(name, "").isdecimal() else 1

    return (
        all(number(kept, name) <= number(other, name) for name in _ACCESS_WIDTHS)
        and all(number(kept, name) >= number(other, name) for name in _CAPACITIES)
        and set(other.get("padding", "").replace("none", ""))
        <= set(kept.get("padding", "").replace("none", ""))
        and kept.get("specialization") in ("default", other.get("specialization"))
        and other.get("large_tensor") in ("false", kept.get("large_tensor"))
    )
