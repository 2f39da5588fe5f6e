// A thread is the portable way to another stack. The caller waits for it.
#include "emit/stack.h"

#include <pthread.h>

enum { BASE_STACK_BYTES = 8 << 20, BYTES_PER_LEVEL = 1 << 10 };

typedef struct Task {
  Emitter *e;
  StackStep *step;
  void *argument;
  bool is_done;
} Task;

// No jump may leave the thread, so running out of memory ends here first.
static void *run_task(void *argument) {
  Task *task = argument;
  jmp_buf escape;
  jmp_buf *outer = task->e->doc->arena.on_exhaustion;
  task->e->arena->on_exhaustion = task->e->doc->arena.on_exhaustion = &escape;
  if (!setjmp(escape)) {
    task->step(task->e, task->argument);
    task->is_done = true;
  }
  task->e->arena->on_exhaustion = task->e->doc->arena.on_exhaustion = outer;
  return NULL;
}

void run_with_enough_stack(Emitter *e, StackStep *step, void *argument) {
  if (!e->metadata_depth) {
    step(e, argument);
    return;
  }
  Task task = {e, step, argument, false};
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, BASE_STACK_BYTES + (e->metadata_depth * BYTES_PER_LEVEL));
  if (pthread_create(&thread, &attributes, run_task, &task) == 0)
    pthread_join(thread, NULL);
  pthread_attr_destroy(&attributes);
  if (!task.is_done)
    arena_exhausted(&e->doc->arena);
}
