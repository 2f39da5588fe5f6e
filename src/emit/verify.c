// Runs LLVM's verifier. A valid module costs one silent run. Otherwise the instructions are tagged,
// the verifier runs again to say what is wrong, and the functions at fault are emptied.
//
// LLVM walks all symbols of a module each time it prints an instruction. Where that could add up,
// each faulty body is moved to a module of its own to be judged.
#include "emit/verify.h"

#include "emit/symbols.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/DebugInfo.h>

enum { MAX_SYMBOL_VISITS = 50 * 1000 * 1000 };

typedef struct Suspect {
  Op *op;
  LLVMValueRef function;
} Suspect;

typedef VEC(Suspect) Suspects;

Slice verifier_output(Emitter *e, LLVMModuleRef module) {
  char *message = NULL;
  LLVMVerifyModule(module, LLVMReturnStatusAction, &message);
  return slice_of(llvm_take_message(e, message));
}

static Suspects find_suspects(Emitter *e) {
  Suspects suspects = {0};
  VEC_FOR_EACH (op, &e->top.functions) {
    LLVMValueRef function = *symbol_slot(e, symbol_name(*op));
    if (function && function_has_body(e, *op) &&
        LLVMVerifyFunction(function, LLVMReturnStatusAction))
      VEC_PUSH(e->arena, &suspects, (Suspect){*op, function});
  }
  return suspects;
}

static bool are_many(const Emitter *e, const Suspects *suspects) {
  uint64_t ops = 0;
  VEC_FOR_EACH (suspect, suspects)
    FOR_EACH_NESTED_OP (op, suspect->op)
      ops++;
  uint64_t symbols = (uint64_t)e->top.functions.count + e->top.globals.count +
                     e->top.aliases.count + e->top.ifuncs.count;
  return ops * symbols > MAX_SYMBOL_VISITS;
}

static void copy_attributes(Emitter *e, LLVMValueRef from, LLVMValueRef to,
                            LLVMAttributeIndex index) {
  unsigned count = LLVMGetAttributeCountAtIndex(from, index);
  LLVMAttributeRef *attributes = NEW_ARRAY(e->arena, LLVMAttributeRef, count);
  LLVMGetAttributesAtIndex(from, index, attributes);
  for (unsigned i = 0; i < count; i++)
    LLVMAddAttributeAtIndex(to, index, attributes[i]);
}

static LLVMValueRef copy_header(Emitter *e, LLVMValueRef from, LLVMModuleRef module,
                                const Name *name) {
  LLVMValueRef to = LLVMAddFunction(module, name->text, LLVMGlobalGetValueType(from));
  LLVMSetFunctionCallConv(to, LLVMGetFunctionCallConv(from));
  LLVMSetGC(to, LLVMGetGC(from));
  LLVMSetSubprogram(to, LLVMGetSubprogram(from));
  if (LLVMHasPersonalityFn(from))
    LLVMSetPersonalityFn(to, LLVMGetPoison(e->ptr));
  copy_attributes(e, from, to, LLVMAttributeFunctionIndex);
  for (unsigned i = 0; i <= LLVMCountParams(from); i++)
    copy_attributes(e, from, to, i);
  return to;
}

static LLVMModuleRef new_scratch_module(const Emitter *e) {
  LLVMModuleRef module = LLVMModuleCreateWithNameInContext("", e->context);
  LLVMSetDataLayout(module, e->layout_text);
  LLVMSetTarget(module, e->triple);
  return module;
}

static bool judge_alone(Emitter *e, const Suspect *suspect) {
  LLVMModuleRef module = new_scratch_module(e);
  LLVMValueRef copy = copy_header(e, suspect->function, module, symbol_name(suspect->op));
  for (unsigned i = 0; i < LLVMCountParams(copy); i++)
    LLVMReplaceAllUsesWith(LLVMGetParam(suspect->function, i), LLVMGetParam(copy, i));
  function_move_body(suspect->function, copy);
  Slice output = verifier_output(e, module);
  LLVMDisposeModule(module);
  return complaints_report(e, output, suspect->op);
}

// Only the constants among its operands matter to the complaints that show nothing.
static LLVMValueRef copy_call(LLVMValueRef call, LLVMModuleRef module) {
  LLVMValueRef copy = LLVMInstructionClone(call);
  int callee = LLVMGetNumOperands(copy) - 1;
  for (int i = 0; i < callee; i++)
    if (LLVMIsAInstruction(LLVMGetOperand(copy, i)) || LLVMIsAArgument(LLVMGetOperand(copy, i)))
      LLVMSetOperand(copy, i, LLVMGetPoison(LLVMTypeOf(LLVMGetOperand(copy, i))));
  const char *name = LLVMGetValueName2(LLVMGetCalledValue(call), &(size_t){0});
  LLVMSetOperand(copy, callee, LLVMAddFunction(module, name, LLVMGetCalledFunctionType(call)));
  return copy;
}

static void judge_call_alone(Emitter *e, const Origin *origin, LLVMValueRef function) {
  LLVMModuleRef module = new_scratch_module(e);
  LLVMValueRef holder = LLVMAddFunction(module, "", LLVMGlobalGetValueType(function));
  LLVMPositionBuilderAtEnd(e->builder, LLVMAppendBasicBlockInContext(e->context, holder, ""));
  LLVMInsertIntoBuilder(e->builder, copy_call(origin->last, module));
  LLVMBuildUnreachable(e->builder);
  LLVMClearInsertionPosition(e->builder);
  Slice output = verifier_output(e, module);
  LLVMDisposeModule(module);
  complaints_report_bare(e, output, origin->op);
}

// Many complaints about an intrinsic do not show the call, so each call is tried by itself.
static void judge_intrinsic_calls(Emitter *e, const Suspects *suspects) {
  Map is_suspect = {0};
  VEC_FOR_EACH (suspect, suspects)
    *map_slot(e->arena, &is_suspect, suspect->function, NULL) = suspect;
  VEC_FOR_EACH (origin, &e->origins) {
    if (!origin->last || !LLVMIsAIntrinsicInst(origin->last) || origin->op->flags & OP_FAULTY)
      continue;
    LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(origin->last));
    if (map_get(&is_suspect, function, NULL))
      judge_call_alone(e, origin, function);
  }
}

// Each suspect has at least one fault, so one that has no finding by now gets what showed no place.
static void report_unexplained(Emitter *e, const Suspect *suspect) {
  if (!op_is_rejected(suspect->op) && !judge_alone(e, suspect))
    finding_help(
        op_error(e->doc, suspect->op, "llvm-verifier", "LLVM's verifier rejects this function"),
        "check the function in a module of its own, to see where");
  function_make_stub(e, suspect->op, suspect->function);
}

bool verify_module(Emitter *e) {
  if (!LLVMVerifyModule(e->module, LLVMReturnStatusAction, NULL))
    return true;
  tags_attach(e);
  Suspects suspects = find_suspects(e);
  if (suspects.count && !are_many(e, &suspects))
    complaints_report(e, verifier_output(e, e->module), NULL);
  judge_intrinsic_calls(e, &suspects);
  VEC_FOR_EACH (suspect, &suspects)
    report_unexplained(e, suspect);
  Slice rest = verifier_output(e, e->module);
  complaints_report(e, rest, e->module_op);
  if (rest.length && !findings_have_error(&e->doc->findings))
    op_error(e->doc, e->module_op, "llvm-verifier", "LLVM's verifier rejects this module: %.200s",
             rest.text);
  return !rest.length;
}
