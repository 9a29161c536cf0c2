/* The host library's C interface.
 *
 * A call that can fail returns a status, and leaves its reason in tilework_last_error().
 * Instances and problems are `key=value` words. A handle must outlive those made from it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TILEWORK_OK = 0, TILEWORK_REFUSED = 1, TILEWORK_FAILED = 2 };

/* This thread's last reason, valid until its next failing call. */
const char* tilework_last_error(void);

int tilework_open_device(const char* arch, void** device);
void tilework_close_device(void* device);
const char* tilework_device_name(const void* device);
const char* tilework_device_arch(const void* device);
int tilework_device_compute_units(const void* device);
int64_t tilework_device_l2_bytes(const void* device);
/* A line for each visible card: architecture, PCI address and name, between tabs.
 * Valid until this thread's next call of this function. */
int tilework_list_cards(const void* device, const char** text);

int tilework_allocate(const void* device, size_t bytes, uint64_t* address);
void tilework_release(const void* device, uint64_t address);
int tilework_upload(const void* device, uint64_t target, const void* source, size_t bytes);
int tilework_download(const void* device, void* target, uint64_t source, size_t bytes);
int tilework_fill(const void* device, uint64_t target, int byte, size_t bytes);
int tilework_synchronize(const void* device);

/* `file` is what the instance's back end built: a code object, or CK's shared object. */
int tilework_load_kernel(const void* device, const char* instance, const char* file, void** kernel);
void tilework_unload_kernel(void* kernel);

int tilework_make_kernel_plan(const void* kernel, const char* problem, void** plan);
/* The first problem of a pattern such as `m={129|130} n=64` that the kernel accepts. The text is
 * valid until this thread's next call of this function. */
int tilework_first_accepted(const void* kernel, const char* pattern, const char** problem);
/* tilework's own instances can also be planned with no kernel and no card. */
int tilework_make_plan(const char* instance, const char* problem, int compute_units, void** plan);
void tilework_free_plan(void* plan);
/* JSON: {"tensors": [{name, role, type, labels, shape, strides, bytes, is_table}],
 * "launches": [...]}. Valid until this thread's next call of this function. */
const char* tilework_describe_plan(const void* plan);
size_t tilework_tensor_count(const void* plan);
/* The size of a tensor that is a workspace, and -1 for an input or an output. */
int64_t tilework_workspace_bytes(const void* plan, size_t tensor);

/* One address for each of the plan's tensors, in order. */
int tilework_bind(const void* kernel, const void* plan, const uint64_t* addresses, size_t count,
                  void** bound);
/* A table is a workspace that binding fills. Here the result allocates its own, and their addresses
 * are ignored. This waits for no other work on the card, and a stream may be capturing. */
int tilework_bind_with_tables(const void* kernel, const void* plan, const uint64_t* addresses,
                              size_t count, void** bound);
/* Another binding, which replays a graph of this one's launches unless the stream is capturing. */
int tilework_bind_as_graph(const void* device, const void* bound, void** replayed);
void tilework_unbind(void* bound);
int tilework_launch(const void* bound, void* stream);

#ifdef __cplusplus
}
#endif
