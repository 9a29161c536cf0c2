// The HIP module API or the CUDA driver API, opened at run time so that no toolkit is needed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace tilework {

using Address = uint64_t;
using Stream = void*;

// The two APIs mirror each other, so most calls differ in name only.
struct ApiName {
  const char* hip;
  const char* cuda;
};

// Looked up once, for the calls that must be quick.
struct ApiFunction {
  ApiFunction(void* address, ApiName name) : name(name), address(address) {}

  ApiName name;
  void* address;
};

struct Card {
  std::string arch, bus_id, name;
};

class Device {
 public:
  // Takes the first card that can run `arch`; throws DeviceError when there is none.
  explicit Device(const std::string& arch);
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  bool is_cuda() const { return is_cuda_; }
  const std::string& name() const { return name_; }
  const std::string& arch() const { return arch_; }
  int compute_units() const { return compute_units_; }
  int64_t l2_bytes() const { return l2_bytes_; }

  // All that the runtime can see, in its order.
  std::vector<Card> cards() const;

  // CUDA's driver needs a context in each thread. One that has none is given this card's.
  void enter_thread() const;

  // The arguments must have exactly the types that the API declares.
  template <class... Arguments>
  void call(ApiName name, Arguments... arguments) const {
    check(name, attempt(name, arguments...));
  }

  template <class... Arguments>
  int attempt(ApiName name, Arguments... arguments) const {
    return reinterpret_cast<int (*)(Arguments...)>(symbol(name))(arguments...);
  }

  ApiFunction function(ApiName name) const { return {symbol(name), name}; }

  template <class... Arguments>
  void call(const ApiFunction& function, Arguments... arguments) const {
    check(function.name, reinterpret_cast<int (*)(Arguments...)>(function.address)(arguments...));
  }

  // As `call`, with the function that launches a kernel.
  template <class... Arguments>
  void launch(Arguments... arguments) const {
    call(launch_, arguments...);
  }

  // Opens a shared object whose HIP calls are to reach this device's runtime. Close it with
  // dlclose.
  void* open_linked(const std::string& file) const;

  Address allocate(size_t bytes) const;
  void release(Address address) const noexcept;
  void upload(Address target, const void* source, size_t bytes) const;
  void download(void* target, Address source, size_t bytes) const;
  void fill(Address target, unsigned char byte, size_t bytes) const;
  void synchronize() const;

 private:
  void* symbol(ApiName name) const;
  void check(ApiName name, int status) const;
  int attribute(int number, int card) const;
  Card describe(int card) const;
  void select(int card);

  bool is_cuda_;
  void* library_ = nullptr;
  ApiFunction launch_;
  void* context_ = nullptr;
  std::string name_;
  std::string arch_;
  int compute_units_ = 0;
  int64_t l2_bytes_ = 0;
};

}  // namespace tilework
