#include "support/settings.hpp"

#include <sched.h>

#include <cstdlib>

#include "support/fault.hpp"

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

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

Settings read_settings() {
  const int threads = saturate<i16>(number("TILEWORK_EMULATOR_THREADS", 0));
  return {chosen_target(),
          number("TILEWORK_EMULATOR_CHECKERS", 1) != 0,
          number("TILEWORK_EMULATOR_CARD_ARITHMETIC", 0) != 0,
          number("TILEWORK_EMULATOR_BUDGET", kDefaultBudget),
          threads > 0 ? threads : usable_cores(),

          text("TILEWORK_EMULATOR_OBJDUMP", "llvm-objdump"),
          text("TILEWORK_EMULATOR_SYMBOLIZER", "llvm-symbolizer"),
          text("TILEWORK_EMULATOR_PROFILE_FILE", nullptr)};
}

}  // namespace tilework::emulator
