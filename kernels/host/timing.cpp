#include "host/timing.h"

#include <utility>
#include <vector>

#include "host/c_guard.hpp"
#include "host/driver.hpp"
#include "host/graph.hpp"

using namespace tilework;

namespace {

// Both APIs give these the same numbers.
constexpr unsigned kNonBlockingStream = 1, kTimedEvent = 0;
constexpr int kThreadLocalCapture = 1;
constexpr unsigned kCudaReplaceDependencies = 1;

class Timer {
 public:
  explicit Timer(const Device& device) : device(device) {
    device.call({"hipStreamCreateWithFlags", "cuStreamCreate"}, &stream, kNonBlockingStream);
  }
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;

  ~Timer() {
    for (void* event : events_) device.attempt({"hipEventDestroy", "cuEventDestroy_v2"}, event);
    device.attempt({"hipStreamDestroy", "cuStreamDestroy_v2"}, stream);
  }

  // Only a kernel that directly follows another may start early, and HIP's never do.
  void separate_launches() const {
    if (!device.is_cuda()) return;
    int status = 0;
    uint64_t id = 0;
    void *graph = nullptr, *empty = nullptr;
    void* const* last_nodes = nullptr;
    size_t count = 0;
    device.call({nullptr, "cuStreamGetCaptureInfo_v2"}, stream, &status, &id, &graph, &last_nodes,
                &count);
    device.call({nullptr, "cuGraphAddEmptyNode"}, &empty, graph, last_nodes, count);
    device.call({nullptr, "cuStreamUpdateCaptureDependencies"}, stream, &empty, size_t{1},
                kCudaReplaceDependencies);
  }

  void mark() {
    if (marks_ == events_.size()) {
      void* event = nullptr;
      device.call({"hipEventCreateWithFlags", "cuEventCreate"}, &event, kTimedEvent);
      events_.push_back(event);
    }
    device.call({"hipEventRecord", "cuEventRecord"}, events_[marks_++], stream);
  }

  void read(float* milliseconds, size_t count) {
    const size_t marks = std::exchange(marks_, 0);
    require(marks == count + 1, marks, " marks do not make ", count, " intervals");
    device.call({"hipEventSynchronize", "cuEventSynchronize"}, events_[count]);
    for (size_t i = 0; i < count; ++i) {
      device.call({"hipEventElapsedTime", "cuEventElapsedTime"}, milliseconds + i, events_[i],
                  events_[i + 1]);
    }
  }

  const Device& device;
  Stream stream = nullptr;

 private:
  std::vector<void*> events_;
  size_t marks_ = 0;
};

struct TimedGraph {
  explicit TimedGraph(const Timer& timer)
      : graph(timer.device, timer.stream), stream(timer.stream) {}

  Graph graph;
  Stream stream;
};

}  // namespace

int tilework_open_timer(const void* device, void** timer) {
  return guarded([&] { *timer = new Timer(from_handle<Device>(device)); });
}
void tilework_close_timer(void* timer) { delete static_cast<Timer*>(timer); }
void* tilework_timer_stream(const void* timer) { return from_handle<Timer>(timer).stream; }

int tilework_timer_bus_id(const void* timer, char* text, int capacity) {
  return guarded([&] {
    const Device& device = from_handle<Timer>(timer).device;
    int card = 0;
    device.call({"hipGetDevice", "cuCtxGetDevice"}, &card);
    device.call({"hipDeviceGetPCIBusId", "cuDeviceGetPCIBusId"}, text, capacity, card);
  });
}

int tilework_begin_graph(const void* timer) {
  return guarded([&] {
    const Timer& own = from_handle<Timer>(timer);
    own.device.call({"hipStreamBeginCapture", "cuStreamBeginCapture_v2"}, own.stream,
                    kThreadLocalCapture);
  });
}
int tilework_separate_launches(const void* timer) {
  return guarded([&] { from_handle<Timer>(timer).separate_launches(); });
}
int tilework_end_graph(const void* timer, void** graph) {
  return guarded([&] { *graph = new TimedGraph(from_handle<Timer>(timer)); });
}
int tilework_replay_graph(const void* graph) {
  return guarded([&] {
    const TimedGraph& own = from_handle<TimedGraph>(graph);
    own.graph.replay(own.stream);
  });
}
void tilework_free_graph(void* graph) { delete static_cast<TimedGraph*>(graph); }

int tilework_mark(void* timer) {
  return guarded([&] { static_cast<Timer*>(timer)->mark(); });
}
int tilework_read_marks(void* timer, float* milliseconds, size_t count) {
  return guarded([&] { static_cast<Timer*>(timer)->read(milliseconds, count); });
}
