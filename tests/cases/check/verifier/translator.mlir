// The translator goes on after a fault, and what only follows from one is not reported.
llvm.func @several(%i: i32, %p: !llvm.ptr, %b: i1) {
  %0 = llvm.call_intrinsic "llvm.fabs"(%i) : (i32) -> i32 // <- here [intrinsic-signature]
  %1 = llvm.add %0, %0 : i32
  %2 = llvm.call_intrinsic "llvm.vector.reduce.add"(%i) : (i32) -> i32 // <- here [intrinsic-signature]
  llvm.call_intrinsic "llvm.no.such"() : () -> () // <- here [unknown-intrinsic]
  llvm.call_intrinsic "llvm.trap"(%i) : (i32) -> () // <- here [intrinsic-signature]
  llvm.call_intrinsic "llvm.readcyclecounter"() : () -> () // <- here [result-type]
  %3 = llvm.call_intrinsic "llvm.readcyclecounter"() : () -> i32 // <- here [result-type]
  %none = llvm.mlir.none : !llvm.token
  %5 = llvm.call_intrinsic "llvm.is.constant"(%none) : (!llvm.token) -> i1 // <- here [intrinsic-signature]
  %4 = llvm.intr.coro.end %p, %b, %none : (!llvm.ptr, i1, !llvm.token) -> i1 // <- here [result-type]
  llvm.store %4, %p : i1, !llvm.ptr
  llvm.return
}

llvm.mlir.alias external @to_function : !llvm.func<void (i32, ptr, i1)> {
  %0 = llvm.mlir.addressof @several : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

llvm.mlir.global internal @square() : i64 {
  %0 = llvm.mlir.addressof @square : !llvm.ptr
  %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
  %2 = llvm.mul %1, %1 : i64 // <- here [unfoldable-initializer]
  %3 = llvm.mul %2, %2 : i64
  llvm.return %3 : i64
}

llvm.mlir.alias external @to_global : i64 {
  %0 = llvm.mlir.addressof @square : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

llvm.func @"nul\00byte"() // <- here

// -----

// A global whose address is in use when its function's body is thrown away.
llvm.mlir.global internal @label() : !llvm.ptr {
  %0 = llvm.blockaddress <function = @jumps, tag = <id = 0>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

llvm.func @jumps() {
  llvm.br ^next
^next:
  llvm.blocktag <id = 0>
  llvm.call_intrinsic "llvm.no.such"() : () -> () // <- here [unknown-intrinsic]
  llvm.return
}

// -----

module attributes {llvm.data_layout = "e-i64:63"} { // <- here
}
