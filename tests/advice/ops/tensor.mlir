func.func @f(%n: index) -> tensor<?xf32> {
  %r = tensor.empty(%n) : tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>, %n: index) -> f32 {
  %r = tensor.extract %t[%n, %n] : tensor<4x4xf32>
  return %r : f32
}
// -----
func.func @f(%f: f32, %t: tensor<4x4xf32>, %n: index) -> tensor<4x4xf32> {
  %r = tensor.insert %f into %t[%n, %n] : tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%u: tensor<?x?xf32>, %n: index) -> index {
  %r = tensor.dim %u, %n : tensor<?x?xf32>
  return %r : index
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<?x?xf32> {
  %r = tensor.cast %t : tensor<4x4xf32> to tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
// -----
func.func @f(%f: f32) -> tensor<2xf32> {
  %r = tensor.from_elements %f, %f : tensor<2xf32>
  return %r : tensor<2xf32>
}
// -----
func.func @f(%f: f32) -> tensor<8xf32> {
  %r = tensor.splat %f : tensor<8xf32>
  return %r : tensor<8xf32>
}
// -----
func.func @f(%n: index, %f: f32) -> tensor<?xf32> {
  %r = tensor.generate %n {
  ^bb0(%k: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>, %n: index) -> tensor<2x2xf32> {
  %r = tensor.extract_slice %t[%n, 0] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<2x2xf32> {
  %r = tensor.extract_slice %t[1, 0] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>, %u: tensor<?x?xf32>, %n: index) -> tensor<?x?xf32> {
  %r = tensor.insert_slice %t into %u[%n, 1] [4, 4] [1, 1] : tensor<4x4xf32> into tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
// -----
func.func @f(%u: tensor<?x?xf32>) -> tensor<?xf32> {
  %r = tensor.collapse_shape %u [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<2x2x4xf32> {
  %r = tensor.expand_shape %t [[0, 1], [2]] output_shape [2, 2, 4] : tensor<4x4xf32> into tensor<2x2x4xf32>
  return %r : tensor<2x2x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<8x4xf32> {
  %r = tensor.concat dim(0) %t, %t : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<8x4xf32>
  return %r : tensor<8x4xf32>
}
// -----
func.func @f(%u: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = tensor.concat dim(0) %u, %u : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>, %f: f32) -> tensor<6x6xf32> {
  %r = tensor.pad %t low[1, 1] high[1, 1] {
  ^bb0(%x: index, %y: index):
    tensor.yield %f : f32
  } : tensor<4x4xf32> to tensor<6x6xf32>
  return %r : tensor<6x6xf32>
}
// -----
func.func @f(%u: tensor<?x?xf32>, %n: index, %f: f32) -> tensor<?x?xf32> {
  %r = tensor.pad %u low[1, 1] high[%n, 1] {
  ^bb0(%x: index, %y: index):
    tensor.yield %f : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>, %k: tensor<1xindex>) -> tensor<16xf32> {
  %r = tensor.reshape %t(%k) : (tensor<4x4xf32>, tensor<1xindex>) -> tensor<16xf32>
  return %r : tensor<16xf32>
}
// -----
// no cure
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xi32> {
  %r = tensor.bitcast %t : tensor<4x4xf32> to tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}
// -----
func.func @f() -> tensor<4xf32> {
  %r = bufferization.alloc_tensor() : tensor<4xf32>
  return %r : tensor<4xf32>
}
// -----
func.func @f(%m: memref<4x4xf32>) -> tensor<4x4xf32> {
  %r = bufferization.to_tensor %m restrict : memref<4x4xf32> to tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>, %m: memref<4x4xf32>) {
  bufferization.materialize_in_destination %t in writable %m : (tensor<4x4xf32>, memref<4x4xf32>) -> ()
  return
}
// -----
func.func @f(%d: memref<?x?xf32>) -> memref<?x?xf32> {
  %r = bufferization.clone %d : memref<?x?xf32> to memref<?x?xf32>
  return %r : memref<?x?xf32>
}
// -----
func.func @f(%m: memref<4x4xf32>, %c: i1) {
  bufferization.dealloc (%m : memref<4x4xf32>) if (%c)
  return
}
// -----
func.func @f(%m: memref<4x4xf32>, %l: memref<8xf32>, %c: i1, %d: memref<?x?xf32>) -> i1 {
  %r = bufferization.dealloc (%m, %l : memref<4x4xf32>, memref<8xf32>) if (%c, %c) retain (%d : memref<?x?xf32>)
  return %r : i1
}
// -----
ml_program.global private mutable @seed(dense<7> : tensor<i64>) : tensor<i64>
// -----
ml_program.global private mutable @seed(dense<7> : tensor<i64>) : tensor<i64>
func.func @f() -> tensor<i64> {
  %r = ml_program.global_load @seed : tensor<i64>
  return %r : tensor<i64>
}
// -----
// no cure
func.func @f(%t: tensor<4xf32>) {
  llvm.return
}
// -----
// no cure
func.func @f(%m: memref<4xf32>, %i: index) -> f32 {
  %t = bufferization.to_tensor %m : memref<4xf32> to tensor<4xf32>
  %r = tensor.extract %t[%i] : tensor<4xf32>
  return %r : f32
}
