// One sound row for each covered template, in the newest parameter order that we know.
// clang-format off
#include <tuple>

namespace ck::tensor_operation::device::instance {

using namespace ck::tensor_layout::convolution;

template <ck::index_t... Lengths>
using S = ck::Sequence<Lengths...>;
using H = ck::half_t;
using B16 = ck::bhalf_t;
using R = ck::tensor_layout::gemm::RowMajor;
using C = ck::tensor_layout::gemm::ColumnMajor;
using None = ck::Tuple<>;
using Id = element_wise::PassThrough;

constexpr auto kPadded = GemmSpecialization::MNKPadding;
constexpr auto kFwd = ConvolutionForwardSpecialization::Default;
constexpr auto kData = ConvolutionBackwardDataSpecialization::Default;
constexpr auto kWeight = ConvolutionBackwardWeightSpecialization::Default;
constexpr auto kIntra = BlockGemmPipelineScheduler::Intrawave;
using Block = BlockGemmPipelineVersion;

// Copies of a 64-row slab by 64 threads, along K or along the rows, with or without a split-K axis.
#define ALONG_K S<4, 16, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1
#define ALONG_ROWS S<4, 16, 1>, S<0, 2, 1>, S<0, 2, 1>, 1, 4, 8, true
#define SPLIT_ALONG_K S<1, 4, 16, 1>, S<0, 2, 1, 3>, S<0, 2, 1, 3>, 3, 8, 8, true
#define SPLIT_ALONG_ROWS S<1, 4, 8, 2>, S<0, 3, 1, 2>, S<0, 2, 1, 3>, 2, 4, 4, true
#define XDL_WAVES 32, 32, 2, 2
#define WMMA_WAVES 16, 16, 2, 4
#define MMAC_WAVES 16, 16, 4, 4
#define MMAC_SHUFFLE 1, 1, S<1, 1, 16, 1, 1, 4>, 4
#define SHUFFLE 1, 1, S<1, 16, 1, 4>, 4

using products = std::tuple<
    DeviceGemm_Xdl_CShuffle<R, C, R, H, H, H, float, H, Id, Id, Id, kPadded, 2, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_K, SHUFFLE, LoopScheduler::Interwave>,
    DeviceGemm_Xdl_CShuffleV3<R, R, R, B16, B16, B16, float, B16, Id, Id, Id, kPadded, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_ROWS, SHUFFLE, kIntra, Block::v5>,
    DeviceGemmMultipleD_Xdl_CShuffle<C, C, Tuple<R>, R, H, H, float, float, Tuple<H>, H, Id, Id, element_wise::Bilinear, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_ROWS, ALONG_K, SHUFFLE, LoopScheduler::Default, PipelineVersion::v2>,
    DeviceGemmXdlSplitKCShuffle<H, H, H, float, R, C, R, Id, Id, Id, kPadded, 64, 64, 64, 4, 8, XDL_WAVES, SPLIT_ALONG_K, SPLIT_ALONG_K, SHUFFLE>,
    DeviceGemm_Wmma_CShuffleV3<R, C, R, H, H, H, float, H, Id, Id, Id, kPadded, 64, 64, 64, 32, 8, 8, WMMA_WAVES, ALONG_K, ALONG_K, SHUFFLE, kIntra, Block::v3>,
    DeviceGemmWmma_CShuffle<R, C, R, int8_t, int8_t, int8_t, int32_t, int32_t, Id, Id, Id, kPadded, 1, 64, 64, 64, 32, 8, WMMA_WAVES, ALONG_K, ALONG_K, SHUFFLE>,

    DeviceGroupedGemm_Xdl<R, C, None, R, H, H, float, H, None, H, Id, Id, Id, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_K, SHUFFLE>,
    DeviceGroupedGemmXdlSplitKCShuffle<R, C, None, R, H, H, float, H, None, H, Id, Id, Id, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, SPLIT_ALONG_K, SPLIT_ALONG_K, SHUFFLE, PipelineVersion::v2>,
    DeviceGroupedGemm_Xdl_Fixed_NK<R, R, None, R, H, H, float, float, None, H, Id, Id, Id, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, SPLIT_ALONG_K, SPLIT_ALONG_ROWS, SHUFFLE>,
    DeviceGroupedGemmMultipleDSplitKXdlCShuffleTwoStage<C, R, None, R, H, H, float, H, None, H, Id, Id, Id, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, SPLIT_ALONG_ROWS, SPLIT_ALONG_ROWS, SHUFFLE>,
    DeviceGroupedGemmMultipleDXdlCShuffleTileLoop<R, C, None, R, H, H, float, float, None, H, Id, Id, Id, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_K, 1, 1, S<1, 16, 1, 4>, S<4, 4, 1>, kIntra, Block::v2>,
    DeviceGroupedGemm_Wmma_CShuffleV3<R, C, None, R, H, H, float, H, None, H, Id, Id, Id, kPadded, 64, 64, 64, 32, 8, 8, WMMA_WAVES, ALONG_K, ALONG_K, SHUFFLE, kIntra, Block::v3>,

