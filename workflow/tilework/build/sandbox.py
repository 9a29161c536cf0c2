"""A scratch folder in which compilers and linkers run, while all that they read is taken down."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tilework.build import listings, shadows
from tilework.build.cache import ObjectCache
from tilework.build.command import SCRATCH, Command
from tilework.build.compilers import compiler_environment, find_program
from tilework.build.failures import BuildError
from tilework.build.reads import Reads
from tilework.build.response_files import arguments_from_files
from tilework.support.footprint import Footprint
from tilework.support.process import Finished, run_program

_PLAIN_PATH = re.compile(r"[\w/.+-]+", re.ASCII)
# `-MD` leaves out HIP's device pass. With these, every pass reports on standard output.
_REPORT_EVERY_PASS = ("-dependency-file", "-", "-MT", "reads", "-sys-header-deps")
_REPORT = re.compile(r"^reads:(?:.*\\\n)*.*\n", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Search:
    """Where a command looks for headers."""

    paths: Sequence[Sequence[str]]  # Of each pass.
    forced_includes: Sequence[str]
    # The compiler's programs, and the folders that it found missing.
    reads: Footprint


class Sandbox:
    def __init__(self, command: Command, folder: Path, alias: str) -> None:
        self.command = command
        self.folder = folder
        # The logs and the cost of all its runs.
        self.spent = Finished(0, "")
        self._alias = alias
        for name, target in command.links.items():
            (folder / name).symlink_to(target.absolute())
        for name, text in command.files.items():
            self.write(name, text)
        self.reads = Reads(command, (alias, str(folder.resolve().parents[1])))

    def name(self, file: str) -> str:
        """What to call a file of the scratch folder on a command line."""
        return f"{self._alias}/{file}" if self.command.folder else file

    def write(self, file: str, text: str) -> str:
        (self.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / file).write_text(text, "utf-8", "surrogateescape")
        return self.name(file)

    def lend(self, path: Path, file: str) -> str:
        """Give a name here to a file of the cache, whose digest is in the step's key."""
        (self.folder / file).symlink_to(path)
        return self.name(file)

    def generalized(self, text: str) -> str:
        return text.replace(self._alias, SCRATCH)

    def attempt(
        self, arguments: Sequence[str], program: Path | None = None, **options: Any
    ) -> Finished:
        """Run the compiler or `program` with these arguments alone, and take nothing down."""
        words = [word.replace(SCRATCH, self.name(".").removesuffix("/.")) for word in arguments]
        return run_program(
            [program or self.command.compiler.path, *words],
            timeout_s=self.command.timeout_s,
            cwd=self.command.folder or self.folder,
            env=compiler_environment(self.name(".")),
            **options,
        )

    def run(self, arguments: Sequence[str], **options: Any) -> None:
        """As `attempt`, but it counts, and raises BuildError."""
        finished, spent = self.attempt(arguments, **options), self.spent
        self.spent = replace(
            finished,
            log=spent.log + finished.log.replace(f"{self._alias}/", ""),
            cpu_s=spent.cpu_s + finished.cpu_s,
            peak_mb=max(spent.peak_mb, finished.peak_mb),
        )
        if not finished.ok:
            raise BuildError.of(self.spent)

    def compile(self, arguments: Sequence[str], search: Search) -> None:
        """Run with the command's flags first, and take down the headers."""
        flags, makefile = [*self.command.flags, *arguments], self.folder / "reads.d"
        if self.command.folder:
            flags.append(f"-ffile-prefix-map={self._alias}/=")
        if self.command.compiler.kind in ("clang", "hipcc"):
            report = [word for flag in _REPORT_EVERY_PASS for word in ("-Xclang", flag)]
            try:
                with makefile.open("wb") as stream:
                    self.run([*flags, *report], stdout=stream)
            except BuildError:
                # A wrapper script may complain on standard output.
                said = _REPORT.sub("", makefile.read_text(errors="replace"))
                raise BuildError.of(replace(self.spent, log=self.spent.log + said)) from None
        else:
            makefile.write_bytes(b"")
            self.run([*flags, "-MD", "-MF", self.name(makefile.name)])
        self._add_headers(listings.prerequisites(os.fsdecode(makefile.read_bytes())), search)

    def link(self, arguments: Sequence[str]) -> None:
        """Run with these arguments alone, and take down the libraries and the linker."""
        makefile, before = self.folder / "linked.d", self.spent
        try:
            self.run([*arguments, f"-Wl,--dependency-file={self.name(makefile.name)}"])
        except BuildError as failure:
            if "dependency-file" not in failure.log:
                raise
            self.spent = before
            self.run(arguments)  # GNU ld before 2.35 cannot say what it read.
        if not makefile.is_file():
            self.reads.add_unknown()
            return
        linked = listings.linked_files(os.fsdecode(makefile.read_bytes()))
        linked = [name for name in linked if not self.reads.is_ours(name)]
        for name in linked:
            self.reads.add(name)
        commands = listings.commands(self.attempt(["-###", *arguments]).log)
        self.add_tools([*commands, ["", *arguments]])
        words = " \0".join(word for command in commands for word in command)
        folders = re.findall(r"\0(?:-L|-rpath(?:-link)?[ =])(?: ?\0)?([^\0]*?) ?(?=\0|$)", words)
        self.reads.add_sought(shadows.library_shadows(linked, map(listings.tidy, folders)))

    def add_tools(self, commands: Sequence[list[str]]) -> None:
        """The programs that a driver runs, and the files that their arguments name."""
        words = [word for command in commands for word in command]
        try:
            words += [*arguments_from_files(words, self._path_of)]
        except ValueError:
            self.reads.add_unknown()
        names = listings.named_paths(words)
        if self.command.compiler.kind == "g++":
            names.append(str(find_program("ld")))  # collect2 runs it unseen.
        files = self.reads.add_files_among([str(self.command.compiler.path), *names])
        for program in {listings.tidy(command[0]) for command in commands if command[0]} & {*files}:
            self.reads.add_files_among(listings.loaded_libraries(self.command.locate(program)))

    def _path_of(self, name: str) -> Path:
        return self.folder / name if self.reads.is_ours(name) else Path(self.command.locate(name))

    def _add_headers(self, names: Sequence[str], search: Search) -> None:
        self.reads.add_earlier(search.reads)
        if not names or not search.paths:
            self.reads.add_unknown()
        # A forced include is sought as if a file in the working folder named it.
        sources = {"<command line>": shadows.Mentions(search.forced_includes, False, (), ())}
        for name in names:
            if self.reads.is_ours(name):
                sources[name] = shadows.mentions((self.folder / name).read_bytes())
            elif digest := self.reads.add(name):
                sources[name] = shadows.mentions_in(self.command.locate(name), digest)
        for path in {tuple(path) for path in search.paths}:
            self.reads.add_sought(shadows.header_shadows(sources, path, self._is_builtin))
            assembled = {name for named in sources.values() for name in named.assembled}
            places = [listings.tidy(f"{at}/{name}") for name in assembled for at in (".", *path)]
            self.reads.add_files_among([*assembled, *places])
            self.reads.add_sought(places)

    def _is_builtin(self, name: str) -> bool:
        """Whether it belongs to the toolchain or the system."""
        homes = (self.command.compiler.path.resolve().parent.parent, "/usr")
        return name.startswith(tuple(f"{home}/{part}" for home in homes for part in _SYSTEM_PARTS))


_SYSTEM_PARTS = ("include", "lib", "local/include", "local/cuda", "x86_64-", "aarch64-", "targets")


@contextmanager
def open_sandbox(command: Command) -> Iterator[Sandbox]:
    with ObjectCache().scratch() as folder, ExitStack() as stack:
        alias = str(folder)
        if not _PLAIN_PATH.fullmatch(alias):
            # hipcc and nvcc hand paths to a shell, so give them one with nothing to expand.
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            alias = f"/proc/{os.getpid()}/fd/{descriptor}"
        yield Sandbox(command, folder, alias)
