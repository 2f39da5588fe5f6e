// A fragment is the part of a matrix that one thread holds: so many registers of one type. It
// follows from the matrix's shape and element type.
#include "check/invariants/fragments.h"

static const char NAME[] = "invalid-matrix-op";
static const char HELP[] = "use the registers that the PTX ISA lists for this shape and type";

enum { WARP_SIZE = 32, REGISTER_BITS = 32, MAX_WGMMA_COLUMNS = 256 };

typedef struct Fragment {
  const Type *type;
  uint32_t count;
} Fragment;

static bool is_one_of(const char *element, const char *names) {
  return slice_is_one_of(slice_of(element), names);
}

static const Type *register_type(Document *doc, const char *element) {
  if (is_one_of(element, "f16"))
    return type_vector(doc, type_float(doc, FLOAT_F16), 2, false);
  if (is_one_of(element, "f32 f64"))
    return type_float(doc, is_one_of(element, "f32") ? FLOAT_F32 : FLOAT_F64);
  return type_integer(doc, REGISTER_BITS);
}

static uint32_t elements_per_register(const char *element) {
  if (is_one_of(element, "f32 f64 tf32 s32"))
    return 1;
  if (is_one_of(element, "f16 bf16"))
    return 2;
  if (is_one_of(element, "s4 u4"))
    return 8;
  return is_one_of(element, "b1") ? REGISTER_BITS : 4;
}

// Of a matrix with `size` elements, spread evenly over a warp.
static Fragment fragment_of(Document *doc, const char *element, int64_t size) {
  return (Fragment){register_type(doc, element),
                    (uint32_t)size / WARP_SIZE / elements_per_register(element)};
}

static bool check_operands(Checker *checker, const Op *op, ValueList values, Fragment fragment,
                           const char *matrix) {
  bool fits = values.count == fragment.count;
  for (uint32_t i = 0; fits && i < values.count; i++)
    fits = values.items[i]->type == fragment.type;
  if (!fits)
    op_fault(checker, op, NAME, HELP, "needs %u operand%s of type %s for %s", fragment.count,
             plural(fragment.count), type_text(checker->doc, fragment.type), matrix);
  return fits;
}

static void check_result(Checker *checker, const Op *op, Fragment fragment, bool is_bare) {
  const Type *result = op->results[0].type;
  bool fits = is_bare ? result == fragment.type
                      : result->kind == TYPE_STRUCT && result->member_count == fragment.count;
  for (uint32_t i = 0; fits && !is_bare && i < fragment.count; i++)
    fits = result->members[i] == fragment.type;
  if (fits)
    return;
  const char *type = type_text(checker->doc, fragment.type);
  if (is_bare)
    op_fault(checker, op, NAME, HELP, "gives one %s", type);
  else
    op_fault(checker, op, NAME, HELP, "gives a struct of %u %s", fragment.count, type);
}

static int64_t dimension(const Op *op, const char *name) {
  return attr_field(op_attr(op, "shape"), name)->value;
}

// Several kinds of input accumulate in either f16 or f32; `written` tells which was meant.
static const char *accumulator_of(const char *element, const Type *written) {
  if (is_one_of(element, "s8 u8 s4 u4 b1"))
    return "s32";
  if (is_one_of(element, "f64"))
    return "f64";
  return written && written->kind == TYPE_VECTOR && !is_one_of(element, "bf16 tf32") ? "f16"
                                                                                     : "f32";
}

static void check_mma(Checker *checker, const Op *op) {
  Document *doc = checker->doc;
  const char *element = op_enum_spelling(op, "multiplicandAPtxType");
  int64_t m = dimension(op, "m");
  int64_t n = dimension(op, "n");
  int64_t k = dimension(op, "k");
  bool is_by_quads = m == 8 && is_one_of(element, "f16"); // a warp does four such products
  int64_t copies = is_by_quads ? 4 : 1;
  int64_t stored_k = op_id(op) == OP_NVVM_MMA_SP_SYNC ? k / 2 : k;
  ValueList c = op_operands(op, "operandC");
  const char *input = accumulator_of(element, c.count ? c.items[0]->type : NULL);
  const char *output = is_by_quads && is_one_of(input, "f16")
                           ? accumulator_of(element, type_member(op->results[0].type, 0))
                           : input;
  if (check_operands(checker, op, op_operands(op, "operandA"),
                     fragment_of(doc, element, copies * m * stored_k), "A") &&
      check_operands(checker, op, op_operands(op, "operandB"),
                     fragment_of(doc, element, copies * k * n), "B") &&
      check_operands(checker, op, c, fragment_of(doc, input, copies * m * n), "C"))
    check_result(checker, op, fragment_of(doc, output, copies * m * n), false);
}

