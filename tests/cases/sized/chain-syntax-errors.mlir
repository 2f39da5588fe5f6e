// finds 100000
llvm.func @f(%v: i32) {
`  %v$i = llvm.add %v, ( : i32
`  llvm.return
}
