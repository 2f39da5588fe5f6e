// LLVM takes microseconds to print a float, since it converts each to decimal and back to see
// whether six digits are enough. For a model's weights that is nearly all of the time, so large
// tables are written here. A cheap test shows that most floats need hexadecimal; LLVM still spells
// the others, once each.
#include "emit/number_tables.h"

#include <math.h>

enum { LEAST_ELEMENTS = 256, OPS_PER_ELEMENT = 16 };
enum { LEAST_EXPONENT = -330, EXPONENT_COUNT = 660, SIGNIFICANT_DIGITS = 6 };

typedef struct Writer {
  Emitter *e;
  Text out;
  Map spellings;                      // (LLVMTypeRef, bits) to a string
  long double powers[EXPONENT_COUNT]; // of ten, from LEAST_EXPONENT
} Writer;

// 0 unless it is an array of floats, in any number of dimensions.
static uint64_t float_count(LLVMValueRef initializer) {
  if (!initializer ||
      (!LLVMIsAConstantDataArray(initializer) && !LLVMIsAConstantArray(initializer)))
    return 0;
  uint64_t count = 1;
  LLVMTypeRef type = LLVMTypeOf(initializer);
  for (; LLVMGetTypeKind(type) == LLVMArrayTypeKind; type = LLVMGetElementType(type))
    count *= LLVMGetArrayLength2(type);
  LLVMTypeKind kind = LLVMGetTypeKind(type);
  bool is_float = kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind ||
                  kind == LLVMHalfTypeKind || kind == LLVMBFloatTypeKind;
  return is_float ? count : 0;
}

// Writing the tables in takes a copy of the whole text, which a few amid much code do not repay.
NumberTables number_tables_hide(Emitter *e) {
  NumberTables tables = {0};
  uint64_t total = 0;
  uint32_t position = 0;
  for (LLVMValueRef global = LLVMGetFirstGlobal(e->module); global;
       global = LLVMGetNextGlobal(global), position++) {
    uint64_t count = float_count(LLVMGetInitializer(global));
    if (count < LEAST_ELEMENTS)
      continue;
    total += count;
    VEC_PUSH(e->arena, &tables, (NumberTable){global, LLVMGetInitializer(global), position});
  }
  if (total < e->origins.count / OPS_PER_ELEMENT)
    return (NumberTables){0};
  VEC_FOR_EACH (table, &tables)
    LLVMSetInitializer(table->global, LLVMGetPoison(LLVMTypeOf(table->initializer)));
  return tables;
}

static void write_hex(Text *out, const char *prefix, uint64_t bits, unsigned digits) {
  char text[sizeof "0xH" + 16];
  char *end = stpcpy(text, prefix) + digits;
  for (char *at = end; digits; digits--, bits >>= 4)
    *--at = "0123456789ABCDEF"[bits & 15];
  text_add_slice(out, (Slice){text, (size_t)(end - text)});
}

// True only if the number, whose bits are `bits`, is far from every decimal of six digits.
static bool needs_hex(const Writer *w, double number, uint64_t bits) {
  if (!isnormal(number) || !(bits >> 60))
    return false;
  // The estimate of the decimal exponent may be one too low, which only adds a digit.
  int exponent = (((int)(bits >> 52 & 0x7ff) - 1023) * 78913 >> 18) - (SIGNIFICANT_DIGITS - 1);
  long double scaled = (number < 0 ? -number : number) * w->powers[-exponent - LEAST_EXPONENT];
  long double fraction = scaled - (long double)(uint64_t)scaled;
  return fraction > 1e-6L && fraction < 1 - 1e-6L;
}

static void write_as_llvm_does(Writer *w, LLVMTypeRef type, uint64_t bits) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the bits are only a key
  void **slot = map_slot(w->e->arena, &w->spellings, type, (const void *)(uintptr_t)bits);
  if (!*slot)
    *slot =
        strchr(llvm_take_message(w->e, LLVMPrintValueToString(LLVMConstFPFromBits(type, &bits))),
               ' ') +
        1;
  text_add(&w->out, *slot);
}

