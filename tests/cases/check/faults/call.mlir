// A call has a byval attribute with no type.
llvm.func @g(!llvm.ptr {llvm.byval = i64})
llvm.func @f(%a: !llvm.ptr) {
  llvm.call @g(%a) : (!llvm.ptr {llvm.byval}) -> () // <- here [invalid-parameter-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @g(!llvm.ptr {llvm.byval = i64})
llvm.func @f(%a: !llvm.ptr) {
  llvm.call @g(%a) : (!llvm.ptr {llvm.byval = i64}) -> ()
  llvm.return
}

// -----

// The callee takes a byval parameter but the call passes it with a different byval type.
llvm.func @g(!llvm.ptr {llvm.byval = !llvm.array<8 x i64>})
llvm.func @f(%a: !llvm.ptr) {
  llvm.call @g(%a) : (!llvm.ptr {llvm.byval = i64}) -> () // <- here [abi-mismatch]
  llvm.return
}

// -----

// Repaired.
llvm.func @g(!llvm.ptr {llvm.byval = !llvm.array<8 x i64>})
llvm.func @f(%a: !llvm.ptr) {
  llvm.call @g(%a) : (!llvm.ptr {llvm.byval = !llvm.array<8 x i64>}) -> ()
  llvm.return
}

// -----

// A musttail call is not followed by a return.
llvm.func @g(i32) -> i32
llvm.func @f(%a: i32) -> i32 {
  %r = llvm.call musttail @g(%a) : (i32) -> i32 // <- here [invalid-tail-call]
  %s = llvm.add %r, %a : i32
  llvm.return %s : i32
}

// -----

// Repaired.
llvm.func @g(i32) -> i32
llvm.func @f(%a: i32) -> i32 {
  %r = llvm.call tail @g(%a) : (i32) -> i32
  %s = llvm.add %r, %a : i32
  llvm.return %s : i32
}

// -----

// An sret parameter is the third parameter.
llvm.func @f(i32, i32, !llvm.ptr {llvm.sret = i64}) // <- here [invalid-parameter-attribute]

// -----

// Repaired.
llvm.func @f(!llvm.ptr {llvm.sret = i64}, i32, i32)

// -----

// va_start is used in a function that is not variadic.
llvm.func @f(%p: !llvm.ptr) {
  llvm.intr.vastart %p : !llvm.ptr // <- here [invalid-op-use]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, ...) {
  llvm.intr.vastart %p : !llvm.ptr
  llvm.return
}
