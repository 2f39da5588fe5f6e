// What the omp.* attributes add to a module: flags, constants for the device's runtime, a pointer
// for each `declare target` global that stays in the host's memory, and on the host a table of
// entries, by which the runtime pairs its globals with the device's.
#include "emit/targets/openmp.h"

#include "emit/emit.h"
#include "emit/layout.h"
#include "emit/metadata.h"
#include "emit/symbols.h"
#include "emit/verify.h"

#include <llvm-c/Comdat.h>

enum { FLAG_MAX = 7, ENTRY_ALIGNMENT = 8, ENTRY_REQUIRES = 16, INFO_OF_GLOBAL = 1 };

typedef struct Entry {
  Slice name;
  LLVMValueRef address;
  uint64_t size, data;
  uint32_t flags;
} Entry;

typedef struct OpenMp {
  OpenMpModule request;
  VEC(Entry) entries;
} OpenMp;

static const char STATE;

static OpenMp *state_of(Emitter *e) { return map_get(&e->memo, e->module_op, &STATE); }

static LLVMValueRef add_constant(Emitter *e, const char *name, LLVMLinkage linkage,
                                 LLVMValueRef value) {
  LLVMValueRef global = global_add(e, name, linkage, value, layout_number(e, 'G'));
  LLVMSetGlobalConstant(global, true);
  return global;
}

static void add_device_flags(Emitter *e, const uint32_t *flags) {
  md_add_module_flag(e, FLAG_MAX, slice_of("openmp-device"),
                     md_i32(e, flags[OPENMP_DEVICE_VERSION]));
  for (size_t i = 0; !flags[OPENMP_NO_GPU_LIB] && i < OPENMP_NO_GPU_LIB; i++) {
    const char *name = arena_printf(e->arena, OPENMP_FLAG_PREFIX "%s", OPENMP_FLAG_NAMES[i]);
    LLVMSetVisibility(add_constant(e, name, LLVMWeakODRLinkage, const_i32(e, flags[i])),
                      LLVMHiddenVisibility);
  }
}

void openmp_add_flags(Emitter *e, Op *op) {
  OpenMp *state = NEW(e->arena, OpenMp);
  if (emit_openmp_obstacle(e->doc, op) || !openmp_read_module(op, &state->request))
    return;
  *map_slot(e->arena, &e->memo, op, &STATE) = state;
  if (state->request.has_flags)
    add_device_flags(e, state->request.flags);
  if (state->request.has_version)
    md_add_module_flag(e, FLAG_MAX, slice_of("openmp"), md_i32(e, state->request.version));
}

static Entry entry_for_pointer(Emitter *e, const Name *target, bool is_device) {
  LLVMValueRef address = emit_symbol(e, target);
  LLVMTypeRef type = LLVMTypeOf(address);
  bool is_amd = slice_starts_with(slice_of(e->triple), "amdgcn") ||
                slice_starts_with(slice_of(e->triple), "r600");
  unsigned space = is_amd ? 0 : layout_number(e, 'G');
  const char *name = arena_printf(e->arena, "%s" OPENMP_POINTER_SUFFIX, target->text);
  LLVMValueRef pointer =
      global_add(e, name, LLVMWeakAnyLinkage, is_device ? LLVMConstNull(type) : address, space);
  unsigned own = LLVMABIAlignmentOfType(e->layout, type);
  unsigned least = LLVMABIAlignmentOfType(e->layout, LLVMTypeOf(pointer));
  LLVMSetAlignment(pointer, own > least ? own : least);
  return (Entry){.name = slice_of(name), .address = pointer, .size = LLVMPointerSize(e->layout)};
}

static Entry entry_for_global(Emitter *e, const Op *op) {
  LLVMValueRef global = emit_symbol(e, symbol_name(op));
  LLVMTypeRef type = LLVMGlobalGetValueType(global);
  bool has_size = LLVMTypeIsSized(type) && !op_type_attr(op, "global_type")->holds_scalable &&
                  LLVMGetTypeKind(type) != LLVMTargetExtTypeKind;
  return (Entry){.name = name_slice(symbol_name(op)),
                 .address = global,
                 .size = has_size ? LLVMStoreSizeOfType(e->layout, type) : 0};
}

static void declare_target(Emitter *e, Op *op) {
  OpenMp *state = state_of(e);
  OpenMpGlobal global;
  if (!openmp_read_global(&state->request, op, &global))
    return;
  Entry entry = global.has_pointer ? entry_for_pointer(e, symbol_name(op), state->request.is_device)
                                   : entry_for_global(e, op);
  entry.flags = global.is_link;
  if (global.is_listed)
    VEC_PUSH(e->arena, &state->entries, entry);
}

void openmp_add_pointers(Emitter *e, Op *op) {
  (void)op;
  if (state_of(e))
    VEC_FOR_EACH (global, &e->top.globals)
      if (!op_is_rejected(*global) && op_attr(*global, "omp.declare_target"))
        emit_attempt(e, *global, declare_target);
}

