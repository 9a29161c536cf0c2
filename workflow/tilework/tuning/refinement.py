"""Correct the model by the times measured so far, to choose what to build next.

The model errs alike on instances that are alike. Its error on one problem is therefore taken to be
a Gaussian process over their columns.
"""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

# In natural logarithms of time: the model's usual error, and the part that no column explains.
_ERROR, _NOISE = 0.25, 0.03
# Errors are little alike so many doublings apart, a different word counting as one.
_REACH = 6.0
# In standard deviations: an instance unlike all those measured gets the benefit of the doubt.
_HOPE = 0.5


def hoped_us(
    modelled_us: Sequence[float],
    columns: Sequence[Mapping[str, object]],
    measured_us: Mapping[int, float],
) -> NDArray[np.float64]:
    """A time that each instance may well reach. `measured_us` has some of them, by their place."""
    modelled = np.log(modelled_us)
    known = list(measured_us)
    errors = np.log(list(measured_us.values())) - modelled[known]
    points = _coordinates(columns)
    covariance = _ERROR**2 * np.exp(-cdist(points, points[known], "cityblock") / _REACH)
    among_known = covariance[known] + _NOISE**2 * np.eye(len(known))
    weights = np.linalg.solve(among_known, covariance.T).T
    expected = modelled + errors.mean() + weights @ (errors - errors.mean())
    doubt = np.sqrt(_ERROR**2 - (weights * covariance).sum(axis=1))
    return np.asarray(np.exp(expected - _HOPE * doubt))


def _coordinates(columns: Sequence[Mapping[str, object]]) -> NDArray[np.float64]:
    table = pd.DataFrame(columns)
    numbers = table.select_dtypes("number")
    doublings = np.log2(numbers.fillna(0).clip(lower=0.5).to_numpy(float))
    words = (pd.get_dummies(table[name]) / 2 for name in table.columns.drop(numbers.columns))
    return np.hstack([doublings, *words])
