// translates 4000000000
llvm.mlir.global @g(dense<0> : tensor<$nxi8>) : !llvm.array<$n x i8>
