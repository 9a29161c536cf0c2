#include "support/settings.hpp"

#include <sched.h>

#include <cstdlib>

#include "support/fault.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

constexpr u64 kDefaultBudget = 50'000'000;

const char* text(const char* variable, const char* fallback) {
  const char* value = std::getenv(variable);
  return value && *value ? value : fallback;
}

u64 number(const char* variable, u64 fallback) {
  const char* value = text(variable, nullptr);
  if (!value) return fallback;
  char* end = nullptr;
  const u64 parsed = std::strtoull(value, &end, 10);
  if (*end || *value == '-') fail(Cause::kSetUp, "%s is '%s', not a whole number", variable, value);
  return parsed;
}

const Target* chosen_target() {
  const char* name = text("TILEWORK_EMULATOR_ARCH", "");
  for (const Target& target : kTargets) {
    if (std::strcmp(name, target.name) == 0) return &target;
  }
  fail(Cause::kSetUp, "TILEWORK_EMULATOR_ARCH is '%s', not an emulated architecture", name);
}

// A list of the checkers' names, or 1 for those that are on by default, or 0 for none.
u32 chosen_checkers() {
  std::string_view names = text("TILEWORK_EMULATOR_CHECKERS", "1");
  if (names == "0") return 0;
  if (names == "1") return ones(kCheckers) & ~(1 << static_cast<int>(Cause::kWaveRace));
  u32 chosen = 0;
  while (!names.empty()) {
    const std::string name(split_off(names, ","));
    int number = 0;
    while (number < kCheckers && name != name_of(static_cast<Cause>(number))) ++number;
    if (number == kCheckers) {
      fail(Cause::kSetUp, "TILEWORK_EMULATOR_CHECKERS names '%s', which is no checker",
           name.c_str());
    }
    chosen |= 1 << number;
  }
  return chosen;
}

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

Settings read_settings() {
  const int threads = saturate<i16>(number("TILEWORK_EMULATOR_THREADS", 0));
  const u64 devices = number("TILEWORK_EMULATOR_DEVICES", 1);
  if (devices < 1 || devices > kMaxDevices) {
    fail(Cause::kSetUp, "TILEWORK_EMULATOR_DEVICES is %lu, not from 1 to %d", devices, kMaxDevices);
  }
  return {chosen_target(),
          static_cast<int>(devices),
          chosen_checkers(),
          number("TILEWORK_EMULATOR_KEEP_GOING", 0) != 0,
          text("TILEWORK_EMULATOR_SUPPRESSIONS", ""),
          number("TILEWORK_EMULATOR_CARD_ARITHMETIC", 0) != 0,
          number("TILEWORK_EMULATOR_BUDGET", kDefaultBudget),
          threads > 0 ? threads : usable_cores(),
          number("TILEWORK_EMULATOR_PROGRESS", 0),

          text("TILEWORK_EMULATOR_OBJDUMP", "llvm-objdump"),
          text("TILEWORK_EMULATOR_SYMBOLIZER", "llvm-symbolizer"),
          text("TILEWORK_EMULATOR_PROFILE_FILE", nullptr)};
}

}  // namespace tilework::emulator
