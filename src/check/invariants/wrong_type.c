// wrong-type: each operand and result against the constraint in its table row. type-mismatch: the
// relations between them. One pass serves both, since both need the op's values in their groups.
#include "check/fault.h"

// The operands or results of one group.
typedef struct Group {
  uint32_t start, count;
} Group;

// Operands come first, then results.
static inline const Type *type_at(const Op *op, uint32_t index) {
  return index < op->operand_count ? op->operands[index]->type
                                   : op->results[index - op->operand_count].type;
}

static inline void split_groups(const Op *op, const OpSchema *schema, Group *groups) {
  uint32_t start = 0;
  for (uint32_t i = 0; i < schema->operand_groups + schema->result_groups; i++) {
    uint32_t count = 1;
    if (schema->values[i].arity != ARITY_ONE && i >= schema->operand_groups)
      count = op->result_count + 1 - schema->result_groups;
    else if (schema->values[i].arity != ARITY_ONE)
      count = op->segments ? op->segments[i] : op->operand_count + 1 - schema->operand_groups;
    groups[i] = (Group){start, count};
    start += count;
  }
}

static const char *group_text(Checker *checker, const Op *op, uint32_t group) {
  const OpSchema *schema = op->kind->schema;
  if (group >= schema->operand_groups && schema->result_groups == 1)
    return "its result";
  return arena_printf(&checker->doc->arena, "'%s'", schema->values[group].name->text);
}

static void report_constraint(Checker *checker, const Op *op, uint32_t group, uint32_t index) {
  Document *doc = checker->doc;
  bool is_operand = index < op->operand_count;
  const char *help = is_operand ? "convert the value first, or use an op that takes its type"
                                : "declare a result type that the op can produce";
  op_fault(checker, op, "wrong-type", help, "needs %s to be %s, not %s",
           group_text(checker, op, group),
           constraint_text(doc, &op->kind->schema->values[group].constraint),
           type_text(doc, type_at(op, index)));
}

static bool relation_holds(Document *doc, RelationKind kind, const Type *from, const Type *to) {
  if (!from->is_lowered || !to->is_lowered)
    return true;
  switch (kind) {
  case RELATION_SAME_ELEMENT: return type_scalar(from) == type_scalar(to);
  case RELATION_SAME_SHAPE: return types_have_same_lanes(from, to);
  case RELATION_MASK_OF:
    return type_is_integer(type_scalar(to), 1) && types_have_same_lanes(from, to);
  default: return relation_derive(doc, kind, from) == to;
  }
}

static void report_relation(Checker *checker, const Op *op, const Relation *relation,
                            uint32_t member, const Type *from, const Type *to) {
  static const char *const DEMANDS[] = {
      [RELATION_SAME] = "to have the type of",
      [RELATION_SAME_ELEMENT] = "to have the element type of",
      [RELATION_SAME_SHAPE] = "to have the shape of",
      [RELATION_ELEMENT_OF] = "to be an element of",
      [RELATION_MASK_OF] = "to be i1 in the shape of",
      [RELATION_WITH_FLAG] = "to be a struct that adds an i1 to",
  };
  op_fault(checker, op, "type-mismatch", "convert one of the values, or correct the written type",
           "needs %s (%s) %s %s (%s)", group_text(checker, op, relation->groups[member]),
           type_text(checker->doc, to), DEMANDS[relation->kind],
           group_text(checker, op, relation->groups[0]), type_text(checker->doc, from));
}

static inline bool check_relation(Checker *checker, const Op *op, const Relation *relation,
                                  const Group *groups) {
  if (!groups[relation->groups[0]].count)
    return true;
  const Type *from = type_at(op, groups[relation->groups[0]].start);
  for (uint32_t member = 1; member < relation->count; member++) {
    Group group = groups[relation->groups[member]];
    for (uint32_t i = group.start; i < group.start + group.count; i++) {
      const Type *to = type_at(op, i);
      if ((from == to && relation->kind == RELATION_SAME) ||
          relation_holds(checker->doc, relation->kind, from, to))
        continue;
      report_relation(checker, op, relation, member, from, to);
      return false;
    }
  }
  return true;
}

static __attribute__((noinline)) void check_groups(Checker *checker, const Op *op) {
  const OpSchema *schema = op->kind->schema;
  Group groups[MAX_VALUE_FIELDS];
  split_groups(op, schema, groups);
  for (uint32_t group = 0; group < schema->operand_groups + schema->result_groups; group++)
    for (uint32_t i = groups[group].start; i < groups[group].start + groups[group].count; i++)
      if (!constraint_admits(&schema->values[group].constraint, type_at(op, i)) &&
          type_at(op, i)->is_lowered) {
        report_constraint(checker, op, group, i);
        return;
      }
  for (uint32_t i = 0; i < schema->relation_count; i++)
    if (!check_relation(checker, op, &schema->relations[i], groups))
      return;
}

// The common case: each group is one value, and all is well.
static inline bool is_plainly_right(const Op *op, const OpSchema *schema) {
  if (schema->operand_bounds.least != schema->operand_groups ||
      schema->result_bounds.least != schema->result_groups)
    return false;
  const ValueField *field = schema->values;
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (!constraint_admits(&field++->constraint, op->operands[i]->type))
      return false;
  for (uint32_t i = 0; i < op->result_count; i++)
    if (!constraint_admits(&field++->constraint, op->results[i].type))
      return false;
  for (const Relation *r = schema->relations; r < schema->relations + schema->relation_count; r++)
    for (uint32_t i = 1; i < r->count; i++)
      if (r->kind != RELATION_SAME || type_at(op, r->groups[i]) != type_at(op, r->groups[0]))
        return false;
  return true;
}

static void check_op(Checker *checker, Op *op) {
  if (!is_plainly_right(op, op->kind->schema))
    check_groups(checker, op);
}

const Rule rule_wrong_type = {PHASE_SHAPE, kind_has_schema, check_op, NULL};
