"""Build one host binary. A failure is recorded, and fails the instances that need the binary."""

from tilework.build import native
from tilework.build.compilers import Unavailable
from tilework.build.native_compile import NativeBuildError
from tilework.emulator import library
from tilework.jobs.job import Job, Receipt, sizes_of
from tilework.jobs.orders import NativeOrder, NativeResult

_TITLES = {"host": "the host library", "gtest": "the gtest program", "emulator": "the emulator"}


def build_binary(job: Job) -> None:
    order = job.order(NativeOrder)
    title = _TITLES[order.binary]
    try:
        if order.binary == "emulator":
            product = library.build(job.threads, job.afresh)
        else:
            product = native.build(order.binary, order.kernels, job.threads, job.afresh)
    except (Unavailable, NativeBuildError) as error:
        print(error)
        cause, _, log = str(error).partition("\n")
        reason = f"{title} was not built: {cause}"
        missing_tool = isinstance(error, Unavailable)
        job.finish(
            NativeResult(
                status="not_run" if missing_tool else "build_failed", reason=reason, log=log
            ),
            Receipt(progress=reason, failures=[] if missing_tool else [reason], try_again=True),
        )
        return
    print(f"{title}: {product.file}")
    job.finish(
        NativeResult(file=product.file, digest=product.digest),
        Receipt(
            progress=f"{title} is ready",
            sizes=sizes_of([product.file]),
            footprint=product.footprint,
        ),
    )
