// Loop annotations. One table lists the properties in the order in which they are written.
#include "emit/debug/debug.h"
#include "emit/metadata.h"

typedef enum Form {
  FORM_IF_TRUE, // the name alone, if the field is true
  FORM_IF_FALSE,
  FORM_BOOL,
  FORM_NEGATED_BOOL,
  FORM_NUMBER,
  FORM_FOLLOWUP,
} Form;

typedef struct Property {
  const char
      *group; // the field of the annotation that holds `field`; NULL for the annotation itself
  const char *field;
  Form form;
  const char *name; // after "llvm."
} Property;

static const Property PROPERTIES[] = {
    {NULL, "disableNonforced", FORM_IF_TRUE, "loop.disable_nonforced"},
    {NULL, "mustProgress", FORM_IF_TRUE, "loop.mustprogress"},
    {NULL, "isVectorized", FORM_NUMBER, "loop.isvectorized"},
    {"vectorize", "disable", FORM_NEGATED_BOOL, "loop.vectorize.enable"},
    {"vectorize", "predicateEnable", FORM_BOOL, "loop.vectorize.predicate.enable"},
    {"vectorize", "scalableEnable", FORM_BOOL, "loop.vectorize.scalable.enable"},
    {"vectorize", "width", FORM_NUMBER, "loop.vectorize.width"},
    {"vectorize", "followupVectorized", FORM_FOLLOWUP, "loop.vectorize.followup_vectorized"},
    {"vectorize", "followupEpilogue", FORM_FOLLOWUP, "loop.vectorize.followup_epilogue"},
    {"vectorize", "followupAll", FORM_FOLLOWUP, "loop.vectorize.followup_all"},
    {"interleave", "count", FORM_NUMBER, "loop.interleave.count"},
    {"unroll", "disable", FORM_IF_TRUE, "loop.unroll.disable"},
    {"unroll", "disable", FORM_IF_FALSE, "loop.unroll.enable"},
    {"unroll", "count", FORM_NUMBER, "loop.unroll.count"},
    {"unroll", "runtimeDisable", FORM_BOOL, "loop.unroll.runtime.disable"},
    {"unroll", "full", FORM_IF_TRUE, "loop.unroll.full"},
    {"unroll", "followupUnrolled", FORM_FOLLOWUP, "loop.unroll.followup_unrolled"},
    {"unroll", "followupRemainder", FORM_FOLLOWUP, "loop.unroll.followup_remainder"},
    {"unroll", "followupAll", FORM_FOLLOWUP, "loop.unroll.followup_all"},
    {"unrollAndJam", "disable", FORM_IF_TRUE, "loop.unroll_and_jam.disable"},
    {"unrollAndJam", "disable", FORM_IF_FALSE, "loop.unroll_and_jam.enable"},
    {"unrollAndJam", "count", FORM_NUMBER, "loop.unroll_and_jam.count"},
    {"unrollAndJam", "followupOuter", FORM_FOLLOWUP, "loop.unroll_and_jam.followup_outer"},
    {"unrollAndJam", "followupInner", FORM_FOLLOWUP, "loop.unroll_and_jam.followup_inner"},
    {"unrollAndJam", "followupRemainderOuter", FORM_FOLLOWUP,
     "loop.unroll_and_jam.followup_remainder_outer"},
    {"unrollAndJam", "followupRemainderInner", FORM_FOLLOWUP,
     "loop.unroll_and_jam.followup_remainder_inner"},
    {"unrollAndJam", "followupAll", FORM_FOLLOWUP, "loop.unroll_and_jam.followup_all"},
    {"licm", "disable", FORM_IF_TRUE, "licm.disable"},
    {"licm", "versioningDisable", FORM_IF_TRUE, "loop.licm_versioning.disable"},
    {"distribute", "disable", FORM_NEGATED_BOOL, "loop.distribute.enable"},
    {"distribute", "followupCoincident", FORM_FOLLOWUP, "loop.distribute.followup_coincident"},
    {"distribute", "followupSequential", FORM_FOLLOWUP, "loop.distribute.followup_sequential"},
    {"distribute", "followupFallback", FORM_FOLLOWUP, "loop.distribute.followup_fallback"},
    {"distribute", "followupAll", FORM_FOLLOWUP, "loop.distribute.followup_all"},
    {"pipeline", "disable", FORM_BOOL, "loop.pipeline.disable"},
    {"pipeline", "initiationinterval", FORM_NUMBER, "loop.pipeline.initiationinterval"},
    {"peeled", "count", FORM_NUMBER, "loop.peeled.count"},
    {"unswitch", "partialDisable", FORM_IF_TRUE, "loop.unswitch.partial.disable"},
};

