// Leads from LLVM's printed instructions back to ops. An attachment's node prints as a number of
// LLVM's choosing, but its kind prints by name; so the op's number is spelled in kinds, a hundred
// of them in all, since one kind for each op would make printing quadratic.
#include "emit/emit.h"
#include "emit/intrinsic.h"
#include "emit/metadata.h"
#include "emit/verify.h"

#include <ctype.h>
#include <stdlib.h>

enum { PLACES = 10, DIGITS = 10 };

#define DIGIT_PREFIX "!irgate."

typedef struct Kinds {
  unsigned op, digits[PLACES][DIGITS];
} Kinds;

static void tag(Emitter *e, const Kinds *kinds, LLVMValueRef instruction, uint32_t number) {
  LLVMValueRef node = LLVMMetadataAsValue(e->context, MD_TUPLE(e, md_i32(e, number)));
  LLVMValueRef empty = LLVMMetadataAsValue(e->context, md_tuple(e, NULL, 0));
  LLVMSetMetadata(instruction, kinds->op, node);
  for (unsigned place = 0; number || !place; place++, number /= DIGITS)
    LLVMSetMetadata(instruction, kinds->digits[place][number % DIGITS], empty);
}

void tags_attach(Emitter *e) {
  if (e->is_tagged)
    return;
  e->is_tagged = true;
  Kinds kinds = {.op = md_kind(e, "irgate.op")};
  for (unsigned place = 0; place < PLACES; place++)
    for (unsigned digit = 0; digit < DIGITS; digit++)
      kinds.digits[place][digit] = md_kind(e, arena_printf(e->arena, "irgate.%u.%u", place, digit));
  for (uint32_t i = 0; i < e->origins.count; i++)
    for (LLVMValueRef at = e->origins.items[i].last; at && !LLVMGetMetadata(at, kinds.op);
         at = LLVMGetPreviousInstruction(at))
      tag(e, &kinds, at, i);
}

Op *tags_find(const Emitter *e, Slice text) {
  enum { PREFIX = sizeof DIGIT_PREFIX - 1, LENGTH = PREFIX + 3 };
  uint64_t number = UINT64_MAX;
  uint64_t weight = 1;
  const char *end = text.text + text.length;
  for (const char *at = text.text;
       (at = memmem(at, (size_t)(end - at), DIGIT_PREFIX, PREFIX)) && end - at >= LENGTH;
       at += LENGTH) {
    if (!isdigit((unsigned char)at[PREFIX]))
      continue;
    weight = at[PREFIX] == '0' ? 1 : weight * DIGITS;
    number = (at[PREFIX] == '0' ? 0 : number) + weight * (uint64_t)(at[PREFIX + 2] - '0');
  }
  return number < e->origins.count ? e->origins.items[number].op : NULL;
}

// The name after an @: bare, or in quotes with \XX escapes.
static const char *read_symbol(Emitter *e, const char *at, const char *end) {
  Text name = {.arena = e->arena};
  bool is_quoted = at < end && *at == '"';
  for (at += is_quoted;
       at < end && (is_quoted ? *at != '"' : isalnum((unsigned char)*at) || strchr("-$._", *at));
       at++)
    if (*at == '\\' && end - at > 2 && at[1] != '\\') {
      text_add_char(&name, (char)strtol((char[]){at[1], at[2], 0}, NULL, 16));
      at += 2;
    } else {
      text_add_char(&name, *at);
      at += *at == '\\';
    }
  return text_string(&name);
}

Op *tags_find_symbol(Emitter *e, Slice text) {
  const char *end = text.text + text.length;
  for (const char *at = text.text; (at = memchr(at, '@', (size_t)(end - at))); at++) {
    const char *name = read_symbol(e, at + 1, end);
    Op *op = symbol_in_table(e->doc, e->module_op, name_find(&e->doc->names, slice_of(name)));
    if (!op)
      op = intrinsic_first_caller(e, LLVMGetNamedFunction(e->module, name));
    if (op)
      return op;
  }
  return NULL;
}

void emit_tag_instructions(Translation *translation) {
  translation->is_tagged = true;
  tags_attach(translation->emitter);
}

Op *emit_op_numbered(const Translation *translation, uint32_t number) {
  const Emitter *e = translation->emitter;
  return number < e->origins.count ? e->origins.items[number].op : NULL;
}
