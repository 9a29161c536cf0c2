// Kernels for two workgroups of 128 that are correct until `bug` is set. Comments that name a
// kernel mark the lines of its two accesses. `flags` starts as zeros.

#define AGENT __HIP_MEMORY_SCOPE_AGENT
#define WORKGROUP __HIP_MEMORY_SCOPE_WORKGROUP
#define INDEX (GROUP * 128 + THREAD)
#define READ(place, scope) __hip_atomic_load(place, __ATOMIC_RELAXED, scope)
#define SET(place, value, scope) __hip_atomic_store(place, value, __ATOMIC_RELAXED, scope)
#define ADD(place, value) __hip_atomic_fetch_add(place, value, __ATOMIC_RELAXED, AGENT)
#define FENCE(scope) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, scope)

KERNEL waves_swap_in_global(int* data, int bug, int* flags) {
  flags[INDEX] = THREAD + 1;  // waves_swap_in_global
  if (!bug) barrier();
  data[INDEX] = flags[INDEX ^ 64];  // waves_swap_in_global
}

KERNEL shifts_in_place(int* data, int bug, int* flags) {
  const int next = data[(INDEX + 1) % 256];  // shifts_in_place
  barrier();
  (bug ? data : flags)[INDEX] = next;  // shifts_in_place
}

KERNEL adds_without_atomics(int* data, int bug, int* flags) {
  if (THREAD != 0) return;
  if (!bug) ADD(flags, data[GROUP + 1]);
  if (bug) *flags += data[GROUP + 1];  // adds_without_atomics
}

// Without the bug, the workgroups write different bytes of one word, and one value to another.
KERNEL writes_one_place(int* data, int bug, char* flags) {
  if (THREAD == 0) flags[bug ? 0 : GROUP] = GROUP + 1;  // writes_one_place
  data[0] = 7;
}

KERNEL clears_while_others_add(int* data, int bug, int* flags) {
  if (bug && INDEX == 0) *flags = 0;  // clears_while_others_add
  barrier();
  ADD(flags, data[INDEX]);  // clears_while_others_add
}

// On some targets the flag's store is an instruction like any other.
KERNEL flag_before_data(int* data, int bug, int* flags) {
  if (THREAD != 0) return;
  if (GROUP == 1) {
    while (!READ(flags, AGENT)) {
    }
    FENCE("agent");
    data[1] = data[0];  // flag_before_data
    return;
  }
  if (bug) SET(flags, 1, AGENT);
  FENCE("agent");
  data[0] = 5;  // flag_before_data
  FENCE("agent");
  if (!bug) SET(flags, 1, AGENT);
}

KERNEL flag_without_fence(int* data, int bug, int* flags) {
  if (THREAD != 0) return;
  if (GROUP == 1) {
    while (!READ(flags, AGENT)) {
    }
    FENCE("agent");
    data[1] = data[0];  // flag_without_fence
    return;
  }
  data[0] = 5;  // flag_without_fence
  if (!bug) FENCE("agent");
  SET(flags, 1, AGENT);
}

KERNEL ticket_without_fence(int* data, int bug, int* flags) {
  if (THREAD != 0) return;
  data[GROUP] = 5;  // ticket_without_fence
  if (!bug) FENCE("agent");
  if (ADD(flags, 1) == 1) data[2] = ((volatile int*)data)[1 - GROUP];  // ticket_without_fence
}

// The first workgroup waits for the second, so that here the reader of the flag runs first.
KERNEL one_thread_waits(int* data, int bug, int* flags) {
  if (GROUP == 1) {
    data[THREAD] = -1;  // one_thread_waits
    barrier();
    if (THREAD == 0) __hip_atomic_fetch_add(flags, 1, __ATOMIC_RELEASE, AGENT);
    return;
  }
  while (THREAD == 0 && !__hip_atomic_load(flags, __ATOMIC_ACQUIRE, AGENT)) {
  }
  if (!bug) barrier();
  data[INDEX + 128] = data[THREAD];  // one_thread_waits
}

// Each workgroup hands a value from one wave to another: the first forwards, the second backwards.
KERNEL lds_flag_before_data(int* data, int bug, int*) {
  SHARED int ready, value;
  if (THREAD == 0) ready = 0;
  barrier();
  if (THREAD == 64 * GROUP) {
    if (bug) SET(&ready, 1, WORKGROUP);
    FENCE("workgroup");
    value = data[INDEX];  // lds_flag_before_data
    FENCE("workgroup");
    if (!bug) SET(&ready, 1, WORKGROUP);
  } else if (THREAD == 64 - 64 * GROUP) {
    while (!READ(&ready, WORKGROUP)) {
    }
    FENCE("workgroup");
    data[INDEX] = value;  // lds_flag_before_data
  }
}

KERNEL reads_outside_the_lock(int* data, int bug, int*) {
  SHARED int lock, total;
  if (THREAD == 0) lock = total = 0;
  barrier();
  if (THREAD % 64 != 0) return;
  int seen = 0;
  if (bug) seen = READ(&total, WORKGROUP);  // reads_outside_the_lock
  while (__hip_atomic_exchange(&lock, 1, __ATOMIC_ACQUIRE, WORKGROUP)) {
  }
  if (!bug) seen = total;
  total = seen + 1;  // reads_outside_the_lock
  __hip_atomic_store(&lock, 0, __ATOMIC_RELEASE, WORKGROUP);
  data[INDEX] = seen;
}

// Lanes that have returned miss the barriers too, which is no finding.
KERNEL barrier_in_a_branch(int* data, int bug, int*) {
  SHARED int staged[128];
  if (THREAD >= 120) return;
  if (THREAD % 2 == 0 || !bug) {
    staged[THREAD] = THREAD;
    __builtin_amdgcn_s_barrier();  // barrier_in_a_branch
  }
  data[INDEX] = staged[THREAD & ~1];  // barrier_in_a_branch
}

KERNEL counts_on_lockstep(int* data, int bug, int*) {
  SHARED volatile int staged[128];
  staged[THREAD] = data[INDEX];  // counts_on_lockstep
  if (!bug) barrier();
  data[INDEX] = staged[THREAD ^ 1];  // counts_on_lockstep
}

KERNEL lanes_share_a_bin(int* data, int bug, int* flags) {
  if (bug) flags[INDEX / 2] += data[INDEX];  // lanes_share_a_bin
  if (!bug) ADD(flags + INDEX / 2, data[INDEX]);
}
