llvm.mlir.global @lowest(-128 : i32) : i8
llvm.mlir.global @highest(255 : i32) : i8
llvm.mlir.global @below(-129 : i32) : i8 // <- here [constant-truncated]
llvm.mlir.global @above(256 : i32) : i8 // <- here [constant-truncated]
llvm.mlir.global @unsigned(65535 : ui16) : i8 // <- here [constant-truncated]
llvm.mlir.global @wide(18446744073709551616 : i128) : i64 // <- here [constant-truncated]
llvm.mlir.global @member([1 : i32, 300 : i32]) : !llvm.struct<(i32, i8)> // <- here [constant-truncated]
llvm.mlir.global @sparse(sparse<[[1]], [300]> : tensor<4xi32>) : !llvm.array<4 x i8> // <- here [constant-truncated]
llvm.mlir.global @indices(dense<[1, -2]> : tensor<2xindex>) : !llvm.array<2 x i32>
llvm.mlir.global @halves(dense<[1.0, 2.0]> : tensor<2xf16>) : !llvm.array<2 x bf16> // <- here [invalid-constant]
llvm.mlir.global @scalar(dense<1> : tensor<1xi32>) : i32 // <- here [invalid-constant]
llvm.mlir.global @bytes(dense<[1.0, 2.0]> : tensor<2xf8E5M2>) : !llvm.array<2 x i8>
llvm.mlir.global @bits(dense<[1.0, 2.0]> : tensor<2xf32>) : !llvm.array<2 x i32> // <- here [reinterpreted-constant]
llvm.mlir.global @missing(@gone) : !llvm.ptr // <- here [undefined-symbol]
llvm.mlir.global @variable(@lowest) : !llvm.ptr // <- here [upstream-bug]

llvm.func @operands(%v: vector<4xf32>, %p: !llvm.ptr, %m: vector<4xi1>) {
  %minus = llvm.mlir.constant(-1 : i64) : i64
  %many = llvm.mlir.constant(1152921504606846976 : i64) : i64
  %0 = llvm.alloca %minus x i8 : (i64) -> !llvm.ptr // <- here [suspicious-operand]
  %1 = llvm.alloca %many x i16 : (i64) -> !llvm.ptr // <- here [object-too-large]
  %2 = llvm.extractelement %v[%minus : i64] : vector<4xf32>
  %3 = llvm.intr.masked.load %p, %m {alignment = 0 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32> // <- here [invalid-alignment]
  %4 = llvm.load %p {alignment = 0 : i64} : !llvm.ptr -> i64
  llvm.return
}

// -----

llvm.mlir.global constant @fixed(1 : i32) : i32
llvm.mlir.global thread_local @own(1 : i32) : i32
llvm.mlir.global @pointer() : !llvm.ptr {
  %0 = llvm.mlir.addressof @own : !llvm.ptr // <- here [suspicious-operand]
  llvm.return %0 : !llvm.ptr
}
llvm.func @write(%a: i32) {
  %0 = llvm.mlir.addressof @fixed : !llvm.ptr
  llvm.store %a, %0 : i32, !llvm.ptr // <- here [suspicious-operand]
  llvm.return
}

llvm.func @large_floats() {
  %0 = llvm.mlir.constant(65504.0 : f16) : f16
  %1 = llvm.mlir.constant(1.0e10 : f16) : f16 // <- here [float-overflow]
  %2 = llvm.mlir.constant(0x7C00 : f16) : f16
  %3 = llvm.mlir.constant(-1.0e39 : bf16) : bf16 // <- here [float-overflow]
  %4 = llvm.mlir.constant(dense<[1.0, 0x7F800000]> : vector<2xf32>) : vector<2xf32>
  %5 = llvm.mlir.constant(dense<[1.0, 1.0e40]> : vector<2xf32>) : vector<2xf32> // <- here [float-overflow]
  %6 = llvm.mlir.constant(dense<1.0e5> : vector<10xf16>) : vector<10xf16> // <- here [float-overflow]
  llvm.return
}
