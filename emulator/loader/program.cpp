#include "loader/program.hpp"

#include <algorithm>
#include <cstdlib>
#include <list>
#include <map>
#include <mutex>
#include <vector>

#include "isa/decode.hpp"
#include "loader/elf.hpp"
#include "support/fault.hpp"
#include "support/files.hpp"
#include "support/settings.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

// Starting LLVM costs as much as disassembling this much, so neighbouring functions are done
// together. Of a large library, only the parts that run are.
constexpr u64 kBlockBytes = 32 << 10;

struct Span {
  u64 begin, end;  // Offsets in the image.
};

// The functions that start in the same block as the one that holds `offset`.
Span functions_around(const Elf& elf, u64 offset) {
  u64 own_start = 0;
  for (const Symbol& symbol : elf.symbols()) {
    if (symbol.is_function && own_start < symbol.offset && symbol.offset <= offset) {
      own_start = symbol.offset;
    }
  }
  const u64 block = own_start / kBlockBytes;
  Span span{own_start, elf.image_size()};
  for (const Symbol& symbol : elf.symbols()) {
    if (!symbol.is_function) continue;
    if (symbol.offset / kBlockBytes == block) span.begin = std::min(span.begin, symbol.offset);
    if (symbol.offset / kBlockBytes > block) span.end = std::min(span.end, symbol.offset);
  }
  return span;
}

// A line reads "\ts_mov_b32 s27, s15    // 000000001908: BE9B000F".
template <class Visit>
void for_each_line(std::string_view listing, Visit visit) {
  while (!listing.empty()) {
    std::string_view line = split_off(listing, "\n");
    if (!strip_prefix(line, "\t") || !contains(line, "// ")) continue;
    const std::string_view text = split_off(line, "// ");
    char* colon = nullptr;
    const u64 offset = std::strtoull(line.data(), &colon, 16);
    visit(text.substr(0, text.find_last_not_of(' ') + 1), offset,
          std::strtoul(colon + 1, nullptr, 16));
  }
}

// The hardware ignores the source fields that a VOP3 instruction does not use. Newer assemblers
// fill them with the constant 0, which older disassemblers reject. Clears the last such field.
bool clear_unused_source(char* instruction, const Target& target) {
  constexpr u64 kConstantZero = 0x80;
  const u64 words = read_as<u64>(instruction);
  const bool is_vop3 = target.is_rdna() ? field(words, 26, 6) == 0x35 || field(words, 24, 8) == 0xcc
                                        : field(words, 26, 6) == 0x34;
  for (const int place : {50, 41}) {
    const u64 source = field(words, place, 9);
    if (is_vop3 && source == kConstantZero) {
      write_as(instruction, words ^ source << place);
      return true;
    }
    if (source) break;
  }
  return false;
}

std::string run_disassembler(const Elf& elf, Span span, const Target& target, int wave_size) {
  std::string bytes(elf.bytes());
  // Unless asked, LLVM 22 does not read the halves of registers on gfx12.
  const std::string features =
      format("--mattr=+wavefrontsize%d%s", wave_size, target.is_rdna() ? ",+real-true16" : "");
  for (;;) {
    ToolResult result = run_tool(
        {read_settings().objdump, "--disassemble", "--disassemble-zeroes",
         format("--mcpu=%s", target.name), features, format("--start-address=%lu", span.begin),
         format("--stop-address=%lu", span.end), kToolInput},
        bytes);
    if (!result.succeeded) {
      fail(Cause::kDamagedCode, "LLVM cannot disassemble the code object: %.300s",
           result.errors.c_str());
    }
    bool mended = false;
    for_each_line(result.output, [&](std::string_view text, u64 offset, u32) {
      const u64 place = starts_with(text, ".long") ? elf.place_in_file(offset, 8) : 0;
      mended |= place && clear_unused_source(&bytes[place], target);
    });
    if (!mended) return std::move(result.output);
  }
}

void run_past_the_end(Wave&, const Instruction&) {
  fail(Cause::kDamagedCode, "execution ran past the end of the code");
}

}  // namespace

