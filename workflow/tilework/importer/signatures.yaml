# The templates that import and export cover, for trees that do not hold their declarations.
#
# `versions` lists the parameter orders that CK has had, newest first; a row takes the first that
# its arguments fit. Parameters go by one name in every template (roles.py has CK's spellings), and
# A, B and E are the operands of the matrix product. `Name=value` gives a default, `+name` inserts
# a fragment. `cells` holds what the template itself implies. `default: true` offers a template to
# exported rows that name none. `k0_is_depth` marks a K0PerBlock that in fact holds KPerBlock.
# `mmac_shuffle` marks an output cluster of six entries, and `rows_by_k` copy clusters over
# (1, rows, K).

fragments:
  layouts: ALayout BLayout ELayout
  layouts_d: ALayout BLayout DsLayout ELayout
  types: ADataType BDataType EDataType AccDataType CShuffleDataType
  types_d: ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
  ops: AElementOp BElementOp CDEElementOp
  modes: NumDimM NumDimN NumDimK
  conv_d: NDimSpatial +layouts_d +types_d +ops ConvSpec
  weight: >-
    NDimSpatial BLayout ELayout ALayout BDataType EDataType ADataType AccDataType
    BElementOp CDEElementOp AElementOp ConvSpec
  weight_d: >-
    NDimSpatial BLayout ELayout ALayout DsLayout BDataType EDataType ADataType AccDataType
    DsDataType BElementOp CDEElementOp AElementOp ConvSpec

  tile: BlockSize MPerBlock NPerBlock KPerBlock AK1 BK1 +waves_and_copies
  tile_k1: BlockSize MPerBlock NPerBlock KPerBlock K1 +waves_and_copies
  tile_k0: BlockSize MPerBlock NPerBlock K0PerBlock K1 +waves_and_copies
  waves_and_copies: +waves +copies +shuffle
  waves: MPerInstruction NPerInstruction MRepeat NRepeat
  copies: >-
    ACluster AArrangeOrder AAccessOrder AVectorDim ALoadWidth AStoreWidth ALdsExtra
    BCluster BArrangeOrder BAccessOrder BVectorDim BLoadWidth BStoreWidth BLdsExtra
  shuffle: MRepeatPerShuffle NRepeatPerShuffle ECluster EStoreWidth
  mmac: NDimSpatial +layouts ADataType BDataType AccDataType

  stages: NumPrefetch=1
  loop: LoopSched=LoopScheduler::Default
  pipeline: PipelineVer=PipelineVersion::v1
  block_pipeline: >-
    BlkGemmPipeSched=BlockGemmPipelineScheduler::Intrawave
    BlkGemmPipelineVer=BlockGemmPipelineVersion::v1
  compute_as_a: AComputeType=ADataType BComputeType=AComputeType
  compute_as_b: AComputeType=BDataType BComputeType=AComputeType
  compute_as_e: AComputeType=EDataType BComputeType=AComputeType
  transpose: TransposeLoadWidth=1 TransposeStoreWidth=1
  merge: NumGroupsToMerge=1

gemm:
  DeviceGemm_Xdl_CShuffle:
    header: device_gemm_xdl_cshuffle
    default: true
    versions:
      - +layouts +types +ops GemmSpec NumPrefetch +tile +loop +pipeline +compute_as_e
  DeviceGemm_Xdl_CShuffleV3:
    header: device_gemm_xdl_cshuffle_v3
    default: true
    versions:
      - +layouts +types +ops GemmSpec +tile +block_pipeline +compute_as_e PermuteA=0 PermuteB=0
  DeviceGemmMultipleD_Xdl_CShuffle:
    header: device_gemm_multiple_d_xdl_cshuffle
    default: true
    versions:
      - +layouts_d +types_d +ops GemmSpec NumPrefetch +tile +loop +pipeline AComputeType=EDataType
  DeviceGemmXdlSplitKCShuffle:
    header: device_gemm_xdl_splitk_c_shuffle
    versions:
      - >-
        ADataType BDataType EDataType AccDataType +layouts +ops GemmSpec +tile_k0
        AComputeType=EDataType +pipeline +loop LDSTypeA=AComputeType LDSTypeB=AComputeType
      - >-
        ADataType BDataType EDataType AccDataType +layouts +ops GemmSpec NumPrefetch +tile_k0
        AComputeType=EDataType +pipeline +loop
  DeviceGemmWmma_CShuffle:
    header: device_gemm_wmma
    default: true
    versions:
      - +layouts +types +ops GemmSpec NumPrefetch +tile_k1 +loop +pipeline
      - +layouts +types +ops GemmSpec +tile_k0 +stages +loop +pipeline
  DeviceGemm_Wmma_CShuffleV3:
    header: device_gemm_wmma_cshuffle_v3
    versions:
      - +layouts +types +ops GemmSpec +tile +block_pipeline +compute_as_e PermuteA=0 PermuteB=0
  BlockwisGemmXdlTraits:
    form: traits
    cells: {a_type: $DataType}
    versions:
      - MPerInstruction NPerInstruction MRepeat NRepeat K1

