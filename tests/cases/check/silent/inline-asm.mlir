llvm.func @constraints(%a: i32, %p: !llvm.ptr) {
  %0 = llvm.inline_asm "nop", "r,=r" %a : (i32) -> i32 // <- here [invalid-inline-asm]
  %1 = llvm.inline_asm "nop", "+r" %a : (i32) -> i32 // <- here [invalid-inline-asm]
  %2 = llvm.inline_asm "nop", "=r,r," %a : (i32) -> i32 // <- here [invalid-inline-asm]
  %3 = llvm.inline_asm "nop", "=r,0,0" %a, %a : (i32, i32) -> i32 // <- here [invalid-inline-asm]
  %4 = llvm.inline_asm "nop", "=r" : () -> !llvm.struct<(i32)> // <- here [invalid-inline-asm]
  llvm.inline_asm "nop", "~{memory},r" %a : (i32) -> () // <- here [invalid-inline-asm]
  llvm.inline_asm "nop", "~memory" : () -> () // <- here [invalid-inline-asm]
  llvm.inline_asm "nop", "&r" %a : (i32) -> () // <- here [invalid-inline-asm]
  llvm.inline_asm "nop", "^W" %a : (i32) -> () // <- here [invalid-inline-asm]
  llvm.inline_asm "nop", "!i" : () -> () // <- here [invalid-inline-asm]
  %5 = llvm.inline_asm operand_attrs = [{elementtype = i32}] "nop", "=r,r" %p : (!llvm.ptr) -> i32 // <- here [invalid-inline-asm]
  %6 = llvm.inline_asm "nop", "=&r,={@ccz},0,^Yz,@3Upa,%r|m,~{memory}" %a, %a, %a, %a : (i32, i32, i32, i32) -> !llvm.struct<(i32, i8)>
  llvm.return
}

llvm.func @templates(%a: i32) {
  llvm.inline_asm "push $1", "r" %a : (i32) -> () // <- here [invalid-inline-asm]
  llvm.inline_asm "push $x", "r" %a : (i32) -> () // <- here [invalid-inline-asm]
  llvm.inline_asm "push ${0:k", "r" %a : (i32) -> () // <- here [invalid-inline-asm]
  llvm.inline_asm "push $", "r" %a : (i32) -> () // <- here [invalid-inline-asm]
  llvm.inline_asm "push %0", "r" %a : (i32) -> () // <- here [suspicious-operand]
  llvm.inline_asm "add $$1, ${0:k} $( %eax $| eax $) ${:uid}", "r" %a : (i32) -> ()
  llvm.return
}

llvm.func @no_result(%p: !llvm.ptr) {
  llvm.inline_asm operand_attrs = [{elementtype = i32}] "incl $0", "*m" %p : (!llvm.ptr) -> () // <- here [upstream-bug]
  llvm.inline_asm operand_attrs = [{}, {elementtype = i32}] "incl $0", "*m" %p : (!llvm.ptr) -> ()
  llvm.return
}
