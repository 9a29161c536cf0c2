"""Build a shard of instances. One that fails is recorded with its log, and the rest go on."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tilework.backends.engines import instance_source
from tilework.build.api import Build, build_source
from tilework.build.compilers import Unavailable
from tilework.build.toolchain import choose_toolchain
from tilework.model.architectures import ARCHITECTURES
from tilework.model.instance import Instance, instance_from_spec
from tilework.stages.job import Job, Outcome
from tilework.stages.site_setup import site_environment


def run(job: Job) -> Outcome:
    try:
        with site_environment(job.order["setup"]):
            return _build_shard(job)
    except Unavailable as reason:
        records = {
            name: {"spec": spec, "status": "not_run", "reason": str(reason)}
            for name, spec in job.order["specs"].items()
        }
        result = {"instances": records, "digests": {}}
        return Outcome(result=result, progress=str(reason), try_again=True)


def _build_shard(job: Job) -> Outcome:
    specs: dict[str, str] = job.order["specs"]
    toolchain = choose_toolchain(job.arch, **job.order["toolchain"])
    kernels = Path(job.order["kernels"])
    timeout_s = job.order["toolchain"]["timeout_s"]
    instances = [instance_from_spec(spec) for spec in specs.values()]

    def build(instance: Instance) -> Build:
        return build_source(instance_source(instance), toolchain, kernels, timeout_s)

    with ThreadPoolExecutor(job.threads) as pool:
        builds = dict(zip(specs, pool.map(build, instances), strict=True))
    records = {i.name: _record(i, specs[i.name], builds[i.name]) for i in instances}
    counts = Counter(
        "from the cache" if build.cached else "compiled" if build.code_object else "FAILED"
        for build in builds.values()
    )
    return Outcome(
        result={
            "instances": records,
            "digests": {name: build.digest for name, build in builds.items() if build.code_object},
            "compiler": toolchain.compiler.label,
            "flags": toolchain.flags,
            "target": toolchain.target,
        },
        progress=f"{job.arch}: " + ", ".join(f"{n} {what}" for what, n in counts.items()),
        try_again="FAILED" in counts,
        files=[build.code_object for build in builds.values() if build.code_object],
    )


def _record(instance: Instance, spec: str, build: Build) -> dict[str, Any]:
    """The build's fields of an InstanceRecord. Until it is checked, an instance has not run."""
    record: dict[str, Any] = {
        "spec": spec,
        "compiler": build.compiler,
        "stand_in": build.stand_in,
        "compile_cpu_s": build.compile_cpu_s,
        "log": build.log,
    }
    if build.resources is None:
        return {**record, "status": "build_failed", "reason": build.reason}
    used = build.resources
    architecture = ARCHITECTURES[instance.arch]
    if build.stand_in and architecture.emulated_as:
        # These registers are those of the machine code's own architecture.
        architecture = ARCHITECTURES[architecture.emulated_as]
    # The metadata's VGPR count covers the AGPRs already.
    occupancy = architecture.occupancy(used.vgprs, 0, used.lds_bytes, instance.block_size)
    return {
        **record,
        **asdict(used),
        "occupancy": occupancy,
        "code_object": build.code_object,
        "status": "not_run",
    }
