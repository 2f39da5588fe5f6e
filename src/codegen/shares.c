// A module's functions are dealt out to several processes. Only an exported function that nothing
// uses can be left out of a share; all else is in every share. The optimizer reasons about a local
// symbol from all its users, and inline assembly may define labels, so such functions stay
// together.
#include "codegen/codegen.h"

typedef VEC(LLVMValueRef) Values;

// The functions and globals that mention `symbol`, perhaps through constants.
static Values users_of(Arena *arena, LLVMValueRef symbol) {
  Values users = {0};
  Values pending = {0};
  Map is_seen = {0};
  VEC_PUSH(arena, &pending, symbol);
  for (uint32_t i = 0; i < pending.count; i++)
    for (LLVMUseRef use = LLVMGetFirstUse(pending.items[i]); use; use = LLVMGetNextUse(use)) {
      LLVMValueRef user = LLVMGetUser(use);
      if (LLVMIsAInstruction(user))
        user = LLVMGetBasicBlockParent(LLVMGetInstructionParent(user));
      void **slot = map_slot(arena, &is_seen, user, NULL);
      if (!*slot)
        VEC_PUSH(arena, LLVMIsAGlobalValue(user) ? &users : &pending, user);
      *slot = user;
    }
  return users;
}

static void tie_users(Arena *arena, Map *is_tied, LLVMValueRef symbol) {
  if (LLVMGetLinkage(symbol) == LLVMExternalLinkage)
    return;
  Values users = users_of(arena, symbol);
  if (users.count > 1 || LLVMIsAFunction(symbol))
    VEC_FOR_EACH (user, &users)
      *map_slot(arena, is_tied, *user, NULL) = symbol;
}

static Map tied_functions(Arena *arena, LLVMModuleRef module) {
  Map is_tied = {0};
  for (LLVMValueRef at = LLVMGetFirstGlobal(module); at; at = LLVMGetNextGlobal(at))
    tie_users(arena, &is_tied, at);
  for (LLVMValueRef at = LLVMGetFirstFunction(module); at; at = LLVMGetNextFunction(at))
    tie_users(arena, &is_tied, at);
  return is_tied;
}

static bool has_inline_assembly(LLVMValueRef function) {
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
       block = LLVMGetNextBasicBlock(block))
    for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at))
      if (LLVMIsACallInst(at) && LLVMIsAInlineAsm(LLVMGetCalledValue(at)))
        return true;
  return false;
}

static bool can_be_left_out(LLVMValueRef function) {
  return !LLVMIsDeclaration(function) && LLVMGetLinkage(function) == LLVMExternalLinkage &&
         !LLVMGetFirstUse(function);
}

void keep_share(Arena *arena, LLVMModuleRef module, Share share) {
  Map is_tied = tied_functions(arena, module);
  Values others = {0};
  uint32_t dealt = 0;
  for (LLVMValueRef at = LLVMGetFirstFunction(module); at; at = LLVMGetNextFunction(at)) {
    if (!can_be_left_out(at))
      continue;
    bool is_free = !map_get(&is_tied, at, NULL) && !has_inline_assembly(at);
    if ((is_free ? ++dealt % share.count : 0) != share.index)
      VEC_PUSH(arena, &others, at);
  }
  VEC_FOR_EACH (function, &others)
    LLVMDeleteFunction(*function);
}
