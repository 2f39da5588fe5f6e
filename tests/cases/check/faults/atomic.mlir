// An atomic load has alignment zero.
llvm.func @f(%p: !llvm.ptr) -> i64 {
  %r = llvm.load %p atomic monotonic {alignment = 0 : i64} : !llvm.ptr -> i64 // <- here [invalid-alignment]
  llvm.return %r : i64
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr) -> i64 {
  %r = llvm.load %p atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
  llvm.return %r : i64
}

// -----

// An atomicrmw works on a 96-bit vector.
llvm.func @f(%p: !llvm.ptr, %v: vector<3xf32>) {
  %r = llvm.atomicrmw fadd %p, %v monotonic : !llvm.ptr, vector<3xf32> // <- here [invalid-atomic]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %v: vector<2xf32>) {
  %r = llvm.atomicrmw fadd %p, %v monotonic : !llvm.ptr, vector<2xf32>
  llvm.return
}
