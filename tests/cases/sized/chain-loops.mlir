// translates 100000
llvm.func @f(%v0: i32, %c: i1) -> i32 {
  llvm.br ^b0
^b0:
`  llvm.br ^b$i
^b$i:
  %v$i = llvm.add %v$h, %v0 : i32
  llvm.cond_br %c, ^b$h, ^c$i
^c$i:
`  llvm.return %v$n : i32
}
