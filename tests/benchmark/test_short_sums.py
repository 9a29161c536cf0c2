"""The bound for fp8 in wgmma, against a model of its arithmetic as others have published it."""

import ml_dtypes
import numpy as np
import pytest

from tilework.checks.expectation import short_sum_error

FRACTION_BITS, DEPTH = 13, 32


def cut(values, largest):
    last_place = np.ldexp(1.0, np.frexp(largest)[1] - 1 - FRACTION_BITS)
    return np.trunc(values / last_place) * last_place


def wgmma_sums(products):
    """An instruction aligns its products and the sum so far to the largest, and cuts the result."""
    sums = np.zeros((*products.shape[:-1], 1))
    for start in range(0, products.shape[-1], DEPTH):
        terms = np.concatenate([sums, products[..., start : start + DEPTH]], axis=-1)
        sums = cut(terms, abs(terms).max(axis=-1, keepdims=True)).sum(axis=-1, keepdims=True)
        sums = cut(sums, abs(sums))
    return sums[..., 0]


def worst_share_of_bound(k, slice_depth, dtype):
    shape = (2, 2**20 // k, k)
    products = np.random.default_rng(k).standard_normal(shape).astype(dtype).astype(float).prod(0)
    sums = wgmma_sums(products.reshape(len(products), -1, min(k, slice_depth))).sum(axis=-1)
    bound = short_sum_error(np.array(k), (products**2).sum(axis=-1))
    return (abs(sums - products.sum(axis=-1)) / bound).max()


@pytest.mark.parametrize("dtype", [ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2])
@pytest.mark.parametrize("k", [16, 128, 8192])
def test_promoted_sums_stay_within_the_bound(k, dtype):
    assert worst_share_of_bound(k, 128, dtype) < 1


def test_sums_that_are_never_promoted_do_not():
    assert worst_share_of_bound(8192, 8192, ml_dtypes.float8_e4m3fn) > 1
