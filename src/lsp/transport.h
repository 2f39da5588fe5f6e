// JSON-RPC messages with their Content-Length headers.
#ifndef IRGATE_LSP_TRANSPORT_H
#define IRGATE_LSP_TRANSPORT_H

#include "lsp/system.h"

#include <jansson.h>

// Bytes from malloc. They end in a NUL once there are any.
typedef struct Bytes {
  char *data;
  size_t length, capacity;
} Bytes;

void bytes_replace(Bytes *bytes, size_t start, size_t end, const char *data, size_t length);
// Appends what one read gives. False at the end of the input, and on an error.
bool bytes_read(Bytes *bytes, int fd);

typedef enum Arrival { ARRIVAL_NONE, ARRIVAL_MESSAGE, ARRIVAL_BAD_HEADER } Arrival;

typedef struct Inbox {
  Bytes bytes;
  size_t taken;
} Inbox;

// `*message` is NULL when the body is not JSON.
Arrival inbox_take(Inbox *inbox, json_t **message);
// Takes over the reference.
bool send_message(int fd, json_t *message);

#endif
