// A block address is taken of the entry block.
llvm.func @f() -> !llvm.ptr {
  llvm.blocktag <id = 1> // <- here [invalid-control-flow]
  llvm.br ^x
^x:
  %a = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return %a : !llvm.ptr
}

// -----

// Repaired.
llvm.func @f() -> !llvm.ptr {
  llvm.br ^x
^x:
  llvm.blocktag <id = 1>
  %a = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return %a : !llvm.ptr
}

// -----

// An ordinary branch enters a landing pad.
llvm.func @pers(...) -> i32
llvm.func @g()
llvm.func @f() attributes {personality = @pers} {
  llvm.invoke @g() to ^ok unwind ^lp : () -> ()
^ok:
  llvm.br ^lp // <- here [invalid-landingpad]
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

// Repaired.
llvm.func @pers(...) -> i32
llvm.func @g()
llvm.func @f() attributes {personality = @pers} {
  llvm.invoke @g() to ^ok unwind ^lp : () -> ()
^ok:
  llvm.return
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

// An invoke has a normal destination that is also its landing pad.
llvm.func @pers(...) -> i32
llvm.func @g()
llvm.func @f() attributes {personality = @pers} {
  llvm.invoke @g() to ^lp unwind ^lp : () -> () // <- here [invalid-landingpad]
^ok:
  llvm.return
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

// Repaired.
llvm.func @pers(...) -> i32
llvm.func @g()
llvm.func @f() attributes {personality = @pers} {
  llvm.invoke @g() to ^ok unwind ^lp : () -> ()
^ok:
  llvm.return
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

// The result of an invoke is used in its unwind block.
llvm.func @pers(...) -> i32
llvm.func @g() -> i32
llvm.func @f(%a: i32) -> i32 attributes {personality = @pers} {
  %r = llvm.invoke @g() to ^ok unwind ^lp : () -> i32
^ok:
  llvm.return %r : i32
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return %r : i32 // <- here [invalid-control-flow]
}

// -----

// Repaired.
llvm.func @pers(...) -> i32
llvm.func @g() -> i32
llvm.func @f(%a: i32) -> i32 attributes {personality = @pers} {
  %r = llvm.invoke @g() to ^ok unwind ^lp : () -> i32
^ok:
  llvm.return %r : i32
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return %a : i32
}

// -----

// An invoke expects an i64 from a function that returns i32.
llvm.func @pers(...) -> i32
llvm.func @g() -> i32
llvm.func @f(%p: !llvm.ptr) attributes {personality = @pers} {
  %r = llvm.invoke @g() to ^ok unwind ^lp : () -> i64 // <- here [call-mismatch]
^ok:
  llvm.store %r, %p : i64, !llvm.ptr
  llvm.return
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

// Repaired.
llvm.func @pers(...) -> i32
llvm.func @g() -> i64
llvm.func @f(%p: !llvm.ptr) attributes {personality = @pers} {
  %r = llvm.invoke @g() to ^ok unwind ^lp : () -> i64
^ok:
  llvm.store %r, %p : i64, !llvm.ptr
  llvm.return
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

// An invoke passes an i64 to a function that takes an i32.
llvm.func @pers(...) -> i32
llvm.func @g(i32)
llvm.func @f(%a: i64) attributes {personality = @pers} {
  llvm.invoke @g(%a) to ^ok unwind ^lp : (i64) -> () // <- here [call-mismatch]
^ok:
  llvm.return
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

// Repaired.
llvm.func @pers(...) -> i32
llvm.func @g(i64)
llvm.func @f(%a: i64) attributes {personality = @pers} {
  llvm.invoke @g(%a) to ^ok unwind ^lp : (i64) -> ()
^ok:
  llvm.return
^lp:
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

// A switch on i8 lists 255 and -1, which are the same value.
llvm.func @f(%a: i8) {
  llvm.switch %a : i8, ^d [255: ^x, -1: ^y] // <- here [invalid-control-flow]
^x:
  llvm.return
^y:
  llvm.return
^d:
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: i8) {
  llvm.switch %a : i8, ^d [255: ^x, 1: ^y]
^x:
  llvm.return
^y:
  llvm.return
^d:
  llvm.return
}

// -----

// A switch lists the case value 1 twice.
llvm.func @f(%a: i32) {
  llvm.switch %a : i32, ^d [1: ^x, 1: ^y] // <- here [invalid-control-flow]
^x:
  llvm.return
^y:
  llvm.return
^d:
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: i32) {
  llvm.switch %a : i32, ^d [1: ^x, 2: ^y]
^x:
  llvm.return
^y:
  llvm.return
^d:
  llvm.return
}

// -----

// A token is passed as a block argument.
llvm.func @f() {
  %t = llvm.mlir.none : !llvm.token
  llvm.br ^x(%t : !llvm.token)
^x(%a: !llvm.token): // <- here [invalid-control-flow]
  llvm.return
}

// -----

// Repaired.
llvm.func @f() {
  %t = llvm.mlir.zero : i32
  llvm.br ^x(%t : i32)
^x(%a: i32):
  llvm.return
}

// -----

// An unreachable block uses a value from a later unreachable block that does not lead to it.
llvm.func @f(%a: i32) -> i32 {
  llvm.return %a : i32
^dead1:
  llvm.return %y : i32 // <- here [use-before-definition]
^dead2:
  %y = llvm.mul %a, %a : i32
  llvm.return %y : i32
}

// -----

// Repaired.
llvm.func @f(%a: i32) -> i32 {
  llvm.return %a : i32
^dead1:
  llvm.return %a : i32
^dead2:
  %y = llvm.mul %a, %a : i32
  llvm.return %y : i32
}

// -----

// A value in an unreachable block is its own operand.
llvm.func @f(%a: i32) -> i32 {
  llvm.return %a : i32
^dead:
  %x = llvm.add %x, %a : i32 // <- here [use-before-definition]
  llvm.return %x : i32
}

// -----

// Repaired.
llvm.func @f(%a: i32) -> i32 {
  llvm.return %a : i32
^dead:
  %x = llvm.add %a, %a : i32
  llvm.return %x : i32
}

// -----

// A value in an unreachable block is used before it is defined.
llvm.func @f(%a: i32) -> i32 {
  llvm.return %a : i32
^dead:
  %x = llvm.add %y, %a : i32 // <- here [use-before-definition]
  %y = llvm.mul %a, %a : i32
  llvm.return %x : i32
}

// -----

// Repaired.
llvm.func @f(%a: i32) -> i32 {
  llvm.return %a : i32
^dead:
  %x = llvm.add %a, %a : i32
  %y = llvm.mul %a, %a : i32
  llvm.return %x : i32
}
