import csv
import io
import zipfile

import openpyxl
import pytest

from tilework.support import files
from tilework.support.errors import InputError
from tilework.tables.api import load_rows, write_table

HEADER = "family,a_type,b_type,out_type,a_layout,b_layout,tile_m,tile_n,tile_k,a_cluster"
FIRST = "gemm,f16,f16,f16,row,col,128,128,32,4x64x1"
SECOND = "grouped_gemm,bf16,bf16,f32,col,row,64,128,32,"
CLEAN = f"{HEADER}\n{FIRST}\n{SECOND}\n"

SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": ("Größen\n" + CLEAN).encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip("\n"),
    "upper case": CLEAN.upper(),
    "spaces": CLEAN.replace(",", " , ").replace("tile_", "Tile "),
    "blank rows": f"\n{HEADER}\n\n{FIRST}\n,,,\n  \n{SECOND}\n\n",
    "comments": f'# family,a_type\n{HEADER}\n# a,"b\n{FIRST} # fast, small\n"# c, d",,\n{SECOND}\n',
    "title": f"Our GEMM family, second try\nby us\n\n{CLEAN}",
    "decimals": CLEAN.replace("128", "128.0"),
    "decimal commas": CLEAN.replace(",", ";").replace("128", "128,00"),
    "quotes": "\n".join('"' + line.replace(",", '","') + '"' for line in CLEAN.split()),
    "spellings": CLEAN.replace(",f16,f16,f16,row,col", ",fp16,half,ck::half_t,RowMajor,Col"),
    "CK headings": CLEAN.replace("tile_m", "MPerBlock").replace("a_type", "ADataType"),
    "quoted sequence": CLEAN.replace("4x64x1", '"S<4, 64, 1>"'),
    "bare sequence": CLEAN.replace("4x64x1", "ck::Sequence<4, 64, 1>"),
    "index column": f",{HEADER}\n0,{FIRST}\n1,{SECOND}\n",
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "trailing cells left out": f"{HEADER}\n{FIRST}\n{SECOND.rstrip(',')}\n",
    "joined files": f"{HEADER}\n{FIRST}\n\ufeff{HEADER}\n{SECOND}\n",
    "columns reversed": "\n".join(",".join(line.split(",")[::-1]) for line in CLEAN.split()),
    "notes": f'{HEADER},Remarks\n{FIRST},"two\n# lines"\n{SECOND},#1\n',
    "code fence": f"```csv\n{CLEAN}```\n",
}


def names(path):
    return [row.name for row in load_rows([path])]


@pytest.mark.parametrize("form", SAVED)
def test_saved_forms_read_like_the_clean_file(table, form):
    assert names(table(SAVED[form], "saved.csv")) == names(table(CLEAN))


def test_values_are_typed_and_lines_are_those_of_the_file(table):
    first, second = load_rows([table(SAVED["notes"])])
    assert (first.values["tile_m"], first.values["a_cluster"]) == (128, (4, 64, 1))
    assert (first.line, first.note, second.line, second.note) == (2, "two\n# lines", 4, "#1")


def workbook(path, tile_m=128):
    book = openpyxl.Workbook()
    book.active.append(["About these tables"])
    sheet = book.create_sheet("gemm")
    sheet.append(["A title"])
    for cells in csv.reader(CLEAN.split()):
        sheet.append([float(cell) if cell.isdigit() else cell or None for cell in cells])
    sheet["G3"] = tile_m
    book.save(path)
    return path


def test_workbook_reads_like_the_clean_file(table, tmp_path):
    path = workbook(tmp_path / "table.xlsx")
    assert names(path) == names(table(CLEAN))
    assert [row.line for row in load_rows([path])] == [3, 4]