static const char *const LOCATIONS[] = {"startLoc", "endLoc"};

static const Attr *value_of(const Attr *annotation, const Property *property) {
  return attr_field(property->group ? attr_field(annotation, property->group) : annotation,
                    property->field);
}

static void seed_loop(Emitter *e, const Attr *annotation, uint32_t depth) {
  void **slot = attr_slot(e, annotation, LOCATIONS);
  if (*slot)
    return;
  *slot = e;
  md_require_depth(e, depth);
  for (size_t i = 0; i < COUNT_OF(LOCATIONS); i++)
    if (attr_field(annotation, LOCATIONS[i]))
      debug_seed_loop_location(e, attr_field(annotation, LOCATIONS[i]));
  for (const Property *property = PROPERTIES; property < PROPERTIES + COUNT_OF(PROPERTIES);
       property++)
    if (property->form == FORM_FOLLOWUP && value_of(annotation, property))
      seed_loop(e, value_of(annotation, property), depth + 1);
}

void md_seed_loop(Emitter *e, const Attr *annotation) { seed_loop(e, annotation, 0); }

static MetadataMaker make_loop;

// NULL if the value needs no node.
static LLVMMetadataRef property_node(Emitter *e, const Property *property, const Attr *value,
                                     uint32_t depth) {
  LLVMMetadataRef name = md_string(e, slice_of(arena_printf(e->arena, "llvm.%s", property->name)));
  switch (property->form) {
  case FORM_IF_TRUE: return value->value ? MD_TUPLE(e, name) : NULL;
  case FORM_IF_FALSE: return value->value ? NULL : MD_TUPLE(e, name);
  case FORM_BOOL: return MD_TUPLE(e, name, LLVMValueAsMetadata(const_i1(e, value->value)));
  case FORM_NEGATED_BOOL: return MD_TUPLE(e, name, LLVMValueAsMetadata(const_i1(e, !value->value)));
  case FORM_NUMBER: return MD_TUPLE(e, name, md_i32(e, value->value));
  default: return MD_TUPLE(e, name, md_cached(e, value, make_loop, depth + 1));
  }
}

static LLVMMetadataRef parallel_accesses(Emitter *e, const Attr *groups) {
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, groups->count + 1);
  items[0] = md_string(e, slice_of("llvm.loop.parallel_accesses"));
  for (uint32_t i = 0; i < groups->count; i++)
    items[i + 1] = md_access_group(e, groups->items[i]);
  return md_tuple(e, items, groups->count + 1);
}

static LLVMMetadataRef make_loop(Emitter *e, const Attr *annotation, uint32_t depth) {
  LLVMMetadataRef items[COUNT_OF(PROPERTIES) + COUNT_OF(LOCATIONS) + 2];
  size_t count = 1;
  for (size_t i = 0; i < COUNT_OF(LOCATIONS); i++) {
    const Attr *location = attr_field(annotation, LOCATIONS[i]);
    items[count] = location ? debug_loop_location(e, location) : NULL;
    count += items[count] != NULL;
  }
  for (size_t i = 0; i < COUNT_OF(PROPERTIES); i++) {
    const Attr *value = value_of(annotation, &PROPERTIES[i]);
    items[count] = value ? property_node(e, &PROPERTIES[i], value, depth) : NULL;
    count += items[count] != NULL;
  }
  const Attr *groups = attr_field(annotation, "parallelAccesses");
  if (groups && groups->count)
    items[count++] = parallel_accesses(e, groups);
  return md_self_tuple(e, items, count);
}

LLVMMetadataRef md_loop(Emitter *e, const Attr *annotation) {
  return md_cached(e, annotation, make_loop, 0);
}
