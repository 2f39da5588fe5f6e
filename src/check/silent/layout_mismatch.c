// layout-mismatch: a data layout whose byte order or pointers are not those of the module's triple.
// Only architectures that leave no doubt are listed.
#include "check/fault.h"

enum { DEFAULT_POINTER_BITS = 64 };

typedef struct Machine {
  const char *architectures;
  uint32_t pointer_bits;
  bool is_big_endian;
} Machine;

static const Machine MACHINES[] = {
    {"x86_64 aarch64 arm64 riscv64 powerpc64le ppc64le loongarch64 nvptx64 amdgcn wasm64", 64,
     false},
    {"i386 i486 i586 i686 arm armv7 armv7a thumbv7 riscv32 nvptx wasm32", 32, false},
    {"s390x powerpc64 ppc64 sparcv9", 64, true},
};

// Some environments have narrow pointers on a wide machine.
static const Machine *machine_of(const Name *triple) {
  Slice rest = name_slice(triple);
  Slice architecture = slice_split(&rest, '-');
  bool is_narrowed = slice_ends_with(rest, "x32") || slice_ends_with(rest, "ilp32") ||
                     slice_ends_with(rest, "lv2");
  for (size_t i = 0; !is_narrowed && i < COUNT_OF(MACHINES); i++)
    if (slice_is_one_of(architecture, MACHINES[i].architectures))
      return &MACHINES[i];
  return NULL;
}

static Machine read_layout(Slice layout) {
  Machine machine = {.pointer_bits = DEFAULT_POINTER_BITS};
  while (layout.length) {
    Slice entry = slice_split(&layout, '-');
    if (slice_take_prefix(&entry, "p:") || slice_take_prefix(&entry, "p0:"))
      machine.pointer_bits = slice_number(entry);
    else if (slice_is_one_of(entry, "e E"))
      machine.is_big_endian = entry.text[0] == 'E';
  }
  return machine;
}

static const char *describe(Document *doc, Machine machine) {
  return arena_printf(&doc->arena, "%s-endian with %u-bit pointers",
                      machine.is_big_endian ? "big" : "little", machine.pointer_bits);
}

static void check_op(Checker *checker, Op *op) {
  const Name *triple = attr_text(op_attr(op, "llvm.target_triple"));
  const Name *layout = attr_text(op_attr(op, "llvm.data_layout"));
  const Machine *machine = triple && layout && layout->length ? machine_of(triple) : NULL;
  if (!machine)
    return;
  Machine stated = read_layout(name_slice(layout));
  if (stated.pointer_bits != machine->pointer_bits ||
      stated.is_big_endian != machine->is_big_endian)
    op_doubt(checker, op, "layout-mismatch",
             "copy the layout from what clang -S -emit-llvm writes for the target",
             "has a data layout that is %s, but %s is %s", describe(checker->doc, stated),
             triple->text, describe(checker->doc, *machine));
}

const Rule rule_layout_mismatch = {PHASE_MEANING, kind_is_module, check_op, NULL};
