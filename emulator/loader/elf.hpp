// A linked AMDGPU ELF file. Every offset in it is checked before it is followed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/target.hpp"

namespace tilework::emulator {

struct Symbol {
  std::string_view name;
  u64 offset;  // From the start of the loaded image.
  u64 size;
  bool is_function;
};

class Elf {
 public:
  Elf(std::string bytes, const Target& target);
  Elf(const Elf&) = delete;

  std::string_view bytes() const { return bytes_; }
  // A note for each object that was linked.
  const std::vector<std::string_view>& metadata() const { return metadata_; }
  u64 image_size() const { return image_size_; }

  const Symbol* symbol(std::string_view name) const;
  const std::vector<Symbol>& symbols() const { return symbols_; }

  // Where the file holds these bytes of the image; 0 if it does not.
  u64 place_in_file(u64 offset, u64 size) const;

  // Copies the segments into `image_size()` zeroed bytes and relocates them.
  void load(u8* image) const;

 private:
  std::string_view slice(u64 offset, u64 size) const;
  template <class Entry>
  std::vector<Entry> table(u64 offset, u64 size) const;
  void check_header(const Target& target) const;
  void read_segments();
  void read_sections();
  void read_notes(std::string_view notes);

  struct Segment {
    u64 offset;
    std::string_view content;
  };
  struct Relocation {
    u64 offset;
    u64 points_to;
  };

  std::string bytes_;
  std::vector<std::string_view> metadata_;
  u64 image_size_ = 0;

  std::vector<Segment> segments_;
  std::vector<Relocation> relocations_;
  std::vector<Symbol> symbols_;
};

}  // namespace tilework::emulator
