// Gates a module in-process, as a compiler would: prints its findings, or else its LLVM IR.
//   cc embed.c $(pkg-config --cflags --libs irgate) -o embed && ./embed saxpy.mlir
#include <irgate.h>
#include <stdio.h>

static void print_findings(irgate_document *document) {
  const irgate_finding *finding;
  for (size_t i = 0; (finding = irgate_finding_at(document, i)); i++)
    fprintf(stderr, "line %zu: %s [%s]\n", finding->range.start.line, finding->message,
            finding->rule);
  if (irgate_failure(document))
    fprintf(stderr, "%s\n", irgate_failure(document));
}

static irgate_status gate(irgate_document *document) {
  irgate_bytes llvm_ir;
  irgate_status status = irgate_check(document, IRGATE_KERNELS);
  if (status == IRGATE_OK)
    status = irgate_translate(document, NULL, &llvm_ir);
  print_findings(document);
  if (status == IRGATE_OK)
    fwrite(llvm_ir.data, 1, llvm_ir.length, stdout);
  return status;
}

int main(int argc, char **argv) {
  irgate_context *context = irgate_context_new();
  irgate_document *document = context && argc == 2 ? irgate_open_file(context, argv[1]) : NULL;
  irgate_status status = document ? gate(document) : IRGATE_FAILED;
  irgate_close(document);
  irgate_context_free(context);
  return (int)status;
}
