// translates 21, refused 24
!t0 = i8
`!t$i = !llvm.struct<"s$i", (!t$h, !t$h)>
`llvm.mlir.global @g(#llvm.zero) : !t$n
llvm.func @f(%p: !llvm.ptr {llvm.byval = !t$n}) -> !t$n {
  %v = llvm.load %p : !llvm.ptr -> !t$n
  llvm.return %v : !t$n
}
