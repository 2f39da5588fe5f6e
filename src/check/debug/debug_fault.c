// LLVM's verifier checks these too, but all it can show is a numbered node.
#include "check/debug/debug_fault.h"

#include "dialect/fields.h"
#include "ir/print.h"

#define KIND(name) (1U << DI_##name)

enum {
  TYPES = KIND(BASIC_TYPE) | KIND(COMPOSITE_TYPE) | KIND(DERIVED_TYPE) | KIND(STRING_TYPE) |
          KIND(SUBROUTINE_TYPE) | KIND(NULL_TYPE),
  LOCAL_SCOPES = KIND(SUBPROGRAM) | KIND(LEXICAL_BLOCK) | KIND(LEXICAL_BLOCK_FILE),
  SCOPES = TYPES | LOCAL_SCOPES | KIND(FILE) | KIND(COMPILE_UNIT) | KIND(NAMESPACE) | KIND(MODULE) |
           KIND(COMMON_BLOCK),
  VARIABLES = KIND(LOCAL_VARIABLE) | KIND(GLOBAL_VARIABLE),
  NODES = ((1U << DEBUG_KIND_COUNT) - 1) &
          ~(KIND(NONE) | KIND(EXPRESSION) | KIND(GLOBAL_VARIABLE_EXPRESSION)),
  FLAG_ARTIFICIAL = 64,
  MAX_TYPEDEF_CHAIN = 64,
};

typedef struct Link {
  uint32_t owners; // a set of kinds
  uint32_t targets;
  Slice field;
  const char *wanted;
} Link;

#define FIELD(name) {name, sizeof(name) - 1}

// The first row that fits a field decides.
static const Link LINKS[] = {
    {KIND(LEXICAL_BLOCK) | KIND(LEXICAL_BLOCK_FILE) | KIND(LOCAL_VARIABLE) | KIND(LABEL),
     LOCAL_SCOPES, FIELD("scope"), "a subprogram or a lexical block"},
    {NODES, SCOPES, FIELD("scope"), "a scope"},
    {NODES, TYPES, FIELD("baseType"), "a type"},
    {KIND(LOCAL_VARIABLE), TYPES & ~KIND(SUBROUTINE_TYPE), FIELD("type"), "the type of a value"},
    {KIND(GLOBAL_VARIABLE), TYPES, FIELD("type"), "a type"},
    {KIND(SUBROUTINE_TYPE), TYPES, FIELD("types"), "a type"},
    {NODES, NODES & ~KIND(NULL_TYPE), FIELD("elements"), "a member or another node"},
    {KIND(SUBPROGRAM), KIND(LOCAL_VARIABLE) | KIND(LABEL) | KIND(IMPORTED_ENTITY),
     FIELD("retainedNodes"), "a local variable, a label or an imported entity"},
    {KIND(STRING_TYPE), VARIABLES, FIELD("stringLength"), "a variable"},
};

// Without their "DW_TAG_".
static const char *const TAGS[DEBUG_KIND_COUNT] = {
    [DI_BASIC_TYPE] = "base_type unspecified_type string_type",
    [DI_STRING_TYPE] = "string_type",
    [DI_IMPORTED_ENTITY] = "imported_module imported_declaration",
    [DI_COMPOSITE_TYPE] = "structure_type class_type array_type union_type enumeration_type "
                          "variant_part variant namelist",
    [DI_DERIVED_TYPE] =
        "member pointer_type typedef const_type reference_type inheritance "
        "rvalue_reference_type ptr_to_member_type volatile_type restrict_type "
        "atomic_type immutable_type friend set_type template_alias LLVM_ptrauth_type",
};

// The DWARF operations that LLVM allows, as ranges of opcodes.
static const struct {
  uint16_t first, last, arguments;
} OPERATIONS[] = {
    {0x06, 0x06, 0},     {0x10, 0x11, 1},     {0x12, 0x12, 0},     {0x14, 0x14, 0},
    {0x16, 0x22, 0},     {0x23, 0x23, 1},     {0x24, 0x27, 0},     {0x29, 0x2e, 0},
    {0x30, 0x30, 0},     {0x50, 0x6f, 0},     {0x70, 0x90, 1},     {0x92, 0x92, 2},
    {0x94, 0x94, 1},     {0x97, 0x97, 0},     {0x9f, 0x9f, 0},     {0x1000, 0x1001, 2},
    {0x1002, 0x1003, 1}, {0x1004, 0x1004, 0}, {0x1005, 0x1005, 1}, {0x1006, 0x1007, 2},
};
enum { OP_FIRST_REGISTER = 0x50, OP_LAST_REGISTER = 0x8f, OP_STACK_VALUE = 0x9f };

