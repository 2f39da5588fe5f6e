#include "driver/matcher.h"

#include "dialect/fields.h"
#include "ir/print.h"
#include "ir/symbols.h"

enum { MAX_SUBJECT_BYTES = 4096 };

static const char YES[] = "yes", NO[] = "no";

static bool matches_text(Matcher *matcher, Slice text) {
  Match match = pattern_match(matcher->pattern, text);
  if (match == MATCH_GAVE_UP)
    document_fail(matcher->document,
                  "%s:%u:%u: this pattern reached the match limit; avoid nested repetition",
                  matcher->document->context->config_path, matcher->source->position.line,
                  matcher->source->position.column);
  return match == MATCH_FOUND;
}

static const void **answer_for(Matcher *matcher, const void *first, const void *second) {
  return (const void **)map_slot(&matcher->document->doc.arena, &matcher->answers, first, second);
}

static bool matches_name(Matcher *matcher, const Name *name) {
  const void **answer = answer_for(matcher, name, NULL);
  if (!*answer)
    *answer = name && matches_text(matcher, name_slice(name)) ? YES : NO;
  return *answer == YES;
}

// The type itself, or any type that it is made of.
static bool matches_type(Matcher *matcher, const Type *type) {
  const void **answer = answer_for(matcher, type, NULL);
  if (*answer || type->kind == TYPE_UNKNOWN)
    return *answer == YES;
  *answer = NO; // a struct may hold itself
  Text text = {.arena = &matcher->document->doc.arena};
  type_print(&text, type, MAX_SUBJECT_BYTES);
  bool is_match = matches_text(matcher, text_slice(&text)) ||
                  (type->element && matches_type(matcher, type->element));
  for (uint32_t i = 0; i < type->member_count && !is_match; i++)
    is_match = matches_type(matcher, type->members[i]);
  *answer = is_match ? YES : NO;
  return is_match;
}

// "name", or "name = value".
static bool matches_attribute(Matcher *matcher, NamedAttr attr) {
  const void **answer = answer_for(matcher, attr.name, attr.value);
  if (!*answer) {
    Text text = {.arena = &matcher->document->doc.arena};
    text_printf(&text, "%s = ", attr.name->text);
    attr_print(&text, attr.value, MAX_SUBJECT_BYTES);
    *answer =
        matches_name(matcher, attr.name) || matches_text(matcher, text_slice(&text)) ? YES : NO;
  }
  return *answer == YES;
}

bool match_op_name(Matcher *matcher, const Op *op) { return matches_name(matcher, op->kind->name); }

static bool names_type(Matcher *matcher, const Attr *attr) {
  if (attr->kind == ATTR_TYPE)
    return matches_type(matcher, attr->type);
  for (uint32_t i = 0; attr->kind == ATTR_ARRAY && i < attr->count; i++)
    if (attr->items[i]->kind == ATTR_TYPE && matches_type(matcher, attr->items[i]->type))
      return true;
  return false;
}

bool match_types(Matcher *matcher, const Op *op) {
  bool is_match = false;
  for (uint32_t i = 0; i < op->result_count && !is_match; i++)
    is_match = matches_type(matcher, op->results[i].type);
  for (uint32_t i = 0; i < op->operand_count && !is_match; i++)
    is_match = matches_type(matcher, op->operands[i]->type);
  for (uint32_t i = 0; i < op->attr_count && !is_match; i++)
    is_match = names_type(matcher, op->attrs[i].value);
  return is_match;
}

bool match_attributes(Matcher *matcher, const Op *op) {
  for (uint32_t i = 0; i < op->attr_count; i++)
    if (!name_is(op->attrs[i].name, MENTIONS_ATTR) && matches_attribute(matcher, op->attrs[i]))
      return true;
  return false;
}

bool match_callee(Matcher *matcher, const Op *op) {
  const Attr *callee = op_attr(op, op_id(op) == OP_LLVM_CALL_INTRINSIC ? "intrin" : "callee");
  const Attr *mentions = op_attr(op, MENTIONS_ATTR);
  if (mentions && slice_ends_with(name_slice(op->kind->name), "call"))
    for (uint32_t i = 0; i < mentions->count && !attr_text(callee); i++)
      callee = mentions->items[i];
  return attr_text(callee) && matches_name(matcher, attr_text(callee));
}

bool is_any_function(const Op *op) { return slice_ends_with(name_slice(op->kind->name), ".func"); }

bool match_function(Matcher *matcher, const Op *op) {
  while (op && !is_any_function(op))
    op = op_parent(op);
  return op && matches_name(matcher, symbol_name(op));
}
