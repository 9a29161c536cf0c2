// Copies between tensors that the main kernel cannot access well and workspaces that it can.
#pragma once

#include "device/helpers/repack_job.hpp"
#include "device/helpers/turn.hpp"

namespace tilework {

// A thread keeps its columns and goes down the lines. Packing gathers 16 bytes for one store, and
// leaves it to the cache to serve neighbouring loads. Unpacking stores single elements, so there
// neighbouring columns go to neighbouring lanes.
template <class T, bool Packs>
TILEWORK_DEVICE void copy_lines(const RepackJob& job) {
  constexpr int kColumns = kRepackBytes / kSizeOf<T>;
  const u32 lanes = job.lanes.value, lines_per_pass = job.lines_per_pass;
  const u32 own_line = divide(thread_index(), job.lanes), lane = thread_index() - own_line * lanes;
  const u32 workgroup = workgroup_index() - job.first_workgroup;
  const u32 band = divide(workgroup, job.workgroups_per_line);
  const u32 spacing = Packs ? 1 : lanes;
  const u32 first_column = (workgroup - band * job.workgroups_per_line.value) * lanes * kColumns +
                           (Packs ? lane * kColumns : lane);
  const u32 length = job.line.length;
  RepackPosition columns[kColumns];
  locate_along(job.line, first_column, spacing, columns);

  const RepackWindows windows = job.windows;
  TILEWORK_UNROLL
  for (int c = 0; c < kColumns; ++c) {
    (Packs ? columns[c].source : columns[c].target) += RepackOffset(job.origin_bytes);
    TILEWORK_UNROLL
    for (int w = 0; w < kRepackWindows; ++w) columns[c].window[w] += windows.origin[w];
    // Past the given ones a column lies outside the first window, which spares a test.
    if (first_column + c * spacing >= job.given_columns) columns[c].window[0] = 1u << 31;
  }

  const RawMemory source(static_cast<u8*>(job.source)), target(static_cast<u8*>(job.target));
  const u32 first_line = band * lines_per_pass * job.passes + own_line;
  const u32 end = smaller(job.lines.length, first_line + lines_per_pass * job.passes);
  if constexpr (Config::kEarlyLaunch) wait_for_previous_kernel();
  if (own_line >= lines_per_pass || first_column >= length) return;

#pragma unroll 1
  for (u32 line = first_line; line < end; line += kRepackLines * lines_per_pass) {
    RepackPosition rows[kRepackLines];
    locate_along(job.lines, line, lines_per_pass, rows);
    const auto exists = [&](int r, int c) TILEWORK_INLINED {
      bool inside = line + r * lines_per_pass < end;
      TILEWORK_UNROLL
      for (int w = 0; w < kRepackWindows; ++w) {
        inside &= rows[r].window[w] + columns[c].window[w] < windows.size[w];
      }
      return inside;
    };
    using Word = WordOf<T>;
    Word values[kRepackLines][kColumns] = {};
    TILEWORK_UNROLL
    for (int index = 0; index < kRepackLines * kColumns; ++index) {
      const int r = index / kColumns, c = index % kColumns;
      if (exists(r, c)) values[r][c] = source.load<Word>(rows[r].source + columns[c].source);
    }
    TILEWORK_UNROLL
    for (int r = 0; r < kRepackLines; ++r) {
      Packed<Word, kColumns> vector{};
      TILEWORK_UNROLL
      for (int c = 0; c < kColumns; ++c) {
        vector.fill(c, values[r][c]);
        if (!Packs && exists(r, c)) target.store(rows[r].target + columns[c].target, values[r][c]);
      }
      if (Packs && line + r * lines_per_pass < end) {
        store(target, rows[r].target + columns[0].target, vector);
      }
    }
  }
}

template <class T, bool Packs>
TILEWORK_DEVICE void repack(const RepackJobs& table) {
  if constexpr (Config::kEarlyLaunch) launch_dependents();
  const RepackJob& job = own_job(table);
  job.turns ? turn<T, Packs>(job) : copy_lines<T, Packs>(job);
}

}  // namespace tilework

TILEWORK_KERNEL(tilework::kHelperBlockSize, 1)
tilework_pack(TILEWORK_ARGUMENT tilework::RepackJobs table) {
  tilework::repack<tilework::Config::A::Type, true>(table);
}

TILEWORK_KERNEL(tilework::kHelperBlockSize, 1)
tilework_unpack(TILEWORK_ARGUMENT tilework::RepackJobs table) {
  tilework::repack<tilework::Config::OutType, false>(table);
}
