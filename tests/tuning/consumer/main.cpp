// Runs f32 GEMMs through a tuned package: `consumer ARCH M N K...`. For each it prints the instance
// and the number of wrong elements, or the refusal. Each runs in a thread and a graph of its own.
#include <dlfcn.h>

#include <future>
#include <iostream>
#include <tilework_tuned.hpp>

namespace {

template <class... Arguments>
void hip(const char* name, Arguments... arguments) {
  static void* runtime = dlopen(std::getenv("TILEWORK_HIP_LIBRARY"), RTLD_NOW);
  if (reinterpret_cast<int (*)(Arguments...)>(dlsym(runtime, name))(arguments...) != 0)
    throw std::runtime_error(name);
}

void* on_device(const std::vector<float>& values) {
  void* buffer = nullptr;
  hip("hipMalloc", &buffer, values.size() * sizeof(float));
  hip("hipMemcpyHtoD", buffer, values.data(), values.size() * sizeof(float));
  return buffer;
}

std::vector<float> small_integers(int count, int period) {
  std::vector<float> values(count);
  for (int i = 0; i < count; ++i) values[i] = i % period - period / 2;
  return values;
}

void launch_from_graph(const tilework::tuned::Call& call) {
  constexpr int kThreadLocalCapture = 1;
  constexpr unsigned kNonBlocking = 1;
  void *stream, *graph, *executable;
  hip("hipStreamCreateWithFlags", &stream, kNonBlocking);
  hip("hipStreamBeginCapture", stream, kThreadLocalCapture);
  call.launch(stream);
  hip("hipStreamEndCapture", stream, &graph);
  hip("hipGraphInstantiateWithFlags", &executable, graph, 0ull);
  hip("hipGraphLaunch", executable, stream);
  hip("hipStreamSynchronize", stream);
}

std::string multiply(const tilework::tuned::Library& library, int m, int n, int k) {
  const auto a = small_integers(m * k, 7), b = small_integers(n * k, 11);
  std::vector<float> out(m * n, 0.5f);
  void* result = on_device(out);
  const std::string problem =
      "k=" + std::to_string(k) + " m=" + std::to_string(m) + " n=" + std::to_string(n);
  const auto call = library.prepare("gemm", "f32", problem, {on_device(a), on_device(b), result});
  launch_from_graph(call);
  hip("hipMemcpyDtoH", out.data(), result, out.size() * sizeof(float));
  int wrong = 0;
  for (int at = 0; at < m * n; ++at) {
    float sum = 0;
    for (int i = 0; i < k; ++i) sum += a[at / n * k + i] * b[at % n * k + i];
    wrong += sum != out[at];
  }
  return call.instance() + " " + std::to_string(wrong);
}

}  // namespace

int main(int count, char** words) try {
  const auto library = tilework::tuned::open(words[1]);
  std::vector<std::future<std::string>> lines;
  for (int i = 2; i + 2 < count; i += 3) {
    lines.push_back(std::async(std::launch::async, multiply, std::cref(library),
                               std::stoi(words[i]), std::stoi(words[i + 1]),
                               std::stoi(words[i + 2])));
  }
  for (auto& line : lines) std::cout << line.get() << "\n";
} catch (const tilework::tuned::Refusal& refusal) {
  std::cout << "refused: " << refusal.what() << "\n";
}