static bool is_declared_subprogram(const Attr *scope) {
  return attr_is_record(scope, "llvm.di_subprogram") && !debug_is_self_reference(scope) &&
         !subprogram_is_definition(scope);
}

static const char *link_fault(Document *doc, DebugKind kind, NamedAttr entry) {
  const Link *link = LINKS;
  while (!(link->owners >> kind & 1 && link->field.length == entry.name->length &&
           name_is(entry.name, link->field.text)))
    if (++link == LINKS + COUNT_OF(LINKS))
      return NULL;
  bool is_list = entry.value->kind == ATTR_ARRAY;
  for (uint32_t i = 0; i < (is_list ? entry.value->count : 1); i++) {
    const Attr *target = is_list ? entry.value->items[i] : entry.value;
    if (!(link->targets >> debug_kind(target) & 1))
      return arena_printf(&doc->arena, "%s in '%s', not a #%s", link->wanted, entry.name->text,
                          target->name->text);
  }
  return NULL;
}

static bool has_tag(const Attr *attr, const char *tags) {
  const Attr *tag = attr_field(attr, "tag");
  Slice spelling = tag && tag->name ? name_slice(tag->name) : slice_of("");
  return slice_take_prefix(&spelling, "DW_TAG_") && slice_is_one_of(spelling, tags);
}

static const char *tag_fault(Document *doc, const Attr *attr, DebugKind kind) {
  if (!TAGS[kind] || has_tag(attr, TAGS[kind]))
    return NULL;
  return arena_printf(&doc->arena, "a tag of its own kind, such as DW_TAG_%.*s",
                      (int)strcspn(TAGS[kind], " "), TAGS[kind]);
}

static int argument_count(uint64_t opcode) {
  for (size_t i = 0; i < COUNT_OF(OPERATIONS); i++)
    if (opcode >= OPERATIONS[i].first && opcode <= OPERATIONS[i].last)
      return OPERATIONS[i].arguments;
  return -1;
}

static const char *expression_fault(Document *doc, const Attr *attr, ExpressionWords *words) {
  expression_words(&doc->arena, attr, words);
  for (uint32_t i = 0, next = 0; i < words->count; i = next) {
    uint64_t opcode = words->items[i];
    if (argument_count(opcode) < 0)
      return "only operations that LLVM supports";
    next = i + 1 + (uint32_t)argument_count(opcode);
    if (next > words->count)
      return "all the arguments of each operation";
    if (next == words->count || (opcode >= OP_FIRST_REGISTER && opcode <= OP_LAST_REGISTER))
      return NULL;
    if (opcode == DW_OP_LLVM_FRAGMENT)
      return "DW_OP_LLVM_fragment to come last";
    if (opcode == OP_STACK_VALUE && words->items[next] != DW_OP_LLVM_FRAGMENT)
      return "DW_OP_stack_value to come last, or just before a fragment";
  }
  return NULL;
}

static const char *composite_fault(const Attr *attr) {
  if (has_tag(attr, "array_type"))
    return attr_field(attr, "baseType") ? NULL : "a baseType, since it is an array";
  bool has_array_field = attr_field(attr, "dataLocation") || attr_field(attr, "rank") ||
                         attr_field(attr, "allocated") || attr_field(attr, "associated");
  return has_array_field ? "to be an array, to have a dataLocation, rank, allocated or associated"
                         : NULL;
}

static const char *subprogram_fault(const Attr *attr) {
  if (attr_field(attr, "line") && !attr_field(attr, "file"))
    return "a file, since it has a line";
  if (subprogram_is_definition(attr))
    return attr_field(attr, "compileUnit") ? NULL : "a compileUnit, since it is a definition";
  return attr_field(attr, "compileUnit") ? "the flag Definition, since it has a compileUnit" : NULL;
}

