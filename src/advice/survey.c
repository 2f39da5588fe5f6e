#include "advice/survey.h"

#include "check/lowering/casts.h"
#include "ir/symbols.h"

// Kinds of op further in than this are not told apart, which bounds the work for each place.
enum { MAX_PATH_BYTES = 200 };

static const Name *extended(Document *doc, const Name *words, const Op *op) {
  if (words->length > MAX_PATH_BYTES || slice_is_one_of(name_slice(op->kind->name), words->text))
    return words;
  return intern_string(doc, arena_printf(&doc->arena, "%s %s", words->text, op_name(op)));
}

static Place place_named(Document *doc, Side side, const char *words) {
  const Name *name = intern_string(doc, words);
  return (Place){side, name, name};
}

static Place place_inside(const Survey *survey, Place place, const Op *op) {
  Document *doc = survey->advisor->doc;
  if (op_id(op) == OP_GPU_MODULE || name_is(op->kind->name, "gpu.launch"))
    return place_named(doc, SIDE_DEVICE, survey->advisor->settings.vendor);
  if (op_id(op) == OP_BUILTIN_MODULE)
    return place;
  const Name *path = extended(doc, place.path, op);
  bool is_function = slice_ends_with(name_slice(op->kind->name), ".func");
  return (Place){place.side, is_function ? extended(doc, place.base, op) : place.base, path};
}

static Need *want(Survey *survey, Subject subject) {
  Need *need = need_of(survey->advisor, &subject);
  if (!need->is_wanted)
    VEC_PUSH(&survey->advisor->doc->arena, &survey->needs, need);
  need->is_wanted = true;
  return need;
}

// A launch has nothing to load until its module has a target.
static void survey_launch(Survey *survey, const Op *launch, Place place) {
  Document *doc = survey->advisor->doc;
  // Sizes with no type written are of type index, and have no finding while their ops have one.
  const Value *size = op_operand(launch, "gridSizeX");
  if (size && size->type->kind == TYPE_UNKNOWN)
    want(survey, (Subject){.name = launch->kind->name, .place = place});
  const Name *name = attr_text(op_attr(launch, "kernel"));
  const Op *module = symbol_in_table(doc, symbol_table_of(doc, op_parent(launch)), name);
  if (!module || op_id(module) != OP_GPU_MODULE || op_attr(module, "targets"))
    return;
  survey->lacks_target = true;
  want(survey, (Subject){.name = module->kind->name, .place = place});
}

static void survey_leftover(Survey *survey, const Op *op, Place place) {
  Document *doc = survey->advisor->doc;
  survey->by_op[op->id] = want(survey, (Subject){.name = op->kind->name, .place = place, .op = op});
  survey->has_unlowered_types |= op_unlowered_operand(op) || op_declared_unlowered_type(op);
  remainder_add_ops(&doc->arena, &survey->remainder,
                    op->kind->dialect ? op->kind->dialect : op->kind->name, 1);
  if (name_is(op->kind->name, "gpu.launch")) {
    survey->lacks_target = true;
    want(survey, (Subject){.name = intern_string(doc, "gpu.func"),
                           .place = place_inside(survey, place, op)});
  }
}

// A return goes with its function, unless the conversion would skip its block.
static void survey_return(Survey *survey, Subject subject) {
  if (subject_meets(survey->advisor, &subject, WHEN_UNREACHABLE))
    want(survey, subject);
}

static void survey_op(Survey *survey, const Op *op, Place place) {
  if (op_is_cast(op))
    survey->remainder.cast_count++;
  else if (survey->is_reported[op->id])
    survey_leftover(survey, op, place);
  else if (name_is(op->kind->name, "func.return"))
    survey_return(survey, (Subject){.name = op->kind->name, .place = place, .op = op});
  survey->llvm_op_count += op_in_dialect(op, "llvm");
  if (op_id(op) == OP_GPU_LAUNCH_FUNC)
    survey_launch(survey, op, place);
  if (!op->region_count)
    return;
  Place inner = place_inside(survey, place, op);
  for (uint32_t i = 0; i < op->region_count; i++)
    FOR_EACH_BLOCK (block, &op->regions[i])
      FOR_EACH_OP (nested, block)
        survey_op(survey, nested, inner);
}

Survey survey_document(Advisor *advisor, const Findings *findings) {
  Document *doc = advisor->doc;
  bool *is_reported = NEW_ARRAY(&doc->arena, bool, doc->op_count);
  VEC_FOR_EACH (finding, findings)
    if ((*finding)->op && op_id((*finding)->op) != OP_GPU_MODULE &&
        slice_starts_with(slice_of((*finding)->rule), "unlowered-"))
      is_reported[(*finding)->op->id] = true;
  Survey survey = {.advisor = advisor,
                   .is_reported = is_reported,
                   .by_op = NEW_ARRAY(&doc->arena, Need *, doc->op_count)};
  survey_op(&survey, doc->root, place_named(doc, SIDE_HOST, "host"));
  return survey;
}
