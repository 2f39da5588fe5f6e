// Memory, descriptors and the clock, for the server and for the command that starts it. Neither
// can go on without memory, so a lack of it ends the program.
#ifndef IRGATE_LSP_SYSTEM_H
#define IRGATE_LSP_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// These two are safe in a signal handler. The exit status is IRGATE_FAILED.
_Noreturn void exit_saying(const char *line);
_Noreturn void out_of_memory(void);

// NULL stands for a lack of memory.
void *allocated(void *memory) __attribute__((returns_nonnull));
// Makes room for one more item in an array from malloc that holds `count`.
void *grown(void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));

// On failure, errno has the cause.
bool write_all(int fd, const char *data, size_t length);

// Since some moment in the past.
int64_t now_ms(void);

#endif
