// A module flag is given twice.
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>, #llvm.mlir.module_flag<error, "wchar_size", 2 : i32>] // <- here [invalid-module-flag]

// -----

// Repaired.
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]

// -----

// A module flag with the max behaviour has a string value.
llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", "2">] // <- here [invalid-module-flag]

// -----

// Repaired.
llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>]

// -----

// A function is left inside a nested builtin module.
llvm.func @g()
module @inner { // <- here [dropped-content]
  llvm.func @f() {
    llvm.return
  }
}

// -----

// Repaired.
llvm.func @g()
  llvm.func @f() {
    llvm.return
  }

// -----

// A symbol name contains a NUL byte.
llvm.func @"f\00"() // <- here [invalid-linkage]

// -----

// Repaired.
llvm.func @"f"()

// -----

// The target triple is an array, not a string.
module attributes {llvm.target_triple = ["x86_64-unknown-linux-gnu"]} { // <- here [invalid-attribute]
  llvm.func @f()
}

// -----

// Repaired.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @f()
}

// -----

// An instruction sits directly in the gpu.module, where the translator has no block to insert it into.
module {
  gpu.module @dev [#nvvm.target<chip = "sm_80">] {
    nvvm.barrier0 // <- here [misplaced-op]
  }
}
