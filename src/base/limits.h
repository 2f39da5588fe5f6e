// The stated limits on input. irgate(1) lists them; keep the two in step.
#ifndef IRGATE_BASE_LIMITS_H
#define IRGATE_BASE_LIMITS_H

enum {
  MAX_INPUT_BYTES = 0x7fffff00,
  // Code may recurse over regions and types. It must not over attributes and locations, since
  // aliases chain them to any length.
  MAX_REGION_DEPTH = 1000,
  MAX_TYPE_DEPTH = 256,
  MAX_WRITTEN_DEPTH = 512,     // of attributes, locations and types inside one another in the text
  MAX_TYPE_NODES = 1 << 24,    // of a type with its aliases expanded
  MAX_METADATA_DEPTH = 1000,   // of TBAA types, or loop annotations, inside one another
  MAX_EXPRESSION_NODES = 4096, // of a constant expression that cannot be evaluated
  MAX_ALIAS_CHAIN = 256,       // of llvm.mlir.alias ops that point to one another
  MAX_INTEGER_WIDTH = (1 << 24) - 1,
  MAX_CONSTANT_ELEMENTS = 1 << 28,
};

#endif
