"""A modelled time from counted work. It only ranks instances: it is no measurement."""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tilework.model.instance import Instance
from tilework.model.parts import STRIP_PIPELINES
from tilework.problems.api import Problem
from tilework.support.text import read_text
from tilework.tuning.work import CONCURRENT_PARTS, Work, work_of

# Microseconds for one of each part of Work, by engine. `benchmarks/tuning_model.py` fits them.
WEIGHTS = Path(__file__).with_name("weights.json")
ENGINES = ("tiled", "warp_specialized", "depthwise")


def modelled_us(instance: Instance, problem: Problem) -> float:
    """Raises `Refused` if the instance does not take the problem."""
    return float(time_of(work_of(instance, problem), weights_of(engine_name(instance))))


def engine_name(instance: Instance) -> str:
    if instance.pipeline in STRIP_PIPELINES:
        return "depthwise"
    return instance.pipeline if instance.pipeline in ENGINES else ENGINES[0]


def time_of(work: ArrayLike, weights: ArrayLike) -> NDArray[np.float64]:
    """Along the last axis. Concurrent parts overlap, but never wholly: they add as squares."""
    parts = np.multiply(work, weights)
    concurrent, serial = parts[..., :CONCURRENT_PARTS], parts[..., CONCURRENT_PARTS:]
    return np.asarray(np.linalg.norm(concurrent, axis=-1) + serial.sum(axis=-1))


@cache
def weights_of(engine: str) -> Work:
    return Work(**json.loads(read_text(WEIGHTS))[engine])
