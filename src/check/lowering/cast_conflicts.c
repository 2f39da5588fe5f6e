// The casts that no further pass can remove: incompatible-cast, and double-mapped-value for a value
// with two lowered forms.
#include "check/lowering/leftovers.h"

enum { MAX_LISTED_TYPES = 8 };

const char *types_text(Document *doc, TypeList types) {
  Text text = {.arena = &doc->arena};
  for (uint32_t i = 0; i < types.count && i < MAX_LISTED_TYPES; i++)
    text_printf(&text, "%s%s", i ? ", " : "", type_text(doc, types.items[i]));
  return arena_printf(&doc->arena, types.count == 1 ? "'%s%s'" : "'(%s%s)'", text_string(&text),
                      types.count > MAX_LISTED_TYPES ? ", ..." : "");
}

static bool all_lowered(TypeList types) {
  for (uint32_t i = 0; i < types.count; i++)
    if (!types.items[i]->is_lowered)
      return false;
  return types.count != 0;
}

// For a value of `type` that has two lowered forms.
static const char *cure_for_two_forms(const Type *type, TypeList a, TypeList b) {
  bool is_bare[2] = {a.count == 1 && a.items[0]->kind == TYPE_POINTER,
                     b.count == 1 && b.items[0]->kind == TYPE_POINTER};
  if (type->kind == TYPE_MEMREF && is_bare[0] != is_bare[1])
    return "no pass can mend this: lower again with one convention, giving the bare-pointer option "
           "to all of convert-func-to-llvm, gpu-to-llvm and the GPU conversions or to none";
  if (type_scalar(type)->kind == TYPE_INDEX || type->kind == TYPE_MEMREF)
    return "no pass can mend this: lower again with the same index-bitwidth and memory spaces in "
           "every conversion pass, or state the width once in the module's dlti.dl_spec";
  return "no pass can mend this: lower again with one type converter for all the conversions";
}

static const char *cure_for_pair(const Type *a, const Type *b) {
  const Type *memref = a->kind == TYPE_MEMREF ? a : b;
  const Type *other = a->kind == TYPE_MEMREF ? b : a;
  if (a->kind == TYPE_TENSOR || b->kind == TYPE_TENSOR)
    return "a tensor has no lowered form: run one-shot-bufferize before the conversions to LLVM, "
           "and use bufferization.to_buffer or tensor.cast where a real op is meant";
  if (memref->kind == TYPE_MEMREF && other->kind == TYPE_POINTER)
    return "a bare pointer stands only for a memref of static shape and layout in the same address "
           "space: lower with descriptors, or use memref.extract_aligned_pointer_as_index";
  if (memref->kind == TYPE_MEMREF && other->kind != TYPE_MEMREF)
    return "a descriptor is two pointers, an offset, and a size and a stride for each dimension "
           "(unranked: the rank and a pointer); build it with the type converter";
  return "no pass gives a cast a meaning: emit a real conversion instead, such as llvm.zext, "
         "llvm.bitcast, llvm.addrspacecast, vector.shape_cast or memref.cast";
}

// The cast at which the chain that ends in `cast` last left the lowered types, if none on the way
// has a finding.
static const Cast *chain_start(const Cast *cast) {
  const Cast *start = cast;
  for (unsigned steps = 0; start && !start->finding && steps < MAX_CHAIN_SEARCH; steps++) {
    if (all_lowered(start->from))
      return start;
    start = start->parent;
  }
  return NULL;
}

static Finding *report_broken_chain(Document *doc, const Cast *cast) {
  const Cast *start = cast->is_needed && all_lowered(cast->to) ? chain_start(cast) : NULL;
  if (!start || start == cast)
    return NULL;
  Finding *finding = op_error(doc, cast->op, "incompatible-cast",
                              "these casts can never cancel: %s was lowered to %s, but is needed "
                              "here as %s",
                              types_text(doc, cast->from), types_text(doc, start->from),
                              types_text(doc, cast->to));
  finding->help = cure_for_two_forms(cast->from.items[0], start->from, cast->to);
  return finding;
}

Finding *report_incompatible_cast(Document *doc, const Cast *cast) {
  if (types_are_related(cast->from, cast->to))
    return report_broken_chain(doc, cast);
  Finding *finding = op_error(doc, cast->op, "incompatible-cast", "no lowering turns %s into %s",
                              types_text(doc, cast->from), types_text(doc, cast->to));
  finding->help = cure_for_pair(cast->from.items[0], cast->to.items[0]);
  return finding;
}

// A descriptor and its fields are one form, so casts are compared only with those of their length.
static bool is_other_form(TypeList a, TypeList b) {
  if (a.count == b.count)
    return memcmp((const void *)a.items, (const void *)b.items, a.count * sizeof(Type *)) != 0;
  const Type *single = a.count == 1 ? a.items[0] : b.items[0];
  return single->kind != TYPE_STRUCT;
}

// Other dialects cast a register to whatever they need, so a type of theirs has a lowered form only
// where an LLVM op takes it.
static bool gives_lowered_form(const Cast *cast) {
  return cast->from.count == 1 && type_is_unlowered(cast->from.items[0]) && all_lowered(cast->to) &&
         (!type_is_downstream(cast->from.items[0]) || (cast->user && !op_is_unlowered(cast->user)));
}

Finding *report_second_form(Document *doc, const Cast *cast, Map *forms) {
  if (!gives_lowered_form(cast))
    return NULL;
  void **slot = map_slot(&doc->arena, forms, cast->inputs[0], NULL);
  const Cast *first = *slot;
  if (!first)
    *slot = (void *)cast;
  if (!first || !is_other_form(first->to, cast->to))
    return NULL;
  Finding *finding =
      op_error(doc, cast->op, "double-mapped-value", "%s is given a second lowered form, %s",
               value_text(doc, cast->inputs[0]), types_text(doc, cast->to));
  finding_note(finding, op_span(doc, first->op), "its first is %s", types_text(doc, first->to));
  finding->help = cure_for_two_forms(cast->from.items[0], first->to, cast->to);
  return finding;
}
