// Starting work on another processor. Left to itself, the kernel may queue a new thread or process
// behind its parent for milliseconds, which is as long as the work would take.
#ifndef IRGATE_BASE_PROCESSORS_H
#define IRGATE_BASE_PROCESSORS_H

#include <pthread.h>
#include <stdbool.h>
#include <sys/types.h>

// False if the caller may use only one processor, or no thread can be made. The thread takes no
// signal but SIGBUS.
bool thread_start_elsewhere(pthread_t *thread, void *(*run)(void *), void *argument);
// Like fork, and -1 too if the caller may use only one processor.
pid_t fork_elsewhere(void);

#endif
