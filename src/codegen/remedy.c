// Asks the backend which machine would do for an instruction: a later PTX version, the other
// wavefront size, or else the oldest chip. The instruction is tried alone in its function.
#include "codegen/codegen.h"

#include "dialect/gpu.h"

// Those that brought new instructions.
static const char NVIDIA_MILESTONES[] =
    "sm_30 sm_32 sm_35 sm_50 sm_52 sm_53 sm_60 sm_61 sm_70 sm_72 sm_75 sm_80 sm_86 sm_89 "
    "sm_90 sm_90a sm_100 sm_100a sm_103a sm_110a sm_120 sm_120a";
static const char AMD_MILESTONES[] = "gfx900 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 "
                                     "gfx1100 gfx1150 gfx1200 gfx1250";

static const char *const PTX_VERSIONS[] = {
    "+ptx42", "+ptx43", "+ptx50", "+ptx60", "+ptx61", "+ptx62", "+ptx63",
    "+ptx64", "+ptx65", "+ptx70", "+ptx71", "+ptx72", "+ptx73", "+ptx74",
    "+ptx75", "+ptx76", "+ptx77", "+ptx78", "+ptx80", "+ptx81", "+ptx82",
    "+ptx83", "+ptx84", "+ptx85", "+ptx86", "+ptx87", "+ptx88", "+ptx90"};

static bool works(const Search *search, Machine *machine, const char *features) {
  machine->features = features;
  return has_time(search) && !attempt(search, machine).is_fatal && has_time(search);
}

static bool find_ptx_version(const Search *search, Machine *machine) {
  size_t low = 0;
  size_t high = COUNT_OF(PTX_VERSIONS) - 1;
  if (!works(search, machine, PTX_VERSIONS[high]))
    return false;
  if (works(search, machine, search->machine.features))
    return true;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (works(search, machine, PTX_VERSIONS[middle]))
      high = middle;
    else
      low = middle + 1;
  }
  machine->features = PTX_VERSIONS[high];
  return true;
}

static bool find_wavefront_size(const Search *search, Machine *machine) {
  return chip_has_wave32(machine->chip) &&
         (works(search, machine, "+wavefrontsize64") || works(search, machine, "+wavefrontsize32"));
}

static bool suits(const Search *search, Vendor vendor, Machine *machine) {
  if (vendor == VENDOR_NVIDIA)
    return sm_number(machine->chip) >= sm_number(search->machine.chip) &&
           find_ptx_version(search, machine);
  return machine->chip == search->machine.chip ? find_wavefront_size(search, machine)
                                               : works(search, machine, "");
}

static Machine try_machines(const Search *search, Vendor vendor) {
  Machine machine = search->machine;
  Slice rest = slice_of(vendor == VENDOR_NVIDIA ? NVIDIA_MILESTONES : AMD_MILESTONES);
  while (!suits(search, vendor, &machine)) {
    if (!rest.length)
      return (Machine){0};
    Slice chip = slice_split(&rest, ' ');
    machine.chip = arena_string(search->arena, chip.text, chip.length);
  }
  return machine;
}

static Machine try_alone(const Search *search, const Unit *instruction, Vendor vendor) {
  Search alone = *search;
  alone.units.items =
      arena_copy(search->arena, search->units.items, search->units.count * sizeof(Unit));
  VEC_FOR_EACH (unit, &alone.units)
    unit->is_cut = unit->value != instruction->value && unit->value != instruction->symbol;
  return attempt(&alone, &alone.machine).is_fatal ? try_machines(&alone, vendor) : (Machine){0};
}

Machine find_remedy(Search *search, const Unit *instruction, const char *signature) {
  Vendor vendor = triple_vendor(search->machine.triple);
  LLVMValueRef value = instruction->value;
  if (!vendor || value == instruction->symbol || !has_time(search))
    return (Machine){0};
  const Name *fault = name_intern(search->arena, &search->signatures, slice_of(signature));
  const void *subject =
      LLVMIsACallInst(value) ? (void *)LLVMGetCalledValue(value) : LLVMTypeOf(value);
  void **known = map_slot(search->arena, &search->remedies, fault, subject);
  if (!*known) {
    Machine remedy = try_alone(search, instruction, vendor);
    *known = arena_copy(search->arena, &remedy, sizeof remedy);
  }
  return *(Machine *)*known;
}
