"""Run one job of the plan: `python -m tilework.stages OUTPUT THREADS`."""

import importlib
import sys
from pathlib import Path

from tilework.stages.job import Job, Outcome
from tilework.stages.workspace import Workspace, read_json, write_json
from tilework.support.errors import InputError
from tilework.support.scratch import explain


def run_job(output: Path, threads: int) -> None:
    workspace = Workspace.of_output(output)
    receipt = workspace.receipt(output.stem)
    entry = read_json(workspace.order(output.stem))
    if entry is None:
        raise InputError("is no longer part of the plan; run the same command again", output)
    job = Job(
        workspace=workspace,
        stage=output.parent.parent.name,
        arch=output.parent.name,
        name=output.stem,
        order=entry["order"],
        inputs=[Path(path) for path in entry["inputs"]],
        threads=threads,
        forced=receipt.exists(),
    )
    outcome: Outcome = importlib.import_module(entry["module"]).run(job)
    sizes = {str(file): file.stat().st_size for file in outcome.files}
    write_json(
        receipt, {"try_again": outcome.try_again, "sizes": sizes, "progress": outcome.progress}
    )
    write_json(output, outcome.result)


if __name__ == "__main__":
    try:
        run_job(Path(sys.argv[1]), int(sys.argv[2]))
    except InputError as error:
        sys.exit(f"tilework: error: {error}")
    except OSError as error:
        sys.exit(f"tilework: error: {explain(error)}")
    except KeyboardInterrupt:
        sys.exit(130)
