// A scope is a function, or what lies outside functions, in a module. A dump replaces what is known
// about each scope that it shows. A dump of the whole module starts a new era, taking over only the
// culprits of the findings that it still has, so memory does not grow with the log.
#include "advice/blame.h"

#include "advice/advice.h"
#include "check/facts.h"
#include "ir/symbols.h"

#include <ctype.h>

typedef struct Scope {
  Trails trails;
  size_t last_dump; // the line of its header
} Scope;

typedef struct Visit {
  Blame *blame;
  const Dump *dump;
  Document *doc;
  const Name *pass;
  bool is_whole;
  VEC(Scope *) scopes; // that this dump shows
  bool *is_new;        // by the id of the op that stands for a scope
  Scope **scope_by_op;
} Visit;

static const Name *kept(Era *era, const char *text) {
  return text ? name_intern(&era->arena, &era->names, slice_of(text)) : NULL;
}

static const char *symbol_text(const Op *op) {
  return op && symbol_name(op) ? symbol_name(op)->text : "";
}

static bool is_container(const Op *op) { return kind_is_module(op->kind); }

// The function or other member of a module that holds the op; a module stands for itself.
static const Op *scope_op(const Visit *visit, const Op *op) {
  while (op && op_parent(op) && !is_container(op) && !is_container(op_parent(op)))
    op = op_parent(op);
  return op ? op : visit->doc->root;
}

// A function that is dumped alone does not say which gpu.module it is in.
static const char *scope_name(const Visit *visit, const Op *op) {
  Era *era = &visit->blame->now;
  const Op *module = is_container(op) ? op : op_parent(op);
  const char *symbol = is_container(op) ? "" : symbol_text(op);
  const Name *container = kept(era, module == visit->doc->root ? "" : symbol_text(module));
  void **known = map_slot(&era->arena, &era->containers, kept(era, symbol), kept(era, op_name(op)));
  if (*symbol && module->flags & OP_IMPLICIT && !visit->is_whole && *known)
    container = *known;
  else if (!*known || !container->length)
    *known = (void *)container;
  return arena_printf(&visit->doc->arena, "%s%s%s%s%s", container->length ? "@" : "",
                      container->text, container->length && *symbol ? "::" : "", *symbol ? "@" : "",
                      symbol);
}

static bool was_seen(const Era *era, const char *scope) {
  const Name *name = name_find(&era->names, slice_of(scope));
  return name && map_get(&era->scopes, name, NULL);
}

static void enter_scopes(Visit *visit, const Op *op) {
  Blame *blame = visit->blame;
  Era *era = &blame->now;
  const char *name = scope_name(visit, op);
  void **slot = map_slot(&era->arena, &era->scopes, kept(era, name), NULL);
  visit->is_new[op->id] = !blame->has_seen_module && !was_seen(&blame->past, name) &&
                          (!*slot || ((Scope *)*slot)->last_dump == visit->dump->line);
  if (!*slot)
    *slot = NEW(&era->arena, Scope);
  Scope *scope = visit->scope_by_op[op->id] = *slot;
  if (scope->last_dump != visit->dump->line && (visit->is_whole || !(op->flags & OP_IMPLICIT)))
    VEC_PUSH(&visit->doc->arena, &visit->scopes, scope);
  scope->last_dump = visit->dump->line;
  if (is_container(op))
    FOR_EACH_OP (member, op_body(op))
      enter_scopes(visit, member);
}

static bool needs_module(const Finding *finding) {
  const Op *op = finding->op;
  if (!op || finding_is_leftover(finding))
    return false;
  for (uint32_t i = 0; i < op->attr_count; i++) {
    const Attr *attr = op->attrs[i].value;
    if (attr->kind == ATTR_ARRAY && attr->count)
      attr = attr->items[0];
    if (attr->kind == ATTR_SYMBOL || attr->kind == ATTR_RESOURCE)
      return true;
  }
  return is_container(op) || (op_parent(op)->flags & OP_IMPLICIT && !op->region_count);
}

// Each pass numbers the values afresh, so their names are left out.
static const char *trail_key(const Visit *visit, const Finding *finding, const char *scope) {
  Text key = {.arena = &visit->doc->arena};
  text_printf(&key, "%s %s ", scope, finding->rule);
  for (const char *next = finding->message; *next;) {
    text_add_char(&key, *next);
    if (*next++ == '%')
      while (isalnum((unsigned char)*next) || *next == '_' || *next == '#')
        next++;
  }
  return text_string(&key);
}

