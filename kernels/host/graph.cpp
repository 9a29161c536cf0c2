#include "host/graph.hpp"

#include <mutex>

namespace tilework {
namespace {

// Both APIs give it the same number.
constexpr int kRelaxedCapture = 2;
constexpr ApiName kIsCapturing{"hipStreamIsCapturing", "cuStreamIsCapturing"};
constexpr ApiName kGraphLaunch{"hipGraphLaunch", "cuGraphLaunch"};

class ReplayedPlan final : public BoundPlan {
 public:
  ReplayedPlan(const Device& device, const BoundPlan& bound, Stream capturing)
      : device_(device),
        bound_(bound),
        is_capturing_(device.function(kIsCapturing)),
        graph_(device, capturing) {}

  void launch(Stream stream) const override {
    device_.enter_thread();
    int capturing = 0;
    device_.call(is_capturing_, stream, &capturing);
    // A replay cannot be captured in another graph.
    if (capturing) return bound_.launch(stream);
    const std::lock_guard only_user(mutex_);
    graph_.replay(stream);
  }

 private:
  const Device& device_;
  const BoundPlan& bound_;
  const ApiFunction is_capturing_;
  const Graph graph_;
  // A graph is not safe for threads.
  mutable std::mutex mutex_;
};

}  // namespace

Graph::Graph(const Device& device, Stream capturing)
    : device_(device), launch_(device.function(kGraphLaunch)) {
  void* captured = nullptr;
  device.call({"hipStreamEndCapture", "cuStreamEndCapture"}, capturing, &captured);
  device.call({"hipGraphInstantiateWithFlags", "cuGraphInstantiateWithFlags"}, &executable_,
              captured, 0ull);
  device.call({"hipGraphDestroy", "cuGraphDestroy"}, captured);
}

Graph::~Graph() { device_.attempt({"hipGraphExecDestroy", "cuGraphExecDestroy"}, executable_); }

void Graph::replay(Stream stream) const { device_.call(launch_, executable_, stream); }

std::unique_ptr<BoundPlan> as_graph(const Device& device, const BoundPlan& bound) {
  const SideStream side(device);
  device.call({"hipStreamBeginCapture", "cuStreamBeginCapture_v2"}, side.stream(), kRelaxedCapture);
  bound.launch(side.stream());
  return std::make_unique<ReplayedPlan>(device, bound, side.stream());
}

}  // namespace tilework
