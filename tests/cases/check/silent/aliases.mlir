llvm.mlir.alias external @circle : i8 { // <- here [invalid-global]
  %0 = llvm.mlir.addressof @circle : !llvm.ptr
  %1 = llvm.getelementptr %0[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}

// Folding this looks through the alias.
llvm.func @low_bits() -> i64 {
  %0 = llvm.mlir.addressof @circle : !llvm.ptr
  %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
  %2 = llvm.mlir.constant(3 : i64) : i64
  %3 = llvm.and %1, %2 : i64
  llvm.return %3 : i64
}

// -----

llvm.mlir.global @g(0 : i32) : i32
llvm.mlir.alias external thread_local @"" : i32 { // <- here [invalid-linkage]
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
