"""`python -m tilework.jobs RULE`: do one job of the plan. Standard output is the job's log."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name

from tilework.jobs.job import Job
from tilework.jobs.tasks import SavedPlan
from tilework.jobs.workspace import JobName, Workspace, load
from tilework.support.errors import InputError
from tilework.support.scratch import explain

_WORK_OF_RULE = {
    "native": "tilework.jobs.steps.native:build_binary",
    "compile": "tilework.jobs.steps.compile:compile_shard",
    "gtest": "tilework.jobs.steps.check:run_gtest",
    "pytest": "tilework.jobs.steps.check:run_pytest",
    "measure": "tilework.jobs.steps.measure:measure_shard",
    "baseline": "tilework.jobs.steps.publish:write_baseline",
    "publish": "tilework.jobs.steps.publish:publish_results",
}


def run_job(
    output: Path, inputs: Sequence[Path] = (), counterparts: Sequence[Path] = (), threads: int = 1
) -> None:
    workspace, name = Workspace.of_file(output), JobName.of_file(output)
    plan = load(workspace.plan, SavedPlan)
    afresh = plan is not None and name.rule in plan.forced_rules
    job = Job(workspace, name, inputs, counterparts, threads, afresh)
    resolve_name(_WORK_OF_RULE[name.rule])(job)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tilework.jobs", description=__doc__)
    parser.add_argument("rule", choices=[*_WORK_OF_RULE, "gate"])
    parser.add_argument("--output", type=Path)
    parser.add_argument("--inputs", type=Path, nargs="*", default=[])
    parser.add_argument("--counterparts", type=Path, nargs="*", default=[])
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    try:
        if arguments.rule == "gate":
            from tilework.jobs.steps.gate import enforce_gate

            enforce_gate(*arguments.inputs)
        else:
            run_job(arguments.output, arguments.inputs, arguments.counterparts, arguments.threads)
    except InputError as error:
        sys.exit(f"tilework: error: {error}")
    except OSError as error:
        sys.exit(f"tilework: error: {explain(error)}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
