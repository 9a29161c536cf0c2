#include "checkers/stream_order.hpp"

#include <algorithm>
#include <atomic>

#include "loader/module.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

// Older work counts as waited for.
constexpr size_t kMostPending = 1 << 16;

bool covers(const Clock& clock, u64 queue, u64 stamp) {
  const auto found = clock.find(queue);
  return found != clock.end() && found->second >= stamp;
}

}  // namespace

Queue::Queue() {
  static std::atomic<u64> count{0};
  id = ++count;
}

Partner StreamOrder::Work::partner(Mark mark) const {
  return kernel ? partner_at(*kernel->program, kernel->entry, mark.site()) : Partner{};
}

std::string StreamOrder::Work::blame(Mark mark) const {
  const std::string who = kernel ? demangle(std::string(kernel->name)) : name;
  const std::string where = kernel ? " (" + partner(mark).cite() + ")" : "";
  return format("which %s on another stream %s%s with no wait between", who.c_str(), mark.past(),
                where.c_str());
}

void StreamOrder::join(Clock& clock, const Clock& other) const {
  for (const auto& [queue, stamp] : other) clock[queue] = std::max(clock[queue], stamp);
  for (auto entry = clock.begin(); entry != clock.end();) {
    const bool matters = !pending_.empty() && entry->second >= pending_.front().stamp;
    entry = matters ? std::next(entry) : clock.erase(entry);
  }
}

void StreamOrder::begin(Queue& queue, const char* name, const Kernel* kernel) {
  if (pending_.size() == kMostPending) pending_.pop_front();
  join(queue.clock, host_);
  horizon_ = first_stamp_ = next_stamp_++;
  pending_.push_back({first_stamp_, queue.id, name, kernel});
  latest_[queue.id] = queue.clock[queue.id] = first_stamp_;
  current_ = queue.clock;
  for (const auto& [other, stamp] : latest_) {
    if (!covers(current_, other, stamp)) horizon_ = pending_.front().stamp;
  }
}

void StreamOrder::host_waits_for(const Clock& clock) {
  join(host_, clock);
  while (!pending_.empty() && covers(host_, pending_.front().queue, pending_.front().stamp)) {
    pending_.pop_front();
  }
  join(latest_, {});
}

const StreamOrder::Work* StreamOrder::unordered(u64 stamp) const {
  if (stamp < horizon_ || stamp >= first_stamp_) return nullptr;
  const Work& work = *std::prev(std::partition_point(
      pending_.begin(), pending_.end(), [=](const Work& each) { return each.stamp <= stamp; }));
  return covers(current_, work.queue, work.stamp) ? nullptr : &work;
}

void StreamOrder::touch(const Settings& settings, const Allocation& allocation, u64 address,
                        u64 size, Mark::Use use, bool host_waits) {
  const bool may_overlap = horizon_ < first_stamp_;
  if (!allocation.writes || !settings.checks(Cause::kStreamRace)) return;
  if (host_waits && !may_overlap) return;
  const Mark own = Mark::of(first_stamp_, 0, use);
  u64* const cells = use == Mark::kRead ? allocation.reads : allocation.writes;
  if (!host_waits) cells[Allocation::kLatestWork] = first_stamp_;
  bool flagged = false;

  const auto check = [&](Mark mark, u64 word, u32 bytes) {
    const Work* work = mark.bytes() & bytes ? unordered(mark.stamp()) : nullptr;
    if (!work || flagged || (use == Mark::kRead && mark.use() == Mark::kRead)) return;
    Fault fault{Cause::kStreamRace,
                format("%s %s global memory at 0x%lx, %s", pending_.back().name, own.verb(),
                       (allocation.base / 4 + word) * 4, work->blame(mark).c_str())};
    if (work->kernel) fault.kernel = demangle(std::string(work->kernel->name));
    work->partner(mark).add_sources_to(fault);
    flag(settings, fault);
    flagged = true;
  };
  for_each_word(allocation, address, size, [&](u64 word, u32 bytes) {
    if (may_overlap) {
      check(get(allocation.writes[word]), word, bytes);
      check(get(allocation.reads[word]), word, bytes);
    }
    if (!host_waits) set(cells[word], own.with(bytes));
  });
}

}  // namespace tilework::emulator
