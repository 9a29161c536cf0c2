// Recording the work of streams as a graph.
#include "runtime/streams.hpp"

namespace tilework::emulator {
namespace {

// Whether the origin has waited for all the work of the streams that were drawn in.
bool is_joined(const Stream& origin) {
  std::set<const Node*> awaited(origin.last_nodes.begin(), origin.last_nodes.end());
  const Graph& graph = *origin.capture->graph;
  for (const auto& node : graph.nodes) {
    awaited.insert(node->dependencies.begin(), node->dependencies.end());
  }
  return awaited.size() == graph.nodes.size();
}

}  // namespace

TILEWORK_EXPORT Status hipStreamBeginCapture(Stream* handle, unsigned mode) {
  return with_stream(handle, [&](Device&, Stream& stream) {
    static u64 count = 0;
    if (mode > 2) return kInvalidValue;
    if (stream.is_null) return kCaptureUnsupported;
    if (stream.is_captured()) return kIllegalState;
    stream.capture.reset(new Capture{Capture::kActive, hand_out(new Graph), &stream, ++count});
    stream.last_nodes.clear();
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipStreamEndCapture(Stream* handle, Graph** graph) {
  return with_stream(handle, [&](Device&, Stream& stream) {
    if (!graph) return kInvalidValue;
    if (!stream.is_captured()) return kIllegalState;
    Capture& capture = *stream.capture;
    if (capture.origin != &stream) return kCaptureUnmatched;
    const Status status = capture.state == Capture::kInvalidated ? kCaptureInvalidated
                          : is_joined(stream)                    ? kSuccess
                                                                 : kCaptureUnjoined;
    capture.state = Capture::kOver;
    if (status) destroy(capture.graph);
    *graph = status ? nullptr : capture.graph;
    return status;
  });
}

TILEWORK_EXPORT Status hipStreamGetCaptureInfo_v2(Stream* handle, int* state, u64* id,
                                                  Graph** graph, Node*** last_nodes, u64* count) {
  return with_stream(handle, [&](Device&, Stream& stream) {
    if (!stream.is_captured()) return answer(state, Capture::kOver);
    if (id) *id = stream.capture->id;
    if (graph) *graph = stream.capture->graph;
    if (last_nodes) *last_nodes = stream.last_nodes.data();
    if (count) *count = stream.last_nodes.size();
    return answer(state, stream.capture->state);
  });
}

TILEWORK_EXPORT Status hipStreamGetCaptureInfo(Stream* handle, int* state, u64* id) {
  return hipStreamGetCaptureInfo_v2(handle, state, id, nullptr, nullptr, nullptr);
}
TILEWORK_EXPORT Status hipStreamIsCapturing(Stream* handle, int* state) {
  return hipStreamGetCaptureInfo(handle, state, nullptr);
}

// Every capture is a relaxed one here: calls such as hipMalloc are not refused during it.
TILEWORK_EXPORT Status hipThreadExchangeStreamCaptureMode(unsigned* mode) {
  thread_local unsigned current = 0;
  return api_call([&](Device&) {
    if (!mode || *mode > 2) return kInvalidValue;
    std::swap(current, *mode);
    return kSuccess;
  });
}

}  // namespace tilework::emulator
