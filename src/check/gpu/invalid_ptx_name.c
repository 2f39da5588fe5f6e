// invalid-ptx-name: LLVM renames a local symbol that PTX cannot spell, but writes any other as it
// is.
#include "check/gpu/device.h"

#include <ctype.h>

static bool is_ptx_name(const Name *name) {
  for (uint32_t i = 0; i < name->length; i++)
    if (!isalnum((unsigned char)name->text[i]) && name->text[i] != '_' && name->text[i] != '$')
      return false;
  return isalpha((unsigned char)*name->text) ||
         (name->length > 1 && !isdigit((unsigned char)*name->text));
}

static void check_op(Checker *checker, Op *op) {
  const Name *name = symbol_name(op);
  if (checker->module && module_target_count(checker->module) &&
      device_vendors(checker) & VENDOR_NVIDIA && !is_ptx_name(name) && symbol_has_contents(op) &&
      !name_starts_with(name, "llvm.") &&
      !op_enum_is(op, "linkage", "private internal linkonce linkonce_odr available_externally"))
    op_fault(checker, op, "invalid-ptx-name",
             "use only letters, digits, _ and $, or make the symbol internal",
             "defines @%s, which is not a name in PTX", name->text);
}

const Rule rule_invalid_ptx_name = {PHASE_MEANING, kind_is_function_or_global, check_op, NULL};
