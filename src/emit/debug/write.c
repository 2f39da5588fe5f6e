// Writes the nodes into the seed, as LLVM IR text. Enums are written as numbers.
#include "emit/debug/state.h"

#include "emit/seed.h"

typedef struct Writer {
  Emitter *e;
  Text *out;
  const Node *node;
  Node *const *operand; // the next one
  bool has_field;
} Writer;

static void write_reference(Text *out, Node *node) {
  text_add(out, node ? "!" : "null");
  if (node)
    text_add_unsigned(out, node_resolved(node)->number);
}

static void write_list(Text *out, Node *const *nodes, uint32_t count) {
  text_add(out, "!{");
  for (uint32_t i = 0; i < count; i++) {
    if (i)
      text_add_char(out, ',');
    write_reference(out, nodes[i]);
  }
  text_add_char(out, '}');
}

static void write_expression(const Writer *w, const Attr *expression) {
  ExpressionWords *words = &w->e->debug->words;
  expression_words(&w->e->debug->arena, expression, words);
  text_add(w->out, "!DIExpression(");
  for (uint32_t i = 0; i < words->count; i++) {
    if (i)
      text_add_char(w->out, ',');
    text_add_unsigned(w->out, words->items[i]);
  }
  text_add_char(w->out, ')');
}

static void write_operand(const Writer *w, const Attr *value, Node *operand) {
  if (!operand && debug_kind(value) == DI_EXPRESSION) {
    write_expression(w, value);
  } else if (attr_has_kind(value, ATTR_INTEGER) && w->node->kind == DI_SUBRANGE) {
    text_add(w->out, "i64 ");
    text_add_signed(w->out, value->value);
  } else {
    write_reference(w->out, operand);
  }
}

static uint64_t number_of(FieldForm form, const Attr *value) {
  uint64_t number = (uint64_t)attr_int_or(value, 0);
  switch (form) {
  case FORM_U16: return (uint16_t)number;
  case FORM_U64:
  case FORM_REQUIRED_U64: return number;
  case FORM_COLUMN: return (uint32_t)number > UINT16_MAX ? 0 : (uint32_t)number;
  default: return (uint32_t)number;
  }
}

static void write_value(const Writer *w, FieldForm form, const Attr *value) {
  switch (form) {
  case FORM_NODE:
  case FORM_NODE_OR_NULL: write_operand(w, value, *w->operand); break;
  case FORM_LIST:
  case FORM_LIST_OR_EMPTY: write_list(w->out, w->operand, value ? value->count : 0); break;
  case FORM_STRING:
  case FORM_STRING_OR_EMPTY:
    text_add_quoted(w->out, value ? name_slice(value->name) : slice_of(""));
    break;
  case FORM_BOOL: text_add(w->out, attr_int_or(value, 0) ? "true" : "false"); break;
  case FORM_EXPRESSION:
  case FORM_EXPRESSION_OR_EMPTY: write_expression(w, value); break;
  default: text_add_unsigned(w->out, number_of(form, value));
  }
}

static bool is_left_out(FieldForm form, const Attr *value) {
  switch (form) {
  case FORM_STRING: return !value || !value->name->length;
  case FORM_U16:
  case FORM_U32:
  case FORM_U64:
  case FORM_COLUMN: return !number_of(form, value);
  case FORM_NODE:
  case FORM_LIST:
  case FORM_OPTIONAL_U32:
  case FORM_EXPRESSION: return !value;
  default: return false;
  }
}

static void write_field(Writer *w, const NodeField *field, const Attr *value) {
  uint32_t operand_count = form_operand_count(field->form, value);
  if (is_left_out(field->form, value) ||
      (operand_count &&
       node_operand_is_late(w->node, (uint32_t)(w->operand - w->node->operands)))) {
    w->operand += operand_count;
    return;
  }
  if (w->has_field)
    text_add_char(w->out, ',');
  w->has_field = true;
  text_add(w->out, field->label ? field->label : field->name);
  text_add(w->out, ": ");
  write_value(w, field->form, value);
  w->operand += operand_count;
}

static void write_annotation(Text *out, const Attr *annotation) {
  text_add(out, "=!{!");
  text_add_quoted(out, name_slice(attr_field(annotation, "name")->name));
  text_add(out, ",!");
  text_add_quoted(out, name_slice(attr_field(annotation, "value")->name));
  text_add(out, "}\n");
}

static void write_node(Emitter *e, Text *out, Node *node) {
  const NodeLayout *layout = &NODE_LAYOUTS[node->kind];
  write_reference(out, node);
  if (node->kind == DI_ANNOTATION) {
    write_annotation(out, node->attr);
    return;
  }
  text_add(out, node_is_distinct(node) ? "=distinct !" : "=!");
  text_add(out, layout->name);
  text_add_char(out, '(');
  Writer w = {e, out, node, .operand = node->operands};
  for (uint32_t i = 0; layout->fields[i].name; i++)
    write_field(&w, &layout->fields[i], node_field(e, node, i));
  if (node->globals.count) {
    text_add(out, ",globals: ");
    write_list(out, node->globals.items, node->globals.count);
  }
  text_add(out, ")\n");
}

void nodes_write(Emitter *e) {
  nodes_choose_route(e);
  VEC_FOR_EACH (node, &e->debug->nodes)
    if ((*node)->is_in_seed)
      write_node(e, seed_text(e), *node);
}
