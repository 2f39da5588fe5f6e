// pipeline: convert-linalg-to-loops lower-affine convert-scf-to-cf convert-math-to-libm convert-vector-to-llvm finalize-memref-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
memref.global "private" constant @signal : memref<6xf32> = dense<[0.1, 0.2, 0.3, 0.4, 0.5, 0.6]>
memref.global "private" constant @taps : memref<3xf32> = dense<[0.25, 0.5, 0.25]>
func.func @main() {
  %zero = arith.constant 0.0 : f32
  %c2 = arith.constant 2 : index
  %signal = memref.get_global @signal : memref<6xf32>
  %taps = memref.get_global @taps : memref<3xf32>
  %out = memref.alloca() : memref<4xf32>
  linalg.fill ins(%zero : f32) outs(%out : memref<4xf32>)
  linalg.conv_1d ins(%signal, %taps : memref<6xf32>, memref<3xf32>) outs(%out : memref<4xf32>)
  linalg.erf ins(%out : memref<4xf32>) outs(%out : memref<4xf32>)
  %x = memref.load %out[%c2] : memref<4xf32>
  vector.print %x : f32
  return
}
