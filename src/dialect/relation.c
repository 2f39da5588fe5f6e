// Relations between the types of an op's groups, from traits such as `same(lhs,rhs,res)`.
#include "dialect/row.h"

static const char RELATION_NAMES[][16] = {
    [RELATION_SAME] = "same",
    [RELATION_SAME_ELEMENT] = "same_element",
    [RELATION_SAME_SHAPE] = "same_shape",
    [RELATION_ELEMENT_OF] = "element_of",
    [RELATION_MASK_OF] = "mask_of",
    [RELATION_WITH_FLAG] = "with_flag",
};

static Relation compile_relation(const OpSchema *schema, RelationKind kind, Slice names) {
  Relation relation = {.kind = kind};
  while (names.length) {
    int group = schema_group_index(schema, slice_split(&names, ','));
    if (group >= 0) // else it is an attribute
      relation.groups[relation.count++] = (uint8_t)group;
  }
  return relation;
}

void compile_relations(Document *doc, OpSchema *schema) {
  Slice traits = slice_of(schema->traits);
  Relation *relations = NEW_ARRAY(&doc->arena, Relation, count_words(traits));
  while (traits.length) {
    Slice trait = slice_split(&traits, ' ');
    Slice names = take_argument(&trait);
    for (size_t kind = 0; names.length && kind < COUNT_OF(RELATION_NAMES); kind++)
      if (slice_is(trait, RELATION_NAMES[kind])) {
        relations[schema->relation_count] = compile_relation(schema, (RelationKind)kind, names);
        schema->relation_count += relations[schema->relation_count].count > 1;
      }
  }
  schema->relations = relations;
}

const Type *relation_derive(Document *doc, RelationKind kind, const Type *from) {
  if (kind == RELATION_SAME || from->kind == TYPE_UNKNOWN)
    return from;
  const Type *flag = type_integer(doc, 1);
  switch (kind) {
  case RELATION_ELEMENT_OF: return from->kind == TYPE_VECTOR ? from->element : NULL;
  case RELATION_MASK_OF: return type_with_element(doc, from, flag);
  case RELATION_WITH_FLAG: return type_struct(doc, (TypeList){(const Type *[]){from, flag}, 2});
  default: return NULL;
  }
}
