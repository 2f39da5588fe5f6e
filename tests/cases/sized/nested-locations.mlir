// translates 510, refused 513
llvm.func @f() {
  llvm.return loc(`callsite("a":1:1 at `"b":2:2`)`)
}
