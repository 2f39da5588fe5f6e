// One constant for each op in the tables: OP_LLVM_ADD for llvm.add.
#ifndef IRGATE_DIALECT_IDS_H
#define IRGATE_DIALECT_IDS_H

typedef enum OpId {
  OP_UNKNOWN,
#define OP(id, ...) OP_##id,
#include "dialect/tables/ops.def"
#undef OP
  OP_ID_COUNT
} OpId;

#endif
