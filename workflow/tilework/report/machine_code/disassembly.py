"""Kernels as lines of assembly, by llvm-objdump or NVIDIA's nvdisasm where they are installed."""

import re
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from tilework.build.compilers import find_program
from tilework.build.fat_binary import code_objects
from tilework.report.machine_code.assembly import Lines
from tilework.results.records import InstanceRecord, kernel_keys

_TIMEOUT_S = 60
_AMD_ELF = b"\x7fELF\x02\x01\x01\x40"
_AMD_FILE = re.compile(r"^(\S+):\s+file format .*", re.MULTILINE)
_AMD_SYMBOL = re.compile(r"^<(?!L\d+>)(.+)>:$", re.MULTILINE)
_AMD_LINE = re.compile(r"^(?:\t([^/\n]*[^/\s])|<(L\d+)>:)", re.MULTILINE)
_NVIDIA_SYMBOL = re.compile(r"^\.text\.\S+:$", re.MULTILINE)
_NVIDIA_LINE = re.compile(r"^(?:\s+/\*\w+\*/\s+(.*?) ?;|(L\d+):)", re.MULTILINE)


def disassemble(records: Sequence[InstanceRecord]) -> Iterator[tuple[InstanceRecord, list[Lines]]]:
    """Each instance's kernels: none where its code object is gone, or no program can read it."""
    cubins = [record for record in records if record.code_object.endswith(".cubin")]
    for record in cubins:
        text = re.sub(
            r"(?:`\()?\.L_x_(\d+)\)?", r"L\1", _output("nvdisasm", "-c", record.code_object)
        )
        yield record, [_lines(_NVIDIA_LINE, one) for one in _NVIDIA_SYMBOL.split(text)[1:]]
    yield from _amd_kernels([record for record in records if record not in cubins])


def _amd_kernels(records: Sequence[InstanceRecord]) -> Iterator[tuple[InstanceRecord, list[Lines]]]:
    """In one call, since starting the program costs more than a kernel does."""
    images: dict[bytes, str] = {}
    in_file = {
        file: [images.setdefault(image, f"{len(images)}.o") for image in _amd_images(Path(file))]
        for file in {record.code_object for record in records}
    }
    listings = dict(_sections(_AMD_FILE, _objdump(images))) if images else {}
    for record in records:
        own = [
            _lines(_AMD_LINE, code)
            for name in in_file[record.code_object]
            for symbol, code in _sections(_AMD_SYMBOL, listings.get(name, ""))
            if not record.kernels or kernel_keys([symbol]) in record.kernels
        ]
        yield record, own


def _amd_images(file: Path) -> list[bytes]:
    """A code object, or those inside a program or a shared library."""
    with suppress(OSError):
        content = file.read_bytes()
        return [content] if content.startswith(_AMD_ELF) else code_objects(file)
    return []


def _objdump(images: Mapping[bytes, str]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        for image, name in images.items():
            Path(scratch, name).write_bytes(image)
        # All kernels are read: asked for one, llvm-objdump stops at its first label.
        options = ("-d", "--no-show-raw-insn", "--no-leading-addr", "--symbolize-operands")
        return _output("llvm-objdump", *options, *images.values(), cwd=scratch)


def _sections(heading: re.Pattern[str], text: str) -> Iterator[tuple[str, str]]:
    parts = heading.split(text)
    return zip(parts[1::2], parts[2::2], strict=True)


def _lines(pattern: re.Pattern[str], text: str) -> Lines:
    return [instruction or f"{label}:" for instruction, label in pattern.findall(text)]


def _output(name: str, *words: str, cwd: str | None = None) -> str:
    if program := find_program(name) or find_program(f"/opt/rocm/llvm/bin/{name}"):
        with suppress(OSError, subprocess.TimeoutExpired):
            done = subprocess.run(
                [program, *words], cwd=cwd, capture_output=True, timeout=_TIMEOUT_S
            )
            return done.stdout.decode(errors="replace")
    return ""
