// From what the syntax spelled to a whole op: operands in the order of the schema, and result types
// that follow from other types.
#include "read/draft.h"

#include "dialect/fields.h"
#include "read/attrs.h"

static const char *op_place(const Reader *r, const Draft *draft) {
  return r->text + draft->op->offset;
}

void draft_set_type(Reader *r, Draft *draft, uint32_t group, const Type *type) {
  push_type(r, type);
  draft_set_types(r, draft, group, r->scratch.types.count - 1);
}

static const Type *written_type(const Reader *r, const Draft *draft, uint32_t group) {
  return draft_has_types(draft, group) && draft->types[group].count
             ? r->scratch.types.items[draft->types[group].start]
             : NULL;
}

const Type *draft_type(const Reader *r, const Draft *draft, uint32_t group) {
  const Type *written = written_type(r, draft, group);
  Range uses = draft_uses(draft, group);
  const Value *value = uses.count ? r->scratch.uses.items[uses.start].value : NULL;
  return written || !value ? written : value->type;
}

uint32_t draft_group(const Draft *draft, const char *name) {
  uint32_t group = 0;
  while (!name_is(draft->schema->values[group].name, name))
    group++;
  return group;
}

const AttrField *draft_field(const Draft *draft, const char *name) {
  return op_attr_field(draft->op, name);
}

const Attr *draft_attr(const Reader *r, const Draft *draft, const char *name) {
  return entries_find(r->scratch.entries.items + draft->base.entries,
                      r->scratch.entries.count - draft->base.entries, name);
}

void draft_add_attr(Reader *r, const char *name, const Attr *value) {
  push_entry(r, intern_string(r->doc, name), value);
}

void draft_add_entries(Reader *r, const Attr *dictionary) {
  for (uint32_t i = 0; i < dictionary->count; i++)
    push_entry(r, dictionary->entries[i].name, dictionary->entries[i].value);
}

static void check_type_count(Reader *r, const Draft *draft, uint32_t group,
                             uint32_t operand_count) {
  uint32_t type_count = draft_has_types(draft, group) ? draft->types[group].count : operand_count;
  if (type_count != operand_count)
    fail_at(r, op_place(r, draft), "'%s' has %u operand%s here, but %u type%s for them",
            op_name(draft->op), operand_count, plural(operand_count), type_count,
            plural(type_count));
}

// Sets the operands from number `first` on to the uses of the group. Returns the next number.
static uint32_t set_operands(Reader *r, Draft *draft, uint32_t group, uint32_t first) {
  Range uses = draft_uses(draft, group);
  bool has_own_types = draft_has_types(draft, group);
  bool has_types = has_own_types || draft_has_types(draft, ALL_OPERANDS);
  uint32_t types = !has_types      ? 0
                   : has_own_types ? draft->types[group].start
                                   : draft->types[ALL_OPERANDS].start + first;
  for (uint32_t i = 0; i < uses.count; i++)
    set_operand(r, draft->op, first + i, &r->scratch.uses.items[uses.start + i],
                has_types ? r->scratch.types.items[types + i] : NULL);
  return first + uses.count;
}

// A form such as llvm.select's lists all operands at once, and then gives the types of single ones.
static void split_operands(Draft *draft, uint32_t count) {
  if (!(draft->groups_with_uses >> ALL_OPERANDS & 1) || draft_has_types(draft, ALL_OPERANDS) ||
      !draft->schema || draft->schema->operand_groups != count)
    return;
  for (uint32_t group = 0; group < count; group++)
    if (draft->schema->values[group].arity != ARITY_ONE)
      return;
  for (uint32_t group = 0; group < count; group++)
    draft->uses[group] = (Range){draft->base.uses + group, 1};
  draft->groups_with_uses = (1U << count) - 1;
}

static void finish_operands(Reader *r, Draft *draft) {
  uint32_t count = r->scratch.uses.count - draft->base.uses;
  split_operands(draft, count);
  bool is_flat = draft->groups_with_uses >> ALL_OPERANDS & 1;
  uint32_t groups = is_flat ? 0 : draft->schema->operand_groups;
  check_type_count(r, draft, ALL_OPERANDS, count);
  for (uint32_t group = 0; group < groups; group++)
    check_type_count(r, draft, group, draft_uses(draft, group).count);
  op_allocate_operands(r->doc, draft->op, count);
  uint32_t next = is_flat ? set_operands(r, draft, ALL_OPERANDS, 0) : 0;
  for (uint32_t group = 0; group < groups; group++)
    next = set_operands(r, draft, group, next);
  if (groups && op_has_trait(draft->op, TRAIT_SEGMENTS)) {
    uint32_t *segments = NEW_ARRAY(r->arena, uint32_t, groups);
    for (uint32_t group = 0; group < groups; group++)
      segments[group] = draft_uses(draft, group).count;
    draft->op->segments = segments;
  }
}

