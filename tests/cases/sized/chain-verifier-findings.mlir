// finds 20000
`llvm.func @f$i() attributes {passthrough = ["noinline", "alwaysinline"]} {
  llvm.return
}
`
