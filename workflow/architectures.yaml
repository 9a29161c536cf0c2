# What tilework knows about each architecture. docs/architectures.md explains it.
# After an edit, `python -m tilework.model.cpp_records` writes the C++ constants.
#
# instructions: compute type -> side of the square result -> K elements that one lane supplies
#               and the number of lane groups that share K.
# registers:    per lane. `file` is what the waves of one SIMD share, `per_wave` the most that one
#               wave can address, and `agprs` where accumulation registers come from.
# processor:    what the compilers and the emulator know it by, and what the emulator reports of it.
# like:         a record that this one repeats, but for the keys that it states.
# card:         dense matrix peaks in TFLOP/s (TOP/s for s8), for rooflines.

gfx908:
  vendor: amd
  matrix_instruction: MFMA
  wave_size: 64
  lds_limit_bytes: 65536
  direct_load: false
  emulated_as: gfx908
  processor: {isa: cdna1, elf_machine: 0x30, compute_units: 120, l2_mib: 8}
  instructions:
    f16: {32: [4, 2], 16: [4, 4]}
    bf16: {32: [2, 2], 16: [2, 4]}
    f32: {32: [1, 2], 16: [1, 4]}
    s8: {32: [4, 2], 16: [4, 4]}
  registers: {file: 256, granule: 4, per_wave: 256, agprs: separate}
  compute_unit: {simds: 4, waves_per_simd: 10, lds_bytes: 65536, lds_granule_bytes: 512}
  card:
    name: MI100
    compute_units: 120
    memory_gb_s: 1228
    peak_tflops: {f16: 184.6, bf16: 92.3, f32: 46.1, s8: 184.6}

gfx90a:
  vendor: amd
  matrix_instruction: MFMA
  wave_size: 64
  lds_limit_bytes: 65536
  direct_load: true
  emulated_as: gfx90a
  processor: {isa: cdna2, elf_machine: 0x3f, compute_units: 110, l2_mib: 8}
  may_flush_subnormals: true
  instructions:
    f16: {32: [4, 2], 16: [4, 4]}
    bf16: {32: [4, 2], 16: [4, 4]}
    f32: {32: [1, 2], 16: [1, 4]}
    f64: {16: [1, 4]}
    s8: {32: [4, 2], 16: [4, 4]}
  registers: {file: 512, granule: 8, per_wave: 512, agprs: shared}
  compute_unit: {simds: 4, waves_per_simd: 8, lds_bytes: 65536, lds_granule_bytes: 512}
  card:
    name: MI250 (one of its two devices)
    compute_units: 104
    memory_gb_s: 1600
    peak_tflops: {f16: 181.0, bf16: 181.0, f32: 45.3, f64: 45.3, s8: 181.0}

gfx942:
  vendor: amd
  matrix_instruction: MFMA
  wave_size: 64
  lds_limit_bytes: 65536
  direct_load: true
  emulated_as: gfx942
  processor: {isa: cdna3, elf_machine: 0x4c, compute_units: 304, l2_mib: 4}
  fp8: fnuz
  instructions:
    f16: {32: [4, 2], 16: [4, 4]}
    bf16: {32: [4, 2], 16: [4, 4]}
    f32: {32: [1, 2], 16: [1, 4]}
    f64: {16: [1, 4]}
    s8: {32: [8, 2], 16: [8, 4]}
    f8: {32: [8, 2], 16: [8, 4]}
    bf8: {32: [8, 2], 16: [8, 4]}
  registers: {file: 512, granule: 8, per_wave: 512, agprs: shared}
  compute_unit: {simds: 4, waves_per_simd: 8, lds_bytes: 65536, lds_granule_bytes: 512}
  card:
    name: MI300X
    compute_units: 304
    memory_gb_s: 5300
    infinity_cache_mib: 256
    peak_tflops: {f16: 1307.4, bf16: 1307.4, f32: 163.4, f64: 163.4, s8: 2614.8, f8: 2614.8, bf8: 2614.8}

gfx950:
  vendor: amd
  matrix_instruction: MFMA
  wave_size: 64
  lds_limit_bytes: 163840
  direct_load: true
  wide_direct_load: true
  emulated_as: gfx950
  processor: {isa: cdna4, elf_machine: 0x4f, compute_units: 256, l2_mib: 4}
  # The shallowest. A kernel takes a deeper one for f16, bf16, s8 and fp8 if its tile_k allows.
  instructions:
    f16: {32: [4, 2], 16: [4, 4]}
    bf16: {32: [4, 2], 16: [4, 4]}
    f32: {32: [1, 2], 16: [1, 4]}
    f64: {16: [1, 4]}
    s8: {32: [8, 2], 16: [8, 4]}
    f8: {32: [8, 2], 16: [8, 4]}
    bf8: {32: [8, 2], 16: [8, 4]}
  mx_instructions: {32: [32, 2], 16: [32, 4]}
  registers: {file: 512, granule: 8, per_wave: 512, agprs: shared}
  compute_unit: {simds: 4, waves_per_simd: 8, lds_bytes: 163840, lds_granule_bytes: 1280}
  card:
    name: MI355X
    compute_units: 256
    memory_gb_s: 8000
    infinity_cache_mib: 256
    peak_tflops: {f16: 2516.6, bf16: 2516.6, f32: 157.3, f64: 78.6, s8: 5033.2, f8: 5033.2, bf8: 5033.2}