struct Program::Listing {
  Span span;
  std::string text;
  std::vector<Instruction> instructions;
  std::list<Instruction> second_halves;  // Of dual-issue pairs.

  const Instruction* find(u64 address) const {
    const auto found =
        std::partition_point(instructions.begin(), instructions.end(),
                             [=](const Instruction& in) { return in.address < address; });
    return found != instructions.end() && found->address == address ? &*found : nullptr;
  }
};

struct Program::Listings {
  std::mutex mutex;
  std::list<Listing> all;
  std::map<u64, std::string> sources;  // Looking one up starts a process.
};

Program::Program(const Elf& elf, u64 base, const Target& target, int wave_size)
    : target(target), wave_size(wave_size), elf_(elf), base_(base), listings_(new Listings) {}

Program::~Program() { delete listings_; }

const Instruction* Program::at(u64 address) {
  const std::lock_guard lock(listings_->mutex);
  const u64 offset = address - base_;
  const Listing* holder = nullptr;
  for (const Listing& listing : listings_->all) {
    if (listing.span.begin <= offset && offset < listing.span.end) holder = &listing;
  }
  if (!holder && offset < elf_.image_size()) {
    std::list<Listing> fresh(1);
    fresh.back().span = functions_around(elf_, offset);
    disassemble(fresh.back());
    holder = &fresh.back();
    listings_->all.splice(listings_->all.end(), fresh);
  }
  if (const Instruction* instruction = holder ? holder->find(address) : nullptr) return instruction;
  fail(Cause::kOutOfBounds, "jump to 0x%lx, where no instruction starts", address);
}

void Program::disassemble(Listing& listing) const {
  listing.text = run_disassembler(elf_, listing.span, target, wave_size);
  listing.instructions.reserve(std::count(listing.text.begin(), listing.text.end(), '\n') + 1);
  for_each_line(listing.text, [&](std::string_view text, u64 offset, u32 encoding) {
    Instruction& instruction = listing.instructions.emplace_back();
    instruction.address = base_ + offset;
    instruction.encoding = encoding;
    instruction.text = text;
    Instruction* second = contains(text, " :: ") ? &listing.second_halves.emplace_back() : nullptr;
    decode(instruction, second, target, wave_size);
  });

  Instruction& sentinel = listing.instructions.emplace_back();
  sentinel.address = base_ + listing.span.end;
  sentinel.execute = run_past_the_end;
  for (Instruction& instruction : listing.instructions) {
    if (instruction.unit == Unit::kBranch) {
      instruction.target = listing.find(instruction.branch_address());
    }
  }
}

std::string Program::describe(const Instruction& instruction) const {
  return format("0x%lx: ", instruction.address - base_).append(instruction.text);
}

std::string Program::source_of(const Instruction& instruction) const {
  const std::lock_guard lock(listings_->mutex);
  const auto [entry, is_new] = listings_->sources.try_emplace(instruction.address);
  std::string& places = entry->second;
  if (!is_new || !contains(elf_.bytes(), ".debug_line")) return places;
  try {
    const ToolResult result =
        run_tool({read_settings().symbolizer, "--functions=none", "--output-style=GNU", "--obj",
                  kToolInput, format("0x%lx", instruction.address - base_)},
                 elf_.bytes());
    for (std::string_view rest = result.output; !rest.empty();) {
      std::string_view line = split_off(rest, "\n");
      if (line.empty() || starts_with(line, "??")) continue;
      places.append(places.empty() ? "" : "\n").append(split_off(line, " (discriminator"));
    }
  } catch (const Fault&) {
    // A finding without its source line is still worth reporting.
  }
  return places;
}

std::string Program::own_line_of(const Instruction& instruction) const {
  const std::string places = source_of(instruction);
  return places.substr(places.rfind('\n') + 1);
}

std::string Program::cite(const Instruction& instruction) const {
  const std::string line = own_line_of(instruction);
  return describe(instruction) + (line.empty() ? "" : ", at " + line);
}

}  // namespace tilework::emulator
