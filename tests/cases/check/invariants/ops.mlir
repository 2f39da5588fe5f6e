llvm.func @constants() {
  %0 = llvm.mlir.constant(1 : i32) : f32 // <- here [invalid-constant]
  %1 = llvm.mlir.constant(1.0 : f16) : i32 // <- here [invalid-constant]
  %2 = llvm.mlir.constant("ab") : !llvm.array<3 x i8> // <- here [invalid-constant]
  %3 = llvm.mlir.constant(dense<1> : vector<4xi32>) : vector<3xi32> // <- here [invalid-constant]
  %4 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<[2]xi32> // <- here [invalid-constant]
  %5 = llvm.mlir.constant([1 : i32]) : !llvm.struct<(i64)> // <- here [invalid-constant]
  %6 = llvm.mlir.constant([[1 : i32]]) : !llvm.array<2 x struct<(i32)>> // <- here [invalid-constant]
  %7 = llvm.mlir.constant([[1 : i32], #llvm.zero]) : !llvm.array<2 x struct<(i32)>>
  %8 = llvm.mlir.constant(dense<1> : vector<2x2xi32>) : !llvm.array<2 x vector<2xi32>>
  llvm.return
}

// -----

llvm.func @indices(%p: !llvm.ptr, %i: i32, %s: !llvm.struct<(i32)>, %v: vector<[2]xi32>) {
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)> // <- here [invalid-index]
  %1 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i32 // <- here [invalid-index]
  %2 = "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i32)>) -> i32 // <- here [invalid-index]
  %3 = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(i32)>) -> i64 // <- here [type-mismatch]
  %4 = llvm.shufflevector %v, %v [0, 1] : vector<[2]xi32> // <- here [invalid-index]
  llvm.return
}

// -----

llvm.func @atomics(%p: !llvm.ptr, %i: i32, %bit: i1) {
  llvm.store %i, %p atomic release : i32, !llvm.ptr // <- here [invalid-atomic]
  llvm.store %bit, %p atomic release {alignment = 1} : i1, !llvm.ptr // <- here [invalid-atomic]
  llvm.store %i, %p {syncscope = "agent"} : i32, !llvm.ptr // <- here [invalid-atomic]
  %0 = llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32 // <- here [invalid-atomic]
  %1 = llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32 // <- here [invalid-atomic]
  llvm.fence monotonic // <- here [invalid-atomic]
  %2 = llvm.atomicrmw xchg %p, %p monotonic : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @intrinsics(%p: !llvm.ptr, %v: vector<4xf32>, %f: f32) {
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32> // <- here [invalid-op-use]
  %1 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f64)> // <- here [invalid-op-use]
  %2 = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i64 // <- here [invalid-op-use]
  llvm.call_intrinsic "trap"() : () -> () // <- here [invalid-op-use]
  llvm.return
}