grouped_gemm:
  DeviceGroupedGemm_Xdl:
    header: device_grouped_gemm_xdl
    default: true
    versions:
      - +layouts_d +types_d +ops GemmSpec NumPrefetch +tile +loop AComputeType=ADataType
  DeviceGroupedGemmXdlSplitKCShuffle:
    header: device_grouped_gemm_xdl_splitk_cshuffle
    versions:
      - +layouts_d +types_d +ops GemmSpec NumPrefetch +tile +pipeline +loop
      - +layouts_d +types_d +ops GemmSpec NumPrefetch +tile +loop
  DeviceGroupedGemm_Xdl_Fixed_NK:
    header: device_grouped_gemm_xdl_fixed_nk
    versions:
      - >-
        +layouts_d +types_d +ops GemmSpec NumPrefetch +tile +pipeline +loop
        AComputeType=ADataType LDSTypeA=AComputeType LDSTypeB=AComputeType
      - +layouts_d +types_d +ops GemmSpec NumPrefetch +tile AComputeType=ADataType +loop
  DeviceGroupedGemmMultipleDSplitKXdlCShuffleTwoStage:
    header: device_grouped_gemm_multiple_d_splitk_xdl_cshuffle_two_stage
    versions:
      - +layouts_d +types_d +ops GemmSpec NumPrefetch +tile +pipeline +loop AComputeType=EDataType
  DeviceGroupedGemmMultipleDXdlCShuffleTileLoop:
    header: device_grouped_gemm_multiple_d_xdl_cshuffle_tile_loop
    default: true
    width_list: true
    cells: {persistent: "true"}
    versions:
      - +layouts_d +types_d +ops GemmSpec NumPrefetch +tile +block_pipeline +compute_as_e
      - +layouts_d +types_d +ops GemmSpec NumPrefetch +tile +pipeline +loop AComputeType=EDataType
  DeviceGroupedGemm_Wmma_CShuffleV3:
    header: device_grouped_gemm_wmma_splitk_cshuffle_v3
    default: true
    versions:
      - +layouts_d +types_d +ops GemmSpec +tile +block_pipeline +compute_as_e
      - +layouts_d +types_d +ops GemmSpec NumPrefetch +tile +block_pipeline +compute_as_e
  TestCkTileGroupedGemm:
    form: type_list
    versions:
      - +layouts ADataType BDataType AccDataType EDataType Persistent=0
      - +layouts ADataType BDataType EDataType

contraction:
  DeviceContractionMultipleD_Xdl_CShuffle:
    header: device_contraction_multiple_d_xdl_cshuffle
    default: true
    versions:
      - +modes +types_d +ops GemmSpec NumPrefetch +tile AComputeType=ADataType +loop
      - +modes +types_d AComputeType +ops GemmSpec NumPrefetch +tile +loop
      - +modes +types_d +ops GemmSpec NumPrefetch +tile +loop
  DeviceBatchedContractionMultipleD_Xdl_CShuffle:
    header: device_batched_contraction_multiple_d_xdl_cshuffle
    versions:
      - NumDimG +modes +types_d +ops GemmSpec ASpec BSpec DESpec NumPrefetch +tile +loop
  DeviceBatchedContractionMultipleD_Wmma_CShuffle:
    header: device_batched_contraction_multiple_d_wmma_cshuffle
    versions:
      - >-
        NumDimG +modes +types_d +ops GemmSpec ASpec BSpec DESpec NumPrefetch +tile_k1
        +loop +pipeline

