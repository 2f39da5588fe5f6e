// A constant of type i32 holds a value that needs 33 bits.
llvm.func @f() -> i32 {
  %c = llvm.mlir.constant(4294967297 : index) : i32 // <- here [constant-truncated]
  llvm.return %c : i32
}

// -----

// Repaired.
llvm.func @f() -> i32 {
  %c = llvm.mlir.constant(1 : index) : i32
  llvm.return %c : i32
}
