// Unlikely modules, of the kinds that fuzzing finds.
llvm.func @twice()
llvm.mlir.alias @twice : i8 { // <- here [double-mapped-value]
  %p = llvm.mlir.addressof @twice : !llvm.ptr
  llvm.return %p : !llvm.ptr
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @code [#gpu.object<#nvvm.target, "">]
  llvm.func @host(%n: i64) {
    %t = llvm.mlir.none : !llvm.token
    gpu.launch_func @code::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%t : !llvm.token) // <- here [unsized-type]
    llvm.return
  }
}

// -----

llvm.mlir.alias @outside : i8 {
  %p = llvm.mlir.addressof @inside : !llvm.ptr
  llvm.return %p : !llvm.ptr
}
llvm.mlir.alias @inside : i8 { // <- here [invalid-global]
  %p = llvm.mlir.addressof @inside : !llvm.ptr
  %q = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %q : !llvm.ptr
}

// -----

llvm.func @scalar_result(%v: vector<2xi32>) {
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<2xi32>, vector<2xi32>) -> i32 // <- here [invalid-op-use]
  llvm.return
}
