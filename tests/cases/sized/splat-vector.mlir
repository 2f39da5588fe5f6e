// passes 16777216, refused 16777217
llvm.mlir.global @g(dense<7> : vector<$nxi32>) : vector<$nxi32>