    DeviceContractionMultipleD_Xdl_CShuffle<2, 2, 2, float, float, float, float, Tuple<float>, float, Id, Id, element_wise::Bilinear, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_ROWS, SHUFFLE, H>,
    DeviceBatchedContractionMultipleD_Xdl_CShuffle<1, 2, 3, 1, H, H, float, H, Tuple<H>, H, Id, Id, element_wise::Add, kPadded, TensorSpecialization::Packed, TensorSpecialization::Packed, TensorSpecialization::Default, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_K, SHUFFLE>,
    DeviceBatchedContractionMultipleD_Wmma_CShuffle<1, 2, 2, 2, H, H, float, float, None, H, Id, Id, element_wise::Scale, kPadded, TensorSpecialization::Default, TensorSpecialization::Default, TensorSpecialization::Default, 1, 64, 64, 64, 32, 8, WMMA_WAVES, ALONG_K, ALONG_K, SHUFFLE>>;

using convolutions = std::tuple<
    DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<2, NHWGC, GKYXC, None, NHWGK, Tuple<H, H>, Tuple<H, H>, float, H, None, H, element_wise::ScaleAdd, element_wise::ScaleAdd, Id, kFwd, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_K, SHUFFLE>,
    DeviceGroupedConvFwdMultipleD_Xdl_CShuffle<1, GNWC, GKXC, Tuple<G_K>, GNWK, H, H, float, H, Tuple<H>, H, Id, Id, element_wise::AddRelu, kFwd, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_K, SHUFFLE>,
    DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3<2, NGCHW, GKYXC, None, NGKHW, H, H, float, H, None, H, Id, Id, Id, kFwd, kPadded, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_K, SHUFFLE, kIntra, Block::v4>,
    DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor<3, NDHWGC, GKZYXC, None, NDHWGK, H, H, float, H, None, H, Id, Id, Id, kFwd, kPadded, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_K, SHUFFLE>,
    DeviceGroupedConvFwd_Mmac_CShuffle<2, NHWGC, GKYXC, NHWGK, H, H, float, H, H, Id, Id, Id, kFwd, 64, 64, 64, 32, 8, 8, MMAC_WAVES, ALONG_K, ALONG_K, MMAC_SHUFFLE, 2>,
    DeviceGroupedConvFwd_mmac_v2_cshuffle<2, NHWGC, GKYXC, NHWGK, H, H, float, H, Id, Id, Id, kFwd, 64, 64, 64, 32, 8, MMAC_WAVES, 1, 1, 1, 1, S<1, 16, 4>, 2, 8, S<1, 8, 8>, 2, 4, MMAC_SHUFFLE, 1>,
    DeviceGroupedConvFwdMultipleD_Wmma_CShuffle<2, GNHWC, GKYXC, None, GNHWK, H, H, float, H, None, H, Id, Id, Id, ConvolutionForwardSpecialization::Filter1x1Pad0, kPadded, 1, 64, 64, 64, 32, 8, WMMA_WAVES, ALONG_K, ALONG_K, SHUFFLE>,
    DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3<2, NHWGC, GKYXC, None, NHWGK, H, H, float, H, None, H, Id, Id, Id, kFwd, kPadded, 64, 64, 64, 32, 8, 8, WMMA_WAVES, ALONG_K, ALONG_K, SHUFFLE>,

    DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1<2, NHWGK, GKYXC, None, NHWGC, H, H, float, H, None, float, Id, Id, Id, kData, true, true, 1, 64, 64, 64, 32, 8, 8, XDL_WAVES, ALONG_K, ALONG_ROWS, SHUFFLE>,
    DeviceGroupedConvBwdData_Mmac<2, NHWGK, GKYXC, NHWGC, H, H, float, H, Id, Id, Id, kData, 64, 64, 64, 4, 8, MMAC_WAVES, ALONG_K, ALONG_ROWS, 1>,
    DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffle<3, GNDHWK, GKZYXC, None, GNDHWC, H, H, float, H, None, H, Id, Id, Id, kData, 64, 64, 64, 4, 8, WMMA_WAVES, ALONG_K, ALONG_ROWS, SHUFFLE>,
    DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffleV3<2, NHWGK, GKYXC, None, NHWGC, H, H, float, H, None, H, Id, Id, Id, kData, true, false, 64, 64, 64, 32, 8, 8, WMMA_WAVES, ALONG_K, ALONG_ROWS, 1, 1, S<1, 16, 1, 4>, S<4, 4, 4>>,

