// translates 256, refused 258
llvm.mlir.global @g0(1 : i8) : i8
`llvm.mlir.alias @g$i : i8 {
  %p = llvm.mlir.addressof @g$h : !llvm.ptr
  llvm.return %p : !llvm.ptr
}
`
