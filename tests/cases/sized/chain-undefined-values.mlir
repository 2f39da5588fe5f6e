// finds 100000
llvm.func @f() {
`  %value$i = llvm.add %valve$i, %valve$i : i32
`  llvm.return
}
