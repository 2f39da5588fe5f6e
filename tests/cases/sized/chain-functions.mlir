// passes 100000
llvm.func @f0()
`llvm.func @f$i() {
  llvm.call @f$h() : () -> ()
  llvm.return
}
`
