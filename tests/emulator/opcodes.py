"""Every opcode that LLVM knows for a target, found by disassembling each number of each format."""

import re
import struct
import subprocess
from functools import cache

from tilework.emulator.library import llvm_tool

# The fixed bits of each format, and the place and width of its opcode (AMD's ISA manuals,
# "Microcode Formats").
_COMMON = {
    "sop2": (0x80000000, 23, 7),
    "sopk": (0xB0000000, 23, 5),
    "sop1": (0xBE800000, 8, 8),
    "sopc": (0xBF000000, 16, 7),
    "sopp": (0xBF800000, 16, 7),
    "vop2": (0x00000100, 25, 6),
    "vop1": (0x7E000100, 9, 8),
    "vopc": (0x7C000100, 17, 8),
    "ds": (0xD8000000, 17, 9),
}
_FORMATS = {
    "gfx9": {
        "smem": (0xC0020000, 18, 8),
        "vop3": (0xD0000000, 16, 10),
        "flat": (0xDC000000, 14, 11),
        "buffer": (0xE0000000, 18, 7),
        "buffer to LDS": (0xE0010000, 18, 7),
    },
    "gfx11": {
        "smem": (0xF4000000, 18, 8),
        "vop3": (0xD4000000, 16, 10),
        "vop3p": (0xCC004000, 16, 7),
        "flat": (0xDC000000, 16, 9),
        "buffer": (0xE0000000, 18, 8),
        "dual": (0xC8000100, 17, 9),
    },
    "gfx12": {
        "smem": (0xF4000000, 13, 6),
        "vop3": (0xD4000000, 16, 10),
        "vop3p": (0xCC004000, 16, 7),
        "flat": (0xEC00007C, 14, 12),
        "buffer": (0xC400007C, 14, 8),
        "dual": (0xC8000100, 17, 9),
    },
}
# An opcode decodes only with fitting operands: none to three registers, or no scalar address.
_SECOND_WORDS = (0, 0x100, 0x20100, 0x4020100, 0x1C020100, 0x7C0000, 0x7F0000, 0x800000, 0x101)
_PADDING = 0xBF800000  # s_nop, which takes up whatever a longer or shorter reading leaves.


@cache
def statements(arch):
    """{mnemonic: lines of disassembly}"""
    formats = {**_COMMON, **_FORMATS[arch[:-2]]}.values()
    words = [
        (fixed | opcode << place, second, _PADDING, _PADDING)
        for fixed, place, width in formats
        for opcode in range(1 << width)
        for second in _SECOND_WORDS
    ]
    words += [(0x7E000000 | opcode << 9, _PADDING) for opcode in range(256)]
    text = "\n".join(" ".join(map(hex, struct.pack(f"<{len(w)}I", *w))) for w in words)
    command = [llvm_tool("llvm-mc"), "--disassemble", "--triple=amdgcn", f"--mcpu={arch}"]
    listing = subprocess.run(command, input=text, capture_output=True, text=True).stdout
    found = {}
    for line in sorted(set(map(str.strip, listing.splitlines()))):
        if re.match(r"[a-z]", line) and "/*" not in line:
            found.setdefault(re.sub(r"_e32$|_e64$", "", line.split()[0]), []).append(line)
    return found
