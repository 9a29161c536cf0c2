"""Build an instance's code object, through the cache."""

from dataclasses import asdict, dataclass
from pathlib import Path

from tilework.build.cache import Entry, ObjectCache
from tilework.build.includes import SourceFile, SourceTree, write_files
from tilework.build.resources import Resources, read_resources
from tilework.build.toolchain import BUILD_TIMEOUT_S, Toolchain, first_error
from tilework.support.digest import digest_of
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


def build_source(
    source: str, toolchain: Toolchain, kernels: SourceTree, timeout_s: float = BUILD_TIMEOUT_S
) -> Build:
    """Build a translation unit that defines `tilework_main`. Failures are never cached."""
    cache = ObjectCache()
    headers = kernels.headers_of(source.encode())
    key = digest_of("device", toolchain.identity, source, [(h.name, h.digest) for h in headers])
    if entry := cache.fetch(key):
        return _from_entry(entry, toolchain, cached=True)
    with cache.building(key):
        if entry := cache.fetch(key):
            return _from_entry(entry, toolchain, cached=True)
        return _compile(source, headers, toolchain, timeout_s, cache, key)


def _compile(
    source: str,
    headers: list[SourceFile],
    toolchain: Toolchain,
    timeout_s: float,
    cache: ObjectCache,
    key: str,
) -> Build:
    with cache.scratch() as folder:
        write_files(headers, folder / "kernels")
        finished = toolchain.compile(source, folder, timeout_s)
        cpu_s, peak_mb = round(finished.cpu_s, 3), round(finished.peak_mb, 1)
        code_object = folder / toolchain.object_name
        try:
            if not finished.ok:
                raise ValueError(first_error(finished))
            if not code_object.is_file():
                raise ValueError("the compiler wrote no code object")
            resources = read_resources(code_object.read_bytes())
        except ValueError as failure:
            return Build(
                compiler=toolchain.compiler.label,
                stand_in=toolchain.stand_in,
                log=finished.log or str(failure),
                compile_cpu_s=cpu_s,
                compile_peak_mb=peak_mb,
                reason=str(failure),
            )
        facts = {"log": finished.log, "cpu_s": cpu_s, "peak_mb": peak_mb}
        files = [code_object, folder / toolchain.source_name]
        entry = cache.store(key, files, {**facts, "resources": asdict(resources)})
    return _from_entry(entry, toolchain, cached=False)


def _from_entry(entry: Entry, toolchain: Toolchain, *, cached: bool) -> Build:
    return Build(
        compiler=toolchain.compiler.label,
        stand_in=toolchain.stand_in,
        log=entry.facts["log"],
        compile_cpu_s=entry.facts["cpu_s"],
        compile_peak_mb=entry.facts["peak_mb"],
        code_object=entry.folder / toolchain.object_name,
        digest=entry.digests[toolchain.object_name],
        resources=Resources(**entry.facts["resources"]),
        cached=cached,
    )
