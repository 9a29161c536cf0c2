"""Finds the main loop in a kernel's assembly, AMD's or NVIDIA's."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

# A kernel is a list of lines, each an instruction or a label such as `L3:`.
Lines = Sequence[str]

MAX_LINES = 2000

# The first pattern that matches an instruction gives its class. The page's scripts use them too.
CLASSES = {
    "matrix": r"v_s?(?:mfma|wmma|swmmac|mmac)|(?:[HIQ]G|[HIQD])MMA",
    "LDS": r"ds_|LDS|STS|ATOMS",
    "memory": r"buffer_|global_|flat_|scratch_|s_(?:buffer_)?load|LD|ST|ATOM|RED\b|UTMA|UBLK",
    "wait": r"s_wait|s_nop|s_delay|s_sleep|(?:WARPGROUP\.)?DEPBAR|NOP",
    "barrier": r"s_barrier|BAR\b|SYNCS|WARPSYNC|WARPGROUP",
    "branch": r"s_c?branch|s_endpgm|BRA|EXIT|BSSY|BSYNC",
    "scalar": r"s_|U[A-Z]",
    "vector": r"",
}
_CLASS = re.compile(rf"(?:@\S+ )?(?:{'|'.join(f'(?P<{k}>{v})' for k, v in CLASSES.items())})")
_LABEL = re.compile(r"\bL\d+\b")
_JUMP = re.compile(r"(?:s_c?branch|(?:@\S+ )?BRA).*\b(L\d+)")
_NO_WAY_ON = re.compile(r"s_branch |s_endpgm|BRA L\d|EXIT$")


def class_counts(lines: Iterable[str]) -> Counter[str]:
    matches = (_CLASS.match(line) for line in lines if line[-1:] != ":" and line[:1] != ";")
    return Counter(str(match.lastgroup) for match in matches if match)


def main_loop(kernels: Sequence[Lines]) -> str:
    """The innermost loop with the most matrix instructions, or the longest where none has any."""
    loops = [loop for kernel in kernels for loop in _innermost_loops(kernel)]
    body = max(loops or kernels, key=lambda lines: (class_counts(lines)["matrix"], len(lines)))
    # Numbered afresh, so that a branch added elsewhere does not show as a change here.
    numbers: dict[str, int] = {}
    text = _LABEL.sub(
        lambda label: f"L{numbers.setdefault(label[0], len(numbers))}", "\n".join(body[:MAX_LINES])
    )
    if len(body) > MAX_LINES:
        text += f"\n; and {len(body) - MAX_LINES:,} more lines"
    return text if loops else f"; there is no loop, so this is the whole kernel\n{text}"


def _innermost_loops(kernel: Lines) -> Iterator[Lines]:
    labels = {line[:-1]: at for at, line in enumerate(kernel) if line.endswith(":")}
    jumps = {
        at: labels[jump[1]]
        for at, line in enumerate(kernel)
        if (jump := _JUMP.match(line)) and jump[1] in labels
    }
    # Of several branches back to one label, the last closes the loop.
    ends = {
        start: end
        for end, start in jumps.items()
        if start < end - 1 and _reaches(kernel, jumps, start, end)
    }
    # A short loop that waits on a barrier does not make the loop around it an outer one.
    multiplying = {s: e for s, e in ends.items() if class_counts(kernel[s:e])["matrix"]}
    candidates = multiplying or ends
    for start, end in candidates.items():
        if not any(start < inner and last < end for inner, last in candidates.items()):
            yield kernel[start : end + 1]


def _reaches(kernel: Lines, jumps: dict[int, int], start: int, end: int) -> bool:
    """Compilers put rare blocks after a kernel's end. Their branch back closes no loop."""
    reached = {start}
    for at in range(start, end):
        if at in reached:
            reached.add(jumps.get(at, at))
            if not _NO_WAY_ON.match(kernel[at]):
                reached.add(at + 1)
    return end in reached
