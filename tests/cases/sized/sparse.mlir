// passes 16777216, refused 268435457
llvm.mlir.global @g(sparse<[[3]], [7]> : tensor<$nxi32>) : !llvm.array<$n x i32>
