#include "counters/patterns.hpp"

#include "machine/wave.hpp"

namespace tilework::emulator {
namespace {

// The lanes that are served together, in each half of a wave. Only they can conflict.
struct Groups {
  int count;
  u32 lanes[4];
};
constexpr Groups kAll32{1, {0xffffffff}};
constexpr Groups kRunsOf16{2, {0x0000ffff, 0xffff0000}};
constexpr Groups kRunsOf8{4, {0x000000ff, 0x0000ff00, 0x00ff0000, 0xff000000}};
constexpr Groups kCrossedQuads{4, {0x00f0000f, 0x000f00f0, 0xf0000f00, 0x0f00f000}};
constexpr Groups kCrossedOctets{2, {0x0ff0f00f, 0xf00f0ff0}};

// What decides an access's conflicts. Moving all addresses by whole words changes nothing.
struct Pattern {
  u32 first_words[64];
  u64 lanes;
  const Groups* groups;
  int words, banks;
};

// gfx950's 64 banks were measured for wide reads. Its other accesses are taken to be gfx942's.
void choose_groups(Pattern& pattern, bool writes, Isa isa) {
  const bool wide_read = !writes && pattern.words > 1;
  pattern.banks = isa == Isa::kCdna4 && wide_read ? 64 : 32;
  if (pattern.banks == 64) {
    pattern.groups = pattern.words == 2 ? &kAll32 : &kCrossedOctets;
  } else if (pattern.words <= 2) {
    pattern.groups = pattern.words == 1 ? &kAll32 : &kRunsOf16;
  } else {
    pattern.groups = writes || isa == Isa::kRdna4 ? &kRunsOf8 : &kCrossedQuads;
  }
}

// A bank delivers one word in a pass, to any number of lanes.
int passes(const Pattern& pattern, u64 lanes) {
  u32 wanted[64][32];
  u8 depth[64] = {};
  int deepest = 1;
  for (int lane : SetBits{lanes}) {
    for (int i = 0; i < pattern.words; ++i) {
      const u32 word = pattern.first_words[lane] + i, bank = word & (pattern.banks - 1);
      int place = 0;
      while (place < depth[bank] && wanted[bank][place] != word) ++place;
      if (place < depth[bank]) continue;
      wanted[bank][depth[bank]++] = word;
      if (depth[bank] > deepest) deepest = depth[bank];
    }
  }
  return deepest;
}

int conflicts_of(const Pattern& pattern) {
  int conflicts = 0;
  for (int half = 0; half < 64; half += 32) {
    for (int i = 0; i < pattern.groups->count; ++i) {
      conflicts += passes(pattern, pattern.lanes & u64{pattern.groups->lanes[i]} << half) - 1;
    }
  }
  return conflicts;
}

}  // namespace

int bank_conflicts(const Access& access, u64 lanes, bool writes, Isa isa) {
  Pattern pattern{};
  pattern.lanes = lanes;
  pattern.words = (access.size + 3) / 4;
  choose_groups(pattern, writes, isa);
  const u32 origin = static_cast<u32>(access.address[lowest_one(lanes)]) / 4;
  u32 hash = 2 * pattern.words + writes;
  for_all_lanes(lanes >> 32 ? 64 : 32, [&](u32 lane) {
    const u32 word = static_cast<u32>(access.address[lane]) / 4 - origin;
    pattern.first_words[lane] = bit(lanes, lane) ? word : 0;
    hash += pattern.first_words[lane] * (2 * lane + 1);
  });

  // A kernel repeats a few patterns many times.
  struct Known {
    Pattern pattern{};
    int conflicts;
  };
  thread_local Known cache[64];
  Known& known = cache[hash * 0x9e3779b1 >> 26];
  if (std::memcmp(&known.pattern, &pattern, sizeof pattern) != 0) {
    known = {pattern, conflicts_of(pattern)};
  }
  return known.conflicts;
}

int segments_touched(const Access& access, u64 lanes) {
  u64 seen[128];
  int count = 0;
  u64 highest = 0;
  const auto touch = [&](u64 segment) {
    // Addresses mostly rise, and then no search is needed.
    if (segment <= highest) {
      for (int i = count - 1; i >= 0; --i) {
        if (seen[i] == segment) return;
      }
    }
    if (segment > highest) highest = segment;
    seen[count++] = segment;
  };
  for (int lane : SetBits{lanes}) {
    const u64 first = access.address[lane] / kSegmentBytes;
    const u64 last = (access.address[lane] + access.size_of(lane) - 1) / kSegmentBytes;
    touch(first);
    if (last != first) touch(last);
  }
  return count;
}

}  // namespace tilework::emulator
