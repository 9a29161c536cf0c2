"""One instance's attempt at one problem."""

from dataclasses import dataclass

from tilework.benchmark.operands import interface_of
from tilework.model.datatypes import ACCUMULATOR_OF
from tilework.model.instance import Instance
from tilework.problems.api import Problem
from tilework.results.records import BenchmarkRecord, Device
from tilework.runtime.host import Kernel, Refused, Tensor


@dataclass(eq=False)
class Entrant:
    kernel: Kernel
    record: BenchmarkRecord
    tensors: list[Tensor]

    @property
    def in_the_running(self) -> bool:
        return self.record.status == "passed"


def enter(kernel: Kernel, problem: Problem, device: Device) -> Entrant:
    """The record says `unsupported`, and why, if the planner refuses the problem."""
    record = BenchmarkRecord(
        instance=kernel.instance.name,
        arch=kernel.instance.arch,
        problem=problem.name,
        device=device,
        card=kernel.device.name if device == "gpu" else "",
        flops=problem.flops,
        min_bytes=problem.min_bytes,
        as_stated=_computes_as_stated(kernel.instance, problem),
    )
    try:
        return Entrant(kernel, record, interface_of(kernel.plan(problem.text)))
    except Refused as refusal:
        record.status, record.reason = "unsupported", str(refusal)
        return Entrant(kernel, record, [])


def _computes_as_stated(instance: Instance, problem: Problem) -> bool:
    """Whether it does just what a vendor's call would: nothing fused, narrowed or laid out anew."""
    result_type = "s32" if problem.dtype == "s8" else problem.dtype
    acc_type = ACCUMULATOR_OF.get(problem.dtype)
    return (
        instance.a_op == instance.b_op == instance.out_op == "identity"
        and (instance.b_type, instance.out_type) == (problem.dtype, result_type)
        and instance.compute_type in (problem.dtype, acc_type, "f64")
        and instance.shuffle_type in (instance.acc_type, result_type)
        and instance.conv_layout in ("none", problem.fields.get("layout", "nhwgc"))
    )
