import csv
from random import Random

import openpyxl
import pytest

from tilework.problems.api import load_problems, make_problem
from tilework.support.errors import InputError

CLEAN = (
    "name,family,dtype,problem,weight\n"
    "square,gemm,f16,m=64 n=32 k=16 a=row b=col,2.5\n"
    'modes,contraction,f32,"expr=ak,ck->ac a=3 c=4 k=5",\n'
    "stem,conv_fwd,bf16,n=2 g=1 c=3 k=8 input=9x9 filter=3x3 pad=1,\n"
)
ROWS = list(csv.reader(CLEAN.splitlines()))
SAVED = {
    "semicolons": "\r\n".join(map(";".join, ROWS)).replace("2.5", "2,5"),
    "UTF-16 with tabs": "\n".join(map("\t".join, ROWS)).encode("utf-16"),
    "title and comments": "Sizes\n\n" + CLEAN.replace("\nstem", "\n# stem\n\nstem"),
    "no quotes": CLEAN.replace('"', ""),
    "spellings": CLEAN.replace(",f16,m=64", ",Half,M = 64.0 ").replace("a=row", "A=RowMajor"),
    "short filter": CLEAN.replace("9x9 filter=3x3", "9 X 9 filter=3"),
}


def summary(path):
    return [(p.name, p.family, p.dtype, p.text, p.weight) for p in load_problems([path])]


def test_clean_list(saved):
    assert summary(saved(CLEAN)) == [(*row[:4], float(row[4] or 1)) for row in ROWS[1:]]


@pytest.mark.parametrize("form", SAVED)
def test_saved_forms_read_like_the_clean_file(saved, form):
    assert summary(saved(SAVED[form], "other.csv")) == summary(saved(CLEAN))


def test_workbook(saved, tmp_path):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(tmp_path / "problems.xlsx")
    assert summary(tmp_path / "problems.xlsx") == summary(saved(CLEAN))


def test_a_weight_may_be_zero(saved):
    assert load_problems([saved(CLEAN.replace("2.5", "0"))])[0].weight == 0


def test_repeated_problem_adds_its_weight(saved):
    problems = load_problems([saved(CLEAN), saved(CLEAN, "again.csv")])
    assert [problem.weight for problem in problems] == [5, 2, 2]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("stem", "square", "csv:4: .*csv:2 gives the name 'square' to another problem"),
        ("2.5", "1.200", "csv:2: weight: 1.200 is ambiguous"),
        ("2.5", "#DIV/0!", "csv:2: weight: .* not a number of 0 or more"),
        ("2.5", "-1", "csv:2: weight: .* not a number of 0 or more"),
        ("conv_fwd", "conv_fw", "csv:4: family: .* nearest known one is conv_fwd"),
        ("k=5", "k=0", "csv:3: k: must be positive"),
    ],
)
def test_bad_list_is_located(saved, old, new, cause):
    with pytest.raises(InputError, match=cause):
        load_problems([saved(CLEAN.replace(old, new))])


@pytest.mark.parametrize(
    ("family", "text", "cause"),
    [
        ("gemm", "m=-1 n=1 k=1", "m: must be positive, not -1"),
        ("gemm", "m=1 n=1", "has no k"),
        ("gemm", "m=1 n=1 k=1 m=2", "'m' is given twice"),
        ("gemm", "m=1 n=1 k=1 bach=2", "nearest known one is batch"),
        ("gemm", "m=1 n=1 k=1; rm", "k: '1; rm' is not a whole number"),
        ("gemm", "m=1 n=1 k=1 alpha=nan", "alpha: 'nan' is not a finite number"),
        ("gemm", "m=4294967296 n=1 k=1", "m: .* past the limit"),
        ("gemm", "m=2e9 n=2e9 k=1", "m, n, k make a tensor too large"),
        ("gemm", "m=8 n=4 k=16 a=row lda=8", "lda 8 is less than the 16"),
        ("grouped_gemm", "m=1:2:3 n=1:2 k=1", "n has 2 values where 1 or 3"),
        ("grouped_gemm", "m=1 n=1 k=1 batch=2", "no key 'batch'"),
        ("epilogue", "m=4 n=8 ldo=7", "ldo 7"),
        ("contraction", "a=1", "has no expr"),
        ("contraction", "expr=ak,ck->ac a=1 c=1", "has no k"),
        ("contraction", "expr=akz,ck->ac a=1 c=1 k=1 z=1", "z appears in only one"),
        ("contraction", "expr=aak,ck->ac a=1 c=1 k=1", "twice"),
        ("contraction", "expr=a,c->ac a=1 c=1", "K has 0 modes"),
        ("contraction", "expr=ak,ck->ac a=2 c=4 k=1 a_strides=1", "a_strides has 1 values"),
        ("contraction", "expr=ak,ck->ac a=2 c=4 k=1 out_strides=3x1", "overlap"),
        ("conv_fwd", "n=1 c=1 k=1 input=4x4 filter=3x3 dilation=2", "filter spans 5"),
        ("conv_fwd", "n=1 c=1 k=1 input=4x4 filter=1x1x1", "filter has 3 values"),
        ("conv_fwd", "n=1 c=1 k=1 input=4x4x4x4 filter=1", "input has 4 dimensions"),
        ("conv_fwd", "n=1 c=1 k=1 input=4 filter=1 stride=0", "stride: must be positive"),
    ],
)
def test_bad_sizes_name_their_field(family, text, cause):
    with pytest.raises(ValueError, match=cause):
        make_problem(family, "f16", text)


@pytest.mark.parametrize(
    ("family", "dtype", "text", "flops", "min_bytes"),
    [
        ("gemm", "f16", "m=2 n=3 k=5 batch=7", 420, 7 * 2 * (10 + 15 + 6)),
        ("gemm", "s8", "m=2 n=3 k=5", 60, 10 + 15 + 4 * 6),
        ("grouped_gemm", "f32", "m=2:0:1 n=3 k=5", 90, 4 * (25 + 20 + 9)),
        ("contraction", "f64", "expr=gak,gck->gac g=7 a=2 c=3 k=5", 420, 7 * 8 * 31),
        ("epilogue", "f16", "m=2 n=3", 18, 6 * (4 + 2 + 2)),
        ("conv_fwd", "f16", "n=1 g=2 c=3 k=4 input=5 filter=3 pad=1", 720, 2 * (30 + 72 + 40)),
        ("conv_fwd", "f16", "n=1 c=1 k=1 input=8x8 filter=1 stride=2", 32, 2 * (16 + 1 + 16)),
        ("conv_bwd_data", "f16", "n=1 c=1 k=1 input=8x8 filter=1 stride=2", 32, 2 * (64 + 17)),
        ("conv_bwd_weight", "f32", "n=1 c=1 k=1 input=4 filter=3 pad_end=1", 18, 4 * (4 + 3 + 3)),
    ],
)
def test_work(family, dtype, text, flops, min_bytes):
    problem = make_problem(family, dtype, text)
    assert (problem.flops, problem.min_bytes) == (flops, min_bytes)


def test_damaged_list_is_read_or_located(saved):
    random, refused = Random(0), 0
    for _ in range(300):
        start = random.randrange(len(CLEAN))
        noise = random.choice(["", "0", "-", "=", ":", "x", ",", '"', "\n", "9" * 50, " ," * 9000])
        try:
            problems = load_problems(
                [saved(CLEAN[:start] + noise + random.choice(["", CLEAN[start:]]))]
            )
            assert all(problem.flops > 0 for problem in problems)
        except InputError as error:
            assert error.line
            refused += 1
    assert 100 < refused < 300
