// Kernels that are correct until `bug` is set. A comment that names a kernel marks the line at
// which its finding belongs.

KERNEL reads_past_the_end(int* data, int bug) {
  const int value = data[THREAD + bug];  // reads_past_the_end
  barrier();
  data[THREAD] = value + 1;
}

KERNEL writes_before_the_start(int* data, int bug) {
  data[int(THREAD) - bug] = 1;  // writes_before_the_start
}

KERNEL uniform_read_past_the_end(int* data, int bug) {
  const int value = data[127 + bug];  // uniform_read_past_the_end
  if (THREAD == 0) data[0] = value;
}

KERNEL overruns_lds(int* data, int bug) {
  SHARED int staged[128];
  staged[THREAD + bug] = THREAD;  // overruns_lds
  barrier();
  data[THREAD] = staged[127 - THREAD];
}

KERNEL overruns_scratch(int* data, int bug) {
  volatile int own[16];
  own[THREAD % 16 + 100 * bug] = 1;  // overruns_scratch
  data[THREAD] = own[THREAD % 16];
}

// Here the waves happen to run in the order that gives the right answer.
KERNEL lucky_read_after_write(int* data, int bug) {
  SHARED int staged[128];
  staged[THREAD] = data[THREAD];
  if (!bug) barrier();
  data[THREAD] = staged[THREAD % 32];  // lucky_read_after_write
}

KERNEL unlucky_read_after_write(int* data, int bug) {
  SHARED volatile int staged[128];
  staged[THREAD] = THREAD;  // unlucky_read_after_write
  if (!bug) barrier();
  data[THREAD] = staged[96 + THREAD % 32];
}

KERNEL write_after_read(int* data, int bug) {
  SHARED int staged[128];
  staged[THREAD] = THREAD;
  barrier();
  data[THREAD] = staged[96 + THREAD % 32];
  if (!bug) barrier();
  if (THREAD >= 96) staged[THREAD] = -1;  // write_after_read
  barrier();
  data[THREAD] += staged[THREAD ^ 1];
}

// Without the bug, waves write different bytes of the same words.
KERNEL write_after_write(int* data, int bug) {
  SHARED unsigned char staged[128];
  staged[THREAD % 32 * 4 + (bug ? 0 : THREAD / 32)] = THREAD;  // write_after_write
  barrier();
  data[THREAD] = staged[THREAD / 4 * 4];
}

KERNEL reads_unfinished_sum(int* data, int bug) {
  SHARED int sum;
  if (THREAD == 0) sum = 0;
  barrier();
  __atomic_fetch_add(&sum, data[THREAD], __ATOMIC_RELAXED);
  if (!bug) barrier();
  if (THREAD == 127) data[127] = sum;  // reads_unfinished_sum
}

#ifdef __GFX12__
#define WAIT_FOR_GLOBAL "s_wait_loadcnt "
#define WAIT_FOR_LDS "s_wait_dscnt "
#define WAIT_FOR_SCALAR "s_wait_kmcnt "
#else
#define WAIT_FOR_GLOBAL "s_waitcnt vmcnt"
#define WAIT_FOR_LDS "s_waitcnt lgkmcnt"
#define WAIT_FOR_SCALAR "s_waitcnt lgkmcnt"
#endif

#ifndef __GFX9__
#define GLOBAL_LOAD "global_load_b32"
#define LDS_READ "ds_load_b32"
#define SCALAR_LOAD "s_load_b32"
#else
#define GLOBAL_LOAD "global_load_dword"
#define LDS_READ "ds_read_b32"
#define SCALAR_LOAD "s_load_dword"
#endif

// Of two loads, a count of 1 covers only the first.
#define TWO_LOADS(load, rest, counter, used)                             \
  asm volatile(load " %1, %3" rest "\n" load " %2, %3" rest "\n" counter \
                    "(1)\n"                                              \
                    "v_mov_b32 %0, " used "\n" counter "(0)"             \
               : "=&v"(value), "=&v"(first), "=&v"(second)               \
               : "v"(address)                                            \
               : "memory")

KERNEL vmcnt_too_high(int* data, int bug) {
  int value, first, second, *address = data + THREAD;
  if (bug) TWO_LOADS(GLOBAL_LOAD, ", off", WAIT_FOR_GLOBAL, "%2");  // vmcnt_too_high
  if (!bug) TWO_LOADS(GLOBAL_LOAD, ", off", WAIT_FOR_GLOBAL, "%1");
  data[THREAD] = value;
}

