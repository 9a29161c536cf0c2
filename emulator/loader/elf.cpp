#include "loader/elf.hpp"

#include <elf.h>

#include "support/fault.hpp"

namespace tilework::emulator {
namespace {

constexpr u32 kAmdgpuMachine = 224;
constexpr u32 kMetadataNote = 32;
constexpr u32 kAbsolute64 = 3, kRelative64 = 13;
constexpr u64 kLargestImage = u64{1} << 32;

void require(bool holds, const char* otherwise) {
  if (!holds) fail(Cause::kDamagedCode, "the code object is truncated or damaged: %s", otherwise);
}

bool fits(u64 offset, u64 size, u64 limit) { return offset <= limit && size <= limit - offset; }

}  // namespace

Elf::Elf(std::string bytes, const Target& target) : bytes_(std::move(bytes)) {
  check_header(target);
  read_segments();
  read_sections();
}

std::string_view Elf::slice(u64 offset, u64 size) const {
  require(fits(offset, size, bytes_.size()), "a part lies past the end of the file");
  return bytes().substr(offset, size);
}

template <class Entry>
std::vector<Entry> Elf::table(u64 offset, u64 size) const {
  const std::string_view content = slice(offset, size);
  std::vector<Entry> entries(size / sizeof(Entry));
  content.copy(reinterpret_cast<char*>(entries.data()), entries.size() * sizeof(Entry));
  return entries;
}

void Elf::check_header(const Target& target) const {
  const auto header = read_as<Elf64_Ehdr>(slice(0, sizeof(Elf64_Ehdr)).data());
  require(slice(0, SELFMAG) == ELFMAG, "it has no ELF header");
  require(header.e_machine == kAmdgpuMachine, "it is not for an AMD GPU");
  require(header.e_type == ET_DYN, "it is not linked");
  if (const int version = header.e_ident[EI_ABIVERSION] + 2; version < 3 || version > 6) {
    fail(Cause::kUnsupported, "the code object has version %d; 3 to 6 are read", version);
  }
  if ((header.e_flags & 0xff) == target.elf_machine) return;
  const char* actual = "another architecture";
  for (const Target& other : kTargets) {
    if ((header.e_flags & 0xff) == other.elf_machine) actual = other.name;
  }
  fail(Cause::kWrongTarget, "there is no code for %s, only for %s", target.name, actual);
}

void Elf::read_segments() {
  const auto header = read_as<Elf64_Ehdr>(bytes_.data());
  for (const auto& segment :
       table<Elf64_Phdr>(header.e_phoff, header.e_phnum * sizeof(Elf64_Phdr))) {
    if (segment.p_type == PT_NOTE) read_notes(slice(segment.p_offset, segment.p_filesz));
    if (segment.p_type != PT_LOAD) continue;
    require(segment.p_filesz <= segment.p_memsz &&
                fits(segment.p_vaddr, segment.p_memsz, kLargestImage),
            "a segment has an impossible size");
    segments_.push_back({segment.p_vaddr, slice(segment.p_offset, segment.p_filesz)});
    if (const u64 end = segment.p_vaddr + segment.p_memsz; end > image_size_) image_size_ = end;
  }
  require(image_size_ > 0, "it has nothing to load");
  require(!metadata_.empty(), "it has no kernel metadata");
}

void Elf::read_notes(std::string_view notes) {
  for (u64 start = 0; fits(start, sizeof(Elf64_Nhdr), notes.size());) {
    const auto note = read_as<Elf64_Nhdr>(notes.data() + start);
    const u64 content = start + sizeof note + round_up(note.n_namesz, 4);
    require(fits(content, note.n_descsz, notes.size()), "a note is cut short");
    if (note.n_type == kMetadataNote) metadata_.push_back(notes.substr(content, note.n_descsz));
    start = content + round_up(note.n_descsz, 4);
  }
}

void Elf::read_sections() {
  const auto header = read_as<Elf64_Ehdr>(bytes_.data());
  const auto sections = table<Elf64_Shdr>(header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr));
  const auto linked = [&](u32 index, u32 type) {
    require(index < sections.size() && sections[index].sh_type == type,
            "its section table is broken");
    return sections[index];
  };
  linked(header.e_shstrndx, SHT_STRTAB);

  for (const Elf64_Shdr& section : sections) {
    if (section.sh_type != SHT_NOBITS) slice(section.sh_offset, section.sh_size);
    if (section.sh_type == SHT_SYMTAB || section.sh_type == SHT_DYNSYM) {
      const Elf64_Shdr strings = linked(section.sh_link, SHT_STRTAB);
      const std::string_view names = slice(strings.sh_offset, strings.sh_size);
      for (const auto& symbol : table<Elf64_Sym>(section.sh_offset, section.sh_size)) {
        const int type = ELF64_ST_TYPE(symbol.st_info);
        if (symbol.st_shndx == SHN_UNDEF || (type != STT_FUNC && type != STT_OBJECT)) continue;
        require(symbol.st_name < names.size() && fits(symbol.st_value, symbol.st_size, image_size_),
                "a symbol lies outside it");
        const std::string_view name = names.substr(symbol.st_name);
        symbols_.push_back(
            {name.substr(0, name.find('\0')), symbol.st_value, symbol.st_size, type == STT_FUNC});
      }
    }
    if (section.sh_type == SHT_RELA && (section.sh_flags & SHF_ALLOC)) {
      const Elf64_Shdr dynamic = linked(section.sh_link, SHT_DYNSYM);
      const auto symbols = table<Elf64_Sym>(dynamic.sh_offset, dynamic.sh_size);
      for (const auto& entry : table<Elf64_Rela>(section.sh_offset, section.sh_size)) {
        const u32 type = ELF64_R_TYPE(entry.r_info), index = ELF64_R_SYM(entry.r_info);
        require(type == kAbsolute64 || type == kRelative64, "a relocation has an unknown type");
        require(index < symbols.size() && fits(entry.r_offset, 8, image_size_),
                "a relocation lies outside it");
        require(type == kRelative64 || symbols[index].st_shndx != SHN_UNDEF,
                "it uses an undefined symbol");
        relocations_.push_back({entry.r_offset, symbols[index].st_value + entry.r_addend});
      }
    }
  }
}

const Symbol* Elf::symbol(std::string_view name) const {
  for (const Symbol& symbol : symbols_) {
    if (symbol.name == name) return &symbol;
  }
  return nullptr;
}

u64 Elf::place_in_file(u64 offset, u64 size) const {
  for (const Segment& segment : segments_) {
    if (!fits(offset - segment.offset, size, segment.content.size())) continue;
    return segment.content.data() - bytes_.data() + offset - segment.offset;
  }
  return 0;
}

void Elf::load(u8* image) const {
  for (const Segment& segment : segments_) {
    std::memcpy(image + segment.offset, segment.content.data(), segment.content.size());
  }
  for (const Relocation& relocation : relocations_) {
    write_as(image + relocation.offset, reinterpret_cast<u64>(image) + relocation.points_to);
  }
}

}  // namespace tilework::emulator
