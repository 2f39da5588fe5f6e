// An extractvalue has no indices.
llvm.func @f(%s: !llvm.struct<(i32)>) {
  %q = "llvm.extractvalue"(%s) <{position = array<i64>}> : (!llvm.struct<(i32)>) -> !llvm.struct<(i32)> // <- here [invalid-index]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%s: !llvm.struct<(i32)>) {
  %q = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(i32)>) -> i32
  llvm.return
}

// -----

// A global still has a two-dimensional vector type inside an array.
llvm.mlir.global external @g() : !llvm.array<2 x vector<2x4xf32>> // <- here [unlowered-type]

// -----

// Repaired.
llvm.mlir.global external @g() : !llvm.array<2 x vector<8xf32>>

// -----

// A global array still has an 8-bit float element type.
llvm.mlir.global external @g() : !llvm.array<4 x f8E4M3FN> // <- here [unlowered-type]

// -----

// Repaired.
llvm.mlir.global external @g() : !llvm.array<4 x i8>

// -----

// An integer type has more bits than LLVM allows.
llvm.func @f(i16777215) // <- here [invalid-type]

// -----

// Repaired.
llvm.func @f(i128)

// -----

// An integer type has zero bits.
llvm.func @f(%a: i0) -> i0 { // <- here [invalid-type]
  %r = llvm.add %a, %a : i0
  llvm.return %r : i0
}

// -----

// Repaired.
llvm.func @f(%a: i1) -> i1 {
  %r = llvm.add %a, %a : i1
  llvm.return %r : i1
}

// -----

// A struct mixes a scalable vector with a scalar and is allocated.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x !llvm.struct<(i32, vector<[4]xi32>)> : (i32) -> !llvm.ptr // <- here [unsized-type]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x !llvm.struct<(i32, vector<4xi32>)> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

// A struct field still has the unlowered index type.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x !llvm.struct<(ptr, index)> : (i32) -> !llvm.ptr // <- here [unlowered-type]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x !llvm.struct<(ptr, i64)> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

// A vector has 2^32+4 lanes.
llvm.func @f(vector<4294967300xi8>) // <- here [invalid-type]

// -----

// Repaired.
llvm.func @f(vector<4xi8>)

// -----

// A zero constant has void type.
llvm.func @f() {
  %u = llvm.mlir.zero : !llvm.void // <- here [invalid-constant]
  llvm.return
}

// -----

// Repaired.
llvm.func @f() {
  %u = llvm.mlir.zero : i32
  llvm.return
}
