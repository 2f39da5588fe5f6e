// Reads an op whose grammar we do not have, token by token, until the next op seems to begin.
//
// A %name that is in scope is an operand. One that is not is taken for an argument of the regions
// that follow or, if none does, for a use of a later definition. ^labels are successors. Types and
// symbols go into MENTIONS_ATTR, dictionaries outside brackets into the attributes, and a leading
// @name becomes sym_name. The types of results and arguments stay unknown unless they are written
// as `%name: type`.
#include "read/forms.h"

#include "read/attrs.h"
#include "read/boundary.h"
#include "read/regions.h"
#include "read/types.h"

typedef struct Skim {
  Draft *draft;
  unsigned brackets, braces; // how many are open
  uint32_t first_argument;   // in the definitions
  uint32_t bound_arguments;  // where those begin that no region has taken
  bool may_define_symbol;
  const void *found; // by the last speculation
} Skim;

static void try_type(Reader *r, void *skim) { ((Skim *)skim)->found = read_type(r); }
static void try_attr(Reader *r, void *skim) {
  ((Skim *)skim)->found = *r->at == '#' ? read_hash_attr(r) : read_attr(r);
}
static void try_location(Reader *r, void *skim) {
  read_trailing_location(r, ((Skim *)skim)->brackets ? NULL : ((Skim *)skim)->draft->op);
}

static void skip_token(Reader *r) {
  const char *end = *r->at == '"' ? skip_string(r, r->at) : skip_chars(r->at, CHAR_WORD);
  move_to(r, end && end > r->at ? end : r->at + 1);
}

static void skim_value(Reader *r, Skim *skim) {
  Use use = read_use(r);
  bool is_assigned = *r->at == '=' && *skip_blanks(r, r->at + 1) == '%';
  if ((use.value && !is_assigned) || use.number) {
    push_use(r, use);
    return;
  }
  Definition argument = {use.key, 1, use.offset, NULL};
  if (skim->brackets && *r->token_end == ':' && accept(r, ':') && speculate(r, try_type, skim)) {
    argument.type = skim->found;
    push_item(r, attr_of_type(r->doc, argument.type));
  }
  push_definition(r, argument);
}

static void skim_symbol(Reader *r, Skim *skim) {
  if (!speculate(r, try_attr, skim)) {
    skip_token(r);
    return;
  }
  const Attr *symbol = skim->found;
  if (skim->may_define_symbol && !symbol->inner)
    draft_add_attr(r, "sym_name", attr_string(r->doc, symbol->name));
  else
    push_item(r, symbol);
}

// The short form `linalg.map { arith.addf }` names an op, without operands, right after its own
// name.
static bool at_payload(const Reader *r, const Op *op) {
  return slice_is_one_of(name_slice(op->kind->name), "linalg.map linalg.reduce") &&
         r->token_end == r->doc->source.text + op->offset + op->kind->name->length;
}

static void skim_brace(Reader *r, Skim *skim) {
  if (starts_region(r, r->at) && !at_payload(r, skim->draft->op) &&
      skim->draft->op->region_count < UINT16_MAX) {
    skim->bound_arguments = r->scratch.definitions.count;
    read_region(r, skim->draft->op,
                (Range){skim->first_argument, skim->bound_arguments - skim->first_argument});
  } else if (!speculate(r, try_attr, skim)) {
    skim->braces++;
    skip_token(r);
  } else if (!skim->brackets && !skim->braces) {
    draft_add_entries(r, skim->found);
  }
}

static bool at_attr_with_body(const Reader *r) {
  Slice word = word_at(r->at);
  return *r->at == '#' ||
         (word.text[word.length] == '<' &&
          slice_is_one_of(word, "dense sparse dense_resource affine_map affine_set"));
}

static void skim_word(Reader *r, Skim *skim) {
  if (at_type(r) && speculate(r, try_type, skim)) {
    push_item(r, attr_of_type(r->doc, skim->found));
  } else if (at_attr_with_body(r) && speculate(r, try_attr, skim)) {
    const Attr *attr = skim->found;
    if (attr->type)
      push_item(r, attr_of_type(r->doc, attr->type));
  } else if (!at_keyword(r, "loc") || !speculate(r, try_location, skim)) {
    skip_token(r);
  }
}

static void skim_token(Reader *r, Skim *skim) {
  bool has_name = skip_sigil_name(r->at) > r->at + 1;
  switch (*r->at) {
  case '@': skim_symbol(r, skim); return;
  case '{': skim_brace(r, skim); return;
  case '(':
  case '[': skim->brackets++; break;
  case ')':
  case ']': skim->brackets -= skim->brackets > 0; break;
  case '}': skim->braces--; break;
  case '%':
  case '^':
    if (has_name && *r->at == '%')
      skim_value(r, skim);
    else if (has_name)
      push_successor(r, read_successor(r));
    else
      break;
    return;
  default: skim_word(r, skim); return;
  }
  skip_token(r);
}

static bool awaits_more(const Reader *r) {
  char last = r->token_end[-1];
  return last == ',' || last == ':' || last == '=' || has_prefix(r->token_end - 2, "->");
}

static bool at_next_op(const Reader *r, const Skim *skim) {
  if (at_end(r) || (*r->at == '}' && !skim->braces))
    return true;
  bool is_enclosed = skim->brackets || skim->braces;
  if (!starts_line(r))
    return !is_enclosed && !awaits_more(r) && starts_certain_op(r, r->at);
  // The brackets and commas of a damaged op prove nothing.
  if (skim->draft->op->flags & OP_DAMAGED || (!is_enclosed && !awaits_more(r)))
    return starts_statement(r, r->at);
  return starts_certain_op(r, r->at);
}

// What looks like a module's symbol is defined here; in a function, it is called or loaded.
static bool stands_among_symbols(const Op *op) {
  const Op *parent = op_parent(op);
  return (op_has_trait(parent, TRAIT_SYMBOL_TABLE) || op_has_trait(op, TRAIT_SYMBOL) ||
          slice_ends_with(name_slice(op->kind->name), ".func") ||
          slice_ends_with(name_slice(op->kind->name), ".module") ||
          slice_ends_with(name_slice(op->kind->name), ".global"));
}

void skim_op(Reader *r, Draft *draft) {
  Skim skim = {.draft = draft,
               .first_argument = r->scratch.definitions.count,
               .bound_arguments = r->scratch.definitions.count};
  skim.may_define_symbol = !draft->name_count && stands_among_symbols(draft->op);
  draft->op->flags |= OP_SKIMMED;
  while (!at_next_op(r, &skim)) {
    bool is_modifier =
        char_is(*r->at, CHAR_LETTER) || *r->at == '"' || *r->at == '{' || skim.braces;
    skim_token(r, &skim);
    skim.may_define_symbol &= is_modifier;
  }
  for (uint32_t i = skim.bound_arguments; i < r->scratch.definitions.count; i++) {
    const Definition *name = &r->scratch.definitions.items[i];
    if (!name->type && !binding_of(r, name->key)->target)
      push_use(r, (Use){.key = name->key, .offset = name->offset});
  }
  draft_set_uses(r, draft, ALL_OPERANDS, draft->base.uses);
  draft_add_attr(r, MENTIONS_ATTR, finish_array(r, draft->base.items));
}
