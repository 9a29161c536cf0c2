// Streams, and the tasks that go into them. A task runs before its call returns, which is one of
// the orders that any use of streams allows, unless its stream is being captured into a graph.
#pragma once

#include <functional>
#include <memory>

#include "runtime/device.hpp"
#include "runtime/handles.hpp"

namespace tilework::emulator {

struct Task {
  enum Type : int { kKernel, kCopy, kFill, kHost, kGraph, kEmpty };  // As hipGraphNodeType.

  Type type = kEmpty;
  std::function<Status(Device&, Queue&)> run = [](Device&, Queue&) { return kSuccess; };
};

struct Node {
  Task task;
  std::vector<Node*> dependencies;
};

struct Graph {
  std::vector<std::unique_ptr<Node>> nodes;

  Node* add(Task task, std::vector<Node*> dependencies) {
    return nodes.emplace_back(new Node{std::move(task), std::move(dependencies)}).get();
  }
};

struct Capture {
  enum State : int { kOver, kActive, kInvalidated };  // As hipStreamCaptureStatus.

  State state;
  Graph* graph;
  const struct Stream* origin;
  u64 id;
};

// How far a stream has come, or had when an event was recorded in it.
struct Position {
  std::shared_ptr<Capture> capture;
  std::vector<Node*> last_nodes;

  bool is_captured() const { return capture && capture->state != Capture::kOver; }
};

struct Stream : Position {
  int device = 0;
  unsigned flags = 0;
  int priority = 0;
  bool is_null = false;
  Queue queue;

  bool waits_for_null() const { return !(flags & 1); }
};

// Null for a bad handle. The null, legacy and per-thread streams are the handles 0, 1 and 2.
Stream* find_stream(Stream* handle);

template <class Body>
Status with_stream(Stream* handle, Body body) {
  return api_call([&](Device& device) {
    Stream* stream = find_stream(handle);
    return stream ? body(device, *stream) : kInvalidHandle;
  });
}

Status submit(Device& device, Stream& stream, const Task& task);
Status wait_for(Device& device, Stream& stream);  // On the host.

Task host_task(std::function<void()> function);

struct Event;
TILEWORK_EXPORT Status hipEventRecord(Event* event, Stream* stream);

}  // namespace tilework::emulator
