// translates 10, passes 27, refused 29
!t0 = i8
#c0 = 1 : i8
`!t$i = !llvm.array<2 x !t$h>
#c$i = [#c$h, #c$h]
`llvm.mlir.global @g(#c$n) : !t$n
