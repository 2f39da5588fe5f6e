// translates 100000
llvm.func @f(%v0: i32, %c: i1) -> i32 {
`  llvm.cond_br %c, ^b$i(%v$h : i32), ^end(%v$h : i32)
^b$i(%v$i: i32):
`  llvm.return %v$n : i32
^end(%r: i32):
  llvm.return %r : i32
}
