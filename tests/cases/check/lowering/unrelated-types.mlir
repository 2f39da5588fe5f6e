llvm.func @unrelated() {
  %a0 = builtin.unrealized_conversion_cast to index
  %b0 = builtin.unrealized_conversion_cast %a0 : index to f64 // <- here [incompatible-cast]
  "my.use"(%b0) : (f64) -> () // <- here [unlowered-op]
  %a1 = builtin.unrealized_conversion_cast to index
  %b1 = builtin.unrealized_conversion_cast %a1 : index to !llvm.ptr // <- here [incompatible-cast]
  "my.use"(%b1) : (!llvm.ptr) -> () // <- here [unlowered-op]
  %a2 = builtin.unrealized_conversion_cast to i32
  %b2 = builtin.unrealized_conversion_cast %a2 : i32 to i64 // <- here [incompatible-cast]
  "my.use"(%b2) : (i64) -> () // <- here [unlowered-op]
  %a3 = builtin.unrealized_conversion_cast to vector<2x4xf32>
  %b3 = builtin.unrealized_conversion_cast %a3 : vector<2x4xf32> to vector<8xf32> // <- here [incompatible-cast]
  "my.use"(%b3) : (vector<8xf32>) -> () // <- here [unlowered-op]
  %a4 = builtin.unrealized_conversion_cast to vector<2x4xf32>
  %b4 = builtin.unrealized_conversion_cast %a4 : vector<2x4xf32> to !llvm.array<4 x vector<2xf32>> // <- here [incompatible-cast]
  "my.use"(%b4) : (!llvm.array<4 x vector<2xf32>>) -> () // <- here [unlowered-op]
  %a5 = builtin.unrealized_conversion_cast to complex<f32>
  %b5 = builtin.unrealized_conversion_cast %a5 : complex<f32> to !llvm.struct<(f64, f64)> // <- here [incompatible-cast]
  "my.use"(%b5) : (!llvm.struct<(f64, f64)>) -> () // <- here [unlowered-op]
  %a6 = builtin.unrealized_conversion_cast to f8E5M2
  %b6 = builtin.unrealized_conversion_cast %a6 : f8E5M2 to i16 // <- here [incompatible-cast]
  "my.use"(%b6) : (i16) -> () // <- here [unlowered-op]
  %a7 = builtin.unrealized_conversion_cast to memref<4xf32, 3>
  %b7 = builtin.unrealized_conversion_cast %a7 : memref<4xf32, 3> to !llvm.ptr // <- here [incompatible-cast]
  "my.use"(%b7) : (!llvm.ptr) -> () // <- here [unlowered-op]
  %a8 = builtin.unrealized_conversion_cast to memref<4xf32, strided<[?]>>
  %b8 = builtin.unrealized_conversion_cast %a8 : memref<4xf32, strided<[?]>> to !llvm.ptr // <- here [incompatible-cast]
  "my.use"(%b8) : (!llvm.ptr) -> () // <- here [unlowered-op]
  %a9 = builtin.unrealized_conversion_cast to memref<*xf32>
  %b9 = builtin.unrealized_conversion_cast %a9 : memref<*xf32> to !llvm.ptr // <- here [incompatible-cast]
  "my.use"(%b9) : (!llvm.ptr) -> () // <- here [unlowered-op]
  %a10 = builtin.unrealized_conversion_cast to memref<*xf32>
  %b10 = builtin.unrealized_conversion_cast %a10 : memref<*xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> // <- here [incompatible-cast]
  "my.use"(%b10) : (!llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>) -> () // <- here [unlowered-op]
  %a11 = builtin.unrealized_conversion_cast to memref<?xf32>
  %b11 = builtin.unrealized_conversion_cast %a11 : memref<?xf32> to !llvm.struct<(i64, ptr)> // <- here [incompatible-cast]
  "my.use"(%b11) : (!llvm.struct<(i64, ptr)>) -> () // <- here [unlowered-op]
  %a12 = builtin.unrealized_conversion_cast to memref<?xf32>
  %b12 = builtin.unrealized_conversion_cast %a12 : memref<?xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> // <- here [incompatible-cast]
  "my.use"(%b12) : (!llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>) -> () // <- here [unlowered-op]
  %a13 = builtin.unrealized_conversion_cast to memref<?xf32, 1>
  %b13 = builtin.unrealized_conversion_cast %a13 : memref<?xf32, 1> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> // <- here [incompatible-cast]
  "my.use"(%b13) : (!llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>) -> () // <- here [unlowered-op]
  %a14 = builtin.unrealized_conversion_cast to tensor<4xf32>
  %b14 = builtin.unrealized_conversion_cast %a14 : tensor<4xf32> to memref<4xf32> // <- here [incompatible-cast]
  "my.use"(%b14) : (memref<4xf32>) -> () // <- here [unlowered-op]
  llvm.return
}
