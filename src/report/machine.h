// What the formats for programs share.
#ifndef IRGATE_REPORT_MACHINE_H
#define IRGATE_REPORT_MACHINE_H

#include "report/report.h"

#include <jansson.h>

// The findings of one document, being rendered.
typedef struct Rendering {
  Report *report;
  Document *doc;
  VEC(uint32_t) characters_before; // each block of the text; keeps long lines cheap
} Rendering;

// Its column counts code points.
Position character_position(Rendering *rendering, uint32_t offset);

// A JSON string from any bytes, or JSON's null from NULL.
json_t *json_text(Rendering *rendering, const char *text);
// These take over `value`, and treat NULL as a lack of memory.
void add_json(Report *report, json_t *value);
void append_json(Report *report, json_t *array, json_t *value);

// A document is written as `opening`, then an item to a line, then whatever the caller adds after
// close_items, so that it never has to be held whole.
void add_item(Report *report, const char *opening, json_t *item);
void close_items(Report *report, const char *opening);

#endif
