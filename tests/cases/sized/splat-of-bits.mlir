// passes 1000000, refused 16777217
llvm.mlir.global @g(dense<true> : tensor<$nxi1>) : !llvm.array<$n x i1>
