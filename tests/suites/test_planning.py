"""From a suite's files to its rendered rows, before anything is built."""

from pathlib import Path

import openpyxl
import pytest

from tilework.cli.main import main
from tilework.jobs.orders import PublishOrder
from tilework.jobs.workspace import load
from tilework.support.errors import InputError

SUITE = "template: test.hip.j2\ntable: rows.csv\n"


def bodies(sources):
    return sorted(source.splitlines()[1] for source in sources.values())


def test_a_row_is_rendered_under_a_lasting_name(project):
    assert project.sources() == {
        ("gfx90a", "mine_float_4_973ec0ba1b04"): '#line 1 "test.hip.j2"\nKernel<float, 4>\n'
    }


def test_sweeps_tiers_architectures_and_duplicates(project):
    project.write("test.hip.j2", "{{ arch }} {{ wave_size // width }} {{ fast | default(false) }}")
    project.write(
        "rows.csv",
        "width,fast,archs,tier,note\n2|4,,,,a; {b}\n4,,,full,\n8,TRUE,gfx1100,,\n16,,,full,\n",
    )
    quick = project.sources(archs="gfx90a,gfx1100")
    assert bodies(quick) == [
        *("gfx1100 16 false", "gfx1100 4 true", "gfx1100 8 false"),
        *("gfx90a 16 false", "gfx90a 32 false"),
    ]
    assert bodies(project.sources(tier="full", names="*_16_*")) == ["gfx90a 4 false"]


@pytest.mark.parametrize(
    "data",
    [
        b'\xef\xbb\xbfType;Width\r\n"Pair<int, int>";4\r\n;\r\n',
        'Our rows, March\n\n# a "comment\ntype\twidth\nPair<int, int>\t4\n'.encode("utf-16"),
        b',width,type\n0, 4, "Pair<int, int>"',
        b'type,width,Remarks,Comment\n"Pair<int, int>",4,why? it\'s #1,{ok}\n',
        b'type,width\n"Pair<int, int>",4  # the best\ntype,width\n',
    ],
)
def test_tables_as_people_save_them(project, data):
    project.write("rows.csv", 'type,width\n"Pair<int, int>",4\n')
    clean = project.sources()
    Path("mine/rows.csv").write_bytes(data)
    assert project.sources() == clean


@pytest.mark.parametrize(
    ("table", "body"),
    [
        ("type,width\nsum,1.024\n", "Kernel<sum, 1.024>"),
        ('type,width\nint,"64,128"\n', "Kernel<int, 64,128>"),
        ("type;width\nint;0.125\n", "Kernel<int, 0.125>"),
        ("type;width\nint;4,64,1\n", "Kernel<int, 4,64,1>"),
        ("type,width\nPair<int,int>,4\n", "Kernel<Pair<int,int>, 4>"),
    ],
)
def test_cells_with_one_meaning_are_kept_as_written(project, table, body):
    project.write("rows.csv", table)
    assert bodies(project.sources()) == [body]


def test_a_heading_for_notes_is_a_column_if_the_template_uses_it(project):
    project.write("test.hip.j2", "{{ description }}")
    project.write("rows.csv", "Description\nwide\n")
    assert bodies(project.sources()) == ["wide"]


