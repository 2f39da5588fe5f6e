// invalid-linkage: a symbol's name, linkage, visibility, comdat and section, against each other and
// against the object format of the module's triple.
#include "check/silent/silent.h"

static const char NAME[] = "invalid-linkage";

typedef enum ObjectFormat {
  FORMAT_UNSTATED,
  FORMAT_ELF,
  FORMAT_MACHO,
  FORMAT_WASM,
  FORMAT_XCOFF
} ObjectFormat;

// The first row whose word is part of the triple decides. COFF has every kind of comdat.
static const struct {
  const char *word;
  ObjectFormat format;
} FORMAT_WORDS[] = {
    {"-elf", FORMAT_ELF},      {"-macho", FORMAT_MACHO}, {"-apple", FORMAT_MACHO},
    {"-darwin", FORMAT_MACHO}, {"wasm", FORMAT_WASM},    {"-aix", FORMAT_XCOFF},
    {"-linux", FORMAT_ELF},    {"bsd", FORMAT_ELF},      {"-fuchsia", FORMAT_ELF},
    {"-solaris", FORMAT_ELF},  {"-eabi", FORMAT_ELF},    {"amdgcn", FORMAT_ELF},
};

static const struct {
  const char *name, *selections;
} FORMATS[] = {
    [FORMAT_ELF] = {"ELF", "any nodeduplicate"},
    [FORMAT_MACHO] = {"Mach-O", ""},
    [FORMAT_WASM] = {"WebAssembly", "any"},
    [FORMAT_XCOFF] = {"XCOFF", ""},
};

static ObjectFormat format_of(const Op *module) {
  const Name *triple = module ? attr_text(op_attr(module, "llvm.target_triple")) : NULL;
  for (size_t i = 0; triple && i < COUNT_OF(FORMAT_WORDS); i++)
    if (strstr(triple->text, FORMAT_WORDS[i].word))
      return FORMAT_WORDS[i].format;
  return FORMAT_UNSTATED;
}

static bool holds_nul(const Name *name) { return name && strlen(name->text) != name->length; }

static bool is_local(const Op *op) { return op_enum_is(op, "linkage", "private internal"); }

static bool check_name(Checker *checker, const Op *op) {
  const Name *name = symbol_name(op);
  if (holds_nul(name) || holds_nul(attr_text(op_attr(op, "section"))))
    op_fault(checker, op, NAME, "remove the \\00",
             "has a NUL byte in %s, which LLVM does not allow",
             holds_nul(name) ? "its name" : "the name of its section");
  else if (!name->length && KIND_IS_ONE_OF(op->kind, OP_LLVM_COMDAT_SELECTOR, OP_LLVM_MLIR_ALIAS))
    op_fault(checker, op, NAME, "give it a name", "has an empty name");
  else if (!name->length && !is_local(op))
    op_doubt(checker, op, "dropped-content", "give it a name",
             "has an empty name, by which no linker can find it");
  else if (op_id(op) == OP_LLVM_FUNC && op_body(op) && name_starts_with(name, "llvm."))
    op_fault(checker, op, NAME, "rename the function, or remove its body",
             "defines @%s, but names that start with 'llvm.' are kept for intrinsics", name->text);
  return !(op->flags & OP_FAULTY);
}

static bool check_linkage(Checker *checker, const Op *op) {
  if (attr_int_or(op_attr(op, "visibility_"), 0) && is_local(op))
    op_fault(checker, op, NAME, "remove the visibility: a local symbol is not exported anyway",
             "has %s linkage, so it cannot be %s", op_enum_spelling(op, "linkage"),
             op_enum_spelling(op, "visibility_"));
  else if (!symbol_has_contents(op) || !op_enum_is(op, "linkage", "extern_weak"))
    return true;
  else if (op_id(op) == OP_LLVM_FUNC)
    op_fault(checker, op, NAME, "use weak linkage, or remove the body",
             "has a body, but extern_weak linkage is for declarations");
  else
    op_doubt(checker, op, "dropped-content", "use weak linkage, or remove the value",
             "is extern_weak, which makes it a declaration, so its initial value is dropped");
  return !(op->flags & OP_FAULTY);
}

