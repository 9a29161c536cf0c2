"""The workflow's pytest job: every built instance against the float64 reference."""

from collections.abc import Callable

import pytest

from tilework.checks.outcomes import FAILED_PROBLEMS
from tilework.checks.problems import has_probed_sizes, random_problems
from tilework.checks.random_check import Mismatch, check_random
from tilework.runtime.host import DeviceError, Kernel, Refused


def test_matches_float64(kernel: Kernel, record_property: Callable[[str, object], None]) -> None:
    shares, failures, refusals = [], {}, []
    for pattern in random_problems(kernel.instance):
        try:
            problem = kernel.first_accepted(pattern)
        except Refused as refusal:
            refusals.append(str(refusal))
            continue
        try:
            shares.append(check_random(kernel, problem))
        except Mismatch as mismatch:
            failures[problem] = str(mismatch)
        except DeviceError as error:
            failures[problem] = f"{error}\nproblem: {problem}"
    if failures:
        record_property(FAILED_PROBLEMS, "\n".join(failures))
        pytest.fail(next(iter(failures.values())), pytrace=False)
    if not shares:
        reason = "\n".join(["the instance refused every test problem:", *refusals])
        if has_probed_sizes(kernel.instance):
            pytest.skip(reason)
        pytest.fail(reason, pytrace=False)
    record_property("largest_share_of_bound", f"{max(shares):.3f}")
