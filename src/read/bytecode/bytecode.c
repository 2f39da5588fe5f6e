#include "read/bytecode/bytecode.h"

#include "read/bytecode/file.h"

static const char NO_TEXT[SOURCE_PADDING + 1];

static void read_file(Reader *r, void *module) {
  File file = {.r = r, .doc = r->doc};
  Cursor ops = read_sections(&file);
  read_ops(&file, &ops, module);
}

static void start_body(Document *doc, Op *module) {
  Region *region = module->regions = NEW(&doc->arena, Region);
  Block *block = block_new(doc);
  *region =
      (Region){module, arena_copy(&doc->arena, (void *)&block, sizeof(Block *)), .block_count = 1};
  block->region = region;
  module->region_count = 1;
}

void read_bytecode(Reader *r, Op *module) {
  Document *doc = r->doc;
  start_body(doc, module);
  if (!attempt(r, read_file, module)) {
    Finding *finding =
        finding_add(r->arena, &doc->findings, SEVERITY_ERROR, r->failure.rule, (Span){0},
                    r->failure.message ? r->failure.message : "the bytecode is damaged");
    finding->is_about_file = true;
    finding->help = "write it again as text, with the mlir-opt of the MLIR that made it";
    start_body(doc, module);
  }
  doc->source.text = NO_TEXT;
  doc->source.length = module->end = 0;
  doc->bytecode_size = (uint32_t)(r->end - r->text);
  doc->write_listing = write_listing;
}
