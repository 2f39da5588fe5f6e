// The stated limits on input. irgate(1) lists them; keep the two in step.
#ifndef IRGATE_BASE_LIMITS_H
#define IRGATE_BASE_LIMITS_H

// What is slow within the limits would only hold up a fuzzer.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { FUZZING_DIVISOR = 1 << 10 };
#else
enum { FUZZING_DIVISOR = 1 };
#endif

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
  MAX_CONSTANT_WIDTH = 1 << 16, // of an integer other than zero
  MAX_LITERAL_DIGITS = 20000,
  MAX_RESULTS = 1 << 16,
  MAX_CONSTANT_ELEMENTS = (1 << 28) / FUZZING_DIVISOR, // written out, unless the input has them all
  MAX_ROW_ELEMENTS = (1 << 24) / FUZZING_DIVISOR, // of a vector, or an array made member by member
};

#endif