static const Type *same_type_as(const Reader *r, const Draft *draft, const Relation *relation) {
  const Type *found = NULL;
  for (uint32_t i = 0; i < relation->count; i++) {
    const Type *written = written_type(r, draft, relation->groups[i]);
    if (written)
      return written;
    found = found ? found : draft_type(r, draft, relation->groups[i]);
  }
  return found;
}

static const Type *related_type(Reader *r, const Draft *draft, uint32_t group) {
  for (uint32_t i = 0; i < draft->schema->relation_count; i++) {
    const Relation *relation = &draft->schema->relations[i];
    const Type *type = NULL;
    if (relation->kind == RELATION_SAME && memchr(relation->groups, (int)group, relation->count))
      type = same_type_as(r, draft, relation);
    else if (relation->kind >= RELATION_ELEMENT_OF && relation->groups[1] == group &&
             draft_type(r, draft, relation->groups[0]))
      type = relation_derive(r->doc, relation->kind, draft_type(r, draft, relation->groups[0]));
    if (type)
      return type;
  }
  return NULL;
}

// Two ops of the ptr dialect follow no relation.
static const Type *ptr_result_type(Reader *r, const Draft *draft) {
  if (op_id(draft->op) == OP_PTR_CONSTANT)
    return draft_attr(r, draft, "value")->type;
  if (op_id(draft->op) != OP_PTR_PTR_ADD)
    return NULL;
  const Type *base = draft_type(r, draft, draft_group(draft, "base"));
  return base->kind == TYPE_VECTOR
             ? base
             : type_with_element(r->doc, draft_type(r, draft, draft_group(draft, "offset")), base);
}

// Where an operand is not what the result's type needs, gate 1 says so.
static const Type *inferred_type(Reader *r, const Draft *draft, uint32_t group) {
  const Type *type = draft->schema->values[group].constraint.only;
  type = type ? type : related_type(r, draft, group);
  type = type ? type : ptr_result_type(r, draft);
  return type ? type : r->doc->unknown_type;
}

static Range gather_result_types(Reader *r, Draft *draft) {
  if (draft_has_types(draft, ALL_RESULTS))
    return draft->types[ALL_RESULTS];
  uint32_t start = r->scratch.types.count;
  const OpSchema *schema = draft->schema;
  for (uint32_t group = schema->operand_groups;
       group < schema->operand_groups + schema->result_groups; group++) {
    if (draft_has_types(draft, group))
      for (uint32_t i = 0; i < draft->types[group].count; i++)
        push_type(r, r->scratch.types.items[draft->types[group].start + i]);
    else if (schema->values[group].arity == ARITY_ONE)
      push_type(r, inferred_type(r, draft, group));
  }
  return (Range){start, r->scratch.types.count - start};
}

static void finish_results(Reader *r, Draft *draft) {
  Op *op = draft->op;
  uint32_t named = 0;
  for (uint32_t i = 0; i < draft->name_count; i++)
    named += r->scratch.definitions.items[draft->base.definitions + i].count;
  bool is_skimmed = op->flags & OP_SKIMMED;
  Range types = is_skimmed ? (Range){0} : gather_result_types(r, draft);
  if (!is_skimmed && named && named != types.count)
    fail_at(r, r->text + op->start, "'%s' has %u result%s, but %u %s named here", op_name(op),
            types.count, plural(types.count), named, named == 1 ? "is" : "are");
  op->result_count = is_skimmed ? named : types.count;
  op->results = values_new(r->doc, op->result_count, op, op->block);
  for (uint32_t i = 0; i < types.count; i++) {
    op->results[i].type = r->scratch.types.items[types.start + i];
    op->results[i].offset = op->offset;
  }
}

static void finish_attrs(Reader *r, Draft *draft) {
  Op *op = draft->op;
  const NamedAttr *entries = r->scratch.entries.items + draft->base.entries;
  uint32_t count = r->scratch.entries.count - draft->base.entries;
  const Name *repeated =
      count > 1 && !(op->flags & OP_SKIMMED) ? find_repeated_name(r, entries, count) : NULL;
  if (repeated)
    fail_at(r, op_place(r, draft), "'%s' is given the attribute '%s' twice", op_name(op),
            repeated->text);
  op->attrs = count ? arena_copy(r->arena, entries, count * sizeof(NamedAttr)) : NULL;
  op->attr_count = count;
}

void draft_finish(Reader *r, Draft *draft) {
  Op *op = draft->op;
  finish_attrs(r, draft);
  finish_results(r, draft);
  finish_operands(r, draft);
  op->successor_count = r->scratch.successors.count - draft->base.successors;
  if (op->successor_count)
    op->successors = (Block **)arena_copy(
        r->arena, (void *)(r->scratch.successors.items + draft->base.successors),
        op->successor_count * sizeof(Block *));
}
