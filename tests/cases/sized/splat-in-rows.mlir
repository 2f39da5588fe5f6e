// passes 16384, refused 16385
llvm.mlir.global @g(dense<1.5> : tensor<$nx$nxf32>) : !llvm.array<$n x array<$n x f32>>
