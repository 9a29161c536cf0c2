"""Each instance of a run beside the same instance in the baseline."""

from typing import NamedTuple

from tilework.gate.matching import by_instance, nearest_compiler
from tilework.results.records import InstanceRecord, Results


class Pair(NamedTuple):
    now: InstanceRecord
    before: InstanceRecord | None

    @property
    def same_code(self) -> bool | None:
        """None where the records do not tell."""
        now, before = self
        if before and now.device_digest and before.device_digest:
            return now.device_digest == before.device_digest
        if before and now.code_bytes and before.code_bytes and now.code_bytes != before.code_bytes:
            return False
        return None


def pair_up(results: Results, baseline: Results) -> list[Pair]:
    olds = by_instance(baseline.instances)
    pairs = []
    for now in results.instances:
        # A stand-in is other machine code.
        same = [
            old for old in olds.get((now.instance, now.arch), []) if old.stand_in == now.stand_in
        ]
        nearest = nearest_compiler(same, now.compiler)
        pairs.append(
            Pair(now, min(nearest, key=lambda old: old.device != now.device, default=None))
        )
    return pairs
