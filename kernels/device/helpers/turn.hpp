// Repacks a tensor that is contiguous across the workspace's lines. A tile passes through LDS, so
// that neighbouring lanes touch neighbouring addresses on both sides.
#pragma once

#include "device/helpers/repack_job.hpp"

namespace tilework {

// On the given tensor's side a thread has a run of one line, and moves it element by element.
// On the workspace's side it moves whole vectors.
template <class T, bool Packs>
TILEWORK_DEVICE void turn(const RepackJob& job) {
  using Word = WordOf<T>;
  constexpr int kColumns = kRepackBytes / kSizeOf<T>;
  // An odd number of vectors to a line spreads the lines over the banks.
  TILEWORK_LDS u8 tile_bytes[kHelperBlockSize * (kTurnVectors + 1) * kRepackBytes];
  TILEWORK_LDS RepackOffset given_columns[kHelperBlockSize], packed_lines[kHelperBlockSize];
  const u32 vectors = job.lanes.value, lines = job.lines_per_pass;
  const auto staged = [&](u32 line, u32 vector) TILEWORK_INLINED {
    return (line * (vectors + 1) + vector) * kRepackBytes;
  };

  const u32 workgroup = workgroup_index() - job.first_workgroup;
  const u32 band = divide(workgroup, job.workgroups_per_line);
  const u32 first_column = (workgroup - band * job.workgroups_per_line.value) * vectors * kColumns;
  const u32 width = smaller(vectors * kColumns, job.line.length - first_column);
  const u32 height = smaller(lines, job.lines.length - band * lines);
  const u32 own_line = thread_index() % lines, own_run = thread_index() / lines * kTurnVectors;
  const bool has_run = own_line < height && own_run * kColumns < width;

  RepackPosition column[1], line[1];
  locate_along(job.line, first_column + thread_index(), 0, column);
  locate_along(job.lines, band * lines + own_line, 0, line);
  const RepackOffset given_column = Packs ? column[0].source : column[0].target;
  const RepackOffset given_line = Packs ? line[0].source : line[0].target;
  const bool is_given = thread_index() < width && first_column + thread_index() < job.given_columns;
  given_columns[thread_index()] = is_given ? given_column : kOutOfBounds<RepackOffset>;
  packed_lines[thread_index()] =
      (Packs ? line[0].target : line[0].source) + first_column * kSizeOf<T>;
  lds_barrier();

  const GuardedBuffer<RepackOffset> given(static_cast<u8*>(Packs ? job.source : job.target));
  const RawMemory packed(static_cast<u8*>(Packs ? job.target : job.source)), tile(tile_bytes);
  const auto given_offset = [&](int vector, int element) TILEWORK_INLINED {
    return given_line + given_columns[(own_run + vector) * kColumns + element];
  };
  const auto for_own_vectors = [&](auto move) TILEWORK_INLINED {
    TILEWORK_UNROLL
    for (int i = 0; i < kTurnVectors; ++i) {
      const u32 index = i * kHelperBlockSize + thread_index();
      const u32 row = divide(index, job.lanes), vector = index - row * vectors;
      if (row < height && vector * kColumns < width) {
        move(i, packed_lines[row] + vector * kRepackBytes, staged(row, vector));
      }
    }
  };
  Packed<Word, kColumns> values[kTurnVectors] = {};
  if constexpr (Config::kEarlyLaunch) wait_for_previous_kernel();

  if constexpr (Packs) {
    if (has_run) {
      TILEWORK_UNROLL
      for (int index = 0; index < kTurnVectors * kColumns; ++index) {
        const int i = index / kColumns, c = index % kColumns;
        values[i].fill(c, given.template load<Word>(given_offset(i, c)));
      }
      TILEWORK_UNROLL
      for (int i = 0; i < kTurnVectors; ++i) store(tile, staged(own_line, own_run + i), values[i]);
    }
    lds_barrier();
    for_own_vectors([&](int, RepackOffset in_packed, u32 in_tile) TILEWORK_INLINED {
      store(packed, in_packed, load<Word, kColumns>(tile, in_tile));
    });
  } else {
    for_own_vectors([&](int i, RepackOffset in_packed, u32)
                        TILEWORK_INLINED { values[i] = load<Word, kColumns>(packed, in_packed); });
    for_own_vectors([&](int i, RepackOffset, u32 in_tile)
                        TILEWORK_INLINED { store(tile, in_tile, values[i]); });
    lds_barrier();
    TILEWORK_UNROLL
    for (int i = 0; i < kTurnVectors; ++i) {
      if (!has_run || (own_run + i) * kColumns >= width) break;
      const auto vector = load<Word, kColumns>(tile, staged(own_line, own_run + i));
      TILEWORK_UNROLL
      for (int c = 0; c < kColumns; ++c) given.store(given_offset(i, c), vector.get(c));
    }
  }
}

}  // namespace tilework