static const char *subrange_fault(const Attr *attr, DebugKind kind) {
  const Attr *count = attr_field(attr, "count");
  if (count && attr_field(attr, "upperBound"))
    return "either a count or an upperBound, not both";
  if (attr_has_kind(count, ATTR_INTEGER) && count->value < -1)
    return "a count of at least -1";
  for (uint32_t i = 0; i < attr->count; i++) {
    const Attr *bound = attr->entries[i].value;
    if (!((VARIABLES | KIND(EXPRESSION)) >> debug_kind(bound) & 1) &&
        !(bound->kind == ATTR_INTEGER && kind == DI_SUBRANGE))
      return kind == DI_SUBRANGE ? "an integer, a variable or an expression for each bound"
                                 : "a variable or an expression for each bound";
  }
  return NULL;
}

static bool is_named(const Attr *attr) {
  const Name *name = attr_text(attr_field(attr, "name"));
  return name && name->length;
}

static const char *own_fault(Document *doc, const Attr *attr, DebugKind kind,
                             ExpressionWords *scratch) {
  switch (kind) {
  case DI_EXPRESSION: return expression_fault(doc, attr, scratch);
  case DI_COMPOSITE_TYPE: return composite_fault(attr);
  case DI_SUBPROGRAM: return subprogram_fault(attr);
  case DI_SUBRANGE:
  case DI_GENERIC_SUBRANGE: return subrange_fault(attr, kind);
  case DI_MODULE: return is_named(attr) ? NULL : "a name";
  case DI_COMPILE_UNIT: return is_named(attr_field(attr, "file")) ? NULL : "a file with a name";
  case DI_LEXICAL_BLOCK:
  case DI_LEXICAL_BLOCK_FILE:
    return is_declared_subprogram(attr_field(attr, "scope"))
               ? "a subprogram with the flag Definition as its scope"
               : NULL;
  case DI_DERIVED_TYPE:
    return attr_field(attr, "dwarfAddressSpace") &&
                   !has_tag(attr, "pointer_type reference_type rvalue_reference_type")
               ? "to be a pointer or a reference, to have a dwarfAddressSpace"
               : NULL;
  case DI_GLOBAL_VARIABLE_EXPRESSION:
    return fragment_fault(doc, attr_field(attr, "var"), attr_field(attr, "expr"), scratch);
  default: return NULL;
  }
}

const char *debug_fault(Document *doc, const Attr *attr, DebugKind kind, ExpressionWords *scratch) {
  if ((kind == DI_COMPOSITE_TYPE || kind == DI_SUBPROGRAM) && debug_is_self_reference(attr))
    return NULL;
  const char *fault = tag_fault(doc, attr, kind);
  for (uint32_t i = 0; i < attr->count && !fault; i++)
    if (attr->entries[i].value->kind == ATTR_RECORD || attr->entries[i].value->kind == ATTR_ARRAY)
      fault = link_fault(doc, kind, attr->entries[i]);
  return fault ? fault : own_fault(doc, attr, kind, scratch);
}

// 0 when it is not known.
static uint64_t variable_size(const Attr *variable) {
  const Attr *type = attr_field(variable, "type");
  for (int i = 0; i < MAX_TYPEDEF_CHAIN && !attr_field(type, "sizeInBits") &&
                  debug_kind(type) == DI_DERIVED_TYPE;
       i++)
    type = attr_field(type, "baseType");
  return (uint64_t)attr_int_or(attr_field(type, "sizeInBits"), 0);
}

const char *fragment_fault(Document *doc, const Attr *variable, const Attr *expression,
                           ExpressionWords *scratch) {
  const Attr *operations = attr_field(expression, "operations");
  const Attr *last = operations ? operations->items[operations->count - 1] : NULL;
  if (attr_int_or(attr_field(last, "opcode"), 0) != DW_OP_LLVM_FRAGMENT ||
      attr_int_or(attr_field(variable, "flags"), 0) & FLAG_ARTIFICIAL)
    return NULL;
  expression_words(&doc->arena, expression, scratch);
  uint64_t whole = variable_size(variable);
  if (!whole || scratch->count < 3)
    return NULL;
  uint64_t size = VEC_LAST(scratch);
  if (size < whole && scratch->items[scratch->count - 2] <= whole - size)
    return NULL;
  return arena_printf(&doc->arena, "a fragment that is a proper part of its variable's %llu bits",
                      (unsigned long long)whole);
}