    DeviceGroupedConvBwdWeight_Xdl_CShuffle<2, GNHWC, GKYXC, GNHWK, B16, float, B16, float, Id, Id, Id, kWeight, 64, 64, 64, 4, 8, XDL_WAVES, SPLIT_ALONG_ROWS, SPLIT_ALONG_ROWS, SHUFFLE>,
    DeviceGroupedConvBwdWeightMultipleD_Xdl_CShuffle<2, NHWGC, GKYXC, NHWGK, Tuple<GKYXC>, H, H, H, float, Tuple<H>, Id, element_wise::Bilinear, Id, kWeight, 64, 64, 64, 4, 8, XDL_WAVES, SPLIT_ALONG_ROWS, SPLIT_ALONG_ROWS, SHUFFLE>,
    DeviceGroupedConvBwdWeight_Xdl_CShuffleV3<2, NHWGC, GKYXC, NHWGK, H, H, H, float, Id, Id, Id, kWeight, 64, 64, 64, 32, 8, XDL_WAVES, ALONG_ROWS, ALONG_ROWS, SHUFFLE, BlockGemmPipelineScheduler::Interwave, Block::v2>,
    DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle<2, NGCHW, GKYXC, NGKHW, H, H, H, float, Id, Id, Id, kWeight, 64, 64, 64, 32, 8, XDL_WAVES, ALONG_ROWS, ALONG_ROWS, 1, 1, S<1, 8, 1, 8>, 1, kIntra, Block::v1, 4, H, H, 2, 4>,
    DeviceGroupedConvBwdWeight_Wmma_CShuffle<3, NDHWGC, GKZYXC, NDHWGK, H, H, H, float, Id, Id, Id, kWeight, 64, 64, 64, 4, 8, WMMA_WAVES, ALONG_ROWS, ALONG_ROWS, SHUFFLE>,
    DeviceGroupedConvBwdWeight_Wmma_CShuffleV3<2, NHWGC, GKYXC, NHWGK, H, H, H, float, Id, Id, Id, kWeight, 64, 64, 64, 32, 8, WMMA_WAVES, ALONG_ROWS, ALONG_ROWS, SHUFFLE>,
    DeviceGroupedConvBwdWeightMultipleD_Wmma_CShuffleV3<2, NHWGC, GKYXC, NHWGK, None, H, H, H, float, None, Id, element_wise::Scale, Id, kWeight, 64, 64, 64, 32, 8, WMMA_WAVES, ALONG_ROWS, ALONG_ROWS, SHUFFLE>,
    DeviceGroupedConvBwdWeightTwoStage_Wmma_CShuffleV3<2, NHWGC, GKYXC, NHWGK, H, H, H, float, Id, Id, Id, kWeight, 64, 64, 64, 32, 8, WMMA_WAVES, ALONG_ROWS, ALONG_ROWS, SHUFFLE>>;

}  // namespace ck::tensor_operation::device::instance

struct SmallWaves : ck::wrapper::BlockwisGemmXdlTraits<ck::Number<16>, ck::Number<16>, ck::Number<2>, ck::Number<1>, ck::Number<8>> {};

using Cases = ::testing::Types<
    std::tuple<Col, Row, Row, ck_tile::bf16_t, ck_tile::bf16_t, float, ck_tile::bf16_t, ck_tile::bool_constant<true>>>;
TYPED_TEST_SUITE(TestOurGroupedGemm, Cases);

TEST(Epilogue, Halves) {
  using Out = hytlass::half_t;
  constexpr int kWidth = 64 / hytlass::sizeof_bits<Out>::value;
  using Warp = typename hytlass::gemm::warp::DefaultMmaTensorOp<
      hytlass::gemm::GemmShape<16, 32, 16>, hytlass::gemm::GemmShape<16, 16, 16>,
      Out, hytlass::layout::RowMajor, Out, hytlass::layout::ColumnMajor, float, hytlass::layout::RowMajor>::Type;
  using Tested = typename hytlass::epilogue::threadblock::DefaultEpilogueTensorOp<
      hytlass::gemm::GemmShape<32, 64, 16>, Warp, 1,
      hytlass::epilogue::thread::LinearCombination<Out, kWidth, float, float>, kWidth>::Epilogue;
  EXPECT_TRUE(Bed<Tested>().run_all());
}
