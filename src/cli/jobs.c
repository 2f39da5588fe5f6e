// Runs tasks on several threads, and finishes them one at a time in their own order. Threads may
// run only a little ahead of the first unfinished task, which bounds the memory in use.
#include "cli/cli.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MAX_THREADS = 256, TASKS_AHEAD_PER_THREAD = 4, STACK_SIZE = 64 << 20 };
enum { ADDRESS_SPACE_PER_THREAD = 1 << 30 };
enum { PROGRESS_DELAY_MS = 1000, PROGRESS_INTERVAL_MS = 100 };

typedef struct Pool {
  const Jobs *jobs;
  pthread_mutex_t lock;
  pthread_cond_t has_room;
  void **results;
  size_t started, finished, window;
  int64_t next_progress_ms; // 0 for never
} Pool;

static bool shows_progress;

void clear_progress(void) {
  if (shows_progress)
    fputs("\r\033[K", stderr);
  shows_progress = false;
}

static void show_progress(Pool *pool) {
  if (!pool->next_progress_ms || now_ms() < pool->next_progress_ms)
    return;
  fprintf(stderr, "\rirgate: %zu of %zu files", pool->finished, pool->jobs->count);
  shows_progress = true;
  pool->next_progress_ms = now_ms() + PROGRESS_INTERVAL_MS;
}

static void finish_ready_tasks(Pool *pool) {
  const Jobs *jobs = pool->jobs;
  for (; pool->finished < jobs->count && pool->results[pool->finished]; pool->finished++)
    jobs->finish(jobs->state, pool->finished, pool->results[pool->finished]);
  show_progress(pool);
  pthread_cond_broadcast(&pool->has_room);
}

static void *work(void *argument) {
  Pool *pool = argument;
  pthread_mutex_lock(&pool->lock);
  while (pool->started < pool->jobs->count) {
    if (pool->started >= pool->finished + pool->window) {
      pthread_cond_wait(&pool->has_room, &pool->lock);
      continue;
    }
    size_t index = pool->started++;
    pthread_mutex_unlock(&pool->lock);
    void *result = pool->jobs->run(pool->jobs->state, index);
    pthread_mutex_lock(&pool->lock);
    pool->results[index] = result;
    finish_ready_tasks(pool);
  }
  pthread_mutex_unlock(&pool->lock);
  return NULL;
}

static size_t processor_count(void) {
  cpu_set_t processors;
  return sched_getaffinity(0, sizeof processors, &processors) == 0 ? (size_t)CPU_COUNT(&processors)
                                                                   : 1;
}

// Each thread reserves a stack and a heap, which a cap on address space counts in full.
static size_t affordable_threads(void) {
  struct rlimit cap = {.rlim_cur = RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &cap);
  rlim_t count = cap.rlim_cur / ADDRESS_SPACE_PER_THREAD;
  return count < MAX_THREADS ? (size_t)count + !count : MAX_THREADS;
}

static size_t thread_count(const char *option, size_t tasks) {
  size_t most = tasks > 1 ? affordable_threads() : 1;
  size_t useful = tasks < most ? tasks : most;
  if (!option && useful <= 1)
    return useful;
  size_t wanted = option ? (size_t)positive_number("-j", option) : processor_count();
  return wanted < useful ? wanted : useful;
}

void run_jobs(const Options *options, const Jobs *jobs) {
  size_t wanted = thread_count(options->jobs, jobs->count);
  Pool pool = {.jobs = jobs,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .has_room = PTHREAD_COND_INITIALIZER,
               .results = (void **)allocated(calloc(jobs->count + 1, sizeof(void *))),
               .window = wanted * TASKS_AHEAD_PER_THREAD};
  if (jobs->count > 1 && isatty(STDERR_FILENO))
    pool.next_progress_ms = now_ms() + PROGRESS_DELAY_MS;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  pthread_t threads[MAX_THREADS];
  size_t count = 0;
  while (count + 1 < wanted && pthread_create(&threads[count], &attributes, work, &pool) == 0)
    count++;
  work(&pool);
  while (count)
    pthread_join(threads[--count], NULL);
  clear_progress();
  pthread_attr_destroy(&attributes);
  free((void *)pool.results);
}
