#include "loader/metadata.hpp"

#include "support/fault.hpp"

namespace tilework::emulator {
namespace {

[[noreturn]] void damaged() {
  fail(Cause::kDamagedCode, "the code object is truncated or damaged: its metadata does not parse");
}

// Reads MessagePack values in the order in which they are stored.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  u32 number() { return expect(kNumber); }
  std::string_view text() { return take(expect(kText)); }
  u64 array_length() { return expect(kArray); }
  u64 map_length() { return expect(kMap); }

  void skip() {
    for (u64 values = 1; values > 0; --values) {
      const Head head = next();
      if (head.kind == kText) take(head.value);
      if (head.kind == kArray) values += head.value;
      if (head.kind == kMap) values += 2 * head.value;
    }
  }

 private:
  enum Kind { kNumber, kText, kArray, kMap };
  struct Head {
    Kind kind;
    u64 value;  // The number itself, or the length of what follows.
  };

  std::string_view take(u64 count) {
    if (count > rest_.size()) damaged();
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
  }

  u64 big_endian(int count) {
    u64 value = 0;
    for (const u8 byte : take(count)) value = value << 8 | byte;
    return value;
  }

  Head next() {
    const u64 tag = big_endian(1);
    if (tag < 0x80 || tag >= 0xe0) return {kNumber, tag};
    if (tag < 0x90) return {kMap, tag & 15};
    if (tag < 0xa0) return {kArray, tag & 15};
    if (tag < 0xc0) return {kText, tag & 31};
    if (tag < 0xc4) return {kNumber, tag & 1};
    if (tag >= 0xca && tag <= 0xd3) return {kNumber, big_endian(1 << (tag & 3))};
    if (tag >= 0xd9 && tag <= 0xdb) return {kText, big_endian(1 << (tag - 0xd9))};
    if (tag >= 0xdc) return {tag < 0xde ? kArray : kMap, big_endian(2 << (tag & 1))};
    damaged();
  }

  u64 expect(Kind kind) {
    const Head head = next();
    if (head.kind != kind) damaged();
    return head.value;
  }

  std::string_view rest_;
};

// clang-format off
Argument read_argument(Reader& reader) {
  Argument argument;
  for (u64 left = reader.map_length(); left > 0; --left) {
    const std::string_view key = reader.text();
    if (key == ".value_kind")  argument.kind = reader.text();
    else if (key == ".offset") argument.offset = reader.number();
    else if (key == ".size")   argument.size = reader.number();
    else reader.skip();
  }
  return argument;
}

KernelMetadata read_kernel(Reader& reader) {
  KernelMetadata kernel;
  for (u64 left = reader.map_length(); left > 0; --left) {
    const std::string_view key = reader.text();
    if (key == ".name")                         kernel.name = reader.text();
    else if (key == ".symbol")                  kernel.descriptor_symbol = reader.text();
    else if (key == ".kernarg_segment_size")    kernel.argument_bytes = reader.number();
    else if (key == ".max_flat_workgroup_size") kernel.max_workgroup_size = reader.number();
    else if (key == ".vgpr_count")              kernel.vgprs = reader.number();
    else if (key == ".agpr_count")              kernel.agprs = reader.number();
    else if (key != ".args")                    reader.skip();
    else for (u64 n = reader.array_length(); n > 0; --n) kernel.arguments.push_back(read_argument(reader));
  }
  // clang-format on
  if (kernel.name.empty() || kernel.argument_bytes > kMaxArgumentBytes) damaged();
  for (const Argument& argument : kernel.arguments) {
    if (u64{argument.offset} + argument.size > kernel.argument_bytes) damaged();
  }
  return kernel;
}

}  // namespace

std::vector<KernelMetadata> read_metadata(const std::vector<std::string_view>& notes) {
  std::vector<KernelMetadata> kernels;
  for (const std::string_view note : notes) {
    Reader reader(note);
    for (u64 left = reader.map_length(); left > 0; --left) {
      if (reader.text() != "amdhsa.kernels") {
        reader.skip();
        continue;
      }
      for (u64 n = reader.array_length(); n > 0; --n) kernels.push_back(read_kernel(reader));
    }
  }
  return kernels;
}

}  // namespace tilework::emulator
