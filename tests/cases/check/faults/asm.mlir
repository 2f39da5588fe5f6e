// An indirect memory constraint has no elementtype attribute.
llvm.func @f(%p: !llvm.ptr) -> i32 {
  %r = llvm.inline_asm has_side_effects "movl $1, $0", "=r,*m" %p : (!llvm.ptr) -> i32 // <- here [invalid-inline-asm]
  llvm.return %r : i32
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr) -> i32 {
  %r = llvm.inline_asm has_side_effects operand_attrs = [{elementtype = i32}] "movl $1, $0", "=r,*m" %p : (!llvm.ptr) -> i32
  llvm.return %r : i32
}

// -----

// An inline assembly constraint has an unclosed brace.
llvm.func @f() {
  llvm.inline_asm has_side_effects "nop", "~{memory" : () -> () // <- here [invalid-inline-asm]
  llvm.return
}

// -----

// Repaired.
llvm.func @f() {
  llvm.inline_asm has_side_effects "nop", "~{memory}" : () -> ()
  llvm.return
}

// -----

// Inline assembly text refers to operand 2 but has only operands 0 and 1.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @f(%a: i32) -> i32 {
    %r = llvm.inline_asm "movl $2, $0", "=r,r" %a : (i32) -> i32 // <- here [invalid-inline-asm]
    llvm.return %r : i32
  }
}

// -----

// Repaired.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @f(%a: i32) -> i32 {
    %r = llvm.inline_asm "movl $1, $0", "=r,r" %a : (i32) -> i32
    llvm.return %r : i32
  }
}

// -----

// An input is tied to output 1, which does not exist.
llvm.func @f(%a: i32) -> i32 {
  %r = llvm.inline_asm "incl $0", "=r,1" %a : (i32) -> i32 // <- here [invalid-inline-asm]
  llvm.return %r : i32
}

// -----

// Repaired.
llvm.func @f(%a: i32) -> i32 {
  %r = llvm.inline_asm "incl $0", "=r,0" %a : (i32) -> i32
  llvm.return %r : i32
}

// -----

// Inline assembly has two operands but one input constraint.
llvm.func @f(%a: i32) -> i32 {
  %r = llvm.inline_asm "movl $1, $0", "=r,r" %a, %a : (i32, i32) -> i32 // <- here [invalid-inline-asm]
  llvm.return %r : i32
}

// -----

// Repaired.
llvm.func @f(%a: i32) -> i32 {
  %r = llvm.inline_asm "movl $1, $0", "=r,r,r" %a, %a : (i32, i32) -> i32
  llvm.return %r : i32
}

// -----

// Inline assembly has two output constraints but a scalar result.
llvm.func @f(%a: i32) -> i32 {
  %r = llvm.inline_asm "nop", "=r,=r,r" %a : (i32) -> i32 // <- here [invalid-inline-asm]
  llvm.return %r : i32
}

// -----

// Repaired.
llvm.func @f(%a: i32) -> i32 {
  %r = llvm.inline_asm "nop", "=r,r" %a : (i32) -> i32
  llvm.return %r : i32
}