def test_formula_without_a_result_is_not_an_empty_cell(tmp_path):
    with pytest.raises(InputError, match=r"xlsx:3: tile_m: '=2\*64'"):
        load_rows([workbook(tmp_path / "table.xlsx", "=2*64")])


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (CLEAN.replace("tile_n", "tile_nn"), 1, "nearest known one is tile_n"),
        (CLEAN.replace("tile_n", "Tile M"), 1, "tile_m appears twice"),
        (CLEAN.replace("family", "note"), 1, "no column family"),
        (CLEAN.replace("bf16,bf16", "bf61,bf16"), 3, "a_type: .* nearest known one is bf16"),
        (CLEAN.replace("gemm,f16", "gem,f16"), 2, "nearest known one is gemm"),
        (CLEAN.replace("64,128", "64.5,128"), 3, "tile_m: '64.5' is not a whole number"),
        (CLEAN.replace("64,128", "-64,128"), 3, "tile_m: '-64'"),
        (CLEAN.replace("64,128", "1.000,128"), 3, "tile_m: '1.000'"),
        (CLEAN.replace("64,128", "99999999,128"), 3, "past the limit"),
        (CLEAN.replace("64,128", ",128"), 3, "has no tile_m"),
        (CLEAN.replace("4x64x1", "#N/A"), 2, "a_cluster: '#N/A'"),
        (CLEAN.replace("grouped_gemm", "#REF!"), 3, "family: unknown value '#REF!'"),
        (CLEAN.replace("4x64x1", "4,64,1"), 2, "under no column"),
        (CLEAN.replace("4x64x1", '"4x64x1'), 2, "never closed"),
        (CLEAN.replace("f32", "f32>; int x = $(id)"), 3, "out_type: unknown value"),
        (CLEAN.replace("f32", "$(id)"), 3, "out_type: unknown value"),
        (f"{HEADER},archs\n{FIRST},gfx90\n", 2, "unknown architecture 'gfx90'"),
        (f"{HEADER},pipeline\n{FIRST},v2\n", 2, "ambiguous"),
        (CLEAN + "\n" * 2**20, 2**20, "more lines than the limit"),
        (CLEAN[:-3], 3, "cut short"),
        (CLEAN + "x" * 200_000, 4, "longer than the limit"),
        (CLEAN.encode("utf-16")[:-3], 3, "cut short"),
        (HEADER + "\n", 1, "no rows"),
        ("", 1, "no header"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 45 else "",
)
def test_bad_input_is_located(table, content, line, cause):
    path = table(content)
    with pytest.raises(InputError, match=cause) as error:
        load_rows([path])
    assert (str(error.value.file), error.value.line) == (str(path), line)


def test_oversized_files_are_refused(table, monkeypatch):
    with pytest.raises(InputError, match="larger than the limit of 64 MiB"):
        load_rows([table(bytes((64 << 20) + 1))])
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1 << 20)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sheet.xml", " " * (2 << 20))
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        load_rows([table(packed.getvalue(), "table.xlsx")])


def test_folder_gives_its_own_tables_once(table, tmp_path):
    path = table(CLEAN)
    table("locked", "~$table.xlsx")
    (tmp_path / "problems").mkdir()
    table("name,family,dtype,problem\n", "problems/small.csv")
    assert len(load_rows([tmp_path, path])) == 2
    with pytest.raises(InputError, match="cannot be read"):
        load_rows([tmp_path / "absent.csv"])


def test_placeholders_are_bound_in_any_spelling(table):
    path = table(CLEAN.replace("gemm,f16", "gemm,$ADataType"))
    assert load_rows([path])[0].unknown == ("a_type",)
    assert load_rows([path], {"ADataType": "half"})[0].name == names(table(CLEAN, "b.csv"))[0]
    with pytest.raises(InputError, match=r"as bound to \$ADataType"):
        load_rows([path], {"ADataType": "quarter"})


@pytest.mark.parametrize("text", ["=1+1", "'=1", "@a", "-x", 'a,"b";c|d # e', "$X", "<a", "'a"])
def test_written_text_reads_back_and_is_no_formula(make_row, tmp_path, text):
    cells = make_row("b_type=$B out_op=ck:AddFastGelu archs=gfx90a,gfx942 tier=full").cells()
    cells["condition"] = text
    write_table([cells], tmp_path / "out.csv")
    assert load_rows([tmp_path / "out.csv"])[0].cells() == cells
    with (tmp_path / "out.csv").open() as stream:
        assert not any(cell[0] in "=+-@" for row in csv.reader(stream) for cell in row)
