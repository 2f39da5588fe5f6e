// finds 100000
llvm.func @f(%v0: i32) -> i32 {
`  %v$i = arith.addi %v$h, %v0 : i32
`  llvm.return %v$n : i32
}
