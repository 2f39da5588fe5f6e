// Input that is not MLIR at all gets one finding that names what it is, not a flood of syntax
// errors.
#include "driver/driver.h"

#include <ctype.h>

#define BYTES(literal) {literal, sizeof(literal) - 1}

typedef struct Signature {
  Slice start;
  const char *what, *help;
} Signature;

static const char LLVM_HELP[] =
    "give irgate the MLIR that it was made from, or import it with 'mlir-translate --import-llvm'";
static const char UTF16_HELP[] = "save it as UTF-8, or convert it with 'iconv -f UTF-16 -t UTF-8'";
static const char UTF32_HELP[] = "save it as UTF-8, or convert it with 'iconv -f UTF-32 -t UTF-8'";

static const Signature SIGNATURES[] = {
    {BYTES("\xff\xfe\0\0"), "UTF-32 text, not UTF-8", UTF32_HELP},
    {BYTES("\0\0\xfe\xff"), "UTF-32 text, not UTF-8", UTF32_HELP},
    {BYTES("\xff\xfe"), "UTF-16 text, not UTF-8", UTF16_HELP},
    {BYTES("\xfe\xff"), "UTF-16 text, not UTF-8", UTF16_HELP},
    {BYTES("BC\xc0\xde"), "LLVM bitcode, not MLIR", LLVM_HELP},
    {BYTES("\xde\xc0\x17\x0b"), "LLVM bitcode, not MLIR", LLVM_HELP},
    {BYTES("\177ELF"), "an ELF object or program, not MLIR", "give irgate a .mlir file"},
    {BYTES("\x1f\x8b"), "compressed with gzip", "pipe it through 'gzip -dc'"},
    {BYTES("\x28\xb5\x2f\xfd"), "compressed with zstd", "pipe it through 'zstd -dc'"},
    {BYTES("\3757zXZ"), "compressed with xz", "pipe it through 'xz -dc'"},
    {BYTES("BZh"), "compressed with bzip2", "pipe it through 'bzip2 -dc'"},
    {BYTES("\x04\x22\x4d\x18"), "compressed with lz4", "pipe it through 'lz4 -dc'"},
    {BYTES("PK\3\4"), "a compressed zip archive", "unpack it with 'unzip'"},
};

static const Signature UNMARKED_UTF16 = {.what = "UTF-16 text, not UTF-8", .help = UTF16_HELP};
static const Signature LLVM_TEXT = {.what = "LLVM IR, not MLIR", .help = LLVM_HELP};
static const Signature EMPTY = {
    .what = "empty",
    .help = "the stage that makes it has probably failed; an empty module is 'module {}'"};

// No MLIR starts in any of these ways.
static const char *const LLVM_OPENINGS[] = {
    ";", "source_filename", "target datalayout", "target triple", "define ", "declare ", "@"};

static const Signature *identify_text(const char *text, const char *end) {
  text += bom_length((Slice){text, (size_t)(end - text)});
  while (isspace((unsigned char)*text))
    text++;
  if (text == end)
    return &EMPTY;
  for (size_t i = 0; i < COUNT_OF(LLVM_OPENINGS); i++)
    if (strncmp(text, LLVM_OPENINGS[i], strlen(LLVM_OPENINGS[i])) == 0)
      return &LLVM_TEXT;
  bool defines_type = *text == '%' && strncmp(text + strcspn(text, " "), " = type ", 8) == 0;
  return defines_type ? &LLVM_TEXT : NULL;
}

static const Signature *identify(const Source *source) {
  const char *text = source->text;
  for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++)
    if (source->length >= SIGNATURES[i].start.length &&
        memcmp(text, SIGNATURES[i].start.text, SIGNATURES[i].start.length) == 0)
      return &SIGNATURES[i];
  if (source->length >= 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3])
    return &UNMARKED_UTF16;
  return identify_text(text, text + source->length);
}

bool diagnose_foreign_content(Document *doc) {
  const Signature *signature = identify(&doc->source);
  if (!signature)
    return false;
  Finding *finding = finding_add(&doc->arena, &doc->findings, SEVERITY_ERROR, "syntax", (Span){0},
                                 arena_printf(&doc->arena, "the input is %s", signature->what));
  finding->help = signature->help;
  finding->is_about_file = true;
  return true;
}
