// Each binding made in a region saves the one that it hides, and closing the region puts those
// back. A use that comes before its definition gets a stand-in value, and waits in a chain.
#include "read/scope.h"

#include "ir/print.h"

typedef struct Shadowed {
  Key key;
  Binding binding;
} Shadowed;

typedef struct EarlyUse {
  Op *op; // NULL once it is resolved
  uint32_t index;
  uint32_t previous; // in the chain of its name
  Use use;
  const Type *written;
} EarlyUse;

void scope_open(Reader *r, Scope *scope, Region *region) {
  Scope *outer = r->scope;
  uint32_t depth = outer ? outer->depth + 1 : 1;
  bool may_shadow = !outer || !region->op->kind->schema || op_has_trait(region->op, TRAIT_ISOLATED);
  *scope = (Scope){.outer = outer,
                   .region = region,
                   .depth = depth,
                   .shadow_floor = may_shadow ? depth : outer->shadow_floor,
                   .first_shadowed = r->shadowed.count,
                   .first_early_use = r->early_uses.count,
                   .first_block = r->blocks.count};
  r->scope = scope;
}

static void drop_missing_successors(Reader *r, Op *op) {
  for (uint32_t i = 0; i < op->successor_count; i++) {
    const Block *missing = op->successors[i];
    if (missing->region)
      continue;
    Slice label = source_slice(&r->doc->source, token_span(r->doc, missing->offset));
    if (!(op->flags & OP_SKIMMED) && !r->has_given_up)
      report_at(r, op, "undefined-value",
                missing->offset >= op->start ? missing->offset : op->offset,
                "this region has no block '%.*s'", (int)label.length, label.text);
    op->successor_count = 0;
    if (op->kind->schema)
      report_failure(r, (Failure){0}, op);
  }
}

void scope_close(Reader *r) {
  Scope *scope = r->scope;
  Region *region = scope->region;
  region->block_count = r->blocks.count - scope->first_block;
  region->blocks = (Block **)arena_copy(r->arena, (void *)(r->blocks.items + scope->first_block),
                                        region->block_count * sizeof(Block *));
  r->blocks.count = scope->first_block;
  for (uint32_t i = 0; scope->missing_blocks && i < region->block_count; i++)
    FOR_EACH_OP (op, region->blocks[i])
      drop_missing_successors(r, op);
  while (r->shadowed.count > scope->first_shadowed) {
    Shadowed *shadowed = &VEC_POP(&r->shadowed);
    Binding *binding = binding_of(r, shadowed->key);
    uint32_t waiting = binding->waiting;
    *binding = shadowed->binding;
    binding->waiting = waiting;
  }
  r->scope = scope->outer;
}

static inline void bind(Reader *r, Key key, const void *target, uint32_t count, uint32_t offset) {
  Binding *binding = binding_of(r, key);
  Shadowed *shadowed = VEC_SLOT(r->passing_arena, &r->shadowed, r->shadowed.count);
  r->shadowed.count++;
  shadowed->key = key;
  shadowed->binding = *binding;
  binding->target = target;
  binding->count = count;
  binding->depth = r->scope->depth;
  binding->offset = offset;
}

static void note_redefinition(Reader *r, uint32_t first, uint32_t second, Op *op) {
  VEC_PUSH(r->arena, &r->doc->redefinitions,
           (Redefinition){token_span(r->doc, first), token_span(r->doc, second), op});
}

static Value *value_under(const Binding *binding, uint32_t number) {
  return binding->target && number < binding->count ? (Value *)binding->target + number : NULL;
}

Use read_use(Reader *r) {
  if (*r->at != '%')
    fail_expected(r, "a %value");
  Use use = {.offset = here(r)};
  use.key = read_key(r);
  if (*r->at == '#' && char_is(r->at[1], CHAR_DIGIT)) {
    const char *at = r->at + 1;
    for (; char_is(*at, CHAR_DIGIT); at++)
      use.number =
          use.number < UINT32_MAX / 16 ? use.number * 10 + (uint32_t)(*at - '0') : use.number;
    move_to(r, at);
  }
  use.value = value_under(binding_of(r, use.key), use.number);
  return use;
}

// The first use that spells a type gives it to a value whose definition did not.
static void hold_to_type(Reader *r, Op *op, uint32_t offset, Value *value, const Type *written) {
  if (!written)
    return;
  if (value->type->kind == TYPE_UNKNOWN)
    value->type = written;
  if (type_may_equal(value->type, written) || op->flags & OP_FAULTY)
    return;
  Finding *finding = report_at(
      r, op, "type-mismatch", offset, "%s has the type '%s', but is used here as '%s'",
      value_text(r->doc, value), type_text(r->doc, value->type), type_text(r->doc, written));
  finding_note(finding, token_span(r->doc, value->offset), "defined here");
  finding_help(finding, "write the value's own type, or convert the value first");
}

