// pipeline: convert-complex-to-standard convert-scf-to-cf convert-complex-to-llvm convert-math-to-llvm convert-vector-to-llvm finalize-memref-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
func.func @angle(%z: complex<f32>) -> f32 {
  %slot = memref.alloca() : memref<complex<f32>>
  %root = complex.sqrt %z : complex<f32>
  %mirror = complex.conj %root : complex<f32>
  %real = complex.eq %root, %mirror : complex<f32>
  scf.if %real {
    memref.store %z, %slot[] : memref<complex<f32>>
  } else {
    memref.store %mirror, %slot[] : memref<complex<f32>>
  }
  %w = memref.load %slot[] : memref<complex<f32>>
  %a = complex.angle %w : complex<f32>
  return %a : f32
}
func.func @main() {
  %z = complex.constant [0.0 : f32, 2.0 : f32] : complex<f32>
  %a = call @angle(%z) : (complex<f32>) -> f32
  vector.print %a : f32
  return
}
