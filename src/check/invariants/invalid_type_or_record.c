// invalid-type, and invalid-attribute for the names and the inside of records. Types and attributes
// are interned, so each is judged once, and ops are searched only if one is invalid. The first op
// that holds an invalid one gets the finding; the others are set aside.
#include "check/fault.h"
#include "check/invariants/record_fault.h"

typedef struct Flaw {
  const char *rule, *help, *message;
  const Name *unknown_name; // of an attribute; its help is then worked out for the finding
  bool is_reported;
} Flaw;

typedef struct Search {
  Checker *checker;
  uint32_t type_count, attr_count;
  Flaw **in_type, **in_attr; // by id: a flaw of it, or of something inside it
  bool *is_type_searched;
} Search;

static bool is_number(const Type *type) {
  return type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT;
}

static const char *vector_fault(const Type *type) {
  for (uint32_t i = 0; i < type->rank; i++)
    if (type->shape[i] <= 0)
      return "a vector's lengths must be positive constants";
  TypeKind kind = type->element->kind;
  bool is_valid = is_number(type->element) || kind == TYPE_INDEX || kind == TYPE_POINTER ||
                  kind == TYPE_PTR || kind == TYPE_OPAQUE;
  return is_valid ? NULL : "a vector holds only integers, floats or pointers";
}

static const char *function_fault(const Type *type) {
  for (uint32_t i = 0; i < type->member_count; i++)
    if (type->members[i]->kind == TYPE_VOID || type->members[i]->kind == TYPE_LLVM_FUNCTION)
      return "a parameter cannot be void or a function";
  TypeKind kind = type->element->kind;
  return kind == TYPE_LLVM_FUNCTION || kind == TYPE_LABEL || kind == TYPE_METADATA
             ? "a function cannot return a function, a label or metadata"
             : NULL;
}

static const char *type_fault(const Type *type) {
  static const char NOT_STORABLE[] = "void, function, label, metadata and token cannot be members";
  switch (type->kind) {
  case TYPE_VECTOR: return vector_fault(type);
  case TYPE_LLVM_FUNCTION: return function_fault(type);
  case TYPE_COMPLEX:
    return is_number(type->element) ? NULL : "its parts must be integers or floats";
  case TYPE_ARRAY: return type_is_storable(type->element) ? NULL : NOT_STORABLE;
  case TYPE_STRUCT:
    for (uint32_t i = 0; i < type->member_count; i++)
      if (!type_is_storable(type->members[i]))
        return NOT_STORABLE;
    return NULL;
  default: return NULL;
  }
}

static Flaw *new_flaw(Document *doc, const char *rule, const char *help, const char *message) {
  return arena_copy(&doc->arena, &(Flaw){.rule = rule, .help = help, .message = message},
                    sizeof(Flaw));
}

static bool judge_types(Search *search, Document *doc) {
  for (uint32_t i = 0; i < doc->types.count; i++) {
    const Type *type = doc->types.items[i];
    const char *fault = type_fault(type);
    if (!fault)
      continue;
    if (!search->in_type)
      search->in_type = NEW_ARRAY(&doc->arena, Flaw *, search->type_count);
    const char *message =
        arena_printf(&doc->arena, "the invalid type %s: %s", type_text(doc, type), fault);
    search->in_type[type->id] =
        new_flaw(doc, "invalid-type", "use a type that LLVM has, such as a pointer", message);
  }
  return search->in_type != NULL;
}

static Flaw *flaw_of_attr(Document *doc, const Attr *attr) {
  static const char NAME[] = "invalid-attribute";
  if (attr->kind == ATTR_RECORD) {
    const char *fault = record_fault(doc, attr);
    return fault
               ? new_flaw(doc, NAME, "correct the attribute where it is defined",
                          arena_printf(&doc->arena, "a #%s that needs %s", attr->name->text, fault))
               : NULL;
  }
  const Name *name = attr->kind == ATTR_OPAQUE ? unknown_record_name(doc, attr) : NULL;
  if (!name)
    return NULL;
  Flaw *flaw =
      new_flaw(doc, NAME, NULL,
               arena_printf(&doc->arena, "#%s, which its dialect does not have", name->text));
  flaw->unknown_name = name;
  return flaw;
}

static bool judge_attrs(Search *search, Document *doc) {
  for (uint32_t id = 0; id < search->attr_count; id++) {
    Flaw *flaw = flaw_of_attr(doc, doc->attrs.items[id]);
    if (!flaw)
      continue;
    if (!search->in_attr)
      search->in_attr = NEW_ARRAY(&doc->arena, Flaw *, search->attr_count);
    search->in_attr[id] = flaw;
  }
  return search->in_attr != NULL;
}

