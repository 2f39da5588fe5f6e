// translates 255, refused 256
llvm.mlir.global @g(dense<1> : tensor<`1x`i8>) : `!llvm.array<1 x `i8`>`
