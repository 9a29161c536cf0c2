"""Write the results folder."""

from pathlib import Path

from tilework.report.publish import publish
from tilework.results.provenance import current_provenance
from tilework.stages.assemble import assemble
from tilework.stages.job import Job, Outcome
from tilework.support.errors import InputError
from tilework.support.locks import locked


def run(job: Job) -> Outcome:
    out = Path(job.order["out"])
    baseline, settings, history = (
        Path(job.order[key]) if job.order[key] else None for key in ("baseline", "gate", "history")
    )
    provenance = current_provenance(Path.cwd())
    provenance.command = job.order["command"]
    results = assemble(job, provenance)
    # A job outlives a Snakemake that is killed, and must not overwrite the next run's results.
    with locked(job.workspace.folder / "publish.lock"):
        if not job.workspace.order(job.name).exists():
            raise InputError("a newer run has taken this folder over", out)
        outcome = publish(results, out, baseline, settings, history)
    return Outcome(
        result={"exit_status": outcome.exit_status, "summary": outcome.text},
        files=[path for path in out.rglob("*") if path.is_file()],
    )
