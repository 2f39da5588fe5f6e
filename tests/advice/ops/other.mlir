// no cure
spirv.module Logical GLSL450 {
}
// -----
// no cure
module attributes {transform.with_named_sequence} {
  transform.named_sequence @script() {
    transform.yield
  }
}
// -----
// no cure
func.func @f(%k: tensor<4xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>) -> index {
  %r = sparse_tensor.number_of_entries %k : tensor<4xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>
  return %r : index
}
// -----
// no cure
func.func @f() -> !shape.size {
  %r = shape.const_size 3
  return %r : !shape.size
}
// -----
// no cure
func.func @f(%f: f32) -> !quant.uniform<i8:f32, 2.0> {
  %r = quant.qcast %f : f32 to !quant.uniform<i8:f32, 2.0>
  return %r : !quant.uniform<i8:f32, 2.0>
}
// -----
// no cure
func.func @f() {
  mpi.init
  return
}
// -----
// no cure
func.func @f(%m: memref<i32>, %step: i32) {
  omp.atomic.update %m : memref<i32> {
  ^update(%old: i32):
    %new = arith.addi %old, %step : i32
    omp.yield(%new : i32)
  }
  return
}
