// translates 300, refused 1001
#l0 = #llvm.loop_annotation<mustProgress = true>
`#l$i = #llvm.loop_annotation<unroll = <followupUnrolled = #l$h>>
`llvm.func @f() {
  llvm.br ^loop
^loop:
  llvm.br ^loop {loop_annotation = #l$n}
}
