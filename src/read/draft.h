// An op while its text is being read. Its parts wait on the scratch stacks, above `base`.
#ifndef IRGATE_READ_DRAFT_H
#define IRGATE_READ_DRAFT_H

#include "read/scope.h"

// Part of a scratch stack.
typedef struct Range {
  uint32_t start, count;
} Range;

// Besides the groups of its schema, a draft has these two for syntax that does not tell groups
// apart.
enum { ALL_OPERANDS = MAX_VALUE_FIELDS, ALL_RESULTS, GROUP_COUNT };

typedef struct Draft {
  Op *op;
  const OpSchema *schema; // NULL for an op that is in no table
  const struct Upgrade *upgrade;
  Marks base; // the names of the results are the first definitions above it
  uint32_t name_count;
  uint32_t groups_with_uses, groups_with_types; // one bit for each entry below that is set
  Range uses[GROUP_COUNT], types[GROUP_COUNT];
} Draft;

// What was pushed since `start` belongs to the group.
static inline void draft_set_uses(const Reader *r, Draft *draft, uint32_t group, uint32_t start) {
  draft->uses[group] = (Range){start, r->scratch.uses.count - start};
  draft->groups_with_uses |= 1U << group;
}

static inline void draft_set_types(const Reader *r, Draft *draft, uint32_t group, uint32_t start) {
  draft->types[group] = (Range){start, r->scratch.types.count - start};
  draft->groups_with_types |= 1U << group;
}

static inline Range draft_uses(const Draft *draft, uint32_t group) {
  return draft->groups_with_uses >> group & 1 ? draft->uses[group] : (Range){0};
}
static inline bool draft_has_types(const Draft *draft, uint32_t group) {
  return draft->groups_with_types >> group & 1;
}

void draft_set_type(Reader *r, Draft *draft, uint32_t group, const Type *type);
// The first type written for the group, else that of its first value; NULL if neither is known.
const Type *draft_type(const Reader *r, const Draft *draft, uint32_t group);
// The schema must have the group.
uint32_t draft_group(const Draft *draft, const char *name);
// The schema must have the attribute.
const AttrField *draft_field(const Draft *draft, const char *name);
const Attr *draft_attr(const Reader *r, const Draft *draft, const char *name);
void draft_add_attr(Reader *r, const char *name, const Attr *value);
void draft_add_entries(Reader *r, const Attr *dictionary);

// Gives the op its operands, results, successors and attributes.
void draft_finish(Reader *r, Draft *draft);

#endif
