// One pattern of a project's own rule, tried on a part of an op. Each type, attribute and name is
// matched once per document. A pattern that reaches the match limit fails the document.
#ifndef IRGATE_DRIVER_MATCHER_H
#define IRGATE_DRIVER_MATCHER_H

#include "base/pattern.h"
#include "driver/settings.h"

typedef struct Matcher {
  irgate_document *document;
  const YamlNode *source;
  Pattern *pattern;
  Map answers;
} Matcher;

bool match_op_name(Matcher *matcher, const Op *op);
bool match_callee(Matcher *matcher, const Op *op);
bool match_function(Matcher *matcher, const Op *op); // the name of the one that holds the op
bool match_types(Matcher *matcher, const Op *op);
bool match_attributes(Matcher *matcher, const Op *op);

// Of whatever dialect.
bool is_any_function(const Op *op);

#endif
