// translates 10, refused 60
llvm.mlir.global @g() : i64 {
  %p = llvm.mlir.addressof @g : !llvm.ptr
  %v0 = llvm.ptrtoint %p : !llvm.ptr to i64
`  %v$i = llvm.add %v$h, %v$h : i64
`  llvm.return %v$n : i64
}
