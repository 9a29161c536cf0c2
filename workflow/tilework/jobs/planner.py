"""Check all of a run's input, and list its jobs from the first build to the report."""

import shlex
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from tilework.backends.protocol import Target
from tilework.gate.judge import read_baseline
from tilework.gate.settings import load_settings as load_gate_settings
from tilework.history.database import read_runs
from tilework.jobs.commands import case_command, run_command
from tilework.jobs.graph import Builds, Group, JobGraph
from tilework.jobs.instances import Instances
from tilework.jobs.orders import PublishOrder, RecordsOrder, Side
from tilework.jobs.settings import DEFAULT_ARCHS, Settings
from tilework.jobs.sides import Sides, choose_sides
from tilework.jobs.site import Site, load_site
from tilework.jobs.tasks import Task, TaskList
from tilework.model.architectures import ARCHITECTURES
from tilework.problems.api import load_problems
from tilework.results.destination import check_destination
from tilework.results.provenance import current_provenance
from tilework.results.records import ProblemRecord, Scope
from tilework.runtime.cards import present_cards
from tilework.support.digest import digest_of, digest_tree
from tilework.support.errors import InputError
from tilework.support.paths import portable_path


def plan_run(settings: Settings, config: Mapping[str, Any], tasks: TaskList) -> TaskList:
    _check_results_settings(settings)
    site = load_site(settings.site)
    cards = [] if settings.device == "emulator" else present_cards()
    targets = {
        arch: _target(settings, site, arch) for arch in _architectures(settings, site, cards)
    }
    problems = _problems(settings)
    sides = choose_sides(settings, targets)
    if not sides.present.planned and not sides.since:
        raise InputError(_nothing_selected(settings, sides.present))
    _Planner(
        settings, config, JobGraph(settings, site, cards, tasks), tasks, sides, problems
    ).plan()
    return tasks


class _Planner:
    def __init__(
        self,
        settings: Settings,
        config: Mapping[str, Any],
        graph: JobGraph,
        tasks: TaskList,
        sides: Sides,
        problems: list[ProblemRecord],
    ) -> None:
        self._settings = settings
        self._config = config
        self._graph = graph
        self._tasks = tasks
        self._sides = sides
        self._problems = problems

    def plan(self) -> None:
        settings, sides = self._settings, self._sides
        present = self._graph.add_builds(sides.present, sides.all)
        since = self._graph.add_builds(sides.since.instances, sides.all) if sides.since else {}
        baseline, baseline_jobs = settings.stored_baseline, []
        if earlier := sides.baseline:
            if earlier is sides.since:
                jobs = self._add_side("earlier", earlier.instances, since, present)
            else:
                builds = self._graph.add_builds(earlier.instances, sides.all)
                jobs = self._add_side("earlier", earlier.instances, builds, {})
            order = self._records(earlier.instances, earlier.revision.commit)
            baseline_jobs = [self._tasks.add("baseline", "all", "all", order, inputs=jobs)]
            baseline = self._tasks.workspace.output(baseline_jobs[0].name, ".results")

        jobs = self._add_side("present", sides.present, present, since, (baseline, baseline_jobs))
        publish = self._tasks.add(
            "publish",
            "all",
            "all",
            PublishOrder(
                records=self._records(sides.present),
                out=settings.out,
                baseline=baseline,
                gate=settings.gate,
                history=settings.history,
            ),
            inputs=[*jobs, *baseline_jobs],
            counterparts=[task for builds in since.values() for task in builds.tasks],
            depends_on=(
                settings.stored_baseline and digest_tree(settings.stored_baseline),
                # Waivers expire.
                settings.gate and digest_of(settings.gate.read_bytes(), date.today()),
                current_provenance(settings.ck or Path.cwd()).commit,
            ),
        )
        # A baseline can be large, and one that was read for these very results has not changed.
        if settings.stored_baseline and not publish.done:
            read_baseline(settings.stored_baseline)
        if settings.history and settings.history.exists() and not publish.done:
            read_runs(settings.history, last=0)

    def _add_side(
        self,
        side: Side,
        instances: Instances,
        builds: dict[Group, Builds],
        other_side: dict[Group, Builds],
        baseline: tuple[Path | None, list[Task]] = (None, []),
    ) -> list[Task]:
        """Returns the jobs from which that side's results are assembled."""
        comparable = self._sides.comparable if other_side else ()
        checks = self._graph.add_checks(side, builds, other_side, comparable)
        jobs = [task for group in builds for task in (*builds[group].tasks, *checks[group])]
        if self._problems or instances.problems:
            jobs += self._graph.add_benchmarks(side, builds, checks, self._problems, baseline)
        return jobs

    def _records(self, instances: Instances, commit: str = "") -> RecordsOrder:
        settings, archs = self._settings, list(instances.targets)
        records = [each.record for each in instances.planned.values()]
        families = {record.family for record in records}
        scope = Scope(
            archs=archs,
            tier=settings.tier,
            device=settings.device,
            tables=sorted(instances.tables),
            filters=_filters(settings),
            planned={arch: [r.instance for r in records if r.arch == arch] for arch in archs},
            notes=instances.notes,
            sources=_sources(settings),
            removed={a: sorted(name for of, name in instances.removed if of == a) for a in archs},
        )
        return RecordsOrder(
            scope=scope,
            instances=sorted(records, key=lambda record: archs.index(record.arch)),
            problems=[*self._problems, *(p for p in instances.problems if p.family in families)],
            pruned=dict(instances.pruned),
            command=shlex.join(run_command(self._config)),
            reproduce={
                table: case_command(self._config, instances.tables[table])
                for table in sorted({record.table for record in records})
            },
            project=(settings.ck or Path.cwd()).absolute(),
            commit=commit,
        )


