// Findings show the text of an op, and bytecode has none. The first finding has the ops written out
// in generic form, one on each line and with long parts cut short, and that becomes the source.
#include "read/bytecode/file.h"

#include "base/limits.h"
#include "ir/print.h"

enum { MAX_PART = 120, MAX_LISTED = 40, MAX_INDENT = 16 };

static uint32_t position(const Text *out) { return (uint32_t)out->length; }

static void start_line(Text *out, uint32_t depth) {
  if (out->length > MAX_INPUT_BYTES)
    arena_exhausted(out->arena);
  for (uint32_t i = 0; i < depth && i < MAX_INDENT; i++)
    text_add(out, "  ");
}

static void write_value(Text *out, const Value *value) {
  text_add_char(out, '%');
  text_add_unsigned(out, value->id);
}

static void write_label(Text *out, const Block *block) {
  text_add(out, "^bb");
  text_add_unsigned(out, block->index);
}

static void write_name(Text *out, const Name *name) {
  text_add_quoted(out, (Slice){name->text, name->length < MAX_PART ? name->length : MAX_PART});
}

// Separates the items of a list; false when the rest is left out.
static bool continues(Text *out, uint32_t index, uint32_t count) {
  if (index && index < count)
    text_add(out, index < MAX_LISTED ? ", " : ", ...");
  return index < count && index < MAX_LISTED;
}

static void write_head(Text *out, Op *op) {
  op->start = position(out);
  for (uint32_t i = 0; i < op->result_count; i++) {
    op->results[i].offset = position(out);
    write_value(out, &op->results[i]);
    text_add(out, i + 1 < op->result_count ? ", " : " = ");
  }
  op->offset = position(out);
  write_name(out, op->kind->name);
  text_add_char(out, '(');
  for (uint32_t i = 0; i < op->operand_count; i++) {
    text_add(out, i ? ", " : "");
    op_operand_offsets(op)[i] = position(out);
    write_value(out, op->operands[i]);
  }
  text_add_char(out, ')');
  for (uint32_t i = 0; i < op->successor_count; i++) {
    text_add(out, i ? ", " : "[");
    write_label(out, op->successors[i]);
  }
  text_add(out, op->successor_count ? "]" : "");
}

static void write_attrs(Text *out, const Op *op) {
  if (!op->attr_count)
    return;
  text_add_char(out, ' ');
  attr_print(out, &(Attr){.kind = ATTR_DICTIONARY, .entries = op->attrs, .count = op->attr_count},
             out->length + (2 * (size_t)MAX_PART));
}

static void write_signature(Text *out, const Op *op) {
  text_add(out, " : (");
  for (uint32_t i = 0; continues(out, i, op->operand_count); i++)
    type_print(out, op->operands[i]->type, out->length + MAX_PART);
  text_add(out, op->result_count == 1 ? ") -> " : ") -> (");
  for (uint32_t i = 0; continues(out, i, op->result_count); i++)
    type_print(out, op->results[i].type, out->length + MAX_PART);
  text_add(out, op->result_count == 1 ? "" : ")");
}

static void write_block_header(Text *out, Block *block, uint32_t depth) {
  start_line(out, depth);
  block->offset = position(out);
  write_label(out, block);
  for (uint32_t i = 0; i < block->argument_count; i++) {
    text_add(out, i ? ", " : "(");
    block->arguments[i].offset = position(out);
    write_value(out, &block->arguments[i]);
    text_add(out, ": ");
    type_print(out, block->arguments[i].type, out->length + (i < MAX_LISTED ? MAX_PART : 0));
  }
  text_add(out, block->argument_count ? "):\n" : ":\n");
}

static void write_op(Text *out, Op *op, uint32_t depth) {
  start_line(out, depth);
  write_head(out, op);
  write_attrs(out, op);
  for (uint32_t i = 0; i < op->region_count; i++) {
    text_add(out, i ? "}, {\n" : " ({\n");
    FOR_EACH_BLOCK (block, &op->regions[i]) {
      write_block_header(out, block, depth);
      FOR_EACH_OP (nested, block)
        write_op(out, nested, depth + 1);
    }
    start_line(out, depth);
  }
  text_add(out, op->region_count ? "})" : "");
  write_signature(out, op);
  op->end = position(out);
  text_add_char(out, '\n');
}

void write_listing(Document *doc) {
  Text out = {.arena = &doc->arena};
  write_op(&out, doc->root, 0);
  uint32_t length = position(&out);
  text_add_slice(&out, (Slice){(char[SOURCE_PADDING]){0}, SOURCE_PADDING});
  doc->source = (Source){.name = doc->source.name, .text = out.data, .length = length};
}
