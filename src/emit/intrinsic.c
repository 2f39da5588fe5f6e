// Declares intrinsics safely. Asked for an overload with the wrong kind of type, LLVM crashes; so
// an overloaded intrinsic is first declared with the call's own signature in a scratch module,
// where LLVM says whether it has such a one.
#include "emit/intrinsic.h"

#include "dialect/intrinsics.h"

#include <llvm-c/Analysis.h>

enum { FEW_ARGUMENTS = 16, MAX_OVERLOADS = 32 };

typedef struct Request {
  const Name *name;
  unsigned id;
  LLVMTypeRef result; // may be NULL
  LLVMTypeRef *parameters;
  uint32_t count;
  LLVMTypeRef overloads[MAX_OVERLOADS];
  uint32_t overload_count;
} Request;

LLVMTypeRef signature_of(Emitter *e, LLVMTypeRef result, const LLVMValueRef *arguments,
                         uint32_t count) {
  LLVMTypeRef few[FEW_ARGUMENTS];
  LLVMTypeRef *types = count <= FEW_ARGUMENTS ? few : NEW_ARRAY(e->arena, LLVMTypeRef, count);
  for (uint32_t i = 0; i < count; i++)
    types[i] = LLVMTypeOf(arguments[i]);
  return LLVMFunctionType(result, types, count, false);
}

static _Noreturn void fail_signature(Emitter *e, const Request *request, const char *detail) {
  LLVMTypeRef type = LLVMFunctionType(request->result ? request->result : e->void_type,
                                      request->parameters, request->count, false);
  emit_fail(e, "intrinsic-signature",
            arena_printf(e->arena, "use the operand and result types that LLVM defines for %s",
                         request->name->text),
            "LLVM has no '%s' with the signature '%s': %s", request->name->text,
            llvm_type_text(e, type), detail);
}

static LLVMTypeRef type_at(const Request *request, uint32_t position, uint32_t result_count) {
  if (position >= result_count)
    return position - result_count < request->count ? request->parameters[position - result_count]
                                                    : NULL;
  LLVMTypeRef result = request->result;
  if (!result || LLVMGetTypeKind(result) == LLVMVoidTypeKind)
    return NULL;
  if (result_count == 1)
    return result;
  return LLVMGetTypeKind(result) == LLVMStructTypeKind &&
                 LLVMCountStructElementTypes(result) == result_count
             ? LLVMStructGetTypeAtIndex(result, position)
             : NULL;
}

static void deduce_overloads(Emitter *e, Request *request, uint32_t mask, uint32_t result_count) {
  for (uint32_t position = 0; position < MAX_OVERLOADS; position++) {
    if (!(mask >> position & 1))
      continue;
    LLVMTypeRef type = type_at(request, position, result_count);
    if (!type)
      fail_signature(
          e, request,
          position >= result_count ? "it takes more arguments"
          : result_count == 1
              ? "it returns a value"
              : arena_printf(e->arena, "it returns a struct of %u values", result_count));
    if (LLVMGetTypeKind(type) == LLVMTokenTypeKind || LLVMGetTypeKind(type) == LLVMLabelTypeKind)
      fail_signature(e, request, "it has no form for tokens or labels");
    request->overloads[request->overload_count++] = type;
  }
}

static void build_probe(Emitter *e, LLVMModuleRef scratch, LLVMValueRef callee,
                        const Request *request) {
  LLVMTypeRef type = LLVMGlobalGetValueType(callee);
  LLVMTypeRef own = LLVMFunctionType(e->void_type, NULL, 0, false);
  LLVMValueRef *arguments = NEW_ARRAY(e->arena, LLVMValueRef, request->count);
  for (uint32_t i = 0; i < request->count; i++)
    arguments[i] = LLVMGetPoison(request->parameters[i]);
  LLVMValueRef probe = LLVMAddFunction(scratch, "", own);
  LLVMPositionBuilderAtEnd(e->folder, LLVMAppendBasicBlockInContext(e->context, probe, ""));
  LLVMBuildCall2(e->folder, type, callee, arguments, request->count, "");
  LLVMBuildRetVoid(e->folder);
  LLVMClearInsertionPosition(e->folder);
}

static const char *read_verdict(const char *message) {
  if (strstr(message, "incorrect return type"))
    return "the result type does not fit";
  if (strstr(message, "incorrect argument type"))
    return "an argument type does not fit";
  return strstr(message, "variable arguments") ? "the number of arguments is wrong" : NULL;
}