static Flaw *flaw_in_type(Search *search, const Type *type) {
  if (!type || !search->in_type || type->id >= search->type_count)
    return NULL;
  Flaw **flaw = &search->in_type[type->id];
  if (search->is_type_searched[type->id])
    return *flaw;
  search->is_type_searched[type->id] = true;
  if (!*flaw)
    *flaw = flaw_in_type(search, type->element);
  for (uint32_t i = 0; !*flaw && i < type->member_count; i++)
    *flaw = flaw_in_type(search, type->members[i]);
  return *flaw;
}

static Flaw *flaw_in_attr(const Search *search, const Attr *attr) {
  return attr && attr->id < search->attr_count ? search->in_attr[attr->id] : NULL;
}

static Flaw *flaw_in_children(Search *search, const Attr *attr) {
  bool has_entries = attr->kind == ATTR_DICTIONARY || attr->kind == ATTR_RECORD;
  bool has_items = attr->kind == ATTR_ARRAY || attr->kind >= ATTR_LOC_CALLSITE;
  Flaw *flaw = flaw_in_attr(search, attr->inner);
  for (uint32_t i = 0; !flaw && (has_entries || has_items) && i < attr->count; i++)
    flaw = flaw_in_attr(search, has_items ? attr->items[i] : attr->entries[i].value);
  return flaw ? flaw : flaw_in_type(search, attr->type);
}

// An attribute is interned after its children, so one pass in that order reaches every holder.
static void spread_to_holders(Search *search, Document *doc) {
  search->is_type_searched = NEW_ARRAY(&doc->arena, bool, search->type_count);
  if (!search->in_attr)
    search->in_attr = NEW_ARRAY(&doc->arena, Flaw *, search->attr_count);
  for (uint32_t id = 0; id < search->attr_count; id++)
    if (!search->in_attr[id])
      search->in_attr[id] = flaw_in_children(search, doc->attrs.items[id]);
}

static Flaw *flaw_in_values(Search *search, const Value *values, uint32_t count) {
  Flaw *flaw = NULL;
  for (uint32_t i = 0; !flaw && i < count; i++)
    flaw = flaw_in_type(search, values[i].type);
  return flaw;
}

static Flaw *flaw_in_op(Search *search, const Op *op) {
  Flaw *flaw = flaw_in_values(search, op->results, op->result_count);
  for (uint32_t i = 0; !flaw && i < op->attr_count; i++)
    flaw = flaw_in_attr(search, op->attrs[i].value);
  for (uint32_t i = 0; !flaw && i < op->operand_count; i++)
    flaw = flaw_in_type(search, op->operands[i]->type);
  for (uint32_t i = 0; i < op->region_count; i++)
    FOR_EACH_BLOCK (block, &op->regions[i])
      flaw = flaw ? flaw : flaw_in_values(search, block->arguments, block->argument_count);
  return flaw ? flaw : flaw_in_attr(search, op->location);
}

static void blame(Search *search, Op *op) {
  Flaw *flaw = op->flags & OP_FAULTY ? NULL : flaw_in_op(search, op);
  if (!flaw)
    return;
  if (!flaw->is_reported)
    op_fault(search->checker, op, flaw->rule,
             flaw->unknown_name ? advice_on_record_name(search->checker->doc, flaw->unknown_name)
                                : flaw->help,
             "uses %s", flaw->message);
  flaw->is_reported = true;
  op_abandon(op);
}

// MLIR judges a record as it reads it, so one that no op uses counts too.
static void blame_aliases(Search *search, Document *doc) {
  VEC_FOR_EACH (alias, &doc->aliases) {
    Flaw *flaw = attr_is_location(alias->attr) ? NULL : flaw_in_attr(search, alias->attr);
    if (!flaw || flaw->is_reported || flaw->unknown_name)
      continue;
    flaw->is_reported = true;
    Finding *finding = op_error(doc, doc->root, flaw->rule, "this alias holds %s", flaw->message);
    finding->span = token_span(doc, alias->offset);
    finding_help(finding, "%s", flaw->help);
  }
}

static void finish(Checker *checker) {
  Document *doc = checker->doc;
  Op *root = doc->root;
  Search search = {
      .checker = checker, .type_count = doc->types.count, .attr_count = doc->attrs.count};
  bool has_invalid_type = judge_types(&search, doc);
  if (!judge_attrs(&search, doc) && !has_invalid_type)
    return;
  spread_to_holders(&search, doc);
  blame(&search, root);
  FOR_EACH_NESTED_OP (op, root)
    blame(&search, op);
  blame_aliases(&search, doc);
}

const Rule rule_invalid_type_or_record = {PHASE_SHAPE, NULL, NULL, finish};
