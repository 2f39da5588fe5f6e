// finds 998, refused 1001
llvm.func @f() {
`scf.execute_region {
``}
`  llvm.return
}
