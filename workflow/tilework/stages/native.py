"""Build one host binary. A failure is recorded, and fails the instances that need the binary."""

from pathlib import Path

from tilework.build import native
from tilework.build.compilers import Unavailable
from tilework.build.native_compile import NativeBuildError
from tilework.emulator.library import emulator_library
from tilework.stages.job import Job, Outcome

TITLES = {"host": "the host library", "gtest": "the gtest program", "emulator": "the emulator"}


def run(job: Job) -> Outcome:
    title = TITLES[job.arch]
    try:
        binary = _build(job)
    except (Unavailable, NativeBuildError) as error:
        cause, _, log = str(error).partition("\n")
        status = "not_run" if isinstance(error, Unavailable) else "build_failed"
        reason = f"{title} was not built: {cause}"
        return Outcome(
            result={"status": status, "reason": reason, "log": log}, progress=reason, try_again=True
        )
    return Outcome(result={"path": binary}, progress=f"{title} is ready", files=[binary])


def _build(job: Job) -> Path:
    if job.arch == "emulator":
        return emulator_library(job.threads)
    builder = native.host_library if job.arch == "host" else native.gtest_program
    return builder(Path(job.order["kernels"]), job.threads)
