// Registers one test per line of a manifest: built file, instance and problems, between tabs.
//
// A process checks many instances, as opening a card takes longer than checking one. It keeps the
// running test's name in running.txt, so that a crash or a hang can be laid to its instance.
#include <gtest/gtest.h>
#include <malloc.h>

#include <cstdio>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "gtest/exact_check.hpp"
#include "host/errors.hpp"

namespace tilework::test {
namespace {

struct Entry {
  std::string file, spec;
  std::vector<std::string> problems;
};

Entry parse_entry(const std::string& line) {
  Entry entry;
  std::istringstream cells(line);
  std::getline(cells, entry.file, '\t');
  std::getline(cells, entry.spec, '\t');
  for (std::string problem; std::getline(cells, problem, '\t');) entry.problems.push_back(problem);
  return entry;
}

// A manifest is for one architecture, and opening a card takes a good part of a second.
const Device& shared_device(const std::string& arch) {
  static const Device device(arch);
  return device;
}

constexpr const char* kRunningFile = "running.txt";
// A pattern of problems can run to thousands of characters.
constexpr size_t kLongestQuote = 160;

// After a fault every call of a runtime fails, so later instances need another process.
bool device_faulted = false;

bool has_faulted(const Device& device) {
  try {
    device.synchronize();
    return false;
  } catch (const DeviceError&) {
    return true;
  }
}

class InstanceTest : public testing::Test {
 public:
  explicit InstanceTest(Entry entry) : entry_(std::move(entry)) {}

  void TestBody() override {
    if (device_faulted) GTEST_SKIP() << "not run: an earlier instance faulted the device";
    const Fields instance(entry_.spec);
    std::ofstream(kRunningFile) << instance.text("name");
    const auto kernel = load_kernel(shared_device(instance.text("arch")), instance, entry_.file);
    int checked = 0;
    std::string refusals, failures;
    std::set<std::string> reasons;
    for (std::string problem : entry_.problems) {
      std::string difference;
      try {
        problem = kernel->first_accepted(problem);
        difference = check_exactly(*kernel, problem);
        ++checked;
      } catch (const Refusal& refusal) {
        refusals += join(problem.substr(0, kLongestQuote), ": ", refusal.what(), "\n");
        reasons.insert(refusal.what());
      } catch (const DeviceError& error) {
        device_faulted = has_faulted(kernel->device());
        difference = error.what();
      }
      if (difference.empty()) continue;
      // The rest are tried too, so that a known fault hides no new one. One message is enough.
      if (failures.empty()) ADD_FAILURE() << difference << "\nproblem: " << problem;
      failures += join(problem, device_faulted ? ", and all that follow\n" : "\n");
      if (device_faulted) break;
    }
    RecordProperty("problems_checked", checked);
    if (!refusals.empty()) RecordProperty("problems_refused", refusals);
    if (!failures.empty()) RecordProperty("problems_failed", failures);
    if (checked > 0 || !failures.empty()) return;
    std::string reason = "the instance refused every test problem:";
    for (const std::string& each : reasons) reason += "\n" + each + ".";
    // Such code decides at run time which devices it serves.
    if (instance.text("sizes", "") == "probed") GTEST_SKIP() << reason;
    FAIL() << reason;
  }

 private:
  const Entry entry_;
};

void register_test(const Entry& entry) {
  const Fields instance(entry.spec);
  testing::RegisterTest(instance.text("family").c_str(), instance.text("name").c_str(), nullptr,
                        nullptr, __FILE__, __LINE__,
                        [=]() -> InstanceTest* { return new InstanceTest(entry); });
}

}  // namespace
}  // namespace tilework::test

int main(int argc, char** argv) {
  // Keep freed memory: faulting in fresh pages for each problem took a third of the time.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  testing::InitGoogleTest(&argc, argv);
  if (argc != 3 || std::string(argv[1]) != "--manifest") {
    std::cerr << "usage: " << argv[0] << " --manifest FILE [gtest's options]\n";
    return 2;
  }
  try {
    std::ifstream manifest(argv[2]);
    if (!manifest) throw std::runtime_error("cannot be read");
    for (std::string line; std::getline(manifest, line);) {
      tilework::test::register_test(tilework::test::parse_entry(line));
    }
  } catch (const std::exception& error) {
    std::cerr << argv[2] << ": " << error.what() << "\n";
    return 2;
  }
  const int status = RUN_ALL_TESTS();
  std::remove(tilework::test::kRunningFile);
  return status;
}
