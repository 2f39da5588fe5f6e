// Casts that lowering explains are notes on the op that keeps them alive.
llvm.func @related() {
  %a0 = builtin.unrealized_conversion_cast to index
  %b0 = builtin.unrealized_conversion_cast %a0 : index to i32
  "my.use"(%b0) : (i32) -> () // <- here [unlowered-op]
  %a1 = builtin.unrealized_conversion_cast to vector<4xindex>
  %b1 = builtin.unrealized_conversion_cast %a1 : vector<4xindex> to vector<4xi64>
  "my.use"(%b1) : (vector<4xi64>) -> () // <- here [unlowered-op]
  %a2 = builtin.unrealized_conversion_cast to vector<f32>
  %b2 = builtin.unrealized_conversion_cast %a2 : vector<f32> to vector<1xf32>
  "my.use"(%b2) : (vector<1xf32>) -> () // <- here [unlowered-op]
  %a3 = builtin.unrealized_conversion_cast to vector<2x3x4xf32>
  %b3 = builtin.unrealized_conversion_cast %a3 : vector<2x3x4xf32> to !llvm.array<2 x array<3 x vector<4xf32>>>
  "my.use"(%b3) : (!llvm.array<2 x array<3 x vector<4xf32>>>) -> () // <- here [unlowered-op]
  %a4 = builtin.unrealized_conversion_cast to vector<2x[4]xf32>
  %b4 = builtin.unrealized_conversion_cast %a4 : vector<2x[4]xf32> to !llvm.array<2 x vector<[4]xf32>>
  "my.use"(%b4) : (!llvm.array<2 x vector<[4]xf32>>) -> () // <- here [unlowered-op]
  %a5 = builtin.unrealized_conversion_cast to complex<f32>
  %b5 = builtin.unrealized_conversion_cast %a5 : complex<f32> to !llvm.struct<(f32, f32)>
  "my.use"(%b5) : (!llvm.struct<(f32, f32)>) -> () // <- here [unlowered-op]
  %a6 = builtin.unrealized_conversion_cast to (i32) -> i32
  %b6 = builtin.unrealized_conversion_cast %a6 : (i32) -> i32 to !llvm.ptr
  "my.use"(%b6) : (!llvm.ptr) -> () // <- here [unlowered-op]
  %a7 = builtin.unrealized_conversion_cast to ui8
  %b7 = builtin.unrealized_conversion_cast %a7 : ui8 to i8
  "my.use"(%b7) : (i8) -> () // <- here [unlowered-op]
  %a8 = builtin.unrealized_conversion_cast to f8E5M2
  %b8 = builtin.unrealized_conversion_cast %a8 : f8E5M2 to i8
  "my.use"(%b8) : (i8) -> () // <- here [unlowered-op]
  %a9 = builtin.unrealized_conversion_cast to memref<f32>
  %b9 = builtin.unrealized_conversion_cast %a9 : memref<f32> to !llvm.struct<(ptr, ptr, i64)>
  "my.use"(%b9) : (!llvm.struct<(ptr, ptr, i64)>) -> () // <- here [unlowered-op]
  %a10 = builtin.unrealized_conversion_cast to memref<?x?xf32>
  %b10 = builtin.unrealized_conversion_cast %a10 : memref<?x?xf32> to !llvm.struct<(ptr, ptr, i32, array<2 x i32>, array<2 x i32>)>
  "my.use"(%b10) : (!llvm.struct<(ptr, ptr, i32, array<2 x i32>, array<2 x i32>)>) -> () // <- here [unlowered-op]
  %a11 = builtin.unrealized_conversion_cast to memref<4xf32, 3>
  %b11 = builtin.unrealized_conversion_cast %a11 : memref<4xf32, 3> to !llvm.ptr<3>
  "my.use"(%b11) : (!llvm.ptr<3>) -> () // <- here [unlowered-op]
  %a12 = builtin.unrealized_conversion_cast to memref<4xf32, #gpu.address_space<workgroup>>
  %b12 = builtin.unrealized_conversion_cast %a12 : memref<4xf32, #gpu.address_space<workgroup>> to !llvm.struct<(ptr<3>, ptr<3>, i64, array<1 x i64>, array<1 x i64>)>
  "my.use"(%b12) : (!llvm.struct<(ptr<3>, ptr<3>, i64, array<1 x i64>, array<1 x i64>)>) -> () // <- here [unlowered-op]
  %a13 = builtin.unrealized_conversion_cast to memref<*xf32>
  %b13 = builtin.unrealized_conversion_cast %a13 : memref<*xf32> to !llvm.struct<(i64, ptr)>
  "my.use"(%b13) : (!llvm.struct<(i64, ptr)>) -> () // <- here [unlowered-op]
  %a14 = builtin.unrealized_conversion_cast to !my.thing
  %b14 = builtin.unrealized_conversion_cast %a14 : !my.thing to f64
  "my.use"(%b14) : (f64) -> () // <- here [unlowered-op]
  %a15 = builtin.unrealized_conversion_cast to tensor<4xf32, #my.layout>
  %b15 = builtin.unrealized_conversion_cast %a15 : tensor<4xf32, #my.layout> to !llvm.struct<(f32)>
  "my.use"(%b15) : (!llvm.struct<(f32)>) -> () // <- here [unlowered-op]
  llvm.return
}