def test_a_workbook_is_a_table(project):
    clean = project.sources()
    workbook = openpyxl.Workbook()
    for row in (["type", "width"], ["float", 4.0]):
        workbook.active.append(row)
    workbook.save("mine/rows.xlsx")
    project.write("suite.yaml", SUITE.replace(".csv", ".xlsx"))
    assert project.sources() == clean


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        (
            "suite.yaml",
            SUITE + "flag: -O2\n",
            r"suite.yaml:3: unknown key 'flag'; did you mean flags",
        ),
        ("suite.yaml", "table: rows.csv\n", r"suite.yaml:1: the key `template` is missing"),
        (
            "suite.yaml",
            SUITE + "include_dirs: nowhere\n",
            r"suite.yaml:3: .*nowhere does not exist",
        ),
        ("suite.yaml", SUITE + "name: gemm\n", r"suite.yaml:3: the name gemm is taken"),
        ("suite.yaml", SUITE + "benchmark: '{{ programme }}'\n", r"suite.yaml:3: 'programme' is"),
        ("test.hip.j2", "\n{{ widht }}", r"test.hip.j2:2: 'widht' is undefined, for .*rows.csv:2"),
        ("test.hip.j2", "\nint a[1][2] = {{1; 2}};", r"test.hip.j2:2: .*with a space"),
        ("test.hip.j2", "{{ width // 0 }}", r"test.hip.j2:1: .*by zero"),
        ("test.hip.j2", "{{ type.__class__.__name__ }}", r"test.hip.j2:1: .*unsafe"),
        ("rows.csv", "type,width\n", r"rows.csv:1: .*at least one row"),
        (
            "rows.csv",
            "type,width\nfloat,4>; int main() {\n",
            r"rows.csv:2: width: .* is not a name",
        ),
        ("rows.csv", "type,width\nfloat,4 // 8\n", r"rows.csv:2: width: .* is not a name"),
        ("rows.csv", "type,width\nfloat,4,8\n", r"rows.csv:2: .*needs quotes"),
        ("rows.csv", "type;width\nfloat;1,5\n", r"rows.csv:2: width: '1,5' is ambiguous"),
        ("rows.csv", "type;width\nfloat;2|1.024\n", r"rows.csv:2: width: '1.024' is ambiguous"),
        ("rows.csv", 'type,width\nfloat,"1,024"\n', r"rows.csv:2: width: '1,024' is ambiguous"),
        ("rows.csv", 'type,width\nint,4\nint,"8,192"\n', r"rows.csv:3: .* is ambiguous"),
        ("rows.csv", "type,width\nfloat,4\n#N/A,8\n", r"rows.csv:3: type: '#N/A' is not"),
        ("rows.csv", "type,width\nint,4\nint,8\nTotal,12\n", r"rows.csv:4: 'Total' starts a"),
        ("rows.csv", "type,width\nint,4\nint,-\n", r"rows.csv:3: width: '-' is ambiguous"),
        ("rows.csv", "", r"rows.csv:1: the table needs a header"),
        ("rows.csv", "width,type\n4,int\nSum,\n", r"rows.csv:3: 'Sum' starts a total"),
        ("rows.csv", "type,width\nfloat,4\ndoub", r"rows.csv:3: the file seems cut short"),
        ("suite.yaml", SUITE + "table: rows.csv\n", r"suite.yaml:3: .*`table` is given twice"),
        ("rows.csv", "type,width,arch\nfloat,4,gfx90a\n", r"rows.csv:1: .*go in `archs`"),
        ("rows.csv", "type,width,archs\nfloat,4,gfx90\n", r"rows.csv:2: .*gfx90a"),
        ("rows.csv", "type,width\n" + ",".join(["|".join("1" * 101)] * 2), r"rows.csv:2: .*10,000"),
    ],
)
def test_bad_input_is_located(project, file, text, message):
    project.write(file, text)
    with pytest.raises(InputError, match=message):
        project.plan()


def test_a_folder_with_no_suite_is_refused(project):
    Path("empty").mkdir()
    with pytest.raises(InputError, match="tilework init"):
        project.plan(suites="empty")


def test_init_never_overwrites(project, capsys):
    assert main(["init", "mine"]) == 2
    assert "mine/suite.yaml: exists already" in capsys.readouterr().err
    assert not Path("mine/instances.csv").exists()


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("suite.yaml", SUITE + "archs: gfx90a gfx1030 vega20\n"),
        ("rows.csv", "type,width,archs\nfloat,4,gfx90a gfx1030 vega20\n"),
    ],
)
def test_an_unknown_architecture_is_reported_and_the_others_are_built(project, file, text):
    project.write(file, text)
    assert [arch for arch, _ in project.sources(archs="gfx90a,gfx942")] == ["gfx90a"]
    plan = project.plan()
    plan.save()
    [note] = load(plan.workspace.order(plan.tasks[-1].name), PublishOrder).records.scope.notes
    assert "gfx1030, vega20, which tilework does not know" in note
