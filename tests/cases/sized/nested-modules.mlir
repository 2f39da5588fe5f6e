// passes 998, refused 1000
`module {
`llvm.func @f()
`}
`
