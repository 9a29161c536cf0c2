// Launches that were captured once, to be replayed.
#pragma once

#include <memory>

#include "host/kernel.hpp"

namespace tilework {

class Graph {
 public:
  // Ends the stream's capture.
  Graph(const Device& device, Stream capturing);
  ~Graph();
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  void replay(Stream stream) const;

 private:
  const Device& device_;
  const ApiFunction launch_;
  void* executable_ = nullptr;
};

// Does what `bound` does, and must not outlive it. CUDA replays a graph in less of the host's time
// than it takes to launch one kernel.
std::unique_ptr<BoundPlan> as_graph(const Device& device, const BoundPlan& bound);

}  // namespace tilework
