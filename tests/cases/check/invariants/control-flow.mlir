llvm.func @no_terminator(%a: i32) {
  %0 = llvm.add %a, %a : i32 // <- here [invalid-block]
}

// -----

llvm.func @empty_block() {
  llvm.br ^next
^next: // <- here [invalid-block]
}

// -----

llvm.func @two_terminators() {
  llvm.unreachable // <- here [invalid-block]
  llvm.return
}

// -----

llvm.func @arguments(%a: i32, %c: i1) {
  llvm.br ^takes_one // <- here [branch-mismatch]
^takes_one(%x: i32):
  llvm.switch %a : i32, ^end [1: ^takes_one(%a : i32), 2: ^takes_one(%c : i1)] // <- here [branch-mismatch]
^weights:
  llvm.cond_br %c, ^end, ^end {branch_weights = array<i32: 1, 2, 3>} // <- here [branch-mismatch]
^end:
  llvm.return
}

// -----

llvm.func @entry() {
^entry:
  llvm.br ^entry // <- here [branch-mismatch]
}

// -----

llvm.func @order(%a: i32, %c: i1) {
  %0 = llvm.add %1, %a : i32 // <- here [use-before-definition]
  %1 = llvm.add %a, %a : i32
  %2 = llvm.add %2, %a : i32 // <- here [use-before-definition]
  llvm.cond_br %c, ^then, ^end
^then:
  %3 = llvm.add %a, %a : i32
  llvm.br ^end
^end:
  %4 = llvm.add %3, %1 : i32 // <- here [use-before-definition]
  llvm.return
}

// -----

// The order of blocks in the text does not matter.
llvm.func @later_block(%a: i32) -> i32 {
  llvm.br ^first
^second:
  llvm.return %0 : i32
^first:
  %0 = llvm.add %a, %a : i32
  llvm.br ^second
}

// -----

func.func @not_lowered(%a: i32) { // <- here [unlowered-op]
  %0 = llvm.add %1, %a : i32 // <- here [use-before-definition]
  %1 = llvm.add %a, %a : i32 // <- here [invalid-block]
}

// -----

%outside = llvm.mlir.constant(1 : i32) : i32
llvm.func @isolated() -> i32 {
  "llvm.return"(%outside) : (i32) -> () // <- here [undefined-value]
}

// -----

llvm.func @callee()
llvm.func @personality(...) -> i32
llvm.func @no_pad() attributes {personality = @personality} {
  llvm.invoke @callee() to ^done unwind ^done : () -> () // <- here [invalid-landingpad]
^done:
  llvm.return
}
llvm.func @two_types(%a: i32) attributes {personality = @personality} { // <- here [invalid-landingpad]
  llvm.invoke @callee() to ^done unwind ^pad : () -> ()
^done:
  llvm.return
^pad:
  %0 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %a : i32
}
llvm.func @clause(%p: !llvm.ptr) attributes {personality = @personality} {
  llvm.invoke @callee() to ^done unwind ^pad : () -> ()
^done:
  llvm.return
^pad:
  %0 = llvm.landingpad (catch %p : !llvm.ptr) : !llvm.struct<(ptr, i32)> // <- here [invalid-landingpad]
  llvm.return
}
