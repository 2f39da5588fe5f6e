// Small modules for the tests of the command and the library.
#ifndef IRGATE_TESTS_SAMPLES_H
#define IRGATE_TESTS_SAMPLES_H

#define GOOD_MODULE                                                                                \
  "llvm.func @f(%x: f64) -> f64 {\n"                                                               \
  "  %y = llvm.fdiv %x, %x : f64\n"                                                                \
  "  llvm.return %y : f64\n"                                                                       \
  "}\n"
#define GOOD_DEFINITION "define double @f(double %0) {\n  %2 = fdiv double %0, %0\n"

// One incompatible-cast, at 2:8.
#define BAD_MODULE                                                                                 \
  "llvm.func @g(%x: f32) -> i64 {\n"                                                               \
  "  %0 = llvm.bitcast %x : f32 to i64 loc(\"model.py\":7:9)\n"                                    \
  "  llvm.return %0 : i64\n"                                                                       \
  "}\n"

// Gives GOOD_MODULE one warning, at 2:8.
#define DIVISION_CONFIG                                                                            \
  "patterns:\n"                                                                                    \
  "  - name: no-division\n"                                                                        \
  "    op: llvm\\.fdiv\n"                                                                          \
  "    message: division is slow\n"                                                                \
  "    help: multiply\n"                                                                           \
  "    severity: warning\n"

#endif
