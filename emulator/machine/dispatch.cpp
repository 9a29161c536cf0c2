// Shares the workgroups of a launch among threads.
#include <fenv.h>
#include <pthread.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <optional>

#include "counters/tally.hpp"
#include "loader/module.hpp"
#include "machine/workgroup.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

// A launch shorter than this is over before another thread could start.
constexpr u64 kInstructionsBeforeHelp = 5000;
constexpr size_t kResidentsPerComputeUnit = 2;

// One thread's part. Workers outlive launches, so that their buffers are allocated only once.
struct Worker {
  std::vector<std::unique_ptr<Workgroup>> workgroups;
  Tally tally;
  std::optional<Fault> fault;
  pthread_t thread;
  class Dispatcher* dispatcher;
};

// Programs built with -ffast-math flush the host's denormals, which the kernel must not inherit.
class DefaultFloatingPoint {
 public:
  DefaultFloatingPoint() {
    fegetenv(&saved_);
    fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatingPoint() { fesetenv(&saved_); }

 private:
  fenv_t saved_;
};

class Dispatcher {
 public:
  explicit Dispatcher(const Launch& launch) : launch_(launch) {}

  void run(Tally& total) {
    GlobalRaces::begin_launch();
    work(hire());
    const Fault* first_fault = nullptr;
    for (size_t i = 0; i < hired_; ++i) {
      Worker& worker = *workers()[i];
      if (i > 0) pthread_join(worker.thread, nullptr);
      total.absorb(worker.tally);
      if (worker.fault && !first_fault) first_fault = &*worker.fault;
    }
    GlobalRaces::end_launch(*launch_.streams);
    if (first_fault) throw *first_fault;
  }

 private:
  // Launches never overlap: the runtime holds a lock.
  static std::vector<std::unique_ptr<Worker>>& workers() {
    static auto* all = new std::vector<std::unique_ptr<Worker>>;
    return *all;
  }

  Worker& hire() {
    if (hired_ == workers().size()) workers().emplace_back(new Worker);
    Worker& worker = *workers()[hired_++];
    worker.tally.profiled = launch_.settings.profile_file != nullptr;
    worker.fault.reset();
    worker.dispatcher = this;
    return worker;
  }

  void call_for_help() {
    const auto entry = [](void* worker) -> void* {
      static_cast<Worker*>(worker)->dispatcher->work(*static_cast<Worker*>(worker), false);
      return nullptr;
    };
    const u64 unclaimed = launch_.grid.volume() - std::min(launch_.grid.volume(), next_.load());
    for (u64 i = 0; i < unclaimed && hired_ < static_cast<size_t>(launch_.settings.threads); ++i) {
      Worker& helper = hire();
      if (pthread_create(&helper.thread, nullptr, entry, &helper) != 0) --hired_;
    }
  }

  bool admit(Worker& worker, size_t& residents) {
    const u64 index = next_++;
    if (index >= launch_.grid.volume()) return false;
    if (residents == worker.workgroups.size()) worker.workgroups.emplace_back(new Workgroup);
    worker.workgroups[residents++]->start(launch_, index, worker.tally);
    return true;
  }

  // Gives each resident a slice and retires those that finish. Says whether all are waiting.
  static bool run_residents(Worker& worker, size_t& residents) {
    bool all_polling = true;
    for (size_t i = 0; i < residents; ++i) {
      const Workgroup::Progress progress = worker.workgroups[i]->run_slice();
      all_polling &= progress == Workgroup::kPolling;
      if (progress == Workgroup::kFinished) {
        std::swap(worker.workgroups[i--], worker.workgroups[--residents]);
      }
    }
    return all_polling;
  }

  void show_progress() {
    const u64 seconds = (std::chrono::steady_clock::now() - start_) / std::chrono::seconds(1);
    u64 shown = shown_at_s_;
    if (seconds < shown + launch_.settings.progress_s) return;
    if (!shown_at_s_.compare_exchange_strong(shown, seconds)) return;
    std::fprintf(stderr, "tilework emulator: %lu of %lu workgroups done after %lu s in %.100s\n",
                 retired_.load(), launch_.grid.volume(), seconds,
                 demangle(std::string(launch_.kernel->name)).c_str());
  }

  // A worker runs one workgroup at a time, unless all that it has are waiting for others.
  void run_workgroups(Worker& worker, bool may_call_for_help) {
    const size_t most_residents =
        launch_.cooperative ? launch_.grid.volume()
                            : kResidentsPerComputeUnit * launch_.settings.target->compute_units;
    const u64& executed = worker.tally.counts[kInstructions];
    u64 budget_start = 0, work_seen = 0;
    bool has_waited = false;
    for (size_t residents = 0; !stopped_ && (residents > 0 || admit(worker, residents));) {
      const size_t before = residents;
      const bool waiting = run_residents(worker, residents);
      const bool retired = residents < before;
      // Waiting is not held against a workgroup while another thread gets on with its own.
      has_waited = !retired && (has_waited || waiting);
      if (!has_waited) ++work_done_;
      const u64 work_done = work_done_;
      if (retired || (waiting && work_done != work_seen)) budget_start = executed;
      work_seen = work_done;
      if (executed - budget_start > launch_.settings.budget) worker.workgroups[0]->give_up();

      retired_ += before - residents;
      if (launch_.settings.progress_s) show_progress();
      if (waiting && residents < most_residents) admit(worker, residents);
      if (may_call_for_help && executed > kInstructionsBeforeHelp) {
        may_call_for_help = false;
        call_for_help();
      }
    }
  }

  void work(Worker& worker, bool may_call_for_help = true) {
    const DefaultFloatingPoint floating_point;
    try {
      run_workgroups(worker, may_call_for_help);
      return;
    } catch (const Fault& fault) {
      worker.fault = fault;
    } catch (const std::bad_alloc&) {
      worker.fault = Fault{Cause::kSetUp, "the host has too little memory for this launch"};
    }
    stopped_ = true;
  }

  const Launch& launch_;
  size_t hired_ = 0;
  std::atomic<u64> next_{0}, work_done_{0}, retired_{0}, shown_at_s_{0};
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<bool> stopped_{false};
};

}  // namespace

void dispatch(const Launch& launch, Tally& tally) {
  ++tally.counts[kLaunches];
  Dispatcher(launch).run(tally);
}

}  // namespace tilework::emulator
