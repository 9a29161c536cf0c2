"""The history file: each run's totals and its best result per problem."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tilework.results.folder import check_version
from tilework.results.records import FAILING_STATUSES, Results
from tilework.results.setups import Setup
from tilework.results.winners import cost, winners
from tilework.support.errors import InputError

FORMAT = "tilework-history"
FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"TILE")
_WAIT_FOR_WRITERS_S = 120

_SCHEMA = (
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, created TEXT NOT NULL,
        git_commit TEXT NOT NULL, passed INTEGER NOT NULL, failed INTEGER NOT NULL,
        compile_cpu_s REAL NOT NULL)""",
    """CREATE TABLE best (
        run INTEGER NOT NULL REFERENCES runs (id), arch TEXT NOT NULL, device TEXT NOT NULL,
        card TEXT NOT NULL, stand_in INTEGER NOT NULL, problem TEXT NOT NULL,
        definition TEXT NOT NULL, instance TEXT NOT NULL, compiler TEXT NOT NULL,
        time_us REAL, peer_time_us REAL, instructions INTEGER)""",
    "CREATE INDEX best_by_run ON best (run)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


@dataclass(frozen=True, slots=True)
class Best:
    instance: str
    cost: float


@dataclass(frozen=True, slots=True)
class PastRun:
    digest: str
    created: str
    commit: str
    passed: int
    failed: int
    compile_cpu_s: float
    # By setup, problem name and problem definition, so that a redefined problem starts afresh.
    best: dict[tuple[Setup, str, str], Best]


def summarise(results: Results) -> PastRun:
    definitions = {problem.name: problem.meaning for problem in results.problems}
    best = {
        (setup, problem, definitions.get(problem, "")): Best(record.instance, cost(record) or 0)
        for (setup, problem), record in winners(results.benchmarks).items()
    }
    created, commit = results.provenance.created, results.provenance.commit
    outcomes = sorted((record.instance, record.arch, record.status) for record in results.instances)
    best_instances = sorted((*key, value.instance) for key, value in best.items())
    return PastRun(
        digest=hashlib.sha256(
            repr((created, commit, outcomes, best_instances)).encode()
        ).hexdigest(),
        created=created,
        commit=commit,
        passed=sum(record.status == "passed" for record in results.instances),
        failed=sum(record.status in FAILING_STATUSES for record in results.instances),
        compile_cpu_s=sum(record.compile_cpu_s or 0 for record in results.instances),
        best=best,
    )


def add_run(path: Path, results: Results) -> bool:
    """Add a run, creating the file if need be. False if the run was there already."""
    run = summarise(results)
    with _transaction(path, write=True) as database:
        if not _has_schema(database, path):
            for statement in _SCHEMA:
                database.execute(statement)
        added = database.execute(
            "INSERT OR IGNORE INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            (run.digest, run.created, run.commit, run.passed, run.failed, run.compile_cpu_s),
        )
        if not added.rowcount:
            return False
        records = winners(results.benchmarks)
        for setup, problem, definition in run.best:
            best = records[setup, problem]
            figures = (best.time_us, best.peer_time_us, best.counters.get("instructions"))
            database.execute(
                "INSERT INTO best VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    added.lastrowid,
                    *setup,
                    problem,
                    definition,
                    best.instance,
                    best.compiler,
                    *figures,
                ),
            )
    return True


def read_runs(path: Path, last: int | None = None) -> list[PastRun]:
    """The stored runs, oldest first."""
    if not path.is_file():
        raise InputError("no such history file", path)
    with _transaction(path, write=False) as database:
        if not _has_schema(database, path):
            return []
        rows = database.execute(
            "SELECT id, digest, created, git_commit, passed, failed, compile_cpu_s FROM runs "
            "ORDER BY created DESC, id DESC LIMIT ?",
            (-1 if last is None else last,),
        ).fetchall()
        return [
            PastRun(digest, created, commit, passed, failed, cpu_s, _read_best(database, run))
            for run, digest, created, commit, passed, failed, cpu_s in reversed(rows)
        ]


def _read_best(database: sqlite3.Connection, run: int) -> dict[tuple[Setup, str, str], Best]:
    rows = database.execute(
        "SELECT arch, device, card, stand_in, problem, definition, instance, "
        "coalesce(time_us, instructions) FROM best WHERE run = ?",
        (run,),
    )
    return {
        (Setup(arch, device, card, bool(stand_in)), problem, definition): Best(instance, figure)
        for arch, device, card, stand_in, problem, definition, instance, figure in rows
    }


def _has_schema(database: sqlite3.Connection, path: Path) -> bool:
    if not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
        return False
    if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise InputError(f"a database, but not a {FORMAT} file", path)
    version = database.execute("PRAGMA user_version").fetchone()[0]
    check_version(version, FORMAT, FORMAT_VERSION, path)
    return True


@contextmanager
def _transaction(path: Path, *, write: bool) -> Iterator[sqlite3.Connection]:
    """The default rollback journal is kept, since WAL does not work on network file systems."""
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, timeout=_WAIT_FOR_WRITERS_S, isolation_level=None)
        with closing(connection) as database:
            # A writer that locked only on its first write could deadlock with another.
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield database
            database.execute("COMMIT")
    except (sqlite3.Error, OSError) as error:
        raise InputError(f"cannot use this history file: {error}", path) from error
