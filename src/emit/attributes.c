// LLVM's attributes. Looking up a kind by its name is slow, so what one attribute of the input
// stands for is worked out once.
#include "emit/attributes.h"

#include "dialect/intrinsics.h"

enum { SHORT_LIST = 16 };

static const struct {
  const char *attr, *name;
} BEHAVIOURS[] = {{"convergent", "convergent"},      {"no_unwind", "nounwind"},
                  {"will_return", "willreturn"},     {"no_inline", "noinline"},
                  {"always_inline", "alwaysinline"}, {"inline_hint", "inlinehint"}};

// In the order of LLVM's bits.
static const char *const MEMORY_KINDS[] = {"argMem", "inaccessibleMem", "errnoMem",
                                           "other",  "targetMem0",      "targetMem1"};

static const char KINDS, PARAMETERS;

static unsigned kind_named(Emitter *e, const char *name) {
  void **slot = map_slot(e->arena, &e->memo, intern_string(e->doc, name), &KINDS);
  if (!*slot) {
    unsigned kind = LLVMGetEnumAttributeKindForName(name, strlen(name));
    if (!kind)
      emit_fail(e, "internal", NULL, "LLVM has no attribute '%s'", name);
    *slot = arena_copy(e->arena, &kind, sizeof kind);
  }
  return *(unsigned *)*slot;
}

LLVMAttributeRef enum_attribute(Emitter *e, const char *name, uint64_t value) {
  return LLVMCreateEnumAttribute(e->context, kind_named(e, name), value);
}

LLVMAttributeRef string_attribute(Emitter *e, Slice key, Slice value) {
  return LLVMCreateStringAttribute(e->context, key.text, (unsigned)key.length, value.text,
                                   (unsigned)value.length);
}

LLVMAttributeRef type_attribute(Emitter *e, const char *name, LLVMTypeRef type) {
  if (type == e->void_type)
    emit_fail(e, "unsized-type", "give it the type of what the pointer points to",
              "the type in '%s' cannot be void", name);
  return LLVMCreateTypeAttribute(e->context, kind_named(e, name), type);
}

LLVMAttributeRef range_attribute(Emitter *e, const Attr *range) {
  const Attr *lower = attr_field(range, "lower");
  const Attr *upper = attr_field(range, "upper");
  if (lower == upper && lower->value == -1)
    return NULL; // the full range says nothing
  if (lower->type != upper->type || (lower == upper && lower->value))
    emit_fail(e, "invalid-attribute", "the upper bound is exclusive, so make it at least one more",
              "the bounds of %s do not make a range", attr_brief(e->doc, range));
  return LLVMCreateConstantRangeAttribute(e->context, kind_named(e, "range"),
                                          scalar_width(lower->type), attr_words(lower),
                                          attr_words(upper));
}

// From an #llvm.memory_effects.
static LLVMAttributeRef memory_attribute(Emitter *e, const Attr *effects) {
  uint64_t bits = 0;
  for (size_t i = 0; i < COUNT_OF(MEMORY_KINDS); i++)
    bits |= (uint64_t)attr_int_or(attr_field(effects, MEMORY_KINDS[i]), 0) << 2 * i;
  return enum_attribute(e, "memory", bits);
}

void attribute_add(LLVMValueRef function_or_call, LLVMAttributeIndex index,
                   LLVMAttributeRef attribute) {
  if (attribute && LLVMIsAFunction(function_or_call))
    LLVMAddAttributeAtIndex(function_or_call, index, attribute);
  else if (attribute)
    LLVMAddCallSiteAttribute(function_or_call, index, attribute);
}

// LLVM's parser is stricter than its verifier.
static bool is_readable(const char *name, uint64_t value) {
  if (!strcmp(name, "allocsize"))
    return value >> 32 != (uint32_t)value;
  return strcmp(name, "alignstack") != 0 || value <= UINT32_MAX;
}

LLVMAttributeRef integer_attribute(Emitter *e, const char *name, uint64_t value) {
  bool is_alignment = !strcmp(name, "align") || !strcmp(name, "alignstack");
  if (is_alignment && (!value || value & (value - 1)))
    emit_fail(e, "invalid-attribute", "use a power of two", "'%s' is %lld, which is no alignment",
              name, (long long)value);
  if (!is_readable(name, value))
    emit_fail(e, "invalid-attribute", "see the LLVM Language Reference for what the number encodes",
              "LLVM could not read back '%s' with the value %lld", name, (long long)value);
  return enum_attribute(e, name, value);
}

