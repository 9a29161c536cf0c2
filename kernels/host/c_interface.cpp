#include <sstream>

#include "host/c_guard.hpp"
#include "host/graph.hpp"
#include "host/kernel.hpp"
#include "host/tilework.h"

using namespace tilework;

namespace {

std::string json_list(const std::vector<int64_t>& numbers) {
  std::string text;
  for (int64_t number : numbers) text += (text.empty() ? "" : ",") + std::to_string(number);
  return "[" + text + "]";
}

// Names and labels are the library's own or checked letters, so nothing needs escaping.
std::string json_of(const Plan& plan) {
  constexpr const char* kRoles[] = {"input", "output", "workspace"};
  std::ostringstream json;
  json << R"({"tensors":[)";
  for (const Tensor& tensor : plan.tensors) {
    json << (&tensor == plan.tensors.data() ? "" : ",") << R"({"name":")" << tensor.name
         << R"(","role":")" << kRoles[static_cast<int>(tensor.role)] << R"(","type":")"
         << tensor.type << R"(","labels":")" << tensor.labels << R"(","shape":)"
         << json_list(tensor.shape) << R"(,"strides":)" << json_list(tensor.strides)
         << R"(,"bytes":)" << tensor.bytes() << R"(,"is_table":)" << std::boolalpha
         << tensor.is_table << "}";
  }
  json << R"(],"launches":[)";
  for (const Launch& launch : plan.launches) {
    json << (&launch == plan.launches.data() ? "" : ",") << R"({"kernel":")" << launch.kernel
         << R"(","workgroups":)" << launch.workgroups << R"(,"block_size":)" << launch.block_size
         << R"(,"tiles":)" << launch.tiles << R"(,"steps":)" << launch.steps << R"(,"scatters":)"
         << (launch.scatters ? "true" : "false") << "}";
  }
  json << "]}";
  return json.str();
}

}  // namespace

const char* tilework_last_error() { return last_error.c_str(); }

int tilework_open_device(const char* arch, void** device) {
  return guarded([&] { *device = new Device(arch); });
}
void tilework_close_device(void* device) { delete static_cast<Device*>(device); }
const char* tilework_device_name(const void* device) {
  return from_handle<Device>(device).name().c_str();
}
const char* tilework_device_arch(const void* device) {
  return from_handle<Device>(device).arch().c_str();
}
int tilework_device_compute_units(const void* device) {
  return from_handle<Device>(device).compute_units();
}
int64_t tilework_device_l2_bytes(const void* device) {
  return from_handle<Device>(device).l2_bytes();
}

int tilework_list_cards(const void* device, const char** text) {
  thread_local std::string lines;
  return guarded([&] {
    lines.clear();
    for (const Card& card : from_handle<Device>(device).cards()) {
      lines += join(card.arch, "\t", card.bus_id, "\t", card.name, "\n");
    }
    *text = lines.c_str();
  });
}

int tilework_allocate(const void* device, size_t bytes, uint64_t* address) {
  return guarded([&] { *address = from_handle<Device>(device).allocate(bytes); });
}
void tilework_release(const void* device, uint64_t address) {
  from_handle<Device>(device).release(address);
}
int tilework_upload(const void* device, uint64_t target, const void* source, size_t bytes) {
  return guarded([&] { from_handle<Device>(device).upload(target, source, bytes); });
}
int tilework_download(const void* device, void* target, uint64_t source, size_t bytes) {
  return guarded([&] { from_handle<Device>(device).download(target, source, bytes); });
}
int tilework_fill(const void* device, uint64_t target, int byte, size_t bytes) {
  return guarded([&] { from_handle<Device>(device).fill(target, byte, bytes); });
}
int tilework_synchronize(const void* device) {
  return guarded([&] { from_handle<Device>(device).synchronize(); });
}

int tilework_load_kernel(const void* device, const char* instance, const char* file,
                         void** kernel) {
  return guarded([&] {
    *kernel = load_kernel(from_handle<Device>(device), Fields(instance), file).release();
  });
}
void tilework_unload_kernel(void* kernel) { delete static_cast<Kernel*>(kernel); }

int tilework_make_plan(const char* instance, const char* problem, int compute_units, void** plan) {
  return guarded(
      [&] { *plan = new Plan(make_plan(Fields(instance), Fields(problem), compute_units)); });
}
int tilework_make_kernel_plan(const void* kernel, const char* problem, void** plan) {
  return guarded([&] { *plan = new Plan(from_handle<Kernel>(kernel).plan(Fields(problem))); });
}
int tilework_first_accepted(const void* kernel, const char* pattern, const char** problem) {
  thread_local std::string accepted;
  return guarded([&] {
    accepted = from_handle<Kernel>(kernel).first_accepted(pattern);
    *problem = accepted.c_str();
  });
}
void tilework_free_plan(void* plan) { delete static_cast<Plan*>(plan); }
const char* tilework_describe_plan(const void* plan) {
  thread_local std::string json;
  return guarded([&] { json = json_of(from_handle<Plan>(plan)); }) == TILEWORK_OK ? json.c_str()
                                                                                  : nullptr;
}
size_t tilework_tensor_count(const void* plan) { return from_handle<Plan>(plan).tensors.size(); }
int64_t tilework_workspace_bytes(const void* plan, size_t tensor) {
  const Tensor& asked = from_handle<Plan>(plan).tensors[tensor];
  return asked.role == Role::kWorkspace ? asked.bytes() : -1;
}

int tilework_bind(const void* kernel, const void* plan, const uint64_t* addresses, size_t count,
                  void** bound) {
  return guarded([&] {
    const Addresses buffers(addresses, addresses + count);
    *bound = from_handle<Kernel>(kernel).bind(from_handle<Plan>(plan), buffers).release();
  });
}
int tilework_bind_with_tables(const void* kernel, const void* plan, const uint64_t* addresses,
                              size_t count, void** bound) {
  return guarded([&] {
    const Addresses buffers(addresses, addresses + count);
    *bound =
        from_handle<Kernel>(kernel).bind_with_tables(from_handle<Plan>(plan), buffers).release();
  });
}
int tilework_bind_as_graph(const void* device, const void* bound, void** replayed) {
  return guarded([&] {
    *replayed = as_graph(from_handle<Device>(device), from_handle<BoundPlan>(bound)).release();
  });
}
void tilework_unbind(void* bound) { delete static_cast<BoundPlan*>(bound); }
int tilework_launch(const void* bound, void* stream) {
  return guarded([&] { from_handle<BoundPlan>(bound).launch(stream); });
}
