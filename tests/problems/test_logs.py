import pytest

from tilework.problems.api import load_problems, read_problems
from tilework.support.errors import InputError

CONV = "MIOpenDriver convfp16 -n 4 -c 24 -H 9 -W 7 -k 12 -y 3 -x 1 -p 1 -q 0 -u 2 -v 1 -g 3"
CONV_TEXT = "n=4 g=3 c=8 k=4 input=9x7 filter=3x1 stride=2x1 dilation=1 pad=1x0 layout=ngchw"
LT = "hipblaslt-bench --api_method c -m 40 -n 24 -k 16"
WINDOW = "2 1 5 7 6 3 3 12 10 2 2 1 1 1 1 1 1"
WINDOW_TEXT = "n=5 g=1 c=6 k=7 input=12x10 filter=3x3 stride=2 dilation=1 pad=1 layout="
TN = "m=24 n=40 k=16 a=row b=col out=row"
COMMANDS = [
    (f"ckProfiler grouped_conv_fwd 1 1 0 1 0 1 {WINDOW}", "conv_fwd", "f16", f"{WINDOW_TEXT}nhwgc"),
    (
        f"ckProfiler grouped_conv_fwd 4 3 0 0 1 0 1 {WINDOW}",
        "conv_fwd",
        "f8",
        f"{WINDOW_TEXT}ngchw",
    ),
    (
        f"ckProfiler grouped_conv_bwd_data 2 0 0 1 0 1 {WINDOW} -1",
        "conv_bwd_data",
        "bf16",
        f"{WINDOW_TEXT}gnhwc",
    ),
    (
        f"ckProfiler grouped_conv_bwd_weight 4 2 0 1 0 1 {WINDOW} 8",
        "conv_bwd_weight",
        "s8",
        f"{WINDOW_TEXT}nhwgc",
    ),
    (
        "ckProfiler batched_gemm 0 1 0 1 0 1 24 40 16 -1 -1 -1 -1 -1 -1 9",
        "gemm",
        "f32",
        f"{TN} batch=9",
    ),
    ("ckProfiler gemm_splitk 1 1 0 1 0 1 24 40 16 -1 -1 -1 4", "gemm", "f16", TN),
    (f"{CONV} -F 1 --pad_mode valid", "conv_fwd", "f16", CONV_TEXT.replace("pad=1x0", "pad=0")),
    (
        f"{CONV} -F 1 -p 0 -y 5 -z same",
        "conv_fwd",
        "f16",
        CONV_TEXT.replace("3x1", "5x1").replace("1x0", "2x0"),
    ),
    (
        f"{CONV} -F 1 -l 2 -z valid",
        "conv_fwd",
        "f16",
        CONV_TEXT.replace("dilation=1", "dilation=2x1"),
    ),
    (CONV.removeprefix("MIOpenDriver ") + " -F 2", "conv_bwd_data", "f16", CONV_TEXT),
    (f"{LT} --transA T --scaleA --a_type bf8_fnuz_r --b_type bf8_r", "gemm", "bf8", TN),
    ("['hipblaslt-bench', '-m', '40', '-n', '24', '-k', '16', '--transA', 'T']", "gemm", "f16", TN),
    (
        "[rank 0] -{function:matmul,M:40,N:24,K:16,transA:T,a_type:f8_r,b_type:f8_r} done",
        "gemm",
        "f8",
        TN,
    ),
    (
        '{"rocblas_function": "rocblas_dgemm_batched", "transA": "T", "M": 40, "N": 24, "K": 16, '
        '"ldb": 20, "batch_count": 2}',
        "gemm",
        "f64",
        f"{TN} lda=20 batch=2",
    ),
    (
        "GemmStridedBatchedTunableOp_Half_TN,tn_40_24_16_B_3_ld_16_20_40,Default,0.1",
        "gemm",
        "f16",
        f"{TN} lda=20 batch=3",
    ),
    (
        '"ScaledGemmTunableOp_Float8_e5m2fnuz_Float8_e5m2_Half_TN";"tn_40_24_16_rw_1_bias_None"',
        "gemm",
        "bf8",
        TN,
    ),
    (
        "GemmTunableOp_float_TN,tn_40_24_16,Default,1,BLAS_PARAMS: - { function: matmul, M: 1 }",
        "gemm",
        "f32",
        TN,
    ),
    (f"{CONV} -F 1 -t 1", "conv_fwd", "f16", CONV_TEXT),
    (
        "MIOpenDriver convbfp16 -_ 3 -n 1 -c 2 -k 3 -! 8 -H 6 -W 6 -@ 3 -y 1 -x 1 -$ 1 -# 2 -^ 2 "
        "--in_layout NDHWC -F 4 # the last layer",
        "conv_bwd_weight",
        "bf16",
        "n=1 g=1 c=2 k=3 input=8x6x6 filter=3x1x1 stride=2x1x1 dilation=2x1x1 pad=1x0x0 "
        "layout=nhwgc",
    ),
    (
        f"{LT} --lda 16 --ldb 20 --ldc 40 --ldd 48 --transA T --transB N --batch_count 3 "
        "--a_type bf16_r --b_type bf16_r --alpha -1.5 --bias_vector",
        "gemm",
        "bf16",
        "m=24 n=40 k=16 a=row b=col out=row lda=20 ldo=48 batch=3",
    ),
    (f"{LT} --transB T -r i8_r", "gemm", "s8", "m=24 n=40 k=16 a=col b=row out=row"),
    (
        f"{LT} --grouped_gemm -m 40 -n 24 -k 32 --transA T",
        "grouped_gemm",
        "f16",
        "m=24:24 n=40 k=16:32 a=row b=col out=row",
    ),
    (
        "./rocblas-bench -f gemm -r d --transposeA N --transposeB N -m 5 -n 3 -k 7 --lda 8 --ldb 7",
        "gemm",
        "f64",
        "m=3 n=5 k=7 a=row b=row out=row ldb=8",
    ),
    (
        "rocblas-bench -f gemm_strided_batched_ex -m 5 -n 3 -k 7 --batch_count=2 | tee -a log",
        "gemm",
        "f32",
        "m=3 n=5 k=7 a=row b=row out=row batch=2",
    ),
    (
        "ckProfiler gemm_universal 2 2 1 2 0 1 96 64 32 -1 80 -1 1",
        "gemm",
        "bf16",
        "m=96 n=64 k=32 a=col b=row out=row ldb=80",
    ),
    (
        "ckProfiler grouped_gemm 1 1 0 1 0 1 8,16 32,32 64,64 64,64 64,64 32,32",
        "grouped_gemm",
        "f16",
        "m=8:16 n=32 k=64 a=row b=col out=row",
    ),
    (
        "ckProfiler grouped_conv_fwd 3 0 1 1 2 0 1 2 5 6 7 8 3 1 14 12 2 2 1 1 1 0 0 0",
        "conv_fwd",
        "s8",
        "n=6 g=5 c=8 k=7 input=14x12 filter=3x1 stride=2 dilation=1 pad=1x0 pad_end=0 layout=gnhwc",
    ),
    (
        "ckProfiler contraction_bilinear 1 1 2 3 1 1 0 1 1.5 0.5 2 3 4 5 6 7",
        "contraction",
        "f64",
        "expr=efab,cdef->abcd a=2 b=3 c=4 d=5 e=6 f=7",
    ),
    (
        "ckProfiler contraction_bilinear 2 0 0 1 1 0 1 1.5 0.5 2 3 4 5 6 7",
        "contraction",
        "f16",
        "expr=abef,efcd->abcd a=2 b=3 c=4 d=5 e=6 f=7",
    ),
]


