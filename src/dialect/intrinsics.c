// The rows hold their names inline, so these large tables cost nothing at start-up.
#include "dialect/intrinsics.h"

#include "dialect/row.h"

#include <stdlib.h>

typedef struct Overloads {
  char name[68]; // without "llvm."
  uint16_t mask, result_count;
} Overloads;

typedef struct LlvmAttribute {
  char name[40];
  LlvmAttributeKind kind;
} LlvmAttribute;

static const Overloads OVERLOADS[] = {
#include "dialect/tables/overloads.def"
};

static const LlvmAttribute ATTRIBUTES[] = {
#include "dialect/tables/llvm_attributes.def"
};

// `row` starts with its name.
static int compare_name(const void *key, const void *row) {
  const Slice *name = key;
  size_t length = strlen(row);
  int order = memcmp(name->text, row, name->length < length ? name->length : length);
  return order ? order : (name->length > length) - (name->length < length);
}

bool intrinsic_overloads(Slice name, uint32_t *mask, uint32_t *result_count) {
  const Overloads *row = NULL;
  if (slice_take_prefix(&name, "llvm."))
    row = bsearch(&name, OVERLOADS, COUNT_OF(OVERLOADS), sizeof(Overloads), compare_name);
  *mask = row ? row->mask : 0;
  *result_count = row ? row->result_count : 0;
  return row != NULL;
}

LlvmAttributeKind llvm_attribute_kind(Slice name) {
  const LlvmAttribute *row =
      bsearch(&name, ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(LlvmAttribute), compare_name);
  return row ? row->kind : LLVM_ATTRIBUTE_STRING;
}

const char *llvm_attribute_name(size_t index) {
  return index < COUNT_OF(ATTRIBUTES) ? ATTRIBUTES[index].name : NULL;
}

const char PARAMETER_ATTRIBUTES[] =
    "llvm.align llvm.allocalign llvm.allocptr llvm.byval llvm.byref llvm.noundef "
    "llvm.dereferenceable llvm.dereferenceable_or_null llvm.elementtype llvm.inalloca llvm.inreg "
    "llvm.nest llvm.noalias llvm.nocapture llvm.nofree llvm.nonnull llvm.preallocated llvm.range "
    "llvm.readonly llvm.readnone llvm.returned llvm.signext llvm.alignstack llvm.sret "
    "llvm.writeonly llvm.zeroext";
