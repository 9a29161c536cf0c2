"""Write a results folder: the run's own, or that of the revision which is its baseline."""

import shutil
from dataclasses import replace
from pathlib import Path

from tilework.jobs.assemble import assemble
from tilework.jobs.job import Job, Receipt, sizes_of
from tilework.jobs.orders import PublishOrder, PublishResult, RecordsOrder
from tilework.report.publish import publish
from tilework.results.folder import REPORT, write_results
from tilework.results.records import Acceptance
from tilework.support.errors import InputError
from tilework.support.locks import locked


def write_baseline(job: Job) -> None:
    order = job.order(RecordsOrder)
    folder = job.workspace.output(job.name, ".results")
    write_results(replace(assemble(job, order), acceptance=Acceptance(from_revision=True)), folder)
    print(f"the results of {order.commit} are in {folder}")
    job.finish(folder, Receipt(sizes=sizes_of(_files_in(folder))), Path)


def publish_results(job: Job) -> None:
    order = job.order(PublishOrder)
    results = assemble(job, order.records)
    # A job outlives a Snakemake that is killed, and must not overwrite the next run's results.
    with locked(job.workspace.folder / "publish.lock"):
        if not job.workspace.order(job.name).exists():
            raise InputError("a newer run has taken this folder over", order.out)
        published = publish(results, order.out, order.baseline, order.gate, order.history)
    print(published.text)
    report = order.out / REPORT
    # `snakemake --report` shows only outputs, and the results folder is none: Snakemake would
    # delete it before the job.
    shutil.copyfile(report, job.workspace.output(job.name, ".html"))
    job.finish(
        PublishResult(exit_status=published.exit_status, summary=published.text, report=report),
        Receipt(sizes=sizes_of(_files_in(order.out))),
    )


def _files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file()]
