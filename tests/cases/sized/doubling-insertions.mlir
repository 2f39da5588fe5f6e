// translates 10, passes 28, refused 29
!t0 = i8
`!t$i = !llvm.array<2 x !t$h>
`llvm.mlir.global @g() : !t$n {
  %v0 = llvm.mlir.constant(1 : i8) : i8
`  %u$i = llvm.mlir.undef : !t$i
  %w$i = llvm.insertvalue %v$h, %u$i[0] : !t$i
  %v$i = llvm.insertvalue %v$h, %w$i[1] : !t$i
`  llvm.return %v$n : !t$n
}
