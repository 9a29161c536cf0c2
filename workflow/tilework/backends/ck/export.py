"""Write rows as a source that CK's library can compile and register."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tilework.backends.ck.editing import Editor
from tilework.backends.ck.instance import CkInstance
from tilework.backends.ck.printed import DEVICE_NAMESPACE, qualified
from tilework.backends.ck.resolved import NoInstanceError
from tilework.backends.ck.sources import CK_ARCHS, USUAL_ARCHS
from tilework.importer.reader import Skipped
from tilework.importer.vocabulary import SHORT_NAMES
from tilework.tables.row import Row

_REGISTRATION = "ck/library/tensor_operation_instance/add_device_operation_instance.hpp"
_SHORT_NAME_OF = {qualified(name): short for short, name in SHORT_NAMES.items()} | {
    qualified("PassThrough"): "PassThrough"
}
_NAME = re.compile(r"[A-Za-z_][\w:]*")


def export_source(
    rows: Sequence[Row], editor: Editor, name: str, arch: str | None = None
) -> tuple[str, list[Skipped]]:
    """The text has one function `add_NAME_instances` for each interface."""
    instances, skipped = [], []
    for row in rows:
        try:
            instances.append(_instance(row, editor, arch))
        except NoInstanceError as error:
            skipped.append(Skipped(row.template or row.family, error.reason, row.file, row.line))
    name = re.sub(r"\W|^(?=\d)", "_", name, flags=re.ASCII)
    return "\n".join(_lines(instances, name)) + "\n", skipped


def _instance(row: Row, editor: Editor, arch: str | None) -> CkInstance:
    if not row.template.startswith("Device"):
        raise NoInstanceError("its template is no device operation; export it without --ck")
    archs = [each for each in (*USUAL_ARCHS, *CK_ARCHS) if row.is_for(each)]
    arch = arch or next((each for each in archs if editor.builds(row, each)), USUAL_ARCHS[0])
    return editor.instance(row, arch).instance


def _lines(instances: Sequence[CkInstance], name: str) -> Iterator[str]:
    types_by_interface: dict[str, dict[str, None]] = defaultdict(dict)
    for instance in instances:
        types_by_interface[instance.interface][instance.type] = None
    used = {word for each in instances for word in _NAME.findall(each.type + each.interface)}

    yield "// Written by `tilework export`.\n"
    yield from dict.fromkeys(instance.preamble for instance in instances)
    yield f'#include "{_REGISTRATION}"\n'
    yield f"namespace {DEVICE_NAMESPACE}::instance {{\n"
    for long, short in _SHORT_NAME_OF.items():
        if long in used and short == "S":
            yield f"template <ck::index_t... Is>\nusing S = {long}<Is...>;"
        elif long in used:
            yield f"using {short} = {long};"
    for index, (interface, types) in enumerate(types_by_interface.items()):
        yield f"\n// clang-format off\nusing {name}_{index} = std::tuple<"
        yield ",\n".join(f"    {_shortened(each)}" for each in types)
        yield "    >;\n// clang-format on\n"
        yield f"void add_{name}_instances("
        yield f"    std::vector<std::unique_ptr<{_shortened(interface)}>>& instances)"
        yield f"{{\n    add_device_operation_instances(instances, {name}_{index}{{}});\n}}"
    yield f"\n}} // namespace {DEVICE_NAMESPACE}::instance"


def _shortened(text: str) -> str:
    def short(name: re.Match[str]) -> str:
        plain = name[0].removeprefix(f"{DEVICE_NAMESPACE}::").removeprefix("ck::tensor_operation::")
        return _SHORT_NAME_OF.get(name[0], plain)

    return _NAME.sub(short, text)
