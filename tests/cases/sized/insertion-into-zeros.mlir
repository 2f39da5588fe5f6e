// passes 1000000, refused 16777217
llvm.mlir.global @g() : !llvm.array<$n x i8> {
  %zeros = llvm.mlir.zero : !llvm.array<$n x i8>
  %one = llvm.mlir.constant(1 : i8) : i8
  %v = llvm.insertvalue %one, %zeros[1] : !llvm.array<$n x i8>
  llvm.return %v : !llvm.array<$n x i8>
}
