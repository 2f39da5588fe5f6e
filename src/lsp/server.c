// The event loop.
#include "lsp/lsp.h"

#include "lsp/server.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>

enum { TYPING_PAUSE_MS = 300 };

static File *file_with(Server *server, Progress progress) {
  File *file = server->files;
  while (file && file->progress != progress)
    file = file->next;
  return file;
}

// How long to wait for input, in milliseconds; -1 for ever.
static int poll_timeout(Server *server) {
  for (File *file = server->files; file; file = file->next)
    if (file->progress == UNCHECKED || !file->is_published)
      return 0;
  if (!server->child.file && !file_with(server, CHECKED_QUICKLY))
    return -1;
  int64_t left =
      (server->child.file ? server->child.deadline : server->last_change + TYPING_PAUSE_MS) -
      now_ms();
  return left > 0 ? (int)left : 0;
}

static void use_quiet_moment(Server *server) {
  for (File *file = server->files; file; file = file->next) {
    check_quickly(server, file);
    publish_diagnostics(server, file);
  }
  if (server->child.file && now_ms() >= server->child.deadline)
    stop_child(server, "it took too long");
  File *waiting = file_with(server, CHECKED_QUICKLY);
  if (waiting && !server->child.file && now_ms() >= server->last_change + TYPING_PAUSE_MS)
    start_child(server, waiting);
}

static void take_input(Server *server, Inbox *inbox) {
  server->is_leaving |= !bytes_read(&inbox->bytes, server->input);
  for (json_t *message = NULL; !server->is_leaving;) {
    Arrival arrival = inbox_take(inbox, &message);
    if (arrival == ARRIVAL_BAD_HEADER) {
      fputs("irgate: a message from the client has no valid Content-Length\n", stderr);
      server->is_leaving = true;
    }
    if (arrival != ARRIVAL_MESSAGE)
      return;
    handle_message(server, message);
    json_decref(message);
  }
}

irgate_status lsp_serve(int input, int output) {
  Server server = {.input = input, .output = output};
  Inbox inbox = {0};
  signal(SIGPIPE, SIG_IGN);
  while (!server.is_leaving) {
    struct pollfd sources[] = {{input, POLLIN, 0},
                               {server.child.file ? server.child.fd : -1, POLLIN, 0}};
    int ready = poll(sources, 2, poll_timeout(&server));
    if (ready < 0)
      server.is_leaving = errno != EINTR;
    else if (sources[0].revents)
      take_input(&server, &inbox);
    else if (sources[1].revents)
      read_child(&server);
    else
      use_quiet_moment(&server);
  }
  while (server.files)
    forget_file(&server, server.files);
  free(inbox.bytes.data);
  return server.stage == STAGE_SHUT_DOWN ? IRGATE_OK : IRGATE_REJECTED;
}
