// translates 65536, refused 4000000000
llvm.func @f() -> vector<$nxi1> {
  %zeros = llvm.mlir.zero : vector<$nxi8>
  %v = llvm.icmp "eq" %zeros, %zeros : vector<$nxi8>
  llvm.return %v : vector<$nxi1>
}
