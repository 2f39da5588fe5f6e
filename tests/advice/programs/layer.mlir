// pipeline: func.func(tosa-to-linalg-named) func.func(tosa-to-linalg) tosa-to-arith tosa-to-tensor cse one-shot-bufferize{bufferize-function-boundaries} convert-linalg-to-loops expand-strided-metadata lower-affine convert-scf-to-cf convert-math-to-llvm convert-vector-to-llvm finalize-memref-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
func.func @layer(%x: tensor<2x3xf32>) -> tensor<3x1xf32> {
  %bias = "tosa.const"() <{values = dense<[[0.5, -1.0, 2.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %sum = tosa.add %x, %bias : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %gate = tosa.sigmoid %sum : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %turned = tosa.transpose %gate {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %rows = tosa.reduce_sum %turned {axis = 1 : i32} : (tensor<3x2xf32>) -> tensor<3x1xf32>
  return %rows : tensor<3x1xf32>
}
func.func @main() {
  %x = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %c0 = arith.constant 0 : index
  %y = call @layer(%x) : (tensor<2x3xf32>) -> tensor<3x1xf32>
  %first = tensor.extract %y[%c0, %c0] : tensor<3x1xf32>
  vector.print %first : f32
  return
}
