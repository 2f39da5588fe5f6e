// An assume align bundle has only the pointer.
llvm.func @f(%c: i1, %p: !llvm.ptr) {
  %t = llvm.mlir.constant(true) : i1
  %n = llvm.mlir.constant(16 : i64) : i64
  llvm.intr.assume %t ["align"(%p : !llvm.ptr)] : i1 // <- here [intrinsic-argument]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%c: i1, %p: !llvm.ptr) {
  %t = llvm.mlir.constant(true) : i1
  %n = llvm.mlir.constant(16 : i64) : i64
  llvm.intr.assume %t ["align"(%p, %n : !llvm.ptr, i64)] : i1
  llvm.return
}

// -----

// A bswap works on one byte.
llvm.func @f(%a: i8) -> i8 {
  %r = llvm.intr.bswap(%a) : (i8) -> i8 // <- here [intrinsic-argument]
  llvm.return %r : i8
}

// -----

// Repaired.
llvm.func @f(%a: i16) -> i16 {
  %r = llvm.intr.bswap(%a) : (i16) -> i16
  llvm.return %r : i16
}

// -----

// An intrinsic is declared as a function with the wrong signature.
llvm.func @llvm.ctlz.i32(i32) -> i32 // <- here [intrinsic-signature]
llvm.func @f(%a: i32, %b: i1) -> i32 {
  %z = llvm.mlir.constant(false) : i1
  %r = llvm.call @llvm.ctlz.i32(%a) : (i32) -> i32
  llvm.return %r : i32
}

// -----

// Repaired.
llvm.func @llvm.ctlz.i32(i32, i1) -> i32
llvm.func @f(%a: i32, %b: i1) -> i32 {
  %z = llvm.mlir.constant(false) : i1
  %r = llvm.call @llvm.ctlz.i32(%a, %z) : (i32, i1) -> i32
  llvm.return %r : i32
}

// -----

// A call goes to an llvm. function that is not an intrinsic.
llvm.func @llvm.rsqrt.f32(f32) -> f32 // <- here [not-an-intrinsic]
llvm.func @f(%a: f32) -> f32 {
  %r = llvm.call @llvm.rsqrt.f32(%a) : (f32) -> f32
  llvm.return %r : f32
}

// -----

// Repaired.
llvm.func @llvm.sqrt.f32(f32) -> f32
llvm.func @f(%a: f32) -> f32 {
  %r = llvm.call @llvm.sqrt.f32(%a) : (f32) -> f32
  llvm.return %r : f32
}

// -----

// A prefetch locality is 7, outside 0 to 3.
llvm.func @f(%p: !llvm.ptr) {
  "llvm.intr.prefetch"(%p) <{rw = 0 : i32, hint = 7 : i32, cache = 1 : i32}> : (!llvm.ptr) -> () // <- here [intrinsic-argument]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr) {
  "llvm.intr.prefetch"(%p) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// An intrinsic argument that must be an immediate is a run-time value.
llvm.func @f(%a: i32, %b: i1) -> i32 {
  %z = llvm.mlir.constant(false) : i1
  %r = llvm.call_intrinsic "llvm.ctlz"(%a, %b) : (i32, i1) -> i32 // <- here [intrinsic-argument]
  llvm.return %r : i32
}

// -----

// Repaired.
llvm.func @f(%a: i32, %b: i1) -> i32 {
  %z = llvm.mlir.constant(false) : i1
  %r = llvm.call_intrinsic "llvm.ctlz"(%a, %z) : (i32, i1) -> i32
  llvm.return %r : i32
}

// -----

// An add-with-overflow of i32 claims an i64 sum.
llvm.func @f(%a: i32, %p: !llvm.ptr) {
  %r = "llvm.intr.sadd.with.overflow"(%a, %a) : (i32, i32) -> !llvm.struct<(i64, i1)> // <- here [intrinsic-signature]
  llvm.store %r, %p : !llvm.struct<(i64, i1)>, !llvm.ptr
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: i32, %p: !llvm.ptr) {
  %r = "llvm.intr.sadd.with.overflow"(%a, %a) : (i32, i32) -> !llvm.struct<(i32, i1)>
  llvm.store %r, %p : !llvm.struct<(i32, i1)>, !llvm.ptr
  llvm.return
}
