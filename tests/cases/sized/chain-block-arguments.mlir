// translates 100000
llvm.func @f(%v: i32) {
  llvm.br ^b(%v`, %v` : i32`, i32`)
^b(%a0: i32`, %a$i: i32`):
  llvm.return
}
