"""Build an instance's code object, through the cache."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from tilework.build.command import BUILD_TIMEOUT_S
from tilework.build.failures import BuildError
from tilework.build.resources import Resources, read_resources
from tilework.build.steps import compile_source
from tilework.build.toolchain import Toolchain
from tilework.support.footprint import UNKNOWN, Footprint
from tilework.support.forwarding import forwarded

__getattr__ = forwarded({"build_instance": "tilework.inspection.building"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Build:
    """One compile. Its cost is that of the first time, also when it came from the cache."""

    compiler: str
    stand_in: bool
    log: str
    compile_cpu_s: float
    compile_peak_mb: float
    code_object: Path | None = None
    digest: str = ""  # Of the code object.
    resources: Resources | None = None
    cached: bool = False
    reason: str = ""  # Why there is no code object.
    footprint: Footprint = field(default_factory=lambda: UNKNOWN, repr=False)


def build_source(
    source: str,
    toolchain: Toolchain,
    kernels: Path,
    timeout_s: float = BUILD_TIMEOUT_S,
    rebuild: bool = False,
) -> Build:
    """Build a translation unit that defines `tilework_main`."""
    try:
        product = compile_source(
            toolchain.command(kernels, timeout_s, rebuild),
            toolchain.source_name,
            toolchain.object_name,
            text=source,
            describe=lambda file: {"resources": asdict(read_resources(file.read_bytes()))},
        )
    except BuildError as failure:
        return Build(
            compiler=toolchain.compiler.label,
            stand_in=toolchain.stand_in,
            log=failure.log,
            compile_cpu_s=round(failure.finished.cpu_s, 3),
            compile_peak_mb=round(failure.finished.peak_mb, 1),
            reason=str(failure),
        )
    return Build(
        compiler=toolchain.compiler.label,
        stand_in=toolchain.stand_in,
        log=product.log,
        compile_cpu_s=product.cpu_s,
        compile_peak_mb=product.peak_mb,
        code_object=product.file,
        digest=product.digest,
        resources=Resources(**product.facts["resources"]),
        cached=product.cached,
        footprint=product.footprint,
    )
