// What MLIR 19 to 21 spelled differently. Readers turn such ops into today's, so that later
// stages know one version. Only a lifetime marker keeps a sign of its age, for emit/lifetime.c.
#ifndef IRGATE_READ_UPGRADE_H
#define IRGATE_READ_UPGRADE_H

#include "dialect/schema.h"

enum { MAX_CHANGES = 3 };

// Where the directive @older-attr puts what it reads, for a change to take.
#define OLDER_ATTR "(older)"

typedef struct Change Change;

// Each change looks at the op first, and leaves one of MLIR 22 as it is.
struct Change {
  void (*apply)(Document *doc, Op *op, const Change *change);
  const char *name, *value;
  uint32_t index;
};

typedef struct Upgrade {
  const OpKind *kind; // today's
  Syntax syntax;      // the older custom form, over today's schema; may be empty
  const Change *changes;
} Upgrade;

const Upgrade *upgrade_compile(Document *doc, const OpKind *written);

// Never NULL: for most kinds, one that changes nothing.
static inline const Upgrade *upgrade_for(Document *doc, const OpKind *written) {
  uint32_t id = written->name->id;
  const Upgrade *known = id < doc->upgrades.capacity ? doc->upgrades.items[id] : NULL;
  return known ? known : upgrade_compile(doc, written);
}

// For a whole op, with its operands and attributes.
void upgrade_apply(Document *doc, Op *op, const Upgrade *upgrade);

// Fills in what an older version left implicit. `values` is as for record_get.
void upgrade_record(Document *doc, const RecordSchema *schema, const Attr **values);

#endif