// NULL if the signature is right. A right one gets attributes at once, if the intrinsic has any.
static const char *why_mismatched(Emitter *e, const Request *request, const char *name,
                                  LLVMTypeRef type) {
  LLVMModuleRef scratch = LLVMModuleCreateWithNameInContext("", e->context);
  LLVMValueRef callee = LLVMAddFunction(scratch, name, type);
  char *message = NULL;
  if (!LLVMGetAttributeCountAtIndex(callee, LLVMAttributeFunctionIndex)) {
    build_probe(e, scratch, callee, request);
    LLVMVerifyModule(scratch, LLVMReturnStatusAction, &message);
  }
  const char *reason = message ? read_verdict(message) : NULL;
  LLVMDisposeMessage(message);
  LLVMDisposeModule(scratch);
  return reason;
}

static const char *overloaded_name(Emitter *e, unsigned id, LLVMTypeRef *overloads,
                                   uint32_t count) {
  return llvm_take_message(
      e, LLVMIntrinsicCopyOverloadedName2(e->module, id, overloads, count, &(size_t){0}));
}

static void require_signature(Emitter *e, Request *request) {
  const char *name = overloaded_name(e, request->id, request->overloads, request->overload_count);
  LLVMTypeRef type = LLVMFunctionType(request->result, request->parameters, request->count, false);
  const char *reason = why_mismatched(e, request, name, type);
  for (uint32_t fixed = 0; reason && fixed <= request->count && fixed <= FEW_ARGUMENTS; fixed++)
    if (!why_mismatched(e, request, name,
                        LLVMFunctionType(request->result, request->parameters, fixed, true)))
      return;
  if (reason)
    fail_signature(e, request, reason);
}

static void require_arguments(Emitter *e, const Request *request, LLVMValueRef function) {
  LLVMTypeRef type = LLVMGlobalGetValueType(function);
  uint32_t count = LLVMCountParams(function);
  bool fits = LLVMIsFunctionVarArg(type) ? count <= request->count : count == request->count;
  for (uint32_t i = 0; fits && i < count; i++)
    fits = LLVMTypeOf(LLVMGetParam(function, i)) == request->parameters[i];
  if (!fits)
    fail_signature(e, request, arena_printf(e->arena, "it is '%s'", llvm_type_text(e, type)));
}

static LLVMValueRef declare(Emitter *e, Request *request) {
  uint32_t mask = 0;
  uint32_t result_count = 0;
  if (intrinsic_overloads(name_slice(request->name), &mask, &result_count)) {
    deduce_overloads(e, request, mask, result_count);
    if (request->result)
      require_signature(e, request);
  }
  LLVMValueRef function = LLVMGetIntrinsicDeclaration(e->module, request->id, request->overloads,
                                                      request->overload_count);
  if (!LLVMIsAFunction(function))
    emit_fail(e, "invalid-global", "rename the symbol",
              "a global has the name of the intrinsic '%s'", request->name->text);
  require_arguments(e, request, function);
  *map_slot(e->arena, &e->memo, function, &e->intrinsics) = e->op;
  return function;
}

// A name may come with the suffixes of its overloads.
static Request make_request(Emitter *e, const Name *name, LLVMTypeRef signature) {
  Request request = {.id = LLVMLookupIntrinsicID(name->text, name->length)};
  if (!request.id)
    emit_fail(e, "unknown-intrinsic",
              "check the spelling; for an intrinsic that was retired, use its successor",
              "LLVM 22 has no intrinsic '%s'", name->text);
  request.name = intern_string(e->doc, overloaded_name(e, request.id, NULL, 0));
  request.count = LLVMCountParamTypes(signature);
  request.parameters = NEW_ARRAY(e->arena, LLVMTypeRef, request.count);
  LLVMGetParamTypes(signature, request.parameters);
  return request;
}

LLVMValueRef intrinsic_declare(Emitter *e, Slice name, LLVMTypeRef result,
                               const LLVMValueRef *arguments, uint32_t count) {
  const Name *key = intern(e->doc, name);
  LLVMTypeRef signature = signature_of(e, result ? result : e->void_type, arguments, count);
  void **slot = map_slot(e->arena, &e->intrinsics, key, signature);
  if (!*slot) {
    Request request = make_request(e, key, signature);
    request.result = result;
    *slot = declare(e, &request);
  }
  return *slot;
}

LLVMValueRef intrinsic_call(Emitter *e, const char *name, LLVMTypeRef result,
                            LLVMValueRef *arguments, uint32_t count) {
  LLVMValueRef function = intrinsic_declare(e, slice_of(name), result, arguments, count);
  return LLVMBuildCall2(e->builder, LLVMGlobalGetValueType(function), function, arguments, count,
                        "");
}

Op *intrinsic_first_caller(const Emitter *e, LLVMValueRef function) {
  return map_get(&e->memo, function, &e->intrinsics);
}
