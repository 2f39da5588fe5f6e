// translates 65536, refused 65537
llvm.func @f() -> i$n {
  %a = llvm.mlir.constant(1 : i$n) : i$n
  %z = llvm.mlir.zero : i$n
  %v = llvm.sub %z, %a : i$n
  llvm.return %v : i$n
}