// A float is printed with the bits of the double that equals it.
static void write_number(Writer *w, LLVMTypeRef type, LLVMTypeKind kind, uint64_t bits) {
  if (kind == LLVMHalfTypeKind || kind == LLVMBFloatTypeKind) {
    write_hex(&w->out, kind == LLVMHalfTypeKind ? "0xH" : "0xR", bits, 4);
    return;
  }
  union {
    uint64_t bits;
    double number;
  } wide = {bits};
  union {
    uint32_t bits;
    float number;
  } narrow = {(uint32_t)bits};
  if (kind == LLVMFloatTypeKind)
    wide.number = narrow.number;
  if (needs_hex(w, wide.number, wide.bits))
    write_hex(&w->out, "0x", wide.bits, 16);
  else
    write_as_llvm_does(w, type, bits);
}

static void write_row(Writer *w, LLVMValueRef row, Slice separator) {
  LLVMTypeRef type = LLVMGetElementType(LLVMTypeOf(row));
  LLVMTypeKind kind = LLVMGetTypeKind(type);
  size_t unit = kind == LLVMDoubleTypeKind ? 8 : kind == LLVMFloatTypeKind ? 4 : 2;
  size_t size = 0;
  const unsigned char *bytes = (const unsigned char *)LLVMGetRawDataValues(row, &size);
  for (size_t at = 0; at < size; at += unit) {
    text_add_slice(&w->out, at ? separator : (Slice){separator.text + 2, separator.length - 2});
    write_number(w, type, kind, load_bytes(bytes + at, unit));
  }
}

// ", TYPE ", which goes before each element.
static Slice separator_of(Writer *w, LLVMTypeRef array) {
  void **slot = map_slot(w->e->arena, &w->spellings, array, NULL);
  if (!*slot)
    *slot = (char *)arena_printf(
        w->e->arena, ", %s ",
        llvm_take_message(w->e, LLVMPrintTypeToString(LLVMGetElementType(array))));
  return slice_of(*slot);
}

static void write_array(Writer *w, LLVMValueRef array) {
  Slice separator = separator_of(w, LLVMTypeOf(array));
  text_add_char(&w->out, '[');
  if (LLVMIsAConstantDataArray(array))
    write_row(w, array, separator);
  for (unsigned i = 0; i < (unsigned)LLVMGetNumOperands(array); i++) {
    LLVMValueRef item = LLVMGetOperand(array, i);
    text_add(&w->out, i ? ", " : "");
    if (LLVMIsAConstantDataArray(item) || LLVMIsAConstantArray(item)) {
      text_add(&w->out, separator.text + 2);
      write_array(w, item);
    } else {
      text_add(&w->out, llvm_take_message(w->e, LLVMPrintValueToString(item)));
    }
  }
  text_add_char(&w->out, ']');
}

// Each global is one line that starts with its name, which may hold anything but a quote.
static const char *find_poison(Slice *rest, uint32_t lines) {
  Slice line = {rest->text, 0};
  while (lines) {
    line = slice_split(rest, '\n');
    lines -= slice_starts_with(line, "@");
  }
  const char *name_end = line.text[1] == '"' ? strchr(line.text + 2, '"') : line.text;
  return (const char *)memmem(name_end, line.length - (size_t)(name_end - line.text), "] poison",
                              strlen("] poison")) +
         strlen("] ");
}

Slice number_tables_restore(Emitter *e, const NumberTables *tables, Slice printed) {
  if (!tables->count)
    return printed;
  // A long double needs more alignment than the arena gives.
  Writer *w = &(Writer){e, {.arena = e->arena}, .powers = {1}};
  for (int i = LEAST_EXPONENT; i < 0; i++)
    w->powers[0] /= 10;
  for (size_t i = 1; i < EXPONENT_COUNT; i++)
    w->powers[i] = w->powers[i - 1] * 10;
  Slice rest = printed;
  const char *copied = printed.text;
  uint32_t lines_seen = 0;
  VEC_FOR_EACH (table, tables) {
    LLVMSetInitializer(table->global, table->initializer);
    const char *poison = find_poison(&rest, table->position + 1 - lines_seen);
    lines_seen = table->position + 1;
    text_add_slice(&w->out, (Slice){copied, (size_t)(poison - copied)});
    write_array(w, table->initializer);
    copied = poison + strlen("poison");
  }
  text_add_slice(&w->out, (Slice){copied, (size_t)(printed.text + printed.length - copied)});
  return text_slice(&w->out);
}
