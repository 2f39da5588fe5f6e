// What a row can ask about an op: its types, its text, and the conditions of `when`.
#include "advice/advisor.h"

#include "ir/cfg.h"
#include "ir/print.h"
#include "ir/symbols.h"

enum { MAX_PART_BYTES = 400, MAX_SUBJECT_BYTES = 4000 };

static void add_type(Text *out, const Type *type) {
  if (type->kind == TYPE_UNKNOWN || out->length > MAX_SUBJECT_BYTES)
    return;
  if (out->length)
    text_add_char(out, ' ');
  type_print(out, type, out->length + MAX_PART_BYTES);
}

static void add_attribute_types(Text *out, const Attr *attr) {
  if (attr->kind == ATTR_TYPE)
    add_type(out, attr->type);
  for (uint32_t i = 0; attr->kind == ATTR_ARRAY && i < attr->count; i++)
    if (attr->items[i]->kind == ATTR_TYPE)
      add_type(out, attr->items[i]->type);
}

const char *subject_types(Document *doc, Subject *subject) {
  const Op *op = subject->op;
  if (subject->types || !op)
    return subject->types ? subject->types : "";
  Text types = {.arena = &doc->arena};
  for (uint32_t i = 0; i < op->attr_count; i++)
    add_attribute_types(&types, op->attrs[i].value);
  for (uint32_t i = 0; i < op->result_count; i++)
    add_type(&types, op->results[i].type);
  for (uint32_t i = 0; i < op->operand_count; i++)
    add_type(&types, op->operands[i]->type);
  return subject->types = text_string(&types);
}

// In a custom form, keywords say what the generic form has attributes for.
static void add_first_line(Text *out, const Source *source, const Op *op) {
  Slice text =
      source_slice(source, (Span){op->offset, op->end > op->offset ? op->end : op->offset});
  if (text.length > MAX_PART_BYTES)
    text.length = MAX_PART_BYTES;
  text_add_slice(out, slice_split(&text, '\n'));
}

const char *subject_text(Document *doc, Subject *subject) {
  const Op *op = subject->op;
  if (subject->text || !op)
    return subject->text ? subject->text : "";
  Text text = {.arena = &doc->arena};
  if (op->flags & OP_SKIMMED)
    add_first_line(&text, &doc->source, op);
  for (uint32_t i = 0; i < op->attr_count && text.length < MAX_SUBJECT_BYTES; i++) {
    text_printf(&text, " %s = ", op->attrs[i].name->text);
    attr_print(&text, op->attrs[i].value, text.length + MAX_PART_BYTES);
  }
  if (op_body(op) && op_body(op)->first)
    text_printf(&text, " { %s", op_name(op_body(op)->first));
  text_printf(&text, " : %s", subject_types(doc, subject));
  return subject->text = text_string(&text);
}

static void note_symbol(Advisor *advisor, const Op *user, const Attr *attr) {
  for (; attr_has_kind(attr, ATTR_SYMBOL); attr = attr->inner)
    if (attr->name != symbol_name(user))
      *map_slot(&advisor->doc->arena, &advisor->used_symbols, attr->name, NULL) = (void *)user;
}

static void find_used_symbols(Advisor *advisor) {
  advisor->knows_used_symbols = true;
  FOR_EACH_NESTED_OP (op, advisor->doc->root)
    for (uint32_t i = 0; i < op->attr_count; i++) {
      const Attr *attr = op->attrs[i].value;
      note_symbol(advisor, op, attr);
      for (uint32_t j = 0; attr->kind == ATTR_ARRAY && j < attr->count; j++)
        note_symbol(advisor, op, attr->items[j]);
    }
}

static bool is_unused(Advisor *advisor, const Op *op) {
  if (!advisor->knows_used_symbols)
    find_used_symbols(advisor);
  return symbol_name(op) && !map_get(&advisor->used_symbols, symbol_name(op), NULL);
}

static bool is_half_lowered(const Op *op) {
  for (uint32_t i = 0; i < op->region_count; i++)
    FOR_EACH_BLOCK (block, &op->regions[i])
      if (block->last && op_id(block->last) == OP_LLVM_RETURN)
        return true;
  return false;
}

static bool is_unreachable(Document *doc, const Op *op) {
  for (; op->block; op = op_parent(op))
    if (op->block->index && !cfg_is_reachable(cfg_of(doc, op->block->region), op->block))
      return true;
  return false;
}

bool subject_meets(Advisor *advisor, const Subject *subject, Condition condition) {
  const Op *op = subject->op;
  switch (condition) {
  case WHEN_UNUSED: return op && is_unused(advisor, op);
  case WHEN_UNREACHABLE: return op && is_unreachable(advisor->doc, op);
  case WHEN_HALF_LOWERED: return op && is_half_lowered(op);
  case WHEN_ALWAYS: return true;
  default: return advisor->settings.holds[condition];
  }
}
