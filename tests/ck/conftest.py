import os

import pytest

from tilework.backends.ck.building import build_instances
from tilework.backends.ck.interfaces import describe
from tilework.backends.protocol import Recipe, Target
from tilework.build import native
from tilework.checks.api import check
from tilework.emulator import library
from tilework.runtime.runnable import KernelFile
from tilework.runtime.testbed import Testbed


@pytest.fixture(scope="session")
def kernel_files(ck_checkout):
    """Builds a mapping of names to instances and their columns."""

    def build(instances, arch, checkout=ck_checkout):
        recipes = []
        for name, (instance, values) in instances.items():
            family, spec, not_runnable = describe(instance, values, name=name, arch=arch)
            assert not not_runnable
            recipes.append(Recipe(name=name, family=family, spec=spec, details=instance.details()))
        files = {}
        for recipe, built in zip(
            recipes, build_instances(recipes, Target(arch=arch, ck=checkout), 2), strict=True
        ):
            assert built.file, built.log
            files[recipe.name] = KernelFile(name=recipe.name, spec=recipe.spec, file=built.file)
        return files

    return build


@pytest.fixture(scope="session")
def outcomes_of(tmp_path_factory):
    """By name, from gtest or pytest on the emulator, which sums as the card does."""

    def run(framework, files, arch):
        environment = os.environ | library.environment(arch, library.emulator_library())
        environment["TILEWORK_EMULATOR_CARD_ARITHMETIC"] = "1"
        testbed = Testbed(arch=arch, device="emulator", environment=environment)
        where = {"scratch": tmp_path_factory.mktemp("checks"), "timeout_s": 300}
        return dict(check(framework, files, testbed, gtest_program=native.gtest_program, **where))

    return run
