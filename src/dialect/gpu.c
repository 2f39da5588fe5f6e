#include "dialect/gpu.h"

#include "ir/symbols.h"

static const char NVIDIA_CHIPS[] =
    "sm_20 sm_21 sm_30 sm_32 sm_35 sm_37 sm_50 sm_52 sm_53 sm_60 sm_61 sm_62 sm_70 sm_72 sm_75 "
    "sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f "
    "sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f";

static const char AMD_CHIPS[] =
    "generic generic-hsa tahiti pitcairn verde oland hainan kaveri hawaii kabini mullins bonaire "
    "carrizo iceland tonga tongapro fiji polaris10 polaris11 stoney gfx600 gfx601 gfx602 gfx700 "
    "gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 "
    "gfx906 gfx908 gfx909 gfx90a gfx90c gfx9-generic gfx942 gfx950 gfx9-4-generic gfx1010 gfx1011 "
    "gfx1012 gfx1013 gfx10-1-generic gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 "
    "gfx10-3-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 "
    "gfx11-generic gfx1200 gfx1201 gfx12-generic gfx1250 gfx1251";

Vendor triple_vendor(const char *triple) {
  Slice rest = slice_of(triple);
  Slice architecture = slice_split(&rest, '-');
  if (slice_is_one_of(architecture, "nvptx nvptx64"))
    return VENDOR_NVIDIA;
  return slice_is(architecture, "amdgcn") ? VENDOR_AMD : VENDOR_NONE;
}

Vendor attr_vendor(const Attr *attr) {
  if (attr_is_record(attr, "nvvm.target"))
    return VENDOR_NVIDIA;
  return attr_is_record(attr, "rocdl.target") ? VENDOR_AMD : VENDOR_NONE;
}

const char *vendor_name(Vendor vendor) { return vendor == VENDOR_AMD ? "AMD" : "NVIDIA"; }

static const char *text_or_empty(const Attr *attr) {
  return attr_text(attr) ? attr->name->text : "";
}

Target target_of_attr(Document *doc, const Attr *attr) {
  if (!attr_vendor(attr))
    return (Target){VENDOR_NONE, "", "", "", NO_LEVEL, NULL};
  return (Target){attr_vendor(attr),
                  text_or_empty(record_field_or_default(doc, attr, "triple")),
                  text_or_empty(record_field_or_default(doc, attr, "chip")),
                  text_or_empty(record_field_or_default(doc, attr, "features")),
                  (int)record_field_or_default(doc, attr, "O")->value,
                  attr};
}

uint32_t module_target_count(const Op *module) {
  const Attr *targets = op_id(module) == OP_GPU_MODULE ? op_attr(module, "targets") : NULL;
  return attr_has_kind(targets, ATTR_ARRAY) ? targets->count : 0;
}

static const char *own_triple(const Op *module) {
  const Attr *triple = op_attr(module, "llvm.target_triple");
  return text_or_empty(triple ? triple : attr_field(op_attr(module, "llvm.target"), "triple"));
}

const char *joined_features(Document *doc, const Attr *features) {
  const Attr *list = attr_field(features, "features");
  Text joined = {.arena = &doc->arena};
  for (uint32_t i = 0; attr_has_kind(list, ATTR_ARRAY) && i < list->count; i++)
    text_printf(&joined, "%s%s", i ? "," : "", text_or_empty(list->items[i]));
  return text_string(&joined);
}

// A GPU has one chip for the whole module, which clang and Flang write on each function.
static void take_chip_from_function(Document *doc, const Op *module, Target *target) {
  FOR_EACH_OP (op, op_body(module))
    if (op_id(op) == OP_LLVM_FUNC && op_attr(op, "target_cpu")) {
      target->chip = text_or_empty(op_attr(op, "target_cpu"));
      target->features = joined_features(doc, op_attr(op, "target_features"));
      return;
    }
}

Target module_target(Document *doc, const Op *module, uint32_t index) {
  if (module_target_count(module))
    return target_of_attr(doc, op_attr(module, "targets")->items[index]);
  const Attr *own = op_attr(module, "llvm.target");
  Target target = {.vendor = triple_vendor(own_triple(module)),
                   .triple = own_triple(module),
                   .chip = text_or_empty(attr_field(own, "chip")),
                   .features = joined_features(doc, attr_field(own, "features")),
                   .level = NO_LEVEL};
  if (target.vendor && !*target.chip)
    take_chip_from_function(doc, module, &target);
  return target;
}

Vendor module_vendors(const Op *module) {
  uint32_t count = module_target_count(module);
  Vendor vendors = count ? VENDOR_NONE : triple_vendor(own_triple(module));
  for (uint32_t i = 0; i < count; i++)
    vendors |= attr_vendor(op_attr(module, "targets")->items[i]);
  return vendors;
}

const char *vendor_chips(Vendor vendor) { return vendor == VENDOR_AMD ? AMD_CHIPS : NVIDIA_CHIPS; }

uint32_t sm_number(const char *chip) {
  Slice name = slice_of(chip);
  return slice_take_prefix(&name, "sm_") ? slice_number(name) : 0;
}

uint32_t ptx_version(const char *features) {
  uint32_t version = 0;
  for (Slice rest = slice_of(features); rest.length;) {
    Slice feature = slice_split(&rest, ',');
    if (slice_take_prefix(&feature, "+ptx") && slice_number(feature) > version)
      version = slice_number(feature);
  }
  return version;
}

const Attr *binary_selected_object(const Op *binary) {
  const Attr *objects = op_attr(binary, "objects");
  const Attr *wanted = attr_field(op_attr(binary, "offloadingHandler"), "target");
  if (!attr_has_kind(objects, ATTR_ARRAY))
    return NULL;
  if (!wanted || wanted->kind == ATTR_INTEGER) {
    uint64_t index = (uint64_t)attr_int_or(wanted, 0);
    return index < objects->count ? objects->items[index] : NULL;
  }
  for (uint32_t i = objects->count; i > 0; i--)
    if (attr_field(objects->items[i - 1], "target") == wanted)
      return objects->items[i - 1];
  return NULL;
}

bool object_is_assembly(const Attr *object) {
  const Enumeration *formats = enumeration_named(slice_of("CompilationTarget"));
  return (uint64_t)attr_int_or(attr_field(object, "format"), 0) ==
         enum_case_named(formats, slice_of("assembly"))->value;
}

Op *launch_container(const Document *doc, const Op *launch) {
  const Name *name = attr_text(op_attr(launch, "kernel"));
  const Op *module = op_parent(launch);
  while (module && op_id(module) != OP_BUILTIN_MODULE)
    module = op_parent(module);
  return name && module ? symbol_in_table(doc, module, name) : NULL;
}
