// Building, instantiating and launching graphs.
#include <algorithm>
#include <map>

#include "runtime/copies.hpp"
#include "runtime/launcher.hpp"
#include "runtime/registry.hpp"

namespace tilework::emulator {
namespace {

// A copy of a graph in which every step follows those that it depends on.
struct Executable {
  struct Step {
    Task task;
    std::vector<size_t> dependencies;
    const Node* source;
  };
  std::vector<Step> steps;
};

struct KernelParameters {
  Dim3 block;
  void** extra;
  const void* function;
  Dim3 grid;
  void** arguments;
  u32 lds_bytes;
};

struct FillParameters {
  u64 to;
  u32 element_size;
  u64 height, pitch;
  u32 value;
  u64 width;
};

struct HostParameters {
  void (*function)(void*);
  void* data;
};

// Fails on a cycle.
Status flatten(const Graph& graph, Executable& result) {
  std::map<const Node*, size_t> places;
  while (places.size() < graph.nodes.size()) {
    const size_t before = places.size();
    for (const auto& node : graph.nodes) {
      std::vector<size_t> dependencies;
      for (const Node* other : node->dependencies) {
        if (places.count(other)) dependencies.push_back(places[other]);
      }
      if (dependencies.size() < node->dependencies.size() || places.count(node.get())) continue;
      places[node.get()] = result.steps.size();
      result.steps.push_back({node->task, dependencies, node.get()});
    }
    if (places.size() == before) return kInvalidValue;
  }
  return kSuccess;
}

// Each branch is a queue of its own, so that a missing edge is found as a missing wait is.
Status run(const Executable& graph, Device& device, Queue& stream) {
  std::vector<Queue> queues(graph.steps.size());
  std::vector<bool> is_continued(queues.size());
  const Clock start = stream.clock;
  for (size_t i = 0; i < queues.size(); ++i) {
    const Executable::Step& step = graph.steps[i];
    queues[i].clock = start;
    if (i == 0) queues[i].id = stream.id;
    for (const size_t other : step.dependencies) {
      device.order.join(queues[i].clock, queues[other].clock);
      if (!is_continued[other]) queues[i].id = queues[other].id;
      is_continued[other] = true;
    }
    const Status status = step.task.run(device, queues[i]);
    device.order.join(stream.clock, queues[i].clock);
    if (status) return status;
  }
  return kSuccess;
}

bool holds(const Graph& graph, const Node* node) {
  return std::any_of(graph.nodes.rbegin(), graph.nodes.rend(),
                     [&](const auto& own) { return own.get() == node; });
}

bool exists(const Node* node) {
  return std::any_of(live<Graph>().begin(), live<Graph>().end(),
                     [&](const Graph* graph) { return holds(*graph, node); });
}

// `make(device, task)` fills in the node's task.
template <class Make>
Status add_node(Node** node, Graph* graph, Node* const* dependencies, u64 count, Make make) {
  return api_call([&](Device& device) {
    if (!node || !is_live(graph) || (count && !dependencies)) return kInvalidValue;
    for (u64 i = 0; i < count; ++i) {
      if (!holds(*graph, dependencies[i])) return kInvalidValue;
    }
    Task task;
    if (const Status status = make(device, task)) return status;
    *node = graph->add(task, {dependencies, dependencies + count});
    return kSuccess;
  });
}

Status prepare(Device& device, const KernelParameters* given, Task& task) {
  if (!given || !given->function) return kInvalidValue;
  const Kernel* kernel = registered_kernel(device, given->function);
  if (!kernel) return kInvalidDeviceFunction;
  return prepare_launch(
      *kernel, {given->grid, given->block, given->lds_bytes, given->arguments, given->extra}, task);
}

}  // namespace

TILEWORK_EXPORT Status hipGraphCreate(Graph** graph, unsigned flags) {
  return api_call([&](Device&) {
    return graph && !flags ? answer(graph, hand_out(new Graph)) : kInvalidValue;
  });
}
TILEWORK_EXPORT Status hipGraphDestroy(Graph* graph) {
  return api_call([&](Device&) { return destroy(graph) ? kSuccess : kInvalidValue; });
}

TILEWORK_EXPORT Status hipGraphAddEmptyNode(Node** node, Graph* graph, Node** after, u64 count) {
  return add_node(node, graph, after, count, [](Device&, Task&) { return kSuccess; });
}

TILEWORK_EXPORT Status hipGraphAddKernelNode(Node** node, Graph* graph, Node** after, u64 count,
                                             const KernelParameters* given) {
  return add_node(node, graph, after, count,
                  [&](Device& device, Task& task) { return prepare(device, given, task); });
}

TILEWORK_EXPORT Status hipGraphAddMemcpyNode1D(Node** node, Graph* graph, Node** after, u64 count,
                                               u64 to, u64 from, u64 size, Direction direction) {
  return add_node(node, graph, after, count, [&](Device&, Task& task) {
    return prepare_copy({{to, size}, {from, size}, size, direction}, false, task);
  });
}

TILEWORK_EXPORT Status hipGraphAddMemcpyNode(Node** node, Graph* graph, Node** after, u64 count,
                                             const CopyParameters* given) {
  return add_node(node, graph, after, count, [&](Device&, Task& task) {
    return is_plain(given) ? prepare_copy(copy_of(*given), false, task) : kInvalidValue;
  });
}

TILEWORK_EXPORT Status hipGraphAddMemsetNode(Node** node, Graph* graph, Node** after, u64 count,
                                             const FillParameters* given) {
  return add_node(node, graph, after, count, [&](Device&, Task& task) {
    if (!given || !given->to || !given->width || !given->height) return kInvalidValue;
    return prepare_fill(
        {given->to, given->pitch, given->value, given->element_size, given->width, given->height},
        false, task);
  });
}

TILEWORK_EXPORT Status hipGraphAddHostNode(Node** node, Graph* graph, Node** after, u64 count,
                                           const HostParameters* given) {
  return add_node(node, graph, after, count, [&](Device&, Task& task) {
    if (!given || !given->function) return kInvalidValue;
    task = host_task([call = *given] { call.function(call.data); });
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipGraphAddChildGraphNode(Node** node, Graph* graph, Node** after, u64 count,
                                                 Graph* child) {
  return add_node(node, graph, after, count, [&](Device&, Task& task) {
    Executable copy;
    if (!is_live(child) || flatten(*child, copy)) return kInvalidValue;
    task = {Task::kGraph, [=](Device& device, Queue& queue) { return run(copy, device, queue); }};
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipGraphAddDependencies(Graph* graph, Node** from, Node** to, u64 count) {
  return api_call([&](Device&) {
    if (!is_live(graph) || (count && (!from || !to))) return kInvalidValue;
    for (u64 i = 0; i < count; ++i) {
      if (!holds(*graph, from[i]) || !holds(*graph, to[i]) || from[i] == to[i])
        return kInvalidValue;
      std::vector<Node*>& known = to[i]->dependencies;
      if (std::count(known.begin(), known.end(), from[i])) return kInvalidValue;
      known.push_back(from[i]);
    }
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipGraphGetNodes(Graph* graph, Node** nodes, u64* count) {
  return api_call([&](Device&) {
    if (!is_live(graph) || !count) return kInvalidValue;
    const u64 all = graph->nodes.size();
    for (u64 i = 0; nodes && i < *count; ++i) nodes[i] = i < all ? graph->nodes[i].get() : nullptr;
    *count = nodes ? std::min(*count, all) : all;
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipGraphNodeGetType(Node* node, int* type) {
  return api_call(
      [&](Device&) { return exists(node) ? answer(type, node->task.type) : kInvalidValue; });
}

TILEWORK_EXPORT Status hipGraphKernelNodeSetParams(Node* node, const KernelParameters* given) {
  return api_call([&](Device& device) {
    const bool fits = exists(node) && node->task.type == Task::kKernel;
    return fits ? prepare(device, given, node->task) : kInvalidValue;
  });
}

TILEWORK_EXPORT Status hipGraphInstantiateWithFlags(Executable** result, Graph* graph, u64) {
  return api_call([&](Device&) {
    Executable copy;
    if (!result || !is_live(graph) || flatten(*graph, copy)) return kInvalidValue;
    return answer(result, hand_out(new Executable(std::move(copy))));
  });
}
TILEWORK_EXPORT Status hipGraphInstantiate(Executable** result, Graph* graph, Node**, char*, u64) {
  return hipGraphInstantiateWithFlags(result, graph, 0);
}
TILEWORK_EXPORT Status hipGraphExecDestroy(Executable* graph) {
  return api_call([&](Device&) { return destroy(graph) ? kSuccess : kInvalidValue; });
}

TILEWORK_EXPORT Status hipGraphExecKernelNodeSetParams(Executable* graph, Node* node,
                                                       const KernelParameters* given) {
  return api_call([&](Device& device) {
    if (!is_live(graph)) return kInvalidValue;
    for (Executable::Step& step : graph->steps) {
      if (step.source == node && step.task.type == Task::kKernel)
        return prepare(device, given, step.task);
    }
    return kInvalidValue;
  });
}

TILEWORK_EXPORT Status hipGraphExecUpdate(Executable* graph, Graph* newer, Node** culprit,
                                          int* outcome) {
  enum { kUpdated = 0, kTopologyChanged = 2, kNodeTypeChanged = 3 };
  return api_call([&](Device&) {
    Executable copy;
    if (!is_live(graph) || !is_live(newer) || !culprit || !outcome || flatten(*newer, copy)) {
      return kInvalidValue;
    }
    *culprit = nullptr;
    *outcome = copy.steps.size() == graph->steps.size() ? kUpdated : kTopologyChanged;
    for (size_t i = 0; !*outcome && i < copy.steps.size(); ++i) {
      if (copy.steps[i].task.type != graph->steps[i].task.type) *outcome = kNodeTypeChanged;
      if (copy.steps[i].dependencies != graph->steps[i].dependencies) *outcome = kTopologyChanged;
    }
    if (*outcome) return kGraphUpdateFailure;
    for (size_t i = 0; i < copy.steps.size(); ++i) graph->steps[i].task = copy.steps[i].task;
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipGraphUpload(Executable* graph, Stream* handle) {
  return with_stream(handle,
                     [&](Device&, Stream&) { return is_live(graph) ? kSuccess : kInvalidValue; });
}

TILEWORK_EXPORT Status hipGraphLaunch(Executable* graph, Stream* handle) {
  return with_stream(handle, [&](Device& device, Stream& stream) {
    if (!is_live(graph)) return kInvalidValue;
    return keeping_failure(device, [&] {
      return submit(device, stream, {Task::kGraph, [copy = *graph](Device& device, Queue& queue) {
                                       return run(copy, device, queue);
                                     }});
    });
  });
}

}  // namespace tilework::emulator
