#include "checkers/findings.hpp"

#include <fnmatch.h>

#include <mutex>
#include <set>
#include <tuple>

#include "loader/module.hpp"
#include "machine/launch.hpp"
#include "support/journal.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

// Addresses of code are never reused, so they name an instruction for the life of the process.
using Key = std::tuple<Cause, u64, u64>;
std::mutex noted_mutex;
auto* const noted = new std::set<Key>;

Key key_of(const Wave& wave, Cause cause, Partner other) {
  const u64 own = wave.current->address,
            theirs = other.instruction ? other.instruction->address : 0;
  return {cause, std::min(own, theirs), std::max(own, theirs)};
}

// A pattern may match the kernel's name with or without its parameters, or the end of a source
// line's path, with or without the line's number.
bool matches(const std::string& pattern, const Fault& fault) {
  const auto fits = [&](const std::string& text, const char* before, const char* after) {
    return fnmatch((before + pattern + after).c_str(), text.c_str(), FNM_NOESCAPE) == 0;
  };
  for (const char* before : {"", "void "}) {
    if (fits(fault.kernel, before, "") || fits(fault.kernel, before, "[(<]*")) return true;
  }
  for (const std::string& source : fault.sources) {
    if (fits("/" + source, "*/", "") || fits("/" + source, "*/", ":*")) return true;
  }
  return false;
}

bool is_suppressed(const Settings& settings, const Fault& fault) {
  for (std::string_view rest = settings.suppressions; !rest.empty();) {
    std::string_view rule = split_off(rest, "\n");
    if (split_off(rule, ":") == name_of(fault.cause) && matches(std::string(rule), fault)) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::string Partner::cite() const { return program->cite(*instruction); }

void Partner::add_sources_to(Fault& fault) const {
  const std::string places = instruction ? program->source_of(*instruction) : "";
  for (std::string_view rest = places; !rest.empty();) {
    fault.sources.emplace_back(split_off(rest, "\n"));
  }
}

Partner partner(const Wave& wave, const Instruction* instruction) {
  return {wave.launch->program, instruction};
}

Partner partner_at(Program& program, u64 address_nearby, u32 site) {
  const i64 distance = sign_extend(site - address_nearby / 4, kSiteBits);
  return {&program, program.at(address_nearby + 4 * distance)};
}

bool is_news(const Wave& wave, Cause cause, Partner other) {
  if (!wave.launch->settings.checks(cause)) return false;
  const std::lock_guard lock(noted_mutex);
  return !noted->count(key_of(wave, cause, other));
}

void flag(const Wave& wave, Cause cause, std::string message, Partner other) {
  if (!is_news(wave, cause, other)) return;
  Fault fault = located(wave, {cause, std::move(message)});
  other.add_sources_to(fault);
  const std::lock_guard lock(noted_mutex);
  if (noted->count(key_of(wave, cause, other))) return;  // Another thread was quicker.
  flag(wave.launch->settings, fault);
  noted->insert(key_of(wave, cause, other));
}

void flag(const Settings& settings, const Fault& fault) {
  const bool suppressed = is_suppressed(settings, fault);
  if (!suppressed && !settings.keep_going) throw fault;
  log_finding(fault, suppressed);
}

Fault located(const Wave& wave, Fault fault) {
  if (!fault.kernel.empty()) return fault;
  const Launch& launch = *wave.launch;
  const Dim3 id = launch.grid.position(wave.workgroup);
  fault.kernel = demangle(std::string(launch.kernel->name));
  fault.message +=
      format("\n  kernel       %.300s\n  workgroup    (%u, %u, %u), wave %d\n  instruction  %s",
             fault.kernel.c_str(), id.x, id.y, id.z, wave.index,
             launch.program->describe(*wave.current).c_str());
  partner(wave, wave.current).add_sources_to(fault);
  for (size_t i = 0; i < fault.sources.size(); ++i) {
    fault.message += (i == 0 ? "\n  source       " : "\n  inlined at   ") + fault.sources[i];
  }
  return fault;
}

}  // namespace tilework::emulator
