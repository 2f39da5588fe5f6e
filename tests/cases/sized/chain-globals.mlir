// translates 100000
llvm.mlir.global @g0(1 : i8) : i8
`llvm.mlir.global @g$i() : !llvm.ptr {
  %p = llvm.mlir.addressof @g$h : !llvm.ptr
  llvm.return %p : !llvm.ptr
}
`