// It is reported at the selector, once, and only if something uses it.
static void check_comdat(Checker *checker, const Op *op) {
  const Op *selector = symbol_resolve(checker->doc, op, op_attr(op, "comdat"));
  ObjectFormat format = selector ? format_of(checker->module) : FORMAT_UNSTATED;
  if (!format || selector->flags & OP_FAULTY ||
      op_enum_is(selector, "comdat", FORMATS[format].selections))
    return;
  bool has_comdats = *FORMATS[format].selections;
  Finding *finding =
      has_comdats
          ? op_fault(checker, selector, NAME, "select 'any'",
                     "selects '%s', which %s does not have", op_enum_spelling(selector, "comdat"),
                     FORMATS[format].name)
          : op_fault(checker, selector, NAME, "remove the comdat: weak linkage merges the copies",
                     "cannot be used, as %s has no comdats", FORMATS[format].name);
  finding_note(finding, op_span(checker->doc, op), "it is used here");
}

// `families` lists sections such as ".bss", each of which also stands for ".bss.anything".
static bool is_section(const Name *section, const char *families) {
  const char *dot = section->length ? strchr(section->text + 1, '.') : NULL;
  return slice_is_one_of(
      (Slice){section->text, dot ? (size_t)(dot - section->text) : section->length}, families);
}

static bool is_macho_section(Slice section) {
  enum { MAX_PART_LENGTH = 16 };
  Slice segment = slice_split(&section, ',');
  section = slice_split(&section, ',');
  slice_take_prefix(&section, " ");
  return segment.length && segment.length <= MAX_PART_LENGTH && section.length &&
         section.length <= MAX_PART_LENGTH;
}

static const char *section_doubt(const Op *op, const Name *section) {
  if (op_id(op) == OP_LLVM_FUNC)
    return is_section(section, ".data .rodata") ? "which cannot be executed" : NULL;
  if (op_flag(op, "thread_local_") ? is_section(section, ".data .bss .rodata")
                                   : is_section(section, ".tdata .tbss"))
    return op_flag(op, "thread_local_") ? "which is not thread-local" : "which is thread-local";
  return NULL;
}

static void check_section(Checker *checker, const Op *op, const Name *section) {
  const Attr *value = op_attr(op, "value");
  const Type *type = op_type_attr(op, "global_type");
  const char *doubt = section_doubt(op, section);
  if (format_of(checker->module) == FORMAT_MACHO && !is_macho_section(name_slice(section)))
    op_fault(checker, op, NAME, "write it as \"__DATA,__name\", with at most 16 bytes in each part",
             "is in the section \"%s\", but Mach-O needs a segment and a section", section->text);
  else if (is_section(section, ".bss .tbss .sbss") &&
           (type ? value && value->kind != ATTR_RECORD && value->kind != ATTR_RESOURCE &&
                       !attr_is_all_zero(value, type->depth)
                 : op_id(op) == OP_LLVM_FUNC))
    op_fault(checker, op, NAME, "use another section, or none",
             "is in the section \"%s\", which holds only zeros", section->text);
  else if (doubt)
    op_doubt(checker, op, "suspicious-section", "use another section, or none",
             "is in the section \"%s\", %s", section->text, doubt);
}

static void check_op(Checker *checker, Op *op) {
  if (!check_name(checker, op) || op_id(op) == OP_LLVM_COMDAT_SELECTOR ||
      !check_linkage(checker, op) ||
      (op_id(op) != OP_LLVM_FUNC && op_id(op) != OP_LLVM_MLIR_GLOBAL))
    return;
  const Name *section = attr_text(op_attr(op, "section"));
  if (section && section->length && symbol_has_contents(op) && !name_is(section, "llvm.metadata"))
    check_section(checker, op, section);
  check_comdat(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_FUNC, OP_LLVM_MLIR_GLOBAL, OP_LLVM_MLIR_ALIAS,
                        OP_LLVM_MLIR_IFUNC, OP_LLVM_COMDAT_SELECTOR);
}

const Rule rule_invalid_linkage = {PHASE_MEANING, applies_to, check_op, NULL};
