// The host's time for a repeated call of a tuned bf16 GEMM on an H100, beside bare launches.
//
//     cmake -S benchmarks/tuned_call -B build -DCMAKE_PREFIX_PATH=$PWD/tuned && cmake --build build
//     build/tuned_call M N K
//
// Exits 1 if the goal is missed or the product is wrong.
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_runtime.h>

#include <chrono>
#include <cstdio>
#include <functional>
#include <tilework_tuned.hpp>

namespace {

constexpr double kGoalUs = 2;
// Few enough that the card's queue never fills, which would make the host wait.
constexpr int kCalls = 50, kRounds = 31;
// About as many as the warp-specialized engine passes.
constexpr int kArgumentBytes = 5000;
constexpr const char* kRow = "%-38s %8.2f %12.2f %12.2f %12.2f\n";

using Work = std::function<void()>;

template <int kBytes>
struct Argument {
  char bytes[kBytes];
};

template <int kBytes>
__global__ void do_nothing(Argument<kBytes>) {}

template <class Status>
void check(Status status) {
  if (status != 0) throw std::runtime_error("CUDA error " + std::to_string(status));
}

// The median for one of the calls that `work` makes; `before` and `after` are not timed.
double call_us(const Work& work, const Work& before, const Work& after) {
  std::vector<double> times;
  for (int round = 0; round < kRounds; ++round) {
    before();
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::micro> spent =
        std::chrono::steady_clock::now() - start;
    after();
    times.push_back(spent.count() / kCalls);
  }
  std::sort(times.begin(), times.end());
  return times[kRounds / 2];
}

// Gives the host's time outside a capture.
double report(const char* title, const Work& call, cudaStream_t stream) {
  const Work calls = [&] {
    for (int i = 0; i < kCalls; ++i) call();
  };
  const Work wait = [&] { check(cudaStreamSynchronize(stream)); };
  const Work begin = [&] { check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal)); };
  cudaGraph_t graph = nullptr;
  const Work end = [&] { check(cudaStreamEndCapture(stream, &graph)); };
  const double on_host = call_us(calls, wait, wait), captured = call_us(calls, begin, end);
  cudaGraphExec_t executable = nullptr;
  check(cudaGraphInstantiate(&executable, graph));
  const Work replay = [&] { check(cudaGraphLaunch(executable, stream)); };
  std::printf(kRow, title, on_host, call_us([&] { calls(), wait(); }, wait, wait), captured,
              call_us([&] { replay(), wait(); }, wait, wait));
  return on_host;
}

template <int kBytes>
Work bare_launch(cudaStream_t stream) {
  decltype(&cuLaunchKernel) launch = nullptr;
  check(cudaGetDriverEntryPointByVersion("cuLaunchKernel", reinterpret_cast<void**>(&launch),
                                         CUDA_VERSION, cudaEnableDefault));
  cudaFunction_t function = nullptr;
  check(cudaGetFuncBySymbol(&function, reinterpret_cast<const void*>(do_nothing<kBytes>)));
  return [=, argument = Argument<kBytes>{}]() mutable {
    void* arguments[] = {&argument};
    check(launch(function, 132, 1, 1, 384, 1, 1, 0, stream, arguments, nullptr));
  };
}

void* filled(size_t count, float value) {
  const std::vector<__nv_bfloat16> values(count, value);
  void* buffer = nullptr;
  check(cudaMalloc(&buffer, count * sizeof values[0]));
  check(cudaMemcpy(buffer, values.data(), count * sizeof values[0], cudaMemcpyHostToDevice));
  return buffer;
}

bool holds(const void* buffer, size_t count, __nv_bfloat16 value) {
  std::vector<__nv_bfloat16> values(count);
  check(cudaMemcpy(values.data(), buffer, count * sizeof value, cudaMemcpyDeviceToHost));
  return std::count(values.begin(), values.end(), value) == count;
}

}  // namespace

int main(int count, char** words) try {
  if (count != 4) throw std::runtime_error("usage: tuned_call M N K");
  const size_t m = std::stoul(words[1]), n = std::stoul(words[2]), k = std::stoul(words[3]);
  const std::string problem = std::string("m=") + words[1] + " n=" + words[2] + " k=" + words[3];
  void* out = filled(m * n, 0);
  const auto call = tilework::tuned::open("sm_90").prepare(
      "gemm", "bf16", problem, {filled(m * k, 1), filled(n * k, 1), out});
  cudaStream_t stream = nullptr;
  check(cudaStreamCreate(&stream));

  std::printf("Microseconds for a call of %s\n%-38s %8s %12s %12s %12s\n", call.instance().c_str(),
              "", "host", "until done", "in capture", "in replay");
  const auto checked = [&](const char* title, const Work& work) {
    check(cudaMemset(out, 0, m * n * sizeof(__nv_bfloat16)));
    work();
    if (!holds(out, m * n, static_cast<float>(k))) throw std::runtime_error("the product is wrong");
    return report(title, work, stream);
  };
  const double time_us = checked("launch", [&] { call.launch(stream); });
  checked("launch_kernels", [&] { call.launch_kernels(stream); });
  report("cuLaunchKernel of an empty kernel", bare_launch<8>(stream), stream);
  report("the same with 5000 bytes of arguments", bare_launch<kArgumentBytes>(stream), stream);
  return time_us >= kGoalUs;
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
