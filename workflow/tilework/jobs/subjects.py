"""The instances that a job's builds made, ready to be checked or measured."""

from dataclasses import dataclass
from functools import cached_property

from tilework.backends.protocol import Built, Recipe
from tilework.backends.registry import backend
from tilework.jobs.job import Job
from tilework.jobs.orders import CompileResult, NativeResult
from tilework.jobs.tasks import code_digest
from tilework.jobs.testbeds import runtime_steering
from tilework.runtime.runnable import Runnable
from tilework.runtime.testbed import Testbed
from tilework.support.digest import digest_of
from tilework.support.footprint import file_state


@dataclass(frozen=True)
class Subject:
    backend: str
    recipe: Recipe
    built: Built

    @property
    def name(self) -> str:
        return self.recipe.name

    @cached_property
    def runnable(self) -> Runnable:
        return backend(self.backend).open(self.recipe, self.built)

    @property
    def code(self) -> str:
        """Equal for two builds that must give the same outcome; empty if that cannot be known."""
        built = self.built
        if not built.host_digest:
            return ""
        return digest_of(self.recipe.spec, built.device_digest, built.host_digest)

    @property
    def intact(self) -> bool:
        return file_state(str(self.built.file)) == self.built.file_digest


def subjects_of(job: Job, *, other_side: bool = False) -> list[Subject]:
    return [
        Subject(shard.backend, recipe, built)
        for shard in job.results("compile", CompileResult, other_side=other_side)
        for recipe in shard.recipes
        if (built := shard.builds.get(recipe.name)) and built.file and not recipe.not_runnable
    ]


def binaries_of(job: Job, *, other_side: bool = False) -> list[str]:
    """Digests of the host library and the other binaries that run the job's instances."""
    return [each.digest for each in job.results("native", NativeResult, other_side=other_side)]


def method_of(job: Job, testbed: Testbed) -> str:
    """All that decides an outcome beside the instance."""
    return digest_of(
        code_digest(job.name.rule),
        binaries_of(job),
        testbed.device,
        testbed.card,
        runtime_steering(testbed.environment),
    )
