"""The tile engine's main loops, and what each can be combined with."""

from collections.abc import Iterator

from tilework.backends.common.arithmetic import nearest
from tilework.backends.common.operation_rules import Values, require
from tilework.model.datatypes import ANY_TYPE
from tilework.tables.findings import Violation, broken

# The least is the default.
STAGES_OF_PIPELINE = {
    "minimal": range(1, 3),
    "eager": range(1, 2),
    "deep_prefetch": range(2, 9),
    "lds_prefetch": range(1, 3),
    "double_buffer": range(1, 3),
}


def main_loop_violations(values: Values) -> Iterator[Violation]:
    if values["family"] != "grouped_gemm":
        reason = f"the {values['family']} family"
        yield from require(values, "combination", "family", reason, persistent=(False,))
    yield from _pipeline(values)
    if values["direct_load"]:
        yield from _direct_load(values)


def _pipeline(values: Values) -> Iterator[Violation]:
    pipeline, stages = values["pipeline"], values["prefetch_stages"]
    allowed = STAGES_OF_PIPELINE[pipeline]
    if stages not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else str(allowed[0])
        fact = f"the {pipeline} pipeline takes prefetch_stages {span}, not {stages}"
        yield broken(
            "prefetch-stages", fact, "prefetch_stages", nearest(stages, allowed), "pipeline"
        )
    if pipeline in ("lds_prefetch", "double_buffer"):
        reason = f"the {pipeline} pipeline"
        yield from require(
            values, "scheduler", "pipeline", reason, scheduler=("intrawave", "default")
        )


def _direct_load(values: Values) -> Iterator[Violation]:
    reason = "direct_load, which bypasses the registers,"
    if (compute := values["compute_type"]) != ANY_TYPE:
        yield from require(
            values, "direct-load", "direct_load", reason, a_type=(compute,), b_type=(compute,)
        )
    yield from require(
        values,
        "combination",
        "direct_load",
        reason,
        a_op=("identity",),
        b_op=("identity",),
        large_tensor=(False,),
        pipeline=("minimal", "double_buffer"),
        prefetch_stages=(1,),
        scheduler=("default",),
    )