conv_fwd:
  DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle:
    header: device_grouped_conv_fwd_multiple_abd_xdl_cshuffle
    default: true
    versions: &forward_xdl
      - +conv_d GemmSpec NumPrefetch +tile +compute_as_a +loop +merge
      - +conv_d GemmSpec NumPrefetch +tile AComputeType=ADataType +loop
      - +conv_d GemmSpec NumPrefetch +tile +loop
  DeviceGroupedConvFwdMultipleD_Xdl_CShuffle:
    header: device_grouped_conv_fwd_multiple_d_xdl_cshuffle
    versions: *forward_xdl
  DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3:
    header: device_grouped_conv_fwd_multiple_abd_xdl_cshuffle_v3
    default: true
    versions:
      - +conv_d GemmSpec +tile +block_pipeline +compute_as_a DirectLoad=0 +merge
  DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor:
    header: device_grouped_conv_fwd_multiple_d_xdl_large_tensor_cshuffle
    default: true
    cells: {large_tensor: "true"}
    versions:
      - +conv_d GemmSpec NumPrefetch +tile +compute_as_a +loop
  DeviceGroupedConvFwdMultipleD_Wmma_CShuffle:
    header: device_grouped_conv_fwd_multiple_d_wmma_cshuffle
    default: true
    versions:
      - +conv_d GemmSpec NumPrefetch +tile_k1 +loop +pipeline
      - >-
        NDimSpatial +layouts_d ADataType BDataType DsDataType EDataType AccDataType
        CShuffleDataType +ops ConvSpec GemmSpec +tile_k0 +stages +loop +pipeline
  DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3:
    header: device_grouped_conv_fwd_multiple_abd_wmma_cshuffle_v3
    versions:
      - +conv_d GemmSpec +tile +block_pipeline UseThreadTileTransfer=1 +compute_as_a +merge
      - +conv_d GemmSpec +tile +block_pipeline +compute_as_a +merge
  DeviceGroupedConvFwd_Mmac_CShuffle:
    cells: &hygon {archs: gfx928}
    mmac_shuffle: true
    versions:
      - +mmac CShuffleDataType EDataType +ops ConvSpec +tile +stages
  DeviceGroupedConvFwd_mmac_v2_cshuffle:
    cells: *hygon
    mmac_shuffle: true
    rows_by_k: true
    versions:
      - >-
        +mmac EDataType +ops ConvSpec BlockSize MPerBlock NPerBlock KPerBlock K1 +waves
        Factor1 Factor2 Factor3 Factor4 ACluster AVectorDim ALoadWidth
        BCluster BVectorDim BLoadWidth +shuffle +stages

conv_bwd_data:
  DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1:
    header: device_grouped_conv_bwd_data_multiple_d_xdl_cshuffle_v1
    default: true
    versions:
      - +conv_d DoPadGemmM DoPadGemmN NumPrefetch +tile +loop +compute_as_a +transpose
  DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffle:
    header: device_grouped_conv_bwd_data_multiple_d_wmma_cshuffle
    default: true
    cells: {padding: mnk}
    versions:
      - +conv_d +tile_k0 +stages +loop +pipeline
  DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffleV3:
    header: device_grouped_conv_bwd_data_multiple_d_wmma_cshuffle_v3
    width_list: true
    versions:
      - +conv_d DoPadGemmM DoPadGemmN +tile +block_pipeline +compute_as_a +transpose
  DeviceGroupedConvBwdData_Mmac:
    cells: *hygon
    versions:
      - >-
        +mmac EDataType +ops ConvSpec BlockSize MPerBlock NPerBlock K0PerBlock K1 +waves +copies
        +stages

conv_bwd_weight:
  DeviceGroupedConvBwdWeight_Xdl_CShuffle:
    header: device_grouped_conv_bwd_weight_xdl_cshuffle
    cells: &padded {padding: mnk}
    versions:
      - +weight +tile_k0 +compute_as_b +transpose
  DeviceGroupedConvBwdWeightMultipleD_Xdl_CShuffle:
    header: device_grouped_conv_bwd_weight_multiple_d_xdl_cshuffle
    cells: *padded
    versions:
      - +weight_d +tile_k0 +compute_as_b
  DeviceGroupedConvBwdWeight_Xdl_CShuffleV3:
    header: device_grouped_conv_bwd_weight_xdl_cshuffle_v3
    default: true
    k0_is_depth: true
    cells: *padded
    versions:
      - +weight +tile_k1 +block_pipeline +compute_as_b DirectLoad=0 +merge
  DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle:
    header: device_grouped_conv_bwd_weight_two_stage_xdl_cshuffle
    default: true
    cells: &two_stage {padding: mnk, two_stage: "true"}
    versions:
      - +weight +tile_k1 +block_pipeline +merge +compute_as_b +transpose
  DeviceGroupedConvBwdWeight_Wmma_CShuffle:
    header: device_grouped_conv_bwd_weight_wmma_cshuffle
    cells: *padded
    versions:
      - +weight +tile_k0 +stages +loop +pipeline Enabled=0
  DeviceGroupedConvBwdWeight_Wmma_CShuffleV3:
    header: device_grouped_conv_bwd_weight_wmma_cshuffle_v3
    default: true
    cells: *padded
    versions:
      - +weight +tile_k1 +block_pipeline +compute_as_b +transpose
  DeviceGroupedConvBwdWeightMultipleD_Wmma_CShuffleV3:
    header: device_grouped_conv_bwd_weight_multiple_d_wmma_cshuffle_v3
    cells: *padded
    versions:
      - +weight_d +tile_k1 +block_pipeline +compute_as_b
  DeviceGroupedConvBwdWeightTwoStage_Wmma_CShuffleV3:
    header: device_grouped_conv_bwd_weight_two_stage_wmma_cshuffle_v3
    default: true
    cells: *two_stage
    versions:
      - +weight +tile_k1 +block_pipeline +merge +compute_as_b +transpose
