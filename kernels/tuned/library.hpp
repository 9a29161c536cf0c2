// The dispatcher of a package that `tilework tune` wrote.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tuned/handles.hpp"
#include "tuned/nearest.hpp"

namespace tilework::tuned {

struct Winner {
  std::string arch, family, dtype, problem;
  // The fields that a caller may leave out.
  std::string defaults;
  std::string spec, file;
};

// A problem bound to its buffers. It owns its workspaces, so it must outlive its launches, and
// those must not overlap each other.
class Call {
 public:
  // Both only enqueue work, so they can be captured in a graph. On CUDA the first replays a graph
  // of its own, which is quicker for the host; with the second, kernels may overlap on the card.
  void launch(void* stream = nullptr) const { check(tilework_launch(quickest_.get(), stream)); }
  void launch_kernels(void* stream = nullptr) const {
    check(tilework_launch(bound_.get(), stream));
  }

  const std::string& instance() const { return instance_; }

 private:
  friend class Library;

  std::string instance_;
  std::vector<Handle> workspaces_;
  Handle bound_, quickest_;
};

// Nothing in it changes once it is open, so any number of threads may use it.
class Library {
 public:
  Library(const std::string& arch, const std::string& folder, const std::vector<Winner>& winners) {
    std::map<std::string, Handle> loaded;
    for (const Winner& winner : winners) {
      if (winner.arch != arch) continue;
      if (!device_)
        device_ = make_handle(tilework_open_device, tilework_close_device, {}, arch.c_str());
      Handle& kernel = loaded[winner.spec];
      if (!kernel) {
        kernel = make_handle(tilework_load_kernel, tilework_unload_kernel, device_, device_.get(),
                             winner.spec.c_str(), (folder + "/" + winner.file).c_str());
      }
      entries_.push_back({winner, kernel});
    }
    if (!device_) throw Refusal("nothing was tuned for " + arch);
  }

  // Takes the winner of the nearest tuned problem that accepts this one. `buffers` are a, b and
  // out, and then any scales. It may allocate and wait for the card, so call it outside a capture.
  Call prepare(const std::string& family, const std::string& dtype, const std::string& problem,
               const std::vector<const void*>& buffers) const {
    std::string reason;
    for (const Entry* entry : nearest_first(family, dtype, problem)) {
      try {
        return bind(*entry, completed(problem, entry->winner), buffers);
      } catch (const Refusal& refusal) {
        if (reason.empty()) reason = refusal.what();
      }
    }
    const std::string kind = dtype + " " + family;
    throw Refusal(reason.empty() ? "no " + kind + " was tuned"
                                 : "no kept " + kind + " takes " + problem + ": " + reason);
  }

 private:
  struct Entry {
    Winner winner;
    Handle kernel;
  };

  static std::string completed(std::string problem, const Winner& winner) {
    const Fields given = fields_of(problem);
    for (const auto& [key, value] : fields_of(winner.defaults)) {
      if (!given.count(key)) problem += " " + key + "=" + value;
    }
    return problem;
  }

  std::vector<const Entry*> nearest_first(const std::string& family, const std::string& dtype,
                                          const std::string& problem) const {
    std::multimap<double, const Entry*> by_distance;
    for (const Entry& entry : entries_) {
      const Winner& winner = entry.winner;
      if (winner.family != family || winner.dtype != dtype) continue;
      const auto fields = [&](const std::string& text) {
        return fields_of(completed(text, winner));
      };
      by_distance.emplace(distance(fields(problem), fields(winner.problem)), &entry);
    }
    std::vector<const Entry*> ordered;
    for (const auto& each : by_distance) ordered.push_back(each.second);
    return ordered;
  }

  Call bind(const Entry& entry, const std::string& problem,
            const std::vector<const void*>& buffers) const {
    const Handle plan = make_handle(tilework_make_kernel_plan, tilework_free_plan, entry.kernel,
                                    entry.kernel.get(), problem.c_str());
    Call call;
    std::vector<uint64_t> addresses;
    size_t wanted = 0;
    for (size_t i = 0; i < tilework_tensor_count(plan.get()); ++i) {
      const void* buffer = nullptr;
      if (const int64_t bytes = tilework_workspace_bytes(plan.get(), i); bytes >= 0) {
        buffer = call.workspaces_.emplace_back(allocate(device_, bytes)).get();
      } else if (++wanted <= buffers.size()) {
        buffer = buffers[wanted - 1];
      }
      addresses.push_back(reinterpret_cast<uint64_t>(buffer));
    }
    if (wanted != buffers.size()) {
      throw Refusal("it has " + std::to_string(wanted) + " buffers, not " +
                    std::to_string(buffers.size()));
    }
    call.instance_ = fields_of(entry.winner.spec).at("name");
    call.bound_ = make_handle(tilework_bind, tilework_unbind, plan, entry.kernel.get(), plan.get(),
                              addresses.data(), addresses.size());
    const bool is_cuda = entry.winner.arch.rfind("sm_", 0) == 0;
    call.quickest_ = is_cuda ? make_handle(tilework_bind_as_graph, tilework_unbind, call.bound_,
                                           device_.get(), call.bound_.get())
                             : call.bound_;
    return call;
  }

  Handle device_;
  std::vector<Entry> entries_;
};

}  // namespace tilework::tuned
