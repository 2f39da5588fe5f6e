// Opening and closing documents, and the one place where a failure is caught. A file is read, not
// mapped, so that nothing done to it meanwhile can hurt us.
#include "driver/driver.h"

#include "base/limits.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_PIPE_CAPACITY = 64 << 10, PIPE_GROWTH = 4, MAX_ERRNO_TEXT = 128 };

bool document_run(irgate_document *document, DocumentStep *step, void *argument) {
  if (document->failure)
    return false;
  jmp_buf escape;
  jmp_buf *outer = document->doc.arena.on_exhaustion;
  document->doc.arena.on_exhaustion = &escape;
  if (setjmp(escape) == 0)
    step(document, argument);
  else if (!document->failure)
    document->failure = "out of memory";
  document->doc.arena.on_exhaustion = outer;
  return !document->failure;
}

_Noreturn void document_fail(irgate_document *document, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  document->failure = arena_vprintf(&document->doc.arena, format, arguments);
  va_end(arguments);
  longjmp(*document->doc.arena.on_exhaustion, 1);
}

irgate_status document_status(const irgate_document *document) {
  if (document->failure)
    return IRGATE_FAILED;
  return findings_have_error(&document->findings) ? IRGATE_REJECTED : IRGATE_OK;
}

static void require_within_limit(irgate_document *document, size_t length) {
  if (length > MAX_INPUT_BYTES)
    document_fail(document, "the input is larger than the limit of 2 GiB");
}

static char *new_content(irgate_document *document, size_t capacity, Slice start) {
  char *content = arena_alloc(&document->doc.arena, capacity + SOURCE_PADDING);
  if (start.length)
    memcpy(content, start.text, start.length);
  return content;
}

static void copy_content(irgate_document *document, void *argument) {
  const irgate_input *input = argument;
  Slice given = {input->content.data, input->content.length};
  require_within_limit(document, given.length);
  document->content = (Slice){new_content(document, given.length, given), given.length};
  document->doc.source.lines_before = (uint32_t)input->lines_before;
  document->bytes_before = input->bytes_before;
}

static size_t read_some(irgate_document *document, int fd, char *into, size_t room) {
  for (;;) {
    ssize_t count = read(fd, into, room);
    if (count >= 0)
      return (size_t)count;
    char cause[MAX_ERRNO_TEXT];
    if (errno != EINTR)
      document_fail(document, "cannot read: %s", strerror_r(errno, cause, sizeof cause));
  }
}

// 0 for anything but a regular file.
static size_t file_size(int fd) {
  struct stat status;
  return fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
}

static void read_content(irgate_document *document, void *argument) {
  int fd = *(int *)argument;
  size_t size = file_size(fd);
  require_within_limit(document, size);
  size_t capacity = size ? size + 1 : FIRST_PIPE_CAPACITY;
  char *content = new_content(document, capacity, (Slice){0});
  size_t length = 0;
  for (size_t count; (count = read_some(document, fd, content + length, capacity - length));) {
    length += count;
    require_within_limit(document, length);
    if (length < capacity)
      continue;
    capacity =
        length < MAX_INPUT_BYTES / PIPE_GROWTH ? length * PIPE_GROWTH : (size_t)MAX_INPUT_BYTES + 1;
    content = new_content(document, capacity, (Slice){content, length});
  }
  if (length < size && file_size(fd) < size)
    document_fail(document, "the file shrank while it was being read");
  document->content = (Slice){content, length};
}

static irgate_document *open_with(const irgate_context *context, const char *name,
                                  DocumentStep *load, void *argument) {
  size_t name_size = strlen(name) + 1;
  irgate_document *document = calloc(1, sizeof(irgate_document) + name_size);
  if (!document)
    return NULL;
  document->context = context;
  document->doc.source.name = memcpy(document + 1, name, name_size);
  document_run(document, load, argument);
  return document;
}

irgate_document *irgate_open(const irgate_context *context, const irgate_input *input) {
  return open_with(context, input->name ? input->name : "<input>", copy_content, (void *)input);
}

irgate_document *irgate_open_fd(const irgate_context *context, const char *name, int fd) {
  return open_with(context, name, read_content, &fd);
}

void irgate_close(irgate_document *document) {
  if (!document)
    return;
  emit_release(&document->translation);
  arena_free(&document->doc.arena);
  free(document);
}

const char *irgate_name(const irgate_document *document) { return document->doc.source.name; }

irgate_bytes irgate_content(const irgate_document *document) {
  return public_bytes(document->content);
}

const char *irgate_failure(const irgate_document *document) { return document->failure; }

size_t irgate_first_line(const irgate_document *document) {
  return (size_t)document->doc.source.lines_before + 1;
}
