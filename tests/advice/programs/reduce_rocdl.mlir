// pipeline: gpu-kernel-outlining lower-affine convert-scf-to-cf rocdl-attach-target{chip=gfx90a} gpu.module(convert-gpu-to-rocdl{chipset=gfx90a}) gpu-to-llvm reconcile-unrealized-casts
module attributes {gpu.container_module} {
  func.func @total(%x: memref<64x4xf32>, %sum: memref<1xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c64 = arith.constant 64 : index
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1) {
      %zero = arith.constant 0.0 : f32
      %row = affine.for %j = 0 to 4 iter_args(%part = %zero) -> f32 {
        %v = memref.load %x[%tx, %j] : memref<64x4xf32>
        %e = math.exp %v : f32
        %next = arith.addf %part, %e : f32
        affine.yield %next : f32
      }
      %all = gpu.all_reduce add %row uniform {} : (f32) -> f32
      memref.store %all, %sum[%c0] : memref<1xf32>
      gpu.terminator
    }
    return
  }
}