// vmcnt holds 63, so a load is done once 63 more have been issued.
#define MANY_LOADS(later)                                                    \
  asm volatile(GLOBAL_LOAD " %1, %3, off\n.rept " later "\n" GLOBAL_LOAD     \
                           " %2, %3, off\n"                                  \
                           ".endr\nv_mov_b32 %0, %1\n" WAIT_FOR_GLOBAL "(0)" \
               : "=&v"(value), "=&v"(first), "=&v"(second)                   \
               : "v"(address)                                                \
               : "memory")

KERNEL counter_not_yet_full(int* data, int bug) {
  int value, first, second, *address = data + THREAD;
  if (bug) MANY_LOADS("62");  // counter_not_yet_full
  if (!bug) MANY_LOADS("63");
  data[THREAD] = value;
}

KERNEL lgkmcnt_too_high(int* data, int bug) {
  SHARED volatile int staged[128];
  staged[THREAD] = 1;
  int value, first, second, address = 4 * THREAD;
  if (bug) TWO_LOADS(LDS_READ, "", WAIT_FOR_LDS, "%2");  // lgkmcnt_too_high
  if (!bug) TWO_LOADS(LDS_READ, "", WAIT_FOR_LDS, "%1");
  data[THREAD] = value;
}

// Scalar loads return in any order, so only a count of 0 covers one.
#define SCALAR_LOADS(count)                                                                    \
  asm volatile(SCALAR_LOAD " %1, %3, 0\n" SCALAR_LOAD " %2, %3, 4\n" WAIT_FOR_SCALAR "(" count \
                           ")\n"                                                               \
                           "v_mov_b32 %0, %1\n" WAIT_FOR_SCALAR "(0)"                          \
               : "=&v"(value), "=&s"(first), "=&s"(second)                                     \
               : "s"(data))

KERNEL counts_scalar_loads(int* data, int bug) {
  int value, first, second;
  if (bug) SCALAR_LOADS("1");  // counts_scalar_loads
  if (!bug) SCALAR_LOADS("0");
  barrier();
  data[THREAD] = value;
}

#ifdef __GFX9__
#define LOAD_INTO_LDS "s_mov_b32 m0, 0\nbuffer_load_dword %0, %1, 0 offen lds"

KERNEL barrier_before_direct_load(int* data, int bug) {
  SHARED volatile int staged[64];
  const unsigned long base = reinterpret_cast<unsigned long>(data);
  const Vector<int, 4> resource{int(base), int(base >> 32), 512, 0x20000};
  if (THREAD < 64) asm volatile(LOAD_INTO_LDS : : "v"(4 * THREAD), "s"(resource));
  if (!bug) asm volatile("s_waitcnt vmcnt(0)");
  asm volatile("s_barrier" : : : "memory");
  using LdsWord = __attribute__((address_space(3))) volatile int;
  data[THREAD] = ((LdsWord*)staged)[THREAD % 64];  // barrier_before_direct_load
}
#endif

KERNEL adds_unwritten_lds(int* data, int bug) {
  SHARED float staged[128];
  if (THREAD < 128 - bug) staged[THREAD] = THREAD;
  barrier();
  data[THREAD] = staged[127 - THREAD] * 0.5f + data[THREAD];  // adds_unwritten_lds
}

KERNEL adds_unwritten_memory(int* data, int bug, int* unwritten) {
  if (THREAD < 128 - bug) unwritten[THREAD] = 1;
  barrier();
  data[THREAD] += unwritten[127 - THREAD];  // adds_unwritten_memory
}

KERNEL counts_without_clearing(int* data, int bug, int* unwritten) {
  if (!bug) unwritten[THREAD] = 0;
  __atomic_fetch_add(unwritten + THREAD, 1, __ATOMIC_RELAXED);  // counts_without_clearing
}

KERNEL stores_if_unwritten(int* data, int bug, int* unwritten) {
  if (!bug) unwritten[THREAD] = 0;
  barrier();
  if (unwritten[THREAD ^ 1] < 0) data[THREAD] = 1;  // stores_if_unwritten
}

// The flag is raised only after the barrier that its watcher never reaches.
KERNEL waits_before_barrier(volatile int* data, int bug) {
  while (THREAD >= 64 && bug && data[0] != -7) {
  }
  __builtin_amdgcn_s_barrier();  // waits_before_barrier
  data[0] = -7;
}

KERNEL never_ends(volatile int* data, int bug) {
  for (unsigned i = 0; i != 10 + bug; i += 2) data[THREAD] = i;  // never_ends
}

KERNEL traps(int* data, int bug) {
  if (bug) __builtin_trap();  // traps
}

KERNEL uses_unknown_opcode(int* data, int bug) {
  if (bug) asm volatile("v_cubeid_f32 v0, v0, v0, v0" : : : "v0");  // uses_unknown_opcode
}
