// Whether an attribute is what a table row asks for.
#ifndef IRGATE_CHECK_ATTR_FIT_H
#define IRGATE_CHECK_ATTR_FIT_H

#include "dialect/schema.h"

bool attr_fits(Document *doc, const AttrField *field, const Attr *attr);
// "'alignment' to be an i64, not 1.0 : f32".
const char *attr_misfit_text(Document *doc, const AttrField *field, const Attr *attr);
// What a record needs and lacks, to follow "needs"; NULL if it is valid. Nested records are not
// looked into.
const char *record_fault(Document *doc, const Attr *record);

#endif
