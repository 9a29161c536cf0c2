#include "host/backends/ck_kernel.hpp"

#include <dlfcn.h>

#include "host/backends/ck_call.hpp"
#include "host/errors.hpp"

namespace tilework {
namespace {

constexpr const char *kWorkspace = "workspace", *kShuffledB = "b_preshuffled";
// Each lane of a wave reads this much of one column of a pre-shuffled B.
constexpr int64_t kPackBytes = 16, kWaveSize = 64;

void check(const char* error) {
  if (error) throw DeviceError(error);
}

class BoundInvocation final : public BoundPlan {
 public:
  BoundInvocation(const adapters::Entry& entry, const adapters::Call& call, Address workspace)
      : entry_(entry) {
    check(entry.bind(call, reinterpret_cast<void*>(workspace), bound_));
  }
  ~BoundInvocation() override { entry_.unbind(bound_); }

  void launch(Stream stream) const override { check(entry_.launch(bound_, stream)); }

 private:
  const adapters::Entry entry_;
  void* bound_ = nullptr;
};

// B as blocks of `columns` columns, each cut along K into what one wave reads at once.
Tensor preshuffled(const Tensor& b, int64_t columns) {
  const int64_t pack = kPackBytes / size_of(b.type), packs = kWaveSize / columns;
  const int64_t n = b.extent('n'), k = b.extent('k');
  require(b.stride('k') == 1 && b.stride('n') == k, "a pre-shuffled B must be dense along K");
  require(n % columns == 0 && k % (packs * pack) == 0, "a pre-shuffled B needs n in multiples of ",
          columns, " and k in multiples of ", packs * pack);
  return Tensor::dense(kShuffledB, Role::kWorkspace, b.type, "NKnk",
                       {n / columns, k / pack, columns, pack}, "NKnk");
}

// Weights are shuffled once, before they are used, so this is no part of a launch.
void preshuffle(const Device& device, Address source, const Tensor& layout, Address target) {
  Bytes plain(layout.bytes()), shuffled;
  device.download(plain.data(), source, plain.size());
  const int64_t packs = layout.extent('K'), columns = layout.extent('n');
  for (int64_t block = 0; block < layout.extent('N'); ++block) {
    for (int64_t pack = 0; pack < packs; ++pack) {
      for (int64_t column = block * columns; column < (block + 1) * columns; ++column) {
        const auto first = plain.begin() + (column * packs + pack) * kPackBytes;
        shuffled.insert(shuffled.end(), first, first + kPackBytes);
      }
    }
  }
  device.upload(target, shuffled.data(), shuffled.size());
}

}  // namespace

CkKernel::CkKernel(const Device& device, const Fields& instance, const std::string& shared_object)
    : Kernel(device, instance) {
  void* describe = dlsym(device.open_linked(shared_object), instance.text("symbol").c_str());
  if (!describe) throw DeviceError(join(shared_object, " does not hold ", instance.text("name")));
  reinterpret_cast<void (*)(adapters::Entry*)>(describe)(&entry_);
}

Plan CkKernel::plan_unloaded(const Fields&, const Fields&, int) {
  refuse({"a CK instance can plan only once it is loaded"});
}

Plan CkKernel::plan(const Fields& problem) const {
  const CkCall call(instance(), problem);
  adapters::Needs needs{};
  if (const char* reason = entry_.plan(call.call(), needs)) refuse({reason});

  Plan plan{problem, call.tensors(), {}};
  if (needs.preshuffle_columns)
    plan.tensors.push_back(preshuffled(call.tensors()[1], needs.preshuffle_columns));
  // As f32, the checks fill it with NaN.
  if (needs.workspace_bytes)
    plan.tensors.push_back(
        Tensor::workspace(kWorkspace, "f32", ceil_div(needs.workspace_bytes, 4)));
  return plan;
}

std::unique_ptr<BoundPlan> CkKernel::bind_checked(const Plan& plan,
                                                  const Addresses& addresses) const {
  Addresses operands = addresses;
  Address workspace = 0;
  for (size_t i = 0; i < plan.tensors.size(); ++i) {
    if (plan.tensors[i].name == kWorkspace) workspace = addresses[i];
    if (plan.tensors[i].name != kShuffledB) continue;
    preshuffle(device(), addresses[1], plan.tensors[i], addresses[i]);
    operands[1] = addresses[i];
  }
  const CkCall call(instance(), plan.problem, operands);
  return std::make_unique<BoundInvocation>(entry_, call.call(), workspace);
}

}  // namespace tilework
