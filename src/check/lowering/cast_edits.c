// The edits that take casts out of the text: each cast is cut, and each use of one that cancels
// gets the name of the value that the chain started from. Nothing else changes.
#include "check/lowering/casts.h"

#include <ctype.h>

static bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

// The op and the blanks after it, or its whole line if nothing else is on it.
static Span removal_span(const Source *source, const Op *op) {
  const char *text = source->text;
  Span span = {op->start, op->end};
  while (is_blank(text[span.end]))
    span.end++;
  uint32_t line_end = span.end + (text[span.end] == '\r');
  if (text[line_end] != '\n' && line_end != source->length)
    return span;
  uint32_t line_start = span.start;
  while (line_start && is_blank(text[line_start - 1]))
    line_start--;
  if (line_start && text[line_start - 1] != '\n')
    return span;
  return (Span){line_start, line_end + (line_end != source->length)};
}

// A use, with the result number in %name#1.
static Span use_span(const Document *doc, uint32_t offset) {
  const char *text = doc->source.text;
  Span span = token_span(doc, offset);
  if (text[span.end] == '#' && isdigit((unsigned char)text[span.end + 1]))
    for (span.end++; isdigit((unsigned char)text[span.end]);)
      span.end++;
  return span;
}

static void rename_operands(const CastGraph *graph, const Op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    Cast *cast = cast_defining(graph, op->operands[i]);
    if (cast && cast->undoes)
      finding_edit(cast_group(cast)->finding, use_span(graph->doc, op_operand_offsets(op)[i]),
                   value_text(graph->doc, cast_replacement(graph, op->operands[i])));
  }
}

// Where text could not be read, a use may have been missed. Bytecode has no text to edit.
static bool is_editable(const CastGraph *graph) {
  VEC_FOR_EACH (finding, &graph->doc->findings)
    if (slice_is_one_of(slice_of((*finding)->rule), "syntax undefined-value"))
      return false;
  VEC_FOR_EACH (cast, &graph->casts)
    if ((*cast)->op->start >= (*cast)->op->end || (*cast)->op->end > graph->doc->source.length)
      return false;
  return !graph->doc->redefinitions.count;
}

void cast_add_edits(const CastGraph *graph) {
  if (!is_editable(graph))
    return;
  VEC_FOR_EACH (cast, &graph->casts)
    if ((*cast)->is_needed)
      rename_operands(graph, (*cast)->op);
    else
      finding_edit(cast_group(*cast)->finding, removal_span(&graph->doc->source, (*cast)->op), "");
  VEC_FOR_EACH (user, &graph->users)
    rename_operands(graph, *user);
}
