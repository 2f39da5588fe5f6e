// translates 100000, passes 16777216, refused 4000000000
llvm.mlir.global @g(dense<1.5> : tensor<$nxf32>) : !llvm.array<$n x f32>
