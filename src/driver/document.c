// Opening and closing documents, and the one place where a failure is caught.
#include "driver/driver.h"

#include "base/file.h"

#include <stdlib.h>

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

static void copy_content(irgate_document *document, void *argument) {
  const irgate_input *input = argument;
  document->doc.source.lines_before = (uint32_t)input->lines_before;
  document->doc.source.bytes_before = (uint32_t)input->bytes_before;
  document->failure =
      content_from_memory(&document->doc.arena, (Slice){input->content.data, input->content.length},
                          &document->content);
}

static void read_descriptor(irgate_document *document, void *fd) {
  document->failure = content_from_fd(&document->doc.arena, *(int *)fd, &document->content);
}

static void read_path(irgate_document *document, void *path) {
  document->failure = content_from_path(&document->doc.arena, path, &document->content);
}

static void map_path(irgate_document *document, void *path) {
  if (mapped_file_open(&document->mapped, irgate_name(document)))
    document->content = document->mapped.content;
  else
    read_path(document, path);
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

irgate_document *irgate_open_file(const irgate_context *context, const char *path) {
  return open_with(context, path, read_path, (void *)path);
}

irgate_document *irgate_map_file(const irgate_context *context, const char *path) {
  return open_with(context, path, map_path, (void *)path);
}

irgate_document *irgate_open_fd(const irgate_context *context, const char *name, int fd) {
  return open_with(context, name, read_descriptor, &fd);
}

void irgate_close(irgate_document *document) {
  if (!document)
    return;
  emit_release(&document->translation);
  emit_release(&document->delivered);
  arena_free(&document->doc.arena);
  mapped_file_close(&document->mapped);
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
