// irgate lsp
#include "cli/cli.h"

#include "lsp/lsp.h"

#include <unistd.h>

irgate_status command_lsp(const Options *options) {
  if (options->operand_count)
    return complain("'irgate lsp' takes no arguments");
  return lsp_serve(STDIN_FILENO, STDOUT_FILENO);
}
