"""Build a shard of instances. One that fails is recorded with its log, and the rest go on."""

from collections import Counter
from dataclasses import replace

from tilework.backends.protocol import Built
from tilework.backends.registry import backend
from tilework.build.compilers import Unavailable
from tilework.jobs.job import Job, Receipt, sizes_of, tally
from tilework.jobs.orders import CompileOrder, CompileResult
from tilework.jobs.site_setup import site_environment
from tilework.support.footprint import merged


def compile_shard(job: Job) -> None:
    order = job.order(CompileOrder)
    result = CompileResult(backend=order.backend, recipes=order.recipes)
    target = replace(order.target, rebuild=job.afresh)
    try:
        with site_environment(order.setup):
            builds = list(backend(order.backend).build(order.recipes, target, job.threads))
    except Unavailable as reason:
        print(reason)
        receipt = Receipt(progress=str(reason), try_again=True)
        job.finish(replace(result, unavailable=str(reason)), receipt)
        return
    for built in builds:
        print(f"{built.name}: {_how(built)}\n{built.log}".strip())
    failures = [f"{each.name} on {job.arch}: {each.reason}" for each in builds if not each.file]
    job.finish(
        # The shard's footprint stands once, in its receipt.
        replace(result, builds={built.name: replace(built, footprint={}) for built in builds}),
        Receipt(
            progress=f"{job.arch}: {tally(Counter(map(_how, builds)))}",
            failures=failures,
            try_again=bool(failures),
            sizes=sizes_of([built.file for built in builds if built.file]),
            footprint=merged(built.footprint for built in builds),
        ),
    )


def _how(built: Built) -> str:
    return "FAILED" if not built.file else "from the cache" if built.cached else "compiled"
