"""Problems from Python."""

from tilework.problems.commands import Skipped
from tilework.problems.problem import Problem, make_problem
from tilework.problems.reader import ProblemSet, load_problems, problem_files, read_problems

__all__ = [
    "Problem",
    "ProblemSet",
    "Skipped",
    "load_problems",
    "make_problem",
    "problem_files",
    "read_problems",
]
