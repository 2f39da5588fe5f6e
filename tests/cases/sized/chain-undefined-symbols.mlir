// finds 100000
`llvm.func @function$i() {
  llvm.call @fumction$i() : () -> ()
  llvm.return
}
`
