// A global has an address space that does not fit in 24 bits.
llvm.mlir.global @g(0 : i32) {addr_space = 16777217 : i32} : i32 // <- here [invalid-type]

// -----

// Repaired.
llvm.mlir.global @g(0 : i32) {addr_space = 1 : i32} : i32

// -----

// The data of a global constructor names a symbol that does not exist.
llvm.mlir.global @v(0 : i32) : i32
llvm.func @init() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@init], priorities = [0 : i32], data = [@gone] // <- here [undefined-symbol]

// -----

// Repaired.
llvm.mlir.global @v(0 : i32) : i32
llvm.func @init() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@init], priorities = [0 : i32], data = [@v]

// -----

// A global has a function type.
llvm.mlir.global external @g() : !llvm.func<void ()> // <- here [invalid-type]

// -----

// Repaired.
llvm.mlir.global external @g() : !llvm.ptr

// -----

// An array global is larger than the address space.
llvm.mlir.global internal @g() : !llvm.array<4611686018427387904 x i64> // <- here [object-too-large]

// -----

// Repaired.
llvm.mlir.global internal @g() : !llvm.array<16 x i64>

// -----

// An array of f32 is initialized with i32 elements.
llvm.mlir.global @g(dense<[1, 2, 3]> : tensor<3xi32>) : !llvm.array<3 x f32> // <- here [invalid-constant]

// -----

// Repaired.
llvm.mlir.global @g(dense<[1, 2, 3]> : tensor<3xi32>) : !llvm.array<3 x i32>

// -----

// A float global is initialized with an integer attribute.
llvm.mlir.global @g(1 : i32) : f32 // <- here [invalid-constant]

// -----

// Repaired.
llvm.mlir.global @g(1.0 : f32) : f32

// -----

// A four-element array is initialized with a splat of eight elements.
llvm.mlir.global @g(dense<1> : tensor<8xi32>) : !llvm.array<4 x i32> // <- here [dropped-content]

// -----

// Repaired.
llvm.mlir.global @g(dense<1> : tensor<4xi32>) : !llvm.array<4 x i32>

// -----

// A four-element array is initialized with three elements.
llvm.mlir.global @g(dense<[1, 2, 3]> : tensor<3xi32>) : !llvm.array<4 x i32> // <- here [invalid-constant]

// -----

// Repaired.
llvm.mlir.global @g(dense<[1, 2, 3]> : tensor<3xi32>) : !llvm.array<3 x i32>

// -----

// A 3x2 array is initialized with a 2x3 tensor.
llvm.mlir.global @g(dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>) : !llvm.array<3 x array<2 x i32>> // <- here [invalid-constant]

// -----

// Repaired.
llvm.mlir.global @g(dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>) : !llvm.array<2 x array<3 x i32>>

// -----

// An i8 global is initialized with 300, which does not fit.
llvm.mlir.global @g(300 : i32) : i8 // <- here [constant-truncated]

// -----

// Repaired.
llvm.mlir.global @g(44 : i8) : i8

// -----

// An internal global has an opaque struct type.
llvm.mlir.global internal @g() : !llvm.struct<"S", opaque> // <- here [unsized-type]

// -----

// Repaired.
llvm.mlir.global external @g() : !llvm.struct<"S", opaque>

// -----

// A global has a scalable vector type.
llvm.mlir.global external @g() : vector<[4]xi32> // <- here [unsized-type]

// -----

// Repaired.
llvm.mlir.global external @g() : vector<4xi32>

// -----

// The llvm.used list does not have appending linkage.
llvm.mlir.global @v(0 : i32) : i32
llvm.mlir.global internal @llvm.used() {section = "llvm.metadata"} : !llvm.array<1 x ptr> { // <- here [invalid-global]
  %u = llvm.mlir.undef : !llvm.array<1 x ptr>
  %p = llvm.mlir.addressof @v : !llvm.ptr
  %a = llvm.insertvalue %p, %u[0] : !llvm.array<1 x ptr>
  llvm.return %a : !llvm.array<1 x ptr>
}

// -----

// Repaired.
llvm.mlir.global @v(0 : i32) : i32
llvm.mlir.global appending @llvm.used() {section = "llvm.metadata"} : !llvm.array<1 x ptr> {
  %u = llvm.mlir.undef : !llvm.array<1 x ptr>
  %p = llvm.mlir.addressof @v : !llvm.ptr
  %a = llvm.insertvalue %p, %u[0] : !llvm.array<1 x ptr>
  llvm.return %a : !llvm.array<1 x ptr>
}

// -----

// The initializer has three elements but the global is declared with four.
llvm.mlir.global constant @taps(dense<[1, 2, 1]> : tensor<3xi32>) : !llvm.array<4 x i32> // <- here [invalid-constant]

// -----

// One of LLVM's own names cannot be an OpenMP entry.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu", omp.version = #omp.version<version = 52>} {
  llvm.mlir.global external @llvm.global_ctors() {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32 // <- here [invalid-global]
}
