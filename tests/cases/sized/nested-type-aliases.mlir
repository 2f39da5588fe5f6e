// translates 255, refused 256
!t0 = i8
`!t$i = !llvm.struct<"s$i", (!t$h)>
`llvm.mlir.global @g(#llvm.zero) : !t$n
