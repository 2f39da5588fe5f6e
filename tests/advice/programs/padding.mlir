// pipeline: one-shot-bufferize{bufferize-function-boundaries} buffer-deallocation-pipeline convert-bufferization-to-memref convert-linalg-to-affine-loops expand-strided-metadata lower-affine convert-scf-to-cf convert-vector-to-llvm finalize-memref-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
func.func private @framed(%t: tensor<?xf32>, %edge: f32) -> tensor<?xf32> {
  %p = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %edge : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %p : tensor<?xf32>
}
func.func @main() {
  %n = arith.constant 5 : index
  %edge = arith.constant -1.0 : f32
  %ramp = tensor.generate %n {
  ^bb0(%i: index):
    %k = arith.index_cast %i : index to i32
    %x = arith.sitofp %k : i32 to f32
    tensor.yield %x : f32
  } : tensor<?xf32>
  %p = call @framed(%ramp, %edge) : (tensor<?xf32>, f32) -> tensor<?xf32>
  %last = tensor.extract %p[%n] : tensor<?xf32>
  vector.print %last : f32
  return
}
