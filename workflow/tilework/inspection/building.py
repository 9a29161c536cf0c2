"""Builds one instance of ours by hand, outside the workflow."""

from pathlib import Path

from tilework.backends.engines import instance_source
from tilework.build.api import Build, build_source
from tilework.build.toolchain import choose_toolchain
from tilework.model.instance import Instance
from tilework.support import paths


def build_instance(
    instance: Instance, compiler: str = "auto", kernels: Path = paths.KERNELS
) -> Build:
    """Raises Unavailable where no compiler here knows the instance's architecture."""
    toolchain = choose_toolchain(instance.arch, compiler)
    return build_source(instance_source(instance), toolchain, kernels)
