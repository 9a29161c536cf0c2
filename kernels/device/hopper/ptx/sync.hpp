// Barriers in LDS and across clusters. LDS is addressed by 32-bit numbers.
#pragma once

#include "device/config.hpp"

namespace tilework::hopper {

// An mbarrier: a phase ends when all arrivals and all promised bytes have come.
struct Barrier {
  u32 address;

  TILEWORK_DEVICE void initialize(u32 arrivals) const {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(address), "r"(arrivals)
                 : "memory");
  }

  TILEWORK_DEVICE void arrive() const {
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(address) : "memory");
  }

  // At this barrier's counterpart in another workgroup of the cluster.
  TILEWORK_DEVICE void arrive_at(u32 rank) const {
    asm volatile(
        "{ .reg .b32 remote; mapa.shared::cluster.u32 remote, %0, %1;"
        "  mbarrier.arrive.shared::cluster.b64 _, [remote]; }" ::"r"(address),
        "r"(rank)
        : "memory");
  }

  TILEWORK_DEVICE void arrive_and_expect(u32 bytes) const {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(address), "r"(bytes)
                 : "memory");
  }

  // Once the thread's earlier cp.async copies have landed.
  TILEWORK_DEVICE void arrive_after_copies() const {
    asm volatile("cp.async.mbarrier.arrive.noinc.shared::cta.b64 [%0];" ::"r"(address) : "memory");
  }

  // A new barrier lets parity 1 pass. Waiting for 2^33 cycles, some seconds, can only be a
  // deadlock, and ends the launch with an error instead of hanging the card.
  TILEWORK_DEVICE void wait(u32 parity) const {
    asm volatile(
        "{ .reg .pred done, patient; .reg .u32 start, now;\n"
        "  mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;\n"
        "  @done bra DONE;\n"
        "  mov.u32 start, %%clock_hi;\n"
        "RETRY:\n"
        "  mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;\n"
        "  @done bra DONE;\n"
        "  mov.u32 now, %%clock_hi;\n"
        "  sub.u32 now, now, start;\n"
        "  setp.le.u32 patient, now, 2;\n"
        "  @patient bra RETRY;\n"
        "  trap;\n"
        "DONE: }" ::"r"(address),
        "r"(parity)
        : "memory");
  }
};

// Orders ordinary accesses to LDS with those of TMA and wgmma.
TILEWORK_DEVICE void fence_async_proxy() {
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

TILEWORK_DEVICE void publish_barriers() {
  asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");
}

TILEWORK_DEVICE void arrive_in_cluster() {
  asm volatile("barrier.cluster.arrive.relaxed.aligned;" ::: "memory");
}

TILEWORK_DEVICE void wait_for_cluster() {
  asm volatile("barrier.cluster.wait.aligned;" ::: "memory");
}

// Unlike __syncthreads, warps may reach it at different places in the code.
TILEWORK_DEVICE void synchronize_workgroup() { asm volatile("bar.sync 0;" ::: "memory"); }

TILEWORK_DEVICE void synchronize_producers() { asm volatile("bar.sync 1, 128;" ::: "memory"); }

template <int Registers>
TILEWORK_DEVICE void keep_registers() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(Registers));
}

template <int Registers>
TILEWORK_DEVICE void claim_registers() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(Registers));
}

}  // namespace tilework::hopper
