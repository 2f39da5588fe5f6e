// Cuts parts out of a module, so that what is left can be tried alone. The optimizer must not take
// more: a value that loses its user goes to a volatile store, a user that loses its value gets a
// volatile load, and a symbol that loses its users becomes external.
#include "codegen/codegen.h"

#include <llvm-c/Transforms/PassBuilder.h>

enum { OPAQUE_ADDRESS = 4096 };

// The shape of a function stays, and so does what cannot go through memory.
static bool can_be_cut(LLVMValueRef instruction) {
  LLVMTypeRef type = LLVMTypeOf(instruction);
  return !LLVMIsATerminatorInst(instruction) && !LLVMIsAPHINode(instruction) &&
         !LLVMIsALandingPadInst(instruction) &&
         (LLVMGetTypeKind(type) == LLVMVoidTypeKind || LLVMTypeIsSized(type));
}

static void list_function(Arena *arena, Units *units, LLVMValueRef function) {
  VEC_PUSH(arena, units, (Unit){.value = function, .symbol = function});
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
       block = LLVMGetNextBasicBlock(block))
    for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at))
      if (can_be_cut(at))
        VEC_PUSH(arena, units, (Unit){.value = at, .symbol = function});
}

Units list_units(Arena *arena, LLVMModuleRef module) {
  Units units = {0};
  for (LLVMValueRef at = LLVMGetFirstGlobal(module); at; at = LLVMGetNextGlobal(at))
    VEC_PUSH(arena, &units, (Unit){.value = at, .symbol = at});
  for (LLVMValueRef at = LLVMGetFirstFunction(module); at; at = LLVMGetNextFunction(at))
    if (!LLVMIsDeclaration(at))
      list_function(arena, &units, at);
  for (LLVMValueRef at = LLVMGetFirstGlobalAlias(module); at; at = LLVMGetNextGlobalAlias(at))
    VEC_PUSH(arena, &units, (Unit){.value = at, .symbol = at});
  for (LLVMValueRef at = LLVMGetFirstGlobalIFunc(module); at; at = LLVMGetNextGlobalIFunc(at))
    VEC_PUSH(arena, &units, (Unit){.value = at, .symbol = at});
  return units;
}

static LLVMValueRef opaque_address(LLVMTypeRef pointer) {
  LLVMTypeRef i64 = LLVMInt64TypeInContext(LLVMGetTypeContext(pointer));
  return LLVMConstIntToPtr(LLVMConstInt(i64, OPAQUE_ADDRESS, false), pointer);
}

typedef struct Cutter {
  LLVMModuleRef module;
  LLVMBuilderRef builder;
  LLVMValueRef sink;
  Map is_cut;
} Cutter;

static void keep_operands(Cutter *cutter, LLVMValueRef instruction) {
  for (int i = 0; i < LLVMGetNumOperands(instruction); i++) {
    LLVMValueRef operand = LLVMGetOperand(instruction, (unsigned)i);
    if (LLVMIsAInstruction(operand) && LLVMTypeIsSized(LLVMTypeOf(operand)) &&
        !map_get(&cutter->is_cut, operand, NULL))
      LLVMSetVolatile(LLVMBuildStore(cutter->builder, operand, cutter->sink), true);
  }
}

static void cut_instruction(Cutter *cutter, LLVMValueRef instruction) {
  LLVMPositionBuilderBefore(cutter->builder, instruction);
  keep_operands(cutter, instruction);
  if (LLVMGetFirstUse(instruction)) {
    LLVMValueRef load = LLVMBuildLoad2(cutter->builder, LLVMTypeOf(instruction), cutter->sink, "");
    LLVMSetVolatile(load, true);
    LLVMReplaceAllUsesWith(instruction, load);
  }
  LLVMInstructionEraseFromParent(instruction);
}

static void cut_function(Cutter *cutter, LLVMValueRef function) {
  LLVMValueRef declaration =
      LLVMAddFunction(cutter->module, "irgate_cut", LLVMGlobalGetValueType(function));
  LLVMSetFunctionCallConv(declaration, LLVMGetFunctionCallConv(function));
  LLVMReplaceAllUsesWith(function, declaration);
  LLVMDeleteFunction(function);
}

// The C API cannot delete an alias, but the globaldce pass does.
static void cut_symbol(Cutter *cutter, LLVMValueRef symbol) {
  if (LLVMIsAFunction(symbol)) {
    cut_function(cutter, symbol);
    return;
  }
  LLVMReplaceAllUsesWith(symbol, opaque_address(LLVMTypeOf(symbol)));
  if (LLVMIsAGlobalVariable(symbol))
    LLVMDeleteGlobal(symbol);
  else
    LLVMSetLinkage(symbol, LLVMInternalLinkage);
}

// An alias or an ifunc needs a definition behind it, so it goes when any other symbol does.
static void mark_cuts(Arena *arena, Cutter *cutter, const Units *units) {
  bool lacks_definition = false;
  VEC_FOR_EACH (unit, units) {
    if (unit->is_aside)
      continue;
    bool is_indirect = LLVMIsAGlobalAlias(unit->value) || LLVMIsAGlobalIFunc(unit->value);
    if (unit->is_cut || (is_indirect && lacks_definition))
      *map_slot(arena, &cutter->is_cut, unit->value, NULL) = unit;
    lacks_definition |= unit->is_cut && unit->value == unit->symbol && !is_indirect;
  }
}

static void cut_marked(Cutter *cutter, const Units *units) {
  for (uint32_t i = units->count; i > 0; i--) {
    const Unit *unit = &units->items[i - 1];
    if (unit->is_aside || !map_get(&cutter->is_cut, unit->value, NULL))
      continue;
    if (unit->value == unit->symbol)
      cut_symbol(cutter, unit->value);
    else if (!map_get(&cutter->is_cut, unit->symbol, NULL))
      cut_instruction(cutter, unit->value);
  }
}

void cut_units(Arena *arena, LLVMModuleRef module, const Units *units) {
  LLVMContextRef context = LLVMGetModuleContext(module);
  Cutter cutter = {.module = module,
                   .builder = LLVMCreateBuilderInContext(context),
                   .sink = opaque_address(LLVMPointerTypeInContext(context, 0))};
  VEC_FOR_EACH (unit, units)
    if (unit->is_aside && unit->value == unit->symbol)
      LLVMDeleteFunction(unit->value);
  mark_cuts(arena, &cutter, units);
  VEC(LLVMValueRef) used = {0};
  VEC_FOR_EACH (unit, units)
    if (!unit->is_aside && unit->value == unit->symbol && LLVMGetFirstUse(unit->value) &&
        !map_get(&cutter.is_cut, unit->value, NULL))
      VEC_PUSH(arena, &used, unit->value);
  cut_marked(&cutter, units);
  VEC_FOR_EACH (symbol, &used)
    if (!LLVMGetFirstUse(*symbol))
      LLVMSetLinkage(*symbol, LLVMExternalLinkage);
  if (LLVMGetFirstGlobalAlias(module) || LLVMGetFirstGlobalIFunc(module))
    LLVMRunPasses(module, "globaldce", NULL, LLVMCreatePassBuilderOptions());
}
