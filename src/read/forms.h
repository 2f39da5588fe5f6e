// The ways to read what follows an op's name. Each fills in the draft.
#ifndef IRGATE_READ_FORMS_H
#define IRGATE_READ_FORMS_H

#include "read/draft.h"

void read_generic_form(Reader *r, Draft *draft); // generic.c

void read_custom_form(Reader *r, Draft *draft, Syntax syntax); // format.c
void skim_op(Reader *r, Draft *draft);                         // unknown.c

// Pieces that several forms share; format.c.
// Not at the `{-#` of the file's metadata.
static inline bool at_brace(const Reader *r) { return *r->at == '{' && r->at[1] != '-'; }
void read_operand_list(Reader *r); // %a, %b; may be empty
void read_optional_attrs(Reader *r);
void read_keyword_attrs(Reader *r);
void read_properties(Reader *r);
void read_signature(Reader *r, Draft *draft);
// Reads the attribute if the text starts with one of its cases.
bool accept_enum_keyword(Reader *r, const Draft *draft, const char *name);

// The directives of dialect/syntax.h that are written by hand. `argument` is Step.index.
typedef void DirectiveReader(Reader *r, Draft *draft, uint32_t argument);
DirectiveReader read_member_type, read_shuffle_type, read_gep_indices,
    read_landingpad;                                                               // llvm_forms.c
DirectiveReader read_switch_cases, read_indirect_targets, read_bundles, read_call; // branch_forms.c
DirectiveReader read_function, read_global;                                        // symbol_forms.c
DirectiveReader read_mma, read_typed_operands, read_async_token;                   // gpu_forms.c

// A parenthesized list of types, or of results after `->`, each with an optional {...}. Pushes the
// types, and adds the dictionaries as the attribute `name` unless all are empty.
void read_types_with_attrs(Reader *r, const char *name);

#endif
