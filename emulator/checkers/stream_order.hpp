// Knows which launches and copies have waited for which. All run at once here, in the order of the
// calls; on a card, those that have not waited for each other may overlap.
#pragma once

#include <deque>
#include <map>

#include "checkers/shadow.hpp"

namespace tilework::emulator {

struct Kernel;

// For each queue, the first stamp of its latest work that is known to be over.
using Clock = std::map<u64, u64>;

// Work that runs in order: a stream, or a branch of a graph.
struct Queue {
  Queue();
  u64 id;
  Clock clock;
};

class StreamOrder {
 public:
  struct Work {
    u64 stamp, queue;
    const char* name;
    const Kernel* kernel;  // Null for a copy or fill.

    Partner partner(Mark mark) const;
    // Reads like "..., which a memcpy on another stream wrote with no wait between".
    std::string blame(Mark mark) const;
  };

  void begin(Queue& queue, const char* name, const Kernel* kernel = nullptr);
  void use_stamps(u64 count) { next_stamp_ += count; }

  void join(Clock& clock, const Clock& other) const;
  void host_waits_for(const Clock& clock);
  void host_waits_for_all() { host_waits_for(Clock(latest_)); }

  // Of the current work: its first stamp, and the stamp below which it has waited for everything.
  u64 first_stamp() const { return first_stamp_; }
  u64 horizon() const { return horizon_; }

  // The earlier work that made the stamp, unless the current work has waited for it.
  const Work* unordered(u64 stamp) const;

  // Checks one end of the current copy or fill, and marks it if later work may overlap it.
  void touch(const Settings& settings, const Allocation& allocation, u64 address, u64 size,
             Mark::Use use, bool host_waits);

 private:
  std::deque<Work> pending_;  // From the oldest that the host has not waited for.
  Clock host_, latest_, current_;
  u64 first_stamp_ = 0, next_stamp_ = 1, horizon_ = 1;
};

}  // namespace tilework::emulator
