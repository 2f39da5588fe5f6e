// The parts of LLVM instructions that no declarative step can read.
#include "read/forms.h"

#include "ir/print.h"
#include "read/attrs.h"
#include "read/numbers.h"
#include "read/types.h"

#include <inttypes.h>

void read_member_type(Reader *r, Draft *draft, uint32_t argument) {
  const Type *type = draft_type(r, draft, draft_group(draft, "container"));
  const Attr *position = draft_attr(r, draft, "position");
  const char *place = r->text + draft->op->offset;
  if (position->kind != ATTR_DENSE_ARRAY)
    fail_at(r, place, "expected a position, such as [0, 1]");
  for (uint64_t i = 0, count = dense_length(position); i < count; i++) {
    const Type *member = type_member(type, dense_integer(position, i));
    if (!member)
      fail_as(r, "invalid-index", place, "'%s' has no member at position %" PRId64,
              type_text(r->doc, type), dense_integer(position, i));
    type = member;
  }
  draft_set_type(r, draft, argument, type);
}

void read_shuffle_type(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  const Type *source = draft_type(r, draft, draft_group(draft, "v1"));
  const Attr *mask = draft_attr(r, draft, "mask");
  if (source->kind != TYPE_VECTOR || mask->kind != ATTR_DENSE_ARRAY || !mask->count)
    fail_at(r, r->text + draft->op->offset,
            "a shuffle needs a vector type, and a mask with at least one lane");
  draft_set_type(
      r, draft, draft_group(draft, "res"),
      type_vector(r->doc, source->element, (int64_t)dense_length(mask), source->scalable_dims));
}

// INT32_MIN stands for the next dynamic index, as in the generic form.
void read_gep_indices(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  Marks marks = scratch_marks(r);
  for (bool more = *r->at != ']'; more; more = accept(r, ',')) {
    bool is_dynamic = *r->at == '%';
    if (is_dynamic)
      push_use(r, read_use(r));
    push_number(r, is_dynamic
                       ? INT32_MIN
                       : read_integer_between(r, INT32_MIN + 1, INT32_MAX, "a constant index"));
  }
  draft_set_uses(r, draft, draft_group(draft, "dynamicIndices"), marks.uses);
  draft_add_attr(r, "rawConstantIndices", finish_i32_array(r, marks.numbers));
}

// cleanup (catch %a : type) (filter %b : type) : type
void read_landingpad(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  if (accept_keyword(r, "cleanup"))
    draft_add_attr(r, "cleanup", attr_unit(r->doc));
  while (accept(r, '(')) {
    if (!accept_keyword(r, "filter"))
      expect_keyword(r, "catch");
    push_use(r, read_use(r));
    expect(r, ':');
    push_type(r, read_type(r));
    expect(r, ')');
  }
  draft_set_uses(r, draft, ALL_OPERANDS, draft->base.uses);
  draft_set_types(r, draft, ALL_OPERANDS, draft->base.types);
  read_optional_attrs(r);
  expect(r, ':');
  draft_set_type(r, draft, ALL_RESULTS, read_type(r));
}
