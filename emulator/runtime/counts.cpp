#include "runtime/counts.hpp"

#include <mutex>
#include <set>

#include "counters/tally.hpp"
#include "isa/instruction.hpp"
#include "loader/module.hpp"
#include "runtime/device.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

std::mutex totals_mutex;
u64 totals[kCounterCount];

// Looking up a source line starts a process, so it is done once, and only for wasteful sites.
std::string new_source(const Launch& launch, const Instruction& instruction, const Site& site) {
  static auto* looked_up = new std::set<u64>;
  const bool wasteful = site.bank_conflicts || site.excess_segments;
  if (!wasteful || !looked_up->insert(instruction.address).second) return "";
  return launch.program->own_line_of(instruction);
}

// One line of JSON.
std::string profile_record(const Launch& launch, const Tally& tally) {
  std::string counts, sites;
  for (int i = 0; i < kCounterCount; ++i) {
    counts += format("%s\"%s\":%lu", i ? "," : "", kCounterNames[i], tally.counts[i]);
  }
  for (const auto& [instruction, site] : tally.sites) {
    sites += format(
        R"(%s{"instruction":%s,"source":%s,"accesses":%lu,"bank_conflicts":%lu,"segments":%lu,"excess_segments":%lu})",
        sites.empty() ? "" : ",", json_string(launch.program->describe(*instruction)).c_str(),
        json_string(new_source(launch, *instruction, site)).c_str(), site.accesses,
        site.bank_conflicts, site.segments, site.excess_segments);
  }
  return format("{\"kernel\":%s,\"counts\":{%s},\"sites\":[%s]}\n",
                json_string(demangle(std::string(launch.kernel->name))).c_str(), counts.c_str(),
                sites.c_str());
}

}  // namespace

void publish_counts(const Launch& launch, Tally& tally) {
  if (launch.settings.profile_file) {
    append_to_file(launch.settings.profile_file, profile_record(launch, tally));
  }
  const std::lock_guard lock(totals_mutex);
  for (int i = 0; i < kCounterCount; ++i) totals[i] += tally.counts[i];
}

// Returns a counter's name and takes its total, leaving zero; null past the last counter.
TILEWORK_EXPORT const char* tilework_emulator_take_counter(unsigned index, u64* value) {
  if (index >= kCounterCount) return nullptr;
  const std::lock_guard lock(totals_mutex);
  *value = totals[index];
  totals[index] = 0;
  return kCounterNames[index];
}

}  // namespace tilework::emulator