static LLVMAttributeRef parameter_attribute(Emitter *e, const char *name, const Attr *value) {
  if (!strcmp(name, "nocapture"))
    return enum_attribute(e, "captures", 0);
  LlvmAttributeKind kind = llvm_attribute_kind(slice_of(name));
  if (kind == LLVM_ATTRIBUTE_FLAG && value->kind == ATTR_UNIT)
    return enum_attribute(e, name, 0);
  if (kind == LLVM_ATTRIBUTE_INTEGER && value->kind == ATTR_INTEGER)
    return integer_attribute(e, name, (uint64_t)value->value);
  if (kind == LLVM_ATTRIBUTE_TYPE && value->kind == ATTR_TYPE)
    return type_attribute(e, name, emit_type(e, value->type));
  if (kind == LLVM_ATTRIBUTE_RANGE && attr_is_record(value, "llvm.constant_range"))
    return range_attribute(e, value);
  static const char *const TAKES[] = {[LLVM_ATTRIBUTE_FLAG] = "no value",
                                      [LLVM_ATTRIBUTE_INTEGER] = "an integer",
                                      [LLVM_ATTRIBUTE_TYPE] = "a type",
                                      [LLVM_ATTRIBUTE_RANGE] = "an #llvm.constant_range"};
  emit_fail(e, "invalid-attribute", arena_printf(e->arena, "give it %s", TAKES[kind]),
            "'llvm.%s' takes %s, not %s", name, TAKES[kind], attr_brief(e->doc, value));
}

static bool has_attribute(LLVMValueRef target, LLVMAttributeIndex index,
                          LLVMAttributeRef attribute) {
  if (LLVMIsStringAttribute(attribute)) {
    unsigned length = 0;
    const char *key = LLVMGetStringAttributeKind(attribute, &length);
    return LLVMIsAFunction(target) &&
           attribute == LLVMGetStringAttributeAtIndex(target, index, key, length);
  }
  unsigned kind = LLVMGetEnumAttributeKind(attribute);
  return attribute == (LLVMIsAFunction(target) ? LLVMGetEnumAttributeAtIndex(target, index, kind)
                                               : LLVMGetCallSiteEnumAttribute(target, index, kind));
}

// In a long list, adding again one that came from the seed would cost much; see long_lists.h.
void attributes_add_list(LLVMValueRef function_or_call, LLVMAttributeIndex index,
                         const AttributeList *list) {
  bool is_long =
      (index == (LLVMAttributeIndex)LLVMAttributeFunctionIndex ? list->count : index) > SHORT_LIST;
  VEC_FOR_EACH (attribute, list)
    if (*attribute && !(is_long && has_attribute(function_or_call, index, *attribute)))
      attribute_add(function_or_call, index, *attribute);
}

void attributes_add_parameter(Emitter *e, LLVMValueRef function_or_call, LLVMAttributeIndex index,
                              const Attr *dictionary) {
  if (!dictionary->count)
    return;
  void **slot = attr_slot(e, dictionary, &PARAMETERS);
  if (!*slot) {
    AttributeList list = {0};
    for (uint32_t i = 0; i < dictionary->count; i++) {
      Slice name = name_slice(dictionary->entries[i].name);
      if (is_parameter_attribute(name) && slice_take_prefix(&name, "llvm."))
        VEC_PUSH(e->arena, &list, parameter_attribute(e, name.text, dictionary->entries[i].value));
    }
    *slot = arena_copy(e->arena, &list, sizeof list);
  }
  attributes_add_list(function_or_call, index, *slot);
}

void attributes_add_to_call(Emitter *e, const Op *op, LLVMValueRef call, uint64_t immediates) {
  const Attr *arguments = op_attr(op, "arg_attrs");
  unsigned count = arguments ? LLVMGetNumArgOperands(call) : 0;
  for (unsigned position = 0, i = 0; position < count && i < arguments->count; position++) {
    if (!(immediates & 1))
      attributes_add_parameter(e, call, position + 1, arguments->items[i++]);
    immediates >>= 1;
  }
  const Attr *results = op_attr(op, "res_attrs");
  if (results && results->count)
    attributes_add_parameter(e, call, LLVMAttributeReturnIndex, results->items[0]);
}

void attributes_add_behaviour(Emitter *e, const Op *op, LLVMValueRef function_or_call) {
  for (uint32_t i = 0; i < op->attr_count; i++)
    for (size_t j = 0; op->attrs[i].value->kind == ATTR_UNIT && j < COUNT_OF(BEHAVIOURS); j++)
      if (name_is(op->attrs[i].name, BEHAVIOURS[j].attr))
        attribute_add(function_or_call, LLVMAttributeFunctionIndex,
                      enum_attribute(e, BEHAVIOURS[j].name, 0));
  const Attr *effects = op_attr(op, "memory_effects");
  if (effects)
    attribute_add(function_or_call, LLVMAttributeFunctionIndex, memory_attribute(e, effects));
}
