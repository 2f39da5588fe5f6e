// Chooses the module to translate, takes it through gates 1 and 2, and hands over the result.
#include "driver/codegen.h"

#include "dialect/fields.h"
#include "ir/symbols.h"

typedef struct Request {
  irgate_translate_options options;
  struct LLVMOpaqueContext *llvm;
  Slice output;
} Request;

static uint32_t line_of(Document *doc, const Op *op) {
  return source_position(&doc->arena, &doc->source, op_span(doc, op).start).line;
}

static const char *gpu_module_names(irgate_document *document) {
  Text names = {.arena = &document->doc.arena};
  VEC_FOR_EACH (module, &document->modules)
    if (op_id(*module) == OP_GPU_MODULE && symbol_name(*module))
      text_printf(&names, "%s@%s", names.length ? ", " : "", symbol_name(*module)->text);
  return names.length ? names.data : "none";
}

static Op *gpu_module_named(irgate_document *document, const char *name) {
  name += *name == '@';
  Op *found = NULL;
  VEC_FOR_EACH (module, &document->modules) {
    if (op_id(*module) != OP_GPU_MODULE || !name_is(symbol_name(*module), name))
      continue;
    if (found)
      document_fail(document, "there is a gpu.module @%s on line %u, and another on line %u", name,
                    line_of(&document->doc, found), line_of(&document->doc, *module));
    found = *module;
  }
  if (!found && !(document->doc.root->flags & OP_FAULTY))
    document_fail(document, "there is no gpu.module @%s; the input has %s", name,
                  gpu_module_names(document));
  return found;
}

static Op *lone_gpu_module(const Op *root) {
  const Block *body = op_body(root);
  bool is_lone = body && body->first && body->first == body->last;
  return is_lone && op_id(body->first) == OP_GPU_MODULE ? body->first : NULL;
}

static void require_explicit_module(Document *doc) {
  if (!(doc->root->flags & OP_IMPLICIT) || lone_gpu_module(doc->root))
    return;
  const Block *body = op_body(doc->root);
  Finding *finding = op_error(doc, body && body->first ? body->first : doc->root, "syntax",
                              "the input is not a single module");
  finding_help(finding, "wrap it in 'module { ... }', or leave out --no-implicit-module");
}

static Op *choose_module(irgate_document *document, const irgate_translate_options *options) {
  Op *root = document->doc.root;
  if (options->no_implicit_module)
    require_explicit_module(&document->doc);
  if (options->gpu_module)
    document->scope = gpu_module_named(document, options->gpu_module);
  Op *chosen = options->gpu_module ? document->scope : lone_gpu_module(root);
  return chosen ? chosen : root;
}

static void require_translatable(irgate_document *document, const Op *module) {
  const Op *op = first_untranslated_op(&document->doc, module);
  if (op)
    document_fail(document,
                  "'%s' on line %u: translating %s is not supported yet; use "
                  "'irgate check --pass-through' before mlir-translate",
                  op_name(op), line_of(&document->doc, op),
                  op_has_trait(op, TRAIT_OWN_DIALECT) ? "a project's own dialect"
                                                      : "OpenMP and OpenACC");
}

static void translate_chosen(irgate_document *document, const Request *request) {
  Op *chosen = choose_module(document, &request->options);
  require_translatable(document, chosen);
  if (!document->scope && !document->is_verified)
    VEC_FOR_EACH (module, &document->modules)
      if (*module != chosen)
        driver_verify_module(document, *module, NULL);
  if (request->options.may_fork && request->options.output == IRGATE_LLVM_TEXT && !request->llvm)
    document->printed_in_parallel = chosen;
  if (request->llvm || !emit_reuse(&document->translation, chosen))
    driver_verify_module(document, chosen, request->llvm);
  if (document->modules.count > 1)
    require_binaries(document, chosen);
  document->is_verified = true;
  document->translated = chosen;
}

static Slice render(irgate_document *document, irgate_output kind) {
  if (kind == IRGATE_LLVM_TEXT)
    return emit_text(&document->translation);
  if (kind == IRGATE_LLVM_BITCODE)
    return emit_bitcode(&document->translation);
  Slice code = driver_generate_code(document, document->translated, kind == IRGATE_OBJECT);
  driver_settle(document);
  return document_status(document) == IRGATE_OK ? code : (Slice){0};
}

static void translate(irgate_document *document, void *argument) {
  Request *request = argument;
  if (document->translated)
    document_fail(document, "a document can be translated only once");
  driver_run_rules(document);
  if (document->doc.root)
    translate_chosen(document, request);
  driver_settle(document);
  if (document_status(document) != IRGATE_OK)
    return;
  if (!document->translation.module || document->translated->flags & OP_REJECTED)
    document_fail(document, "the module has a type that irgate cannot translate");
  if (!request->llvm)
    request->output = render(document, request->options.output);
}

static irgate_status run(irgate_document *document, const irgate_translate_options *options,
                         Request *request) {
  if (options)
    request->options = *options;
  document_run(document, translate, request);
  return document_status(document);
}

irgate_status irgate_translate(irgate_document *document, const irgate_translate_options *options,
                               irgate_bytes *output) {
  Request request = {0};
  irgate_status status = run(document, options, &request);
  *output = public_bytes(request.output);
  return status;
}

irgate_status irgate_translate_module(irgate_document *document,
                                      const irgate_translate_options *options,
                                      struct LLVMOpaqueContext *llvm,
                                      struct LLVMOpaqueModule **module) {
  irgate_status status = run(document, options, &(Request){.llvm = llvm});
  *module = NULL;
  if (status == IRGATE_OK) {
    *module = document->translation.module;
    document->translation.module = NULL;
  }
  // The caller may dispose of its LLVM context before it closes the document.
  emit_release(&document->translation);
  document->translation = (Translation){0};
  return status;
}

static void describe_left_out(irgate_document *document, void *argument) {
  Text *names = argument;
  FOR_EACH_OP (op, op_body(document->translated)) {
    if (op_id(op) != OP_GPU_MODULE && op_id(op) != OP_BUILTIN_MODULE)
      continue;
    text_printf(names, "%s%s", names->length ? ", " : "", op_name(op));
    if (symbol_name(op))
      text_printf(names, " @%s", symbol_name(op)->text);
    text_printf(names, " (line %u)", line_of(&document->doc, op));
  }
}

const char *irgate_left_out(irgate_document *document) {
  Text names = {.arena = &document->doc.arena};
  if (document->translated && document->modules.count > 1)
    document_run(document, describe_left_out, &names);
  return names.data;
}
