// finds 998, refused 100000
llvm.func @f() {
`"my.op"() ({
``}) : () -> ()
`  llvm.return
}
