// translates 255, refused 100000
llvm.func @f() attributes {note = dense<`[`1`]`> : tensor<`1x`i8>}
