#include "support/journal.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>
#include <utility>

#include "support/files.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

void append_record(const std::string& fields) {
  // Not through the settings, whose being wrong may be the very fault.
  if (const char* path = std::getenv("TILEWORK_EMULATOR_REPORT_FILE")) {
    append_to_file(path, format("{\"program\":%s%s}\n",
                                json_string(program_invocation_name).c_str(), fields.c_str()));
  }
}

}  // namespace

const char* log_finding(const Fault& fault, bool suppressed) {
  static std::mutex mutex;
  static auto* texts = new std::set<std::string>;
  const std::lock_guard lock(mutex);
  const auto [text, is_new] =
      texts->insert(format("%s: %s", name_of(fault.cause), fault.message.c_str()));
  if (!is_new) return text->c_str();
  if (!suppressed) std::fprintf(stderr, "tilework emulator: %s\n", text->c_str());

  std::string sources;
  for (const std::string& source : fault.sources) {
    sources += (sources.empty() ? "" : ",") + json_string(source);
  }
  append_record(format(R"(,"cause":"%s","text":%s,"kernel":%s,"sources":[%s],"suppressed":%s)",
                       name_of(fault.cause), json_string(*text).c_str(),
                       json_string(fault.kernel).c_str(), sources.c_str(),
                       suppressed ? "true" : "false"));
  return text->c_str();
}

void log_launch() {
  static bool logged = false;
  if (!std::exchange(logged, true)) append_record("");
}

}  // namespace tilework::emulator
