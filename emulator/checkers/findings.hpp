// What becomes of a checker's finding: it is suppressed, or noted, or it stops the launch.
#pragma once

#include "machine/wave.hpp"
#include "support/fault.hpp"
#include "support/settings.hpp"

namespace tilework::emulator {

class Program;

// The other instruction of a finding, if there is one.
struct Partner {
  const Program* program = nullptr;
  const Instruction* instruction = nullptr;

  std::string cite() const;
  void add_sources_to(Fault& fault) const;
};
Partner partner(const Wave& wave, const Instruction* instruction);

// Shadow memory has room for only these bits of an instruction's address.
constexpr int kSiteBits = 22;
inline u32 site_of(const Instruction& in) { return field(in.address, 2, kSiteBits); }
Partner partner_at(Program& program, u64 address_nearby, u32 site);

// False if the checker is off, or if these two instructions have been noted before.
bool is_news(const Wave& wave, Cause cause, Partner other = {});

// Both throw unless the finding is suppressed or the settings say to keep going.
void flag(const Wave& wave, Cause cause, std::string message, Partner other = {});
void flag(const Settings& settings, const Fault& fault);

// The fault with its kernel, workgroup, wave, instruction and source lines.
Fault located(const Wave& wave, Fault fault);

}  // namespace tilework::emulator