// mlir-translate lists the entries in the order of an LLVM hash table of their names. The C API
// shows such an order in one place: for Windows, the verifier walks the comdats, and prints each
// whose global is private. So each name gets such a global, with its position + 1 as the address
// space.
static Slice print_in_table_order(Emitter *e, const OpenMp *state) {
  LLVMModuleRef scratch = LLVMModuleCreateWithNameInContext("", e->context);
  LLVMSetTarget(scratch, "x86_64-pc-windows-msvc");
  for (uint32_t i = 0; i < state->entries.count; i++) {
    const char *name = state->entries.items[i].name.text;
    LLVMValueRef global = LLVMAddGlobalInAddressSpace(scratch, e->i8, name, i + 1);
    LLVMSetLinkage(global, LLVMPrivateLinkage);
    LLVMSetInitializer(global, LLVMConstNull(e->i8));
    LLVMGetOrInsertComdat(scratch, name);
  }
  Slice output = verifier_output(e, scratch);
  LLVMDisposeModule(scratch);
  return output;
}

static void add_info(Emitter *e, const OpenMp *state) {
  uint32_t count = 0;
  for (Slice rest = print_in_table_order(e, state); rest.length;) {
    // A name such as llvm.used draws other complaints too, which print its global again.
    if (!slice_starts_with(slice_split(&rest, '\n'), "comdat"))
      continue;
    Slice line = slice_split(&rest, '\n');
    uint32_t position =
        slice_take_prefix(&line, "ptr addrspace(") ? slice_number(line) - 1 : UINT32_MAX;
    if (position >= state->entries.count)
      continue;
    const Entry *entry = &state->entries.items[position];
    md_append(e, "omp_offload.info",
              MD_TUPLE(e, md_i32(e, INFO_OF_GLOBAL), md_string(e, entry->name),
                       md_i32(e, entry->flags), md_i32(e, position)));
    count++;
  }
  if (count != state->entries.count)
    emit_fail(e, "internal", NULL, "LLVM did not put the OpenMP entries in order");
}

static LLVMTypeRef entry_type(Emitter *e) {
  static const char NAME[] = "struct.__tgt_offload_entry";
  LLVMTypeRef type = LLVMGetTypeByName2(e->context, NAME);
  if (type)
    return type;
  LLVMTypeRef fields[] = {e->i64, e->i16, e->i16, e->i32, e->ptr, e->ptr, e->i64, e->i64, e->ptr};
  type = LLVMStructCreateNamed(e->context, NAME);
  LLVMStructSetBody(type, fields, COUNT_OF(fields), false);
  return type;
}

static LLVMValueRef add_entry_name(Emitter *e, Slice name) {
  LLVMValueRef text =
      add_constant(e, OPENMP_ENTRY_PREFIX "_name", LLVMInternalLinkage,
                   LLVMConstStringInContext2(e->context, name.text, name.length, false));
  LLVMSetUnnamedAddress(text, LLVMGlobalUnnamedAddr);
  LLVMSetSection(text, ".llvm.rodata.offloading");
  LLVMSetAlignment(text, 1);
  md_append(e, "llvm.offloading.symbols", MD_TUPLE(e, LLVMValueAsMetadata(text)));
  return text;
}

static void add_entry(Emitter *e, const Entry *entry) {
  LLVMValueRef one = LLVMConstInt(e->i16, 1, false); // the layout's version, and OpenMP's kind
  LLVMValueRef fields[] = {const_i64(e, 0),
                           one,
                           one,
                           const_i32(e, entry->flags),
                           LLVMConstPointerCast(entry->address, e->ptr),
                           LLVMConstPointerCast(add_entry_name(e, entry->name), e->ptr),
                           const_i64(e, (int64_t)entry->size),
                           const_i64(e, (int64_t)entry->data),
                           LLVMConstNull(e->ptr)};
  LLVMValueRef global = add_constant(
      e, arena_printf(e->arena, OPENMP_ENTRY_PREFIX ".%s", entry->name.text), LLVMWeakAnyLinkage,
      LLVMConstNamedStruct(entry_type(e), fields, COUNT_OF(fields)));
  LLVMSetSection(global, "llvm_offload_entries");
  LLVMSetAlignment(global, ENTRY_ALIGNMENT);
}

// The runtime cannot look up any other in the device's image.
static bool is_exported(LLVMValueRef global) {
  return LLVMGetLinkage(global) != LLVMInternalLinkage &&
         LLVMGetLinkage(global) != LLVMPrivateLinkage &&
         LLVMGetVisibility(global) != LLVMHiddenVisibility;
}

void openmp_add_entries(Emitter *e, Op *op) {
  (void)op;
  const OpenMp *state = state_of(e);
  if (!state || !state->entries.count)
    return;
  add_info(e, state);
  VEC_FOR_EACH (entry, &state->entries)
    if (entry->size && is_exported(entry->address))
      add_entry(e, entry);
  if (state->request.requirements)
    add_entry(e, &(Entry){.name = slice_of(".requires"),
                          .address = LLVMConstNull(e->ptr),
                          .flags = ENTRY_REQUIRES,
                          .data = state->request.requirements});
}
