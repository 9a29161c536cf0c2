"""Find users' files, and read workbooks as rows of cells."""

import io
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from tilework.support.errors import InputError
from tilework.support.spreadsheet import NumberedCells
from tilework.support.text import MAX_FILE_BYTES

# As many as a spreadsheet has.
MAX_LINES = 2**20
_MAX_WORKBOOK_COLUMNS = 256

_ZIP_MAGIC = b"PK\x03\x04"
_OLD_EXCEL_MAGIC = b"\xd0\xcf\x11\xe0"


def input_files(paths: Iterable[Path], suffixes: Collection[str], what: str) -> list[Path]:
    """The named files, and the files of a known kind directly inside the named folders."""
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        try:
            files = [path]
            if path.is_dir():
                files = [file for file in sorted(path.iterdir()) if _is_input(file, suffixes)]
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}", path) from None
        if not files:
            raise InputError(f"this folder holds no {what} ({', '.join(suffixes)})", path)
        for file in files:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _is_input(file: Path, suffixes: Collection[str]) -> bool:
    # Spreadsheets keep lock files such as ~$gemm.xlsx beside an open one.
    return file.suffix.lower() in suffixes and file.name[0] not in ".~" and file.is_file()


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_MAGIC, _OLD_EXCEL_MAGIC))


def workbook_sheets(data: bytes, path: Path) -> dict[str, list[NumberedCells]]:
    """The non-empty rows of each visible sheet of an .xlsx file."""
    if data.startswith(_OLD_EXCEL_MAGIC):
        raise InputError("this is an .xls or an encrypted workbook; save it as .xlsx or CSV", path)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
                raise InputError(
                    f"the workbook unpacks to more than the limit of {MAX_FILE_BYTES >> 20} MiB",
                    path,
                )
        with warnings.catch_warnings(action="ignore"):
            return dict(_sheets(data, path))
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its ZIP and XML readers raise
        raise InputError(f"not a readable .xlsx workbook: {error}", path) from None


def _sheets(data: bytes, path: Path) -> Iterator[tuple[str, list[NumberedCells]]]:
    import openpyxl  # slow to import, and most tables are CSV

    def rows(title: str, book: openpyxl.Workbook) -> Iterator[tuple[object, ...]]:
        sheet = book[title]
        # Some writers state a wrong extent, which would hide rows.
        sheet.reset_dimensions()
        rows: Iterator[tuple[object, ...]] = sheet.iter_rows(values_only=True)
        return rows

    written = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    computed = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in written.worksheets:
        if sheet.sheet_state != "visible":
            continue
        found: dict[int, list[str]] = {}
        for number, row in enumerate(rows(sheet.title, written), 1):
            if number > MAX_LINES or any(row[_MAX_WORKBOOK_COLUMNS:]):
                raise InputError("cells lie far outside any table", path, number)
            if any(cells := _texts(row)):
                found[number] = cells
        with_formulas = {n for n, cells in found.items() if any(c[:1] == "=" for c in cells)}
        for number, row in enumerate(rows(sheet.title, computed) if with_formulas else (), 1):
            if number in with_formulas:
                # A formula that was never computed stays as its text, for its column to refuse.
                pairs = zip(_texts(row), found[number], strict=False)
                found[number] = [result or formula for result, formula in pairs]
        yield sheet.title, list(found.items())


def _texts(row: tuple[object, ...]) -> list[str]:
    return ["" if value is None else str(value).strip() for value in row[:_MAX_WORKBOOK_COLUMNS]]
