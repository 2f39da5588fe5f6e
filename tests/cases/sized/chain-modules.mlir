// passes 10000
`module @m$i {
  llvm.func @f()
}
`
