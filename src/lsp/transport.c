#include "lsp/transport.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16, MAX_HEADER_SIZE = 1 << 13, MAX_BODY_SIZE = 1 << 30 };

static void reserve(Bytes *bytes, size_t length) {
  if (length < bytes->capacity)
    return;
  bytes->capacity = length + length / 2 + 1;
  bytes->data = allocated(realloc(bytes->data, bytes->capacity));
}

void bytes_replace(Bytes *bytes, size_t start, size_t end, const char *data, size_t length) {
  size_t tail = bytes->length - end;
  reserve(bytes, start + length + tail);
  memmove(bytes->data + start + length, bytes->data + end, tail);
  memcpy(bytes->data + start, data, length);
  bytes->length = start + length + tail;
  bytes->data[bytes->length] = '\0';
}

bool bytes_read(Bytes *bytes, int fd) {
  reserve(bytes, bytes->length + READ_SIZE);
  ssize_t count = read(fd, bytes->data + bytes->length, READ_SIZE);
  bytes->length += count > 0 ? (size_t)count : 0;
  bytes->data[bytes->length] = '\0';
  return count > 0 || (count < 0 && errno == EINTR);
}

// -1 if the header gives none, or one that no client means.
static long content_length(const char *header, const char *end) {
  static const char FIELD[] = "Content-Length:";
  for (const char *line = header; line; line = memchr(line, '\n', (size_t)(end - line))) {
    line += line != header || *line == '\n';
    if (strncasecmp(line, FIELD, strlen(FIELD)) != 0)
      continue;
    char *after = NULL;
    long length = strtol(line + strlen(FIELD), &after, 10);
    return *after == '\r' && after <= end && length <= MAX_BODY_SIZE ? length : -1;
  }
  return -1;
}

static Arrival wait_for_more(Inbox *inbox) {
  if (inbox->taken)
    bytes_replace(&inbox->bytes, 0, inbox->taken, "", 0);
  inbox->taken = 0;
  return ARRIVAL_NONE;
}

Arrival inbox_take(Inbox *inbox, json_t **message) {
  static const char BLANK_LINE[] = "\r\n\r\n";
  size_t available = inbox->bytes.length - inbox->taken;
  if (!available)
    return wait_for_more(inbox);
  const char *header = inbox->bytes.data + inbox->taken;
  const char *end = memmem(header, available < MAX_HEADER_SIZE ? available : MAX_HEADER_SIZE,
                           BLANK_LINE, strlen(BLANK_LINE));
  if (!end)
    return available < MAX_HEADER_SIZE ? wait_for_more(inbox) : ARRIVAL_BAD_HEADER;
  long length = content_length(header, end);
  if (length < 0)
    return ARRIVAL_BAD_HEADER;
  const char *body = end + strlen(BLANK_LINE);
  size_t size = (size_t)(body - header) + (size_t)length;
  if (size > available)
    return wait_for_more(inbox);
  *message = json_loadb(body, (size_t)length, JSON_ALLOW_NUL | JSON_DECODE_ANY, NULL);
  inbox->taken += size;
  return ARRIVAL_MESSAGE;
}

bool send_message(int fd, json_t *message) {
  json_object_set_new(allocated(message), "jsonrpc", json_string("2.0"));
  char *body = allocated(json_dumps(message, JSON_COMPACT));
  bool is_sent = dprintf(fd, "Content-Length: %zu\r\n\r\n", strlen(body)) > 0 &&
                 write_all(fd, body, strlen(body));
  free(body);
  json_decref(message);
  return is_sent;
}
