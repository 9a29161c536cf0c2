"""Lists what programs may rely on. Run under a release, it prints that release's `interface.txt`.

Each line is one promise, so a later release keeps them if its own list has every line.
"""

import argparse
import dataclasses
import importlib
import inspect
import re

import yaml

from tilework import paths
from tilework.cli.main import COMMANDS
from tilework.tables.columns import COLUMNS

# The modules that the manual names.
MODULES = """architectures build.api emulator.counters emulator.library emulator.program errors
importer.api importer.export problems.api results.folder runtime.buffers runtime.host tables.api
tables.sampling""".split()  # noqa: SIM905


def flags(parser, command):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, subparser in action.choices.items():
                yield from flags(subparser, f"{command} {name}")
        elif action.dest != "help":
            for spelling in action.option_strings or [action.dest]:
                yield f"{command} {spelling}"
                yield from (f"{command} {spelling} {choice}" for choice in action.choices or ())


def arguments(name, function):
    """A parameter keeps its name, its place and its default's presence."""
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        yield f"{name}({parameter.name})"
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"{name}({parameter.name} at {place})"
        if parameter.default is not parameter.empty:
            yield f"{name}({parameter.name} optional)"


def members(name, value):
    yield name
    if inspect.isfunction(value):
        yield from arguments(name, value)
    elif inspect.isclass(value):
        fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
        # An instance's columns are checked on an instance, whose class does not list them.
        for member in {*vars(value), *(f.name for f in fields)} if "Instance" not in name else ():
            if not member.startswith("_"):
                yield from members(f"{name}.{member}", getattr(value, member, None))


def python_names(path, wanted):
    """`wanted` finds the names that have moved since, and that the module passes on."""
    module = importlib.import_module(f"tilework.{path}")
    own = [n for n, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__]
    moved = [line.removeprefix(f"{path}.") for line in wanted if line.startswith(f"{path}.")]
    for name in {*getattr(module, "__all__", own), *moved}:
        if not name.startswith("_") and hasattr(module, name):
            yield from members(f"{path}.{name}", getattr(module, name))


def interface(wanted=()):
    lines = {f"column {column}" for column in COLUMNS}
    config = yaml.safe_load((paths.ROOT / "workflow" / "config.yaml").read_text())
    lines |= {f"config {key}" for key in config}
    header = (paths.ROOT / "kernels" / "host" / "tilework.h").read_text()
    lines |= {f"C {function}" for function in re.findall(r"\b(tilework_\w+)\(", header)}
    for command, (module, _) in COMMANDS.items():
        parser = argparse.ArgumentParser()
        importlib.import_module(f"tilework.cli.{module}").add_arguments(parser)
        lines |= {f"tilework {command}", *flags(parser, f"tilework {command}")}
    return lines.union(*(python_names(path, wanted) for path in MODULES))


if __name__ == "__main__":
    print("\n".join(sorted(interface())))