static void inherit_sightings(Blame *blame, Trail *trail, const char *key) {
  const Name *name = name_find(&blame->past.names, slice_of(key));
  const Trail *earlier = name ? map_get(&blame->past.trail_by_key, name, NULL) : NULL;
  for (uint32_t i = 0; earlier && i < earlier->sightings.count; i++) {
    Sighting sighting = earlier->sightings.items[i];
    sighting.culprit.pass = kept(&blame->now, sighting.culprit.pass->text);
    VEC_PUSH(&blame->now.arena, &trail->sightings, sighting);
  }
}

static Trail *trail_of(Visit *visit, const Finding *finding, const Op *owner) {
  Era *era = &visit->blame->now;
  const char *scope = scope_name(visit, owner);
  const char *key = trail_key(visit, finding, scope);
  void **slot = map_slot(&era->arena, &era->trail_by_key, kept(era, key), NULL);
  if (*slot)
    return *slot;
  Trail *trail = *slot = NEW(&era->arena, Trail);
  *trail = (Trail){.rule = kept(era, finding->rule),
                   .symbol = *scope ? kept(era, scope) : NULL,
                   .severity = finding->severity,
                   .needs_module = needs_module(finding)};
  inherit_sightings(visit->blame, trail, key);
  VEC_PUSH(&era->arena, &era->trails, trail);
  VEC_PUSH(&era->arena, &visit->scope_by_op[owner->id]->trails, trail);
  return trail;
}

// What is new before a pass is the work of the pass that came up last.
static Culprit culprit_now(const Visit *visit, const Op *owner) {
  const Name *last = visit->blame->last_pass;
  bool is_first_view = visit->is_new[owner->id];
  bool blames_last = visit->dump->is_before && last && !is_first_view;
  return (Culprit){.pass = blames_last ? last : visit->pass,
                   .line = visit->dump->line,
                   .is_first_view = is_first_view,
                   .is_before = visit->dump->is_before && !blames_last};
}

static void sight(Visit *visit, const Finding *finding) {
  Era *era = &visit->blame->now;
  const Op *owner = scope_op(visit, finding->op);
  if (!visit->scope_by_op[owner->id] ||
      (!visit->is_whole && (owner->flags & OP_IMPLICIT || needs_module(finding))))
    return;
  Trail *trail = trail_of(visit, finding, owner);
  if (!trail->seen_now) {
    trail->message = kept(era, finding->message);
    trail->help = kept(era, finding->help);
  }
  if (trail->seen_now == trail->sightings.count)
    VEC_PUSH(&era->arena, &trail->sightings, (Sighting){.culprit = culprit_now(visit, owner)});
  Position position = source_position(&visit->doc->arena, &visit->doc->source, finding->span.start);
  Sighting *sighting = &trail->sightings.items[trail->seen_now++];
  sighting->line = visit->dump->line + position.line;
  sighting->column = position.column;
}

static void forget_unseen(const Visit *visit) {
  VEC_FOR_EACH (scope, &visit->scopes)
    VEC_FOR_EACH (item, &(*scope)->trails) {
      Trail *trail = *item;
      if (visit->is_whole || !trail->needs_module)
        trail->sightings.count = trail->seen_now;
      trail->seen_now = 0;
    }
}

static void clear_era(Era *era) {
  jmp_buf *on_exhaustion = era->arena.on_exhaustion;
  arena_free(&era->arena);
  *era = (Era){.arena = {.on_exhaustion = on_exhaustion}};
}

static void start_era(Blame *blame) {
  clear_era(&blame->past);
  Era empty = blame->past;
  blame->past = blame->now;
  blame->now = empty;
  blame->last_pass = kept(&blame->now, blame->last_pass ? blame->last_pass->text : NULL);
}

void blame_dump(Blame *blame, const Dump *dump, Document *doc, const Findings *findings) {
  Visit visit = {.blame = blame,
                 .dump = dump,
                 .doc = doc,
                 .is_whole = !(doc->root->flags & OP_IMPLICIT),
                 .is_new = NEW_ARRAY(&doc->arena, bool, doc->op_count),
                 .scope_by_op = NEW_ARRAY(&doc->arena, Scope *, doc->op_count)};
  if (visit.is_whole)
    start_era(blame);
  visit.pass = name_intern(&blame->now.arena, &blame->now.names, dump->pass);
  enter_scopes(&visit, doc->root);
  VEC_FOR_EACH (finding, findings)
    sight(&visit, *finding);
  forget_unseen(&visit);
  clear_era(&blame->past);
  blame->has_seen_module |= visit.is_whole;
  blame->last_pass = visit.pass;
}

void blame_free(Blame *blame) {
  clear_era(&blame->now);
  clear_era(&blame->past);
}
