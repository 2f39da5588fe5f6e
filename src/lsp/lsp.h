// The language server: LSP 3.17 over standard input and output.
#ifndef IRGATE_LSP_LSP_H
#define IRGATE_LSP_LSP_H

#include "irgate.h"

// Returns the exit status when the client leaves.
irgate_status lsp_serve(int input, int output);

#endif
