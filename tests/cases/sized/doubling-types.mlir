// passes 23, refused 24
!t0 = i8
`!t$i = !llvm.struct<(!t$h, !t$h)>
`llvm.mlir.global @g(#llvm.zero) : !t$n
