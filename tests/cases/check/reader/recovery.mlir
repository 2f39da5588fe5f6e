// Each fault gets one finding, and hides no later one.
llvm.func @f(%a: i32) -> i32 {
  %0 = llvm.add %a %a : i32 // <- here [syntax]
  %1 = llvm.mul %0, %0 : i32
  %2 = llvm.call @f(%1 : (i32) -> i32 // <- here [syntax]
  %3 = llvm.sub %2, %nowhere : i32 // <- here [undefined-value]
  %4 = llvm.sub %3, %nowhere : i32
  %5 = llvm.zext %4 : i16 to i64 // <- here [type-mismatch]
  llvm.return %4 : // <- here [syntax]
}

// -----

llvm.func @header(%a: i32 -> i32 { // <- here [syntax]
  %0 = llvm.add %a, %a : i32
  %0 = llvm.add %a, %a : i32 // <- here [double-mapped-value]
  llvm.return %0 : i32
}

// -----

!broken = !llvm.array<x i32> // <- here [syntax]
llvm.func @uses(!broken)
llvm.func @jumps() {
  llvm.br ^missing // <- here [undefined-value]
}
some stray words // <- here [syntax]
llvm.func @lost() loc(#nowhere) // <- here [syntax]

// -----

llvm.func @label(%a: i32) {
  llvm.br ^next(%a : i32)
^next(%b: ): // <- here [syntax]
  %0 = llvm.add %b, %b : i32
  llvm.return
}

// -----

llvm.func @cut(%a: i32) { // <- here [syntax]
  llvm.br ^later
