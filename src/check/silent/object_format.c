// invalid-linkage and suspicious-section: a symbol's section and comdat, against its contents and
// the object format of the module's triple.
#include "check/fault.h"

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

static bool surely_has_bits_set(const Op *symbol) {
  if (op_id(symbol) == OP_LLVM_FUNC)
    return true;
  const Attr *value = op_attr(symbol, "value");
  return value && value->kind != ATTR_RECORD && value->kind != ATTR_RESOURCE &&
         !attr_is_all_zero(value, op_type_attr(symbol, "global_type")->depth);
}

static void check_section(Checker *checker, const Op *op, const Name *section) {
  const char *doubt = section_doubt(op, section);
  if (format_of(checker->module) == FORMAT_MACHO && !is_macho_section(name_slice(section)))
    op_fault(checker, op, NAME, "write it as \"__DATA,__name\", with at most 16 bytes in each part",
             "is in the section \"%s\", but Mach-O needs a segment and a section", section->text);
  else if (is_section(section, ".bss .tbss .sbss") && surely_has_bits_set(op))
    op_fault(checker, op, NAME, "use another section, or none",
             "is in the section \"%s\", which holds only zeros", section->text);
  else if (doubt)
    op_doubt(checker, op, "suspicious-section", "use another section, or none",
             "is in the section \"%s\", %s", section->text, doubt);
}

static void check_linker_options(Checker *checker, const Op *op) {
  uint32_t count = op_attr(op, "options")->count;
  if (count != 2 && format_of(checker->module) == FORMAT_ELF)
    op_fault(checker, op, NAME,
             "write one op for each pair; libraries go in llvm.dependent_libraries",
             "has %u string%s, but ELF takes a key and a value", count, plural(count));
}

static void check_symbol(Checker *checker, const Op *op) {
  const Name *section = attr_text(op_attr(op, "section"));
  if (section && section->length && symbol_has_contents(op) && !name_is(section, "llvm.metadata"))
    check_section(checker, op, section);
  check_comdat(checker, op);
}

static void check_op(Checker *checker, Op *op) {
  (op_id(op) == OP_LLVM_LINKER_OPTIONS ? check_linker_options : check_symbol)(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return kind_is_function_or_global(kind) || kind->id == OP_LLVM_LINKER_OPTIONS;
}

const Rule rule_object_format = {PHASE_MEANING, applies_to, check_op, NULL};