static Fragment wmma_fragment(Document *doc, const Op *op, const char *element, char matrix) {
  int64_t rows = op_int(op, matrix == 'b' ? "k" : "m");
  int64_t columns = op_int(op, matrix == 'a' ? "k" : "n");
  if (matrix != 'c' && is_one_of(element, "f16")) // threads hold copies, whatever the shape
    return (Fragment){register_type(doc, element), 8};
  return fragment_of(doc, element, rows * columns);
}

static void check_wmma_mma(Checker *checker, const Op *op) {
  static const char *const MATRICES[] = {"A", "B", "C"};
  Fragment fragment = {0};
  uint32_t start = 0;
  for (int i = 0; i < 3; i++) {
    fragment = wmma_fragment(checker->doc, op, op_enum_spelling(op, i < 2 ? "eltypeA" : "eltypeB"),
                             "abc"[i]);
    uint32_t left = op->operand_count - start;
    ValueList values = {op->operands + start,
                        i < 2 && left > fragment.count ? fragment.count : left};
    if (!check_operands(checker, op, values, fragment, MATRICES[i]))
      return;
    start += values.count;
  }
  check_result(checker, op, fragment, false);
}

static void check_wmma_access(Checker *checker, const Op *op) {
  const char *matrix = op->result_count ? op_enum_spelling(op, "frag") : "c";
  Fragment fragment = wmma_fragment(checker->doc, op, op_enum_spelling(op, "eltype"), matrix[0]);
  if (op->result_count)
    check_result(checker, op, fragment, fragment.count == 1 && fragment.type->kind == TYPE_FLOAT);
  else
    check_operands(checker, op, op_operands(op, "args"), fragment, "the matrix");
}

static void check_ldmatrix(Checker *checker, const Op *op) {
  uint32_t count = (uint32_t)(op_int(op, "num") * dimension(op, "m") / 8);
  check_result(checker, op, (Fragment){type_integer(checker->doc, REGISTER_BITS), count},
               count == 1);
}

static void check_wgmma(Checker *checker, const Op *op) {
  const Type *result = op->results[0].type;
  int64_t n = dimension(op, "n");
  int64_t step = n > 32 && op_enum_is(op, "typeD", "s32") ? 16 : 8;
  if (n <= 0 || n > MAX_WGMMA_COLUMNS || n % step)
    op_fault(checker, op, NAME, HELP, "needs n to be a multiple of %d, up to 256", (int)step);
  else if (result != op->operands[0]->type)
    op_fault(checker, op, NAME, HELP, "needs a result of its accumulator's type");
  else if (!result->member_count)
    op_fault(checker, op, NAME, HELP, "needs an accumulator with members");
  else
    check_result(
        checker, op,
        (Fragment){result->members[0], (uint32_t)n / (op_enum_is(op, "typeD", "f16") ? 4 : 2)},
        false);
}

void check_fragments(Checker *checker, const Op *op) {
  switch (op_id(op)) {
  case OP_NVVM_MMA_SYNC:
  case OP_NVVM_MMA_SP_SYNC: check_mma(checker, op); break;
  case OP_NVVM_WMMA_MMA: check_wmma_mma(checker, op); break;
  case OP_NVVM_WMMA_LOAD:
  case OP_NVVM_WMMA_STORE: check_wmma_access(checker, op); break;
  case OP_NVVM_LDMATRIX: check_ldmatrix(checker, op); break;
  case OP_NVVM_WGMMA_MMA_ASYNC: check_wgmma(checker, op); break;
  default: break;
  }
}
