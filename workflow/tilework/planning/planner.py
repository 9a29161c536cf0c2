"""Check all of a run's input, and list its jobs from the first build to the gate."""

import shlex
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from tilework.gate.judge import read_baseline
from tilework.gate.settings import load_settings as load_gate_settings
from tilework.model.architectures import ARCHITECTURES
from tilework.planning.instances import Selection, portable_path, select_instances
from tilework.planning.jobs import JobPlanner
from tilework.planning.settings import DEFAULT_ARCHS, Settings
from tilework.planning.site import Site, load_site
from tilework.planning.tasks import Task, TaskList
from tilework.problems.api import Problem, load_problems
from tilework.report.publish import check_apart
from tilework.results.folder import REPORT, check_destination
from tilework.results.provenance import current_provenance
from tilework.results.records import ProblemRecord
from tilework.runtime.cards import present_cards
from tilework.stages.workspace import Workspace
from tilework.support import paths
from tilework.support.digest import digest_of, digest_tree
from tilework.support.errors import InputError

# These decide how one instance is built and checked, so the command that repeats it keeps them.
_REPRODUCED_KEYS = ("bind", "compiler", "flags", "kernels", "device", "site", "problems")


def plan_run(settings: Settings, config: Mapping[str, Any], workspace: Workspace) -> TaskList:
    _check_results_settings(settings)
    site = load_site(settings.site)
    cards = [] if settings.device == "emulator" else present_cards()
    archs = _architectures(settings, site, cards)
    problems = load_problems(settings.problems) if settings.problems else []
    selection = select_instances(settings, archs)

    jobs = JobPlanner(settings, site, problems, cards, TaskList(workspace))
    for arch in archs:
        jobs.add_architecture(arch, selection.specs[arch])
    scope = _scope(settings, archs, selection)
    listed: list[Problem | ProblemRecord] = [*problems] if settings.tables else []
    if settings.suites:
        from tilework.suites.planning import add_suites  # Jinja is slow to import.

        listed += add_suites(jobs, scope)
    if not any(scope["planned"].values()):
        raise InputError(_nothing_selected(settings, archs, selection))

    publish = _add_publish(jobs, config, scope, selection, listed)
    # A baseline can be large, and one that was read for these very results has not changed.
    if settings.baseline and not Path(publish.output).exists():
        read_baseline(settings.baseline)
    jobs.tasks.add("gate", "all", {"report": settings.out / REPORT}, inputs=[publish])
    return jobs.tasks


def _check_results_settings(settings: Settings) -> None:
    check_destination(settings.out)
    check_apart(settings.out, settings.baseline)
    load_gate_settings(settings.gate)


def _architectures(settings: Settings, site: Site, cards: Sequence[str]) -> list[str]:
    known_cards = [card for card in cards if card in ARCHITECTURES]
    if settings.device == "gpu" and known_cards:
        usual = known_cards
    else:
        usual = [*DEFAULT_ARCHS[settings.tier], *known_cards]
    return list(dict.fromkeys(settings.archs or site.archs or usual))


def _filters(settings: Settings) -> dict[str, str]:
    filters = {
        "families": ",".join(settings.families),
        "names": ",".join(settings.names),
        "only_failed": "true" if settings.only_failed else "",
    }
    return {key: value for key, value in filters.items() if value}


def _scope(settings: Settings, archs: list[str], selection: Selection) -> dict[str, Any]:
    return {
        "archs": archs,
        "tier": settings.tier,
        "device": settings.device,
        "tables": selection.tables,
        "filters": _filters(settings),
        "planned": {arch: [r["instance"] for r in selection.records[arch]] for arch in archs},
    }


def _nothing_selected(settings: Settings, archs: list[str], selection: Selection) -> str:
    asked = {"tier": settings.tier, "archs": ",".join(archs), **_filters(settings)}
    words = " ".join(f"{key}={value}" for key, value in asked.items())
    pruned = ", ".join(f"{count} by {rule}" for rule, count in selection.pruned.items())
    cause = f"no row of {', '.join(selection.tables) or 'the tables'} is selected by {words}"
    return cause + (f"; sweep combinations pruned: {pruned}" if pruned else "")


def _add_publish(
    jobs: JobPlanner,
    config: Mapping[str, Any],
    scope: dict[str, Any],
    selection: Selection,
    problems: Sequence[Problem | ProblemRecord],
) -> Task:
    settings = jobs.settings
    kept = {key: value for key, value in config.items() if key in _REPRODUCED_KEYS}
    order = {
        "scope": scope,
        "instances": selection.records,
        "pruned": selection.pruned,
        "problems": [_problem_record(problem) for problem in problems],
        "command": shlex.join(_command(config)),
        "reproduce": _command({**kept, "tier": "full", "out": "reports/case", "baseline": "none"}),
        **{key: getattr(settings, key) for key in ("out", "baseline", "gate", "history")},
    }
    verdict_inputs = (
        settings.baseline and digest_tree(settings.baseline),
        # Waivers expire.
        settings.gate and digest_of(settings.gate.read_bytes(), date.today()),
        current_provenance(Path.cwd()).commit,
    )
    inputs = [task for task in jobs.tasks.tasks if task.stage != "native"]
    return jobs.tasks.add("publish", "all", order, inputs=inputs, depends_on=verdict_inputs)


def _problem_record(problem: Problem | ProblemRecord) -> dict[str, Any]:
    fields = {key: getattr(problem, key) for key in ("name", "family", "dtype", "text", "weight")}
    return {**fields, "file": portable_path(problem.file)}


def _command(config: Mapping[str, Any]) -> list[str]:
    """A command line with this config."""
    in_checkout = Path.cwd() == paths.ROOT
    program = ["./run", "snakemake"] if in_checkout else ["tilework", "run"]
    words = [f"{key}={_config_word(key, value)}" for key, value in config.items() if value != []]
    return [*program, "--cores", "all", *(["--config", *words] if words else [])]


def _config_word(key: str, value: Any) -> str:
    if isinstance(value, dict):
        return ",".join(f"{name}={bound}" for name, bound in value.items())
    if isinstance(value, list):
        return shlex.join(map(str, value)) if key == "flags" else ",".join(map(str, value))
    return "" if value is None else str(value)