@pytest.mark.parametrize(("line", "family", "dtype", "text"), COMMANDS, ids=range(len(COMMANDS)))
def test_command(saved, line, family, dtype, text):
    (problem,) = load_problems([saved(line, "run.log")])
    assert (problem.family, problem.dtype, problem.text) == (family, dtype, text)


def test_direction_mask(saved):
    for mask, ends in (("-F 0", ["fwd", "data", "weight"]), ("-F 6", ["data", "weight"])):
        problems = load_problems([saved(f"{CONV} {mask}", "run.log")])
        assert [problem.family.rpartition("_")[2] for problem in problems] == ends


def test_repeats_among_other_text_become_weights(saved, caplog):
    log = (
        "name,type,count\n"
        "Starting MIOpenDriver now; see also rocblas-bench --help\n"
        f"\x1b[32mMIOpen(HIP): Command [LogCmdConvolution] ./bin/{CONV} -F 1\x1b[0m\n"
        f"     12 {CONV} -F 1 -t 1\n"
        f"2031-01-02 10:00:00 {CONV} \\\n  -F 1\n"
        f"{CONV} -F 1\n".replace(" ", "\u00a0")
    )
    log += (
        f"# {LT}\nMIOpenDriver bnorm -n 4\n{LT} --a_type f32_c\nrocblas-bench -f axpy -n 4\n{LT}\n"
    )
    path = saved(log.replace("\n", "\r\n").encode("utf-16"), "run.log")
    problems, skipped = read_problems([path])
    assert [(problem.line, problem.weight) for problem in problems] == [(3, 15), (12, 1)]
    assert [one.line for one in skipped] == [9, 10, 11]
    assert load_problems([path]) == problems
    assert "run.log:10: hipblaslt-bench: the type 'f32_c' is not covered" in caplog.text


def test_yaml_entries_in_block_style_and_their_counts(saved):
    text = f"""---
- rocblas_function: rocblas_hgemm  # the first layer
  transA: T

  M: 40
  N: [24, 8]
  K: 16
  call_count: 6
  iters: 50
- {{function: matmul, transA: T,
    M: 40, N: 24, K: 16}}
- name: not an entry
  run: {LT} --transA T
  then: {LT} --transA T
"""
    problems = load_problems([saved(text, "sizes.yaml")])
    assert [(one.text, one.weight) for one in problems] == [(TN, 9), (TN.replace("24", "8"), 6)]


