// The batches form a ring, with one semaphore for the full ones and one for the empty ones. The
// last line of all starts past the input, so the reader never asks for more.
#include "read/scout.h"

#include "base/processors.h"

#include <semaphore.h>
#include <stdatomic.h>

enum { RING_SIZE = 8 };
enum { SHARED_BATCH_SIZE = 32 << 10, OWN_BATCH_SIZE = 4 << 10, USUAL_OUTLINE_BYTES = 768 << 10 };
// Keeps what one thread writes out of the cache lines that the other reads.
enum { CACHE_GAP = 128 };

typedef struct Batch {
  char *start;
  const Line *end;
  Slice free_memory; // of the reader's arena, when it last gave the batch back
} Batch;

typedef struct Scout {
  bool has_thread;
  atomic_bool is_dismissed;
  pthread_t thread;
  sem_t full, empty;
  size_t batch_size;
  uint32_t taken; // batches, by the reader
  Batch ring[RING_SIZE];
  char gap[CACHE_GAP];
  Arena arena; // the thread's
  Outliner outliner;
  char gap_after[CACHE_GAP];
} Scout;

// Returns whether there are more lines.
static bool fill_batch(Scout *scout, Batch *batch) {
  const char *last = batch->start + scout->batch_size - MAX_LINE_SIZE;
  Line *end = outline_lines(&scout->outliner, (Line *)batch->start, last);
  bool has_more = (char *)end > last;
  if (!has_more)
    *end = (Line){.start = UINT32_MAX};
  batch->end = has_more ? end : NULL;
  return has_more;
}

// An arena that has no room for more outlines ends the lines; the grammar can read the rest.
static bool try_to_fill_batch(Scout *scout, Batch *batch) {
  jmp_buf on_exhaustion;
  scout->arena.on_exhaustion = &on_exhaustion;
  if (setjmp(on_exhaustion))
    scout->outliner.cursor.at = scout->outliner.cursor.end;
  bool has_more = fill_batch(scout, batch);
  scout->arena.on_exhaustion = NULL;
  return has_more;
}

static void wait_for(sem_t *semaphore) {
  while (sem_wait(semaphore) != 0) // a signal came
    continue;
}

static void *fill_ring(void *argument) {
  Scout *scout = argument;
  bool has_more = true;
  for (uint32_t count = 0; has_more; count++) {
    wait_for(&scout->empty);
    if (scout->is_dismissed)
      break;
    Batch *batch = &scout->ring[count % RING_SIZE];
    Slice free_memory = batch->free_memory;
    has_more = try_to_fill_batch(scout, batch);
    sem_post(&scout->full);
    arena_prepare_pages(free_memory.text, free_memory.length);
  }
  return NULL;
}

void take_batch(Reader *r) {
  Scout *scout = r->scout;
  Batch *batch = scout->ring;
  if (scout->has_thread) {
    if (scout->taken)
      scout->ring[(scout->taken - 1) % RING_SIZE].free_memory =
          (Slice){r->arena->next, r->arena->room};
    sem_post(&scout->empty);
    wait_for(&scout->full);
    batch += scout->taken++ % RING_SIZE;
  } else {
    fill_batch(scout, batch);
  }
  r->line = (const Line *)batch->start;
  r->batch_end = batch->end;
}

static bool start_thread(Reader *r, Scout *scout) {
  scout->batch_size = SHARED_BATCH_SIZE;
  for (int i = 0; i < RING_SIZE; i++)
    scout->ring[i].start = arena_alloc(r->passing_arena, SHARED_BATCH_SIZE);
  arena_lend(r->passing_arena, &scout->arena, USUAL_OUTLINE_BYTES);
  scout->outliner.cursor.arena = &scout->arena;
  sem_init(&scout->full, 0, 0);
  sem_init(&scout->empty, 0, RING_SIZE - 1); // taking the first batch makes up the number
  return thread_start_elsewhere(&scout->thread, fill_ring, scout);
}

void start_scout(Reader *r) {
  Scout *scout = r->scout = NEW(r->passing_arena, Scout);
  scout->outliner.cursor = (Reader){.text = r->text, .end = r->end, .at = r->at};
  scout->has_thread = r->end - r->at >= LARGE_INPUT && start_thread(r, scout);
  if (!scout->has_thread) {
    scout->batch_size = OWN_BATCH_SIZE;
    scout->ring[0].start = arena_alloc(r->passing_arena, OWN_BATCH_SIZE);
    scout->outliner.cursor.arena = r->passing_arena;
  }
  take_batch(r);
}

void stop_scout(Reader *r) {
  Scout *scout = r->scout;
  if (!scout || !scout->has_thread)
    return;
  scout->is_dismissed = true;
  sem_post(&scout->empty);
  pthread_join(scout->thread, NULL);
  arena_free(&scout->arena);
}
