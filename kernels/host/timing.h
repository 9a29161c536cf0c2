/* The C interface for timing: a stream, graphs captured from it, and device events between them.
 * Statuses and handles are as in tilework.h. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

int tilework_open_timer(const void* device, void** timer);
void tilework_close_timer(void* timer);
void* tilework_timer_stream(const void* timer);
/* The card's PCI address, by which the vendors' monitoring interfaces know it. */
int tilework_timer_bus_id(const void* timer, char* text, int capacity);

/* What is launched on the stream between these two becomes a graph, and does not run yet. */
int tilework_begin_graph(const void* timer);
/* What is captured next starts only once all that came before has ended. This takes no time. */
int tilework_separate_launches(const void* timer);
int tilework_end_graph(const void* timer, void** graph);
int tilework_replay_graph(const void* graph);
void tilework_free_graph(void* graph);

/* Puts an event on the stream. */
int tilework_mark(void* timer);
/* Waits for the `count` + 1 marks since the last reading, and gives the times between them. */
int tilework_read_marks(void* timer, float* milliseconds, size_t count);

#ifdef __cplusplus
}
#endif