def test_default_sizes_are_named_in_a_warning(saved, caplog):
    log = "MIOpenDriver conv -c 4 -F 1\nrocblas-bench -f gemm -k 8\n"
    conv, gemm = load_problems([saved(log, "run.log")])
    assert conv.text.startswith("n=100 g=1 c=4 k=32 input=32x32 filter=3x3 ")
    assert gemm.text.startswith("m=128 n=128 k=8 ")
    assert "run.log:2: rocblas-bench: sizes are left out, so -m 128 -n 128 is" in caplog.text


def test_whatever_looks_like_a_call_is_counted(saved, caplog):
    unread = [
        "hipblaslt-bench --yaml sizes.yaml",
        f"{LT} --a_type f8_r --b_type bf8_r",
        "- {rocblas_function: rocblas_saxpy, N: 4}",
        "- {function: matmul, matrix_size: *small}",
        "GemmTunableOp_c10::complex<float>_NN,nn_4_4_4",
        "GEMMTUNABLEOP_HALF_NN,NN_4_4_4",
        ",nn_4_4_4_ld_4_4_4",
        "bnormfp16 -n 4 -c 8",
        "rocblas_sgemm,N,T,64,64,64,1",
        "cutlass_profiler --operation=Gemm --m=64",
        "ckProfiler gemm $TYPE $SIZES",
    ]
    prose = ["conv -n is the batch", "built rocblas-bench and MIOpenDriver"]
    path = saved("\n".join([*unread, *prose, LT]), "run.log")
    assert [one.line for one in read_problems([path]).skipped] == list(range(1, len(unread) + 1))
    assert len(load_problems([path])) == 1
    assert "f8_r and bf8_r" in caplog.text and "(lines skipped: 5)" in caplog.text


def test_aiter_shapes_are_not_swapped(saved):
    table = (
        "cu_num;K;N;M;B;outdtype;q_dtype_w\n80;16;40;24;1;torch.float16; torch.float8_e4m3fnuz\n"
    )
    problems, skipped = read_problems([saved(f"{table}80;8;8;8;2;torch.float16;torch.uint8\n")])
    assert [(one.dtype, one.text) for one in problems] == [("f8", TN)] and len(skipped) == 1


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("M,N,K,outdtype\n8,8,8,f16\n", "has M, N and K but no type; a dtype column"),
        ("transA,transB,m,n,k,dtype\nN,T,8,8,8,f16\n", "the column transa is not AITER's"),
    ],
)
def test_shapes_that_leave_a_doubt_are_refused(saved, table, cause):
    with pytest.raises(InputError, match=cause):
        load_problems([saved(table)])


def test_name_depends_on_the_problem_alone(saved):
    (one,) = load_problems([saved(LT, "one.log")])
    same, other = load_problems([saved(f"text\n{LT} --lda 40 -i 9\n{LT} --lda 48", "two.csv")])
    assert one.name == same.name != other.name
    assert one.name.startswith("gemm_f16_m24_n40_k16_")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{CONV} -z full", "MIOpenDriver: --pad_mode: 'full' is not"),
        (f"ckProfiler grouped_conv_fwd 1 1 0 1 0 1 {WINDOW} 9 9", "ckProfiler: the line has 25"),
        ("GemmTunableOp_Half_TN,tn_64_32_16_ld_16", "TunableOp: 'tn_64_32_16_ld_16' is not"),
        ("- {function: matmul, M: lots}", "BLAS YAML: -m: 'lots' is not a whole number"),
        ("- {function: matmul, M: , N: 8}", "BLAS YAML: -m has no value"),
        (f"{CONV} -g 5", "MIOpenDriver: -g 5 does not divide"),
        (f"{CONV} -y 30", "MIOpenDriver: filter spans 30"),
        (f"{LT} -k", "hipblaslt-bench: -k has no value"),
        (f"{LT} -n $N", r"hipblaslt-bench: -n: '\$N' is not a whole number"),
        ("ckProfiler gemm_universal 1 1 1 2 0 1 96 64", "ckProfiler: the line ends before K"),
        ("ckProfiler reduce 1 2", "no problem is left: .* 'reduce' is not covered"),
    ],
)
def test_bad_command_is_located(saved, line, cause):
    with pytest.raises(InputError, match=f"run.log:2: {cause}"):
        load_problems([saved(f"text\n{line}\n", "run.log")])


def test_truncated_commands_are_read_or_located(saved):
    refused = 0
    for line, *_ in COMMANDS:
        for length in range(0, len(line), 3):
            try:
                assert load_problems([saved(line[:length], "run.log")])
            except InputError as error:
                assert error.line == 1
                refused += 1
    assert refused > 100
