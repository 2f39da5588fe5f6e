// docs/differences.md explains each of these.
llvm.mlir.global @words(dense<["ab", "cd"]> : tensor<2x!llvm.array<2 x i8>>) : !llvm.array<2 x array<2 x i8>>

llvm.func @negative_case(%a: i128) {
  llvm.switch %a : i128, ^other [-1: ^hit]
^hit:
  llvm.return
^other:
  llvm.return
}

llvm.func @no_result(%p: !llvm.ptr) {
  llvm.inline_asm has_side_effects operand_attrs = [{elementtype = i32}] "incl $0", "*m" %p : (!llvm.ptr) -> ()
  llvm.return
}
