// The newcomer is kept off the caller's processor only until it has been placed.
#include "base/processors.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

typedef struct Processors {
  cpu_set_t all, others;
} Processors;

static bool find_others(Processors *processors) {
  int current = sched_getcpu();
  if (current < 0 || sched_getaffinity(0, sizeof(cpu_set_t), &processors->all) != 0)
    return false;
  processors->others = processors->all;
  CPU_CLR(current, &processors->others);
  return CPU_COUNT(&processors->others) > 0;
}

bool thread_start_elsewhere(pthread_t *thread, void *(*run)(void *), void *argument) {
  Processors processors;
  pthread_attr_t attributes;
  if (!find_others(&processors) || pthread_attr_init(&attributes) != 0)
    return false;
  sigset_t signals;
  sigfillset(&signals);
  sigdelset(&signals, SIGBUS); // from a mapped file that shrinks; if blocked, it skips the handler
  pthread_attr_setsigmask_np(&attributes, &signals);
  pthread_attr_setaffinity_np(&attributes, sizeof(cpu_set_t), &processors.others);
  bool has_started = pthread_create(thread, &attributes, run, argument) == 0;
  pthread_attr_destroy(&attributes);
  if (has_started)
    pthread_setaffinity_np(*thread, sizeof(cpu_set_t), &processors.all);
  return has_started;
}

pid_t fork_elsewhere(void) {
  Processors processors;
  pid_t child = find_others(&processors) ? fork() : -1;
  if (child > 0) {
    sched_setaffinity(child, sizeof(cpu_set_t), &processors.others);
    sched_setaffinity(child, sizeof(cpu_set_t), &processors.all);
  }
  return child;
}