def _check_results_settings(settings: Settings) -> None:
    files = (settings.stored_baseline, settings.gate, settings.history, settings.site)
    check_destination(
        settings.out, [*settings.tables, *settings.problems, *settings.suites, *files]
    )
    if settings.stored_baseline and settings.out.resolve() == settings.stored_baseline.resolve():
        cause = "the results would overwrite the baseline; use `tilework baseline accept` for that"
        raise InputError(cause, settings.out)
    load_gate_settings(settings.gate)


def _architectures(settings: Settings, site: Site, cards: Sequence[str]) -> list[str]:
    known_cards = [card for card in cards if card in ARCHITECTURES]
    if settings.device == "gpu" and known_cards:
        usual = known_cards
    else:
        usual = [*DEFAULT_ARCHS[settings.tier], *known_cards]
    return list(dict.fromkeys(settings.archs or site.archs or usual))


def _target(settings: Settings, site: Site, arch: str) -> Target:
    return Target(
        arch=arch,
        compiler=site.of(arch).compiler or settings.compiler,
        flags=(*settings.flags, *site.of(arch).flags),
        for_emulator=settings.device == "emulator",
        timeout_s=settings.build_timeout_s,
        kernels=settings.kernels.resolve(),
        ck=settings.ck and settings.ck.resolve(),
    )


def _problems(settings: Settings) -> list[ProblemRecord]:
    """Those of the tables' instances. Suites bring their own."""
    problems = load_problems(settings.problems) if settings.problems else []
    return [
        ProblemRecord(
            name=problem.name,
            family=problem.family,
            dtype=problem.dtype,
            text=problem.text,
            weight=problem.weight,
            file=portable_path(problem.file),
        )
        for problem in (problems if settings.tables else ())
    ]


def _sources(settings: Settings) -> dict[str, list[str]]:
    problems = settings.problems if settings.tables else []
    named = {"tables": settings.tables, "suites": settings.suites, "problems": problems}
    return {key: [portable_path(path) for path in paths] for key, paths in named.items()}


def _filters(settings: Settings) -> dict[str, str]:
    filters = {
        "families": ",".join(settings.families),
        "names": ",".join(settings.names),
        "backends": ",".join(settings.backends),
        "only_failed": "true" if settings.only_failed else "",
        "changed_since": settings.changed_since,
        "budget": settings.budget,
    }
    return {key: str(value) for key, value in filters.items() if value}


def _nothing_selected(settings: Settings, instances: Instances) -> str:
    asked = {"tier": settings.tier, "archs": ",".join(instances.targets), **_filters(settings)}
    words = " ".join(f"{key}={value}" for key, value in asked.items())
    tables = ", ".join(sorted(instances.tables)[:3]) + ", ..." * (len(instances.tables) > 3)
    pruned = ", ".join(f"{count} by {rule}" for rule, count in instances.pruned.items())
    causes = [f"no row of {tables or 'the tables'} is selected by {words}", *instances.notes]
    return "; ".join([*causes, *([f"sweep combinations pruned: {pruned}"] if pruned else [])])