gfx1100:
  vendor: amd
  matrix_instruction: WMMA
  wave_size: 32
  lds_limit_bytes: 65536
  direct_load: false
  emulated_as: gfx1100
  processor: {isa: rdna3, elf_machine: 0x41, compute_units: 96, l2_mib: 6}
  inexact_sums: true
  instructions:
    f16: {16: [16, 1]}
    bf16: {16: [16, 1]}
    s8: {16: [16, 1]}
  registers: {file: 1536, granule: 24, per_wave: 256, agprs: none}
  # Workgroups are placed on a pair of compute units, which pool their SIMDs and LDS.
  compute_unit: {simds: 4, waves_per_simd: 16, lds_bytes: 131072, lds_granule_bytes: 1024}
  card:
    name: RX 7900 XTX
    compute_units: 96
    memory_gb_s: 960
    infinity_cache_mib: 96
    peak_tflops: {f16: 122.8, bf16: 122.8, s8: 122.8}

gfx1101:
  like: gfx1100
  emulated_as: gfx1101
  processor: {isa: rdna3, elf_machine: 0x46, compute_units: 60, l2_mib: 4}
  card:
    name: RX 7800 XT
    compute_units: 60
    memory_gb_s: 624
    infinity_cache_mib: 64
    peak_tflops: {}

gfx1102:
  like: gfx1100
  emulated_as: gfx1102
  processor: {isa: rdna3, elf_machine: 0x47, compute_units: 32, l2_mib: 2}
  registers: {file: 1024, granule: 16, per_wave: 256, agprs: none}
  card:
    name: RX 7600
    compute_units: 32
    memory_gb_s: 288
    infinity_cache_mib: 32
    peak_tflops: {}

gfx1150:
  like: gfx1100
  emulated_as: gfx1150
  processor: {isa: rdna3, elf_machine: 0x43, compute_units: 16, l2_mib: 2}
  registers: {file: 1024, granule: 16, per_wave: 256, agprs: none}
  card:
    name: Radeon 890M
    compute_units: 16
    memory_gb_s: null
    peak_tflops: {}

gfx1151:
  like: gfx1100
  emulated_as: gfx1151
  processor: {isa: rdna3, elf_machine: 0x4a, compute_units: 40, l2_mib: 2}
  card:
    name: Radeon 8060S
    compute_units: 40
    memory_gb_s: 256
    infinity_cache_mib: 32
    peak_tflops: {f16: 59.4, bf16: 59.4, s8: 59.4}

gfx1201:
  vendor: amd
  matrix_instruction: WMMA
  wave_size: 32
  lds_limit_bytes: 65536
  direct_load: false
  emulated_as: gfx1201
  processor: {isa: rdna4, elf_machine: 0x4e, compute_units: 64, l2_mib: 8}
  instructions:
    f16: {16: [8, 2]}
    bf16: {16: [8, 2]}
    s8: {16: [8, 2]}
    f8: {16: [8, 2]}
    bf8: {16: [8, 2]}
  registers: {file: 1536, granule: 24, per_wave: 256, agprs: none}
  compute_unit: {simds: 4, waves_per_simd: 16, lds_bytes: 131072, lds_granule_bytes: 1024}
  card:
    name: RX 9070 XT
    compute_units: 64
    memory_gb_s: 640
    infinity_cache_mib: 64
    peak_tflops: {f16: 194.6, bf16: 194.6, s8: 389.3, f8: 389.3, bf8: 389.3}

gfx1200:
  like: gfx1201
  emulated_as: gfx1200
  processor: {isa: rdna4, elf_machine: 0x48, compute_units: 32, l2_mib: 4}
  card:
    name: RX 9060 XT
    compute_units: 32
    memory_gb_s: 320
    infinity_cache_mib: 32
    peak_tflops: {}

gfx928:
  vendor: hygon
  matrix_instruction: MMAC
  wave_size: 64
  lds_limit_bytes: 65536
  direct_load: false
  emulated_as: gfx90a
  may_flush_subnormals: true  # Not published, so the checks allow either.
  instructions:
    f16: {16: [4, 4]}
    bf16: {16: [4, 4]}
    f32: {16: [2, 4]}
    s8: {16: [8, 4]}
  # Not published: these are the figures of the stand-in.
  registers: {file: 512, granule: 8, per_wave: 512, agprs: shared}
  compute_unit: {simds: 4, waves_per_simd: 10, lds_bytes: 65536, lds_granule_bytes: 512}
  card:
    name: K100_AI
    compute_units: 120
    memory_gb_s: null
    peak_tflops: {}

sm_90:
  vendor: nvidia
  matrix_instruction: mma.sync
  wave_size: 32
  lds_limit_bytes: 232448
  direct_load: true
  emulated_as: null
  # Two m16n8 instructions make one 16x16 result.
  instructions:
    f16: {16: [4, 4]}
    bf16: {16: [4, 4]}
    f64: {16: [1, 4]}
    s8: {16: [8, 4]}
    f8: {16: [8, 4]}
    bf8: {16: [8, 4]}
  registers: {file: 512, granule: 8, per_wave: 255, agprs: none}
  compute_unit:
    {simds: 4, waves_per_simd: 16, lds_bytes: 233472, lds_reserved_bytes: 1024, max_blocks: 32}
  card:
    name: H100 SXM
    compute_units: 132
    memory_gb_s: 3350
    peak_tflops: {f16: 989.4, bf16: 989.4, f32: 66.9, f64: 66.9, s8: 1978.9, f8: 1978.9, bf8: 1978.9}
