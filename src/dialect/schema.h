// What the tables say about ops, attributes and enums. A row is compact text (docs/tables.md has
// the notation); it is compiled into a schema the first time that a document uses it, so start-up
// costs nothing.
#ifndef IRGATE_DIALECT_SCHEMA_H
#define IRGATE_DIALECT_SCHEMA_H

#include "dialect/enumeration.h"
#include "dialect/ids.h"
#include "dialect/syntax.h"
#include "ir/document.h"

enum { MAX_VALUE_FIELDS = 24, MAX_ALTERNATIVES = 4 };

typedef enum Arity { ARITY_ONE, ARITY_OPTIONAL, ARITY_VARIADIC } Arity;

typedef struct TypeConstraint {
  Slice spelling;
  uint32_t count;
  struct {
    uint64_t scalars;
    uint32_t shapes;
  } alternatives[MAX_ALTERNATIVES]; // masks over ir/type_class.h
  const Type *only;                 // when just one type fits; else NULL
} TypeConstraint;

static inline bool constraint_admits(const TypeConstraint *constraint, const Type *type) {
  for (uint32_t i = 0; i < constraint->count; i++)
    if (constraint->alternatives[i].scalars & type->scalar_class &&
        constraint->alternatives[i].shapes & type->shape_class)
      return true;
  return false;
}

// `spelling` is in the notation of a row, and must outlive the result.
TypeConstraint compile_constraint(Document *doc, Slice spelling);
// In words, for a message.
const char *constraint_text(Document *doc, const TypeConstraint *constraint);

// A group of operands or of results.
typedef struct ValueField {
  const Name *name;
  Arity arity;
  TypeConstraint constraint;
} ValueField;

// What an attribute of an op, or a field of a record, holds.
typedef enum AttrClass {
  FIELD_ANY,
  FIELD_UNIT,
  FIELD_BOOL,    // true or false; ATTR_INTEGER of i1
  FIELD_INTEGER, // ATTR_INTEGER of `type`, or of any type when that is NULL
  FIELD_NUMBER,  // a plain number in a record; ATTR_INTEGER of i64
  FIELD_FLOAT,   // ATTR_FLOAT of `type`, or of any type when that is NULL
  FIELD_STRING,
  FIELD_SYMBOL, // may be nested
  FIELD_FLAT_SYMBOL,
  FIELD_TYPE,
  FIELD_FUNCTION_TYPE, // ATTR_TYPE of an LLVM function type
  FIELD_DICTIONARY,
  FIELD_ARRAY,
  FIELD_DENSE_ARRAY, // of `type`
  FIELD_ELEMENTS,    // ATTR_DENSE of integers
  FIELD_LOCATION,
  FIELD_DISTINCT,
  FIELD_ENUM,   // ATTR_INTEGER of `type`. A property may also be written as a record that wraps it.
  FIELD_RECORD, // ATTR_RECORD named `record`
} AttrClass;

typedef struct AttrField {
  const Name *name;
  AttrClass holds;
  bool is_list;     // an ATTR_ARRAY of `holds`; written without brackets inside a record
  bool is_optional; // it may be absent; true when it has a default
  bool is_property; // bytecode stores it natively, not as an attribute
  const Type *type;
  const Enumeration *enumeration; // FIELD_ENUM, and a FIELD_RECORD that only wraps an enum
  const Name *record;             // "llvm.linkage"; a final `*` stands for any ending
  const Attr *default_value;      // may be NULL
} AttrField;

// How the types of groups depend on each other. A group is an index into `values`.
typedef enum RelationKind {
  RELATION_SAME,         // one type
  RELATION_SAME_ELEMENT, // one element type
  RELATION_SAME_SHAPE,
  RELATION_ELEMENT_OF, // the second is the element of the first
  RELATION_MASK_OF,    // the second is i1 in the shape of the first
  RELATION_WITH_FLAG,  // the second is a struct of the first and i1
} RelationKind;

typedef struct Relation {
  RelationKind kind;
  uint32_t count;
  uint8_t groups[MAX_VALUE_FIELDS];
} Relation;

typedef struct Bounds {
  uint32_t least, most;
} Bounds;

typedef struct OpSchema {
  const ValueField *values; // the operand groups, then the result groups
  uint32_t operand_groups, result_groups;
  Bounds operand_bounds, result_bounds; // how many values the groups hold together
  const AttrField *attrs;
  uint32_t attr_count, required_attr_count;
  const Relation *relations;
  uint32_t relation_count;
  uint32_t region_count;
  uint32_t successor_count; // the least; more are allowed if has_more_successors
  bool has_more_successors;
  Syntax syntax;      // empty for an op that has only the generic form
  const char *traits; // as in the row, for those that only one rule cares about
  // For an op that is one fixed intrinsic applied to its operands; else NULL. The name, then
  // `position=attribute` for each immediate argument: "llvm.abs 1=is_int_min_poison".
  const char *intrinsic;
  struct SegmentCache *segment_cache; // private to fields.c
} OpSchema;

// An attribute of a dialect in our tables, such as #llvm.di_file<...>.
typedef struct RecordSchema {
  const Name *name;
  const AttrField *fields;
  uint32_t field_count;
  Syntax syntax; // of what follows the name
} RecordSchema;

const OpKind *op_kind_compile(Document *doc, const Name *name) __attribute__((returns_nonnull));

// For a record, `names` has only attrs and attr_count.
Syntax compile_syntax(Document *doc, Slice column, const OpSchema *names);

// NULL for OP_UNKNOWN.
const char *op_id_name(OpId id);

// For any name; one that is in no table gets a kind without a schema.
static inline const OpKind *op_kind_named(Document *doc, const Name *name) {
  const OpKind *kind = name->id < doc->op_kinds.capacity ? doc->op_kinds.items[name->id] : NULL;
  return kind ? kind : op_kind_compile(doc, name);
}

// Whether the row has a trait such as `no_builder` or `sm(90)`. `argument` may be NULL.
bool schema_has_trait(const OpSchema *schema, const char *trait, Slice *argument);
// The index of a group in `values`, or of a field in `fields`; -1 if there is none.
int schema_group_index(const OpSchema *schema, Slice name);
int attr_field_index(const AttrField *fields, uint32_t count, Slice name);
// Whether `name` is a record that the field takes.
bool field_takes_record(const AttrField *field, const Name *name);

// NULL for a name that is in no table.
const RecordSchema *record_schema_named(Document *doc, const Name *name);

// `values` has one item for each field of the schema, NULL where absent. Values that equal their
// default, and empty lists, are left out, so that text and bytecode give the same attribute.
const Attr *record_get(Document *doc, const RecordSchema *schema, const Attr *const *values,
                       const Type *type);
// The attribute for a field with an `enumeration`: an integer, or the record that wraps it.
const Attr *enum_attr(Document *doc, const AttrField *field, uint64_t value);

// The type of the second group of a relation that derives it from `from`; NULL if it cannot.
const Type *relation_derive(Document *doc, RelationKind kind, const Type *from);

#endif