void set_operand_slowly(Reader *r, Op *op, uint32_t index, const Use *use, const Type *written) {
  if (use->value) {
    hold_to_type(r, op, use->offset, use->value, written);
    return;
  }
  Value *stand_in = values_new(r->doc, 1, NULL, NULL);
  stand_in->offset = use->offset;
  stand_in->type = written ? written : stand_in->type;
  op->operands[index] = stand_in;
  Binding *binding = binding_of(r, use->key);
  VEC_PUSH(r->passing_arena, &r->early_uses,
           (EarlyUse){op, index, binding->waiting, *use, written});
  binding->waiting = r->early_uses.count;
}

// Only the uses in this region, and in those inside it, can see the definition.
static void resolve_early_uses(Reader *r, Binding *binding) {
  while (binding->waiting > r->scope->first_early_use) {
    EarlyUse *early = &r->early_uses.items[binding->waiting - 1];
    Value *value = value_under(binding, early->use.number);
    binding->waiting = early->previous;
    if (!value || early->index >= early->op->operand_count)
      continue;
    early->op->operands[early->index] = value;
    hold_to_type(r, early->op, early->use.offset, value, early->written);
    early->op = NULL;
  }
}

void define_values(Reader *r, const Definition *name, Value *values, Op *op) {
  Binding *binding = binding_of(r, name->key);
  if (binding->target && binding->depth >= r->scope->shadow_floor)
    note_redefinition(r, binding->offset, name->offset, op);
  bind(r, name->key, values, name->count, name->offset);
  for (uint32_t i = 0; i < name->count; i++)
    values[i].offset = name->offset;
  resolve_early_uses(r, binding);
}

void define_value_weakly(Reader *r, const Definition *name, Value *value) {
  bind(r, name->key, value, 1, name->offset);
  binding_of(r, name->key)->depth = 0;
  value->offset = name->offset;
}

// In the text of an unknown op, a name that is never defined may be one that the op declares.
static bool must_be_defined(const Op *op) {
  return !(op->flags & OP_DAMAGED) &&
         (!(op->flags & OP_SKIMMED) || op_in_dialect(op, "omp") || op_in_dialect(op, "acc"));
}

void report_undefined_values(Reader *r) {
  Map reported = {0};
  VEC_FOR_EACH (early, &r->early_uses) {
    if (!early->op || !must_be_defined(early->op))
      continue;
    const Op *scope = early->op;
    while (!op_has_trait(scope, TRAIT_ISOLATED))
      scope = op_parent(scope);
    void **first = map_slot(r->arena, &reported, scope, binding_of(r, early->use.key));
    early->op->flags |= OP_FAULTY;
    op_reject(early->op);
    if (*first || r->has_given_up)
      continue;
    Slice name = source_slice(&r->doc->source, token_span(r->doc, early->use.offset));
    *first = report_at(r, early->op, "undefined-value", early->use.offset,
                       early->use.number ? "no value %.*s#%u is defined in this scope"
                                         : "no value %.*s is defined in this scope",
                       (int)name.length, name.text, early->use.number);
  }
}

Block *block_named(Reader *r, Key key, uint32_t offset) {
  const Binding *binding = binding_of(r, key);
  if (binding->target && binding->depth == r->scope->depth)
    return (Block *)binding->target;
  Block *block = block_new(r->doc);
  block->offset = offset;
  bind(r, key, block, 1, offset);
  r->scope->missing_blocks++;
  return block;
}

Block *read_successor(Reader *r) {
  if (*r->at != '^')
    fail_expected(r, "a ^block");
  uint32_t offset = here(r);
  return block_named(r, read_key(r), offset);
}

static Block *start_block(Reader *r, Block *block, uint32_t offset) {
  block->region = r->scope->region;
  block->index = r->blocks.count - r->scope->first_block;
  block->offset = offset;
  VEC_PUSH(r->arena, &r->blocks, block);
  return r->scope->block = block;
}

Block *start_unlabelled_block(Reader *r) { return start_block(r, block_new(r->doc), here(r)); }

Block *start_labelled_block(Reader *r) {
  uint32_t offset = here(r);
  Block *block = read_successor(r);
  if (!block->region) {
    r->scope->missing_blocks--;
    return start_block(r, block, offset);
  }
  note_redefinition(r, block->offset, offset, r->scope->region->op);
  return start_block(r, block_new(r->doc), offset);
}
