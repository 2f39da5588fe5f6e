// pipeline: convert-linalg-to-loops expand-strided-metadata lower-affine convert-scf-to-cf convert-vector-to-llvm gpu.module(convert-gpu-to-nvvm{use-bare-ptr-memref-call-conv}) convert-math-to-llvm convert-nvvm-to-llvm gpu-to-llvm{use-bare-pointers-for-kernels} reconcile-unrealized-casts
module attributes {gpu.container_module} {
  gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
    gpu.func @bits(%x: memref<32x4xi32>, %n: i32) workgroup(%shared: memref<32xi32, #gpu.address_space<workgroup>>) kernel {
      %c0 = arith.constant 0 : index
      %t = gpu.thread_id x
      %row = memref.subview %x[%t, 0] [1, 4] [1, 1] : memref<32x4xi32> to memref<4xi32, strided<[1], offset: ?>>
      %v = vector.transfer_read %row[%c0], %n : memref<4xi32, strided<[1], offset: ?>>, vector<4xi32>
      %any = vector.reduction <or>, %v : vector<4xi32> into i32
      %count = math.ctpop %any : i32
      memref.store %count, %shared[%t] : memref<32xi32, #gpu.address_space<workgroup>>
      nvvm.barrier.arrive number_of_threads = %n
      linalg.fill ins(%count : i32) outs(%row : memref<4xi32, strided<[1], offset: ?>>)
      gpu.return
    }
  }
  func.func @run(%x: memref<32x4xi32>, %n: i32) {
    %c1 = arith.constant 1 : index
    %c32 = arith.constant 32 : index
    gpu.launch_func @kernels::@bits blocks in (%c1, %c1, %c1) threads in (%c32, %c1, %c1) args(%x : memref<32x4xi32>, %n : i32)
    return
  }
}
