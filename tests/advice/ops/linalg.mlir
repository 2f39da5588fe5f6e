func.func @f(%f: f32, %m: memref<4x4xf32>) {
  linalg.fill ins(%f : f32) outs(%m : memref<4x4xf32>)
  return
}
// -----
func.func @f(%d: memref<?x?xf32>) {
  linalg.copy ins(%d : memref<?x?xf32>) outs(%d : memref<?x?xf32>)
  return
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.matmul ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%d: memref<?x?xf32>) {
  linalg.conv_2d ins(%d, %d : memref<?x?xf32>, memref<?x?xf32>) outs(%d : memref<?x?xf32>)
  return
}
// -----
func.func @f(%m: memref<4x4xf32>) {
  linalg.transpose ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>) permutation = [1, 0]
  return
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.exp ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%m: memref<4x4xf32>) {
  linalg.erf ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}
// -----
func.func @f(%m: memref<4x4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}
// -----
func.func @f(%m: memref<4x4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}
// -----
func.func @f(%m: memref<4x4xf32>) {
  linalg.map { math.cbrt } ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}
// -----
func.func @f(%m: memref<4x4xf32>) {
  linalg.map { math.sin } ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}
// -----
func.func @f(%m: memref<4x4xf32>, %k: memref<4xf32>) {
  linalg.reduce { arith.addf } ins(%m : memref<4x4xf32>) outs(%k : memref<4xf32>) dimensions = [0]
  return
}
// -----
func.func @f(%k: memref<4xcomplex<f32>>) {
  linalg.add ins(%k, %k : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%k : memref<4xcomplex<f32>>)
  return
}
// -----
func.func @f(%l: memref<8xf32>, %k: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0 + 2)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%l : memref<8xf32>) outs(%k : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
// no cure
func.func @f(%m: memref<4x4xf32>) {
  linalg.softmax dimension(1) ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}
