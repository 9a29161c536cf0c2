"""The CMake package of the winners, which needs neither Python nor tilework."""

from collections.abc import Sequence
from pathlib import Path

from tilework.build.native import host_library
from tilework.model.families.fields import fields_text
from tilework.selection.export import cpp_string
from tilework.support import paths
from tilework.support.atomic import replace_folder
from tilework.support.digest import digest_bytes
from tilework.support.outputs import Mark, check_output, is_ours
from tilework.support.text import read_text
from tilework.tuning.choice import Choice
from tilework.tuning.proposals import default_fields

NAME = "TileworkTuned"
_WRITTEN_BY = "Written by `tilework tune`."
_TEXT = Mark.opening("a file of the package", rf"(//|#) {_WRITTEN_BY}")
_BINARY = Mark("a file of the package", lambda path: path.name == _named_by_content(path))
_HEADERS = ("host/tilework.h", "tuned/handles.hpp", "tuned/nearest.hpp", "tuned/library.hpp")

_CONFIG = """\
# {written_by}
if(NOT TARGET tilework::tuned)
  add_library(tilework::tuned SHARED IMPORTED)
  set_target_properties(tilework::tuned PROPERTIES
    IMPORTED_LOCATION "${{CMAKE_CURRENT_LIST_DIR}}/lib/{host_library}"
    IMPORTED_NO_SONAME TRUE
    INTERFACE_INCLUDE_DIRECTORIES "${{CMAKE_CURRENT_LIST_DIR}}/include"
    INTERFACE_COMPILE_DEFINITIONS "TILEWORK_TUNED_FOLDER=\\"${{CMAKE_CURRENT_LIST_DIR}}\\""
    INTERFACE_COMPILE_FEATURES cxx_std_17)
endif()
"""
_WINNERS = """\
// {written_by}
#pragma once

#include "tuned/library.hpp"

namespace tilework::tuned {{

// `folder` is where the package lies when the program runs.
inline Library open(const std::string& arch, const std::string& folder = TILEWORK_TUNED_FOLDER) {{
  return Library(arch, folder, {{
{entries}  }});
}}

}}  // namespace tilework::tuned
"""


def write_package(folder: Path, choices: Sequence[Choice], results: Path) -> None:
    """`results` is the folder that holds the winners' code objects."""
    host = host_library()
    files: dict[str, str | Path] = {f"lib/{_named_by_content(host)}": host}
    entries = []
    for choice in choices:
        if record := choice.record:
            code_object = results / record.code_object
            file = f"lib/{_named_by_content(code_object)}"
            files[file] = code_object
            entries.append(_entry(choice, record.spec, file))
    for header in _HEADERS:
        files[f"include/{header}"] = f"// {_WRITTEN_BY}\n{read_text(paths.KERNELS / header)}"
    files["include/tilework_tuned.hpp"] = _WINNERS.format(
        written_by=_WRITTEN_BY, entries="".join(entries)
    )
    files[f"{NAME}Config.cmake"] = _CONFIG.format(
        written_by=_WRITTEN_BY, host_library=_named_by_content(host)
    )
    for name, content in files.items():
        check_output(folder / name, _BINARY if isinstance(content, Path) else _TEXT)
    stale = [f"lib/{path.name}" for path in folder.glob("lib/*") if is_ours(path, _BINARY)]
    replace_folder(folder, files, stale)


def _named_by_content(file: Path) -> str:
    """The name is then a mark, by which a later run knows the file for its own."""
    return f"libtilework_{digest_bytes(file.read_bytes())}{file.suffix}"


def _entry(choice: Choice, spec: str, file: str) -> str:
    problem = choice.problem
    defaults = fields_text({**default_fields(problem.family), "scaling": "none"})
    texts = (choice.arch, problem.family, problem.dtype, problem.text, defaults, spec, file)
    return f"      {{{', '.join(map(cpp_string, texts))}}},\n"
