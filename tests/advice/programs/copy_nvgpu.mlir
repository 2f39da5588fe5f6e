// pipeline: func.func(gpu-async-region) convert-nvgpu-to-nvvm convert-scf-to-cf gpu.module(convert-gpu-to-nvvm) convert-nvvm-to-llvm gpu-to-llvm reconcile-unrealized-casts
module attributes {gpu.container_module} {
  gpu.module @kernels [#nvvm.target<chip = "sm_80", features = "+ptx76">] {
    memref.global "private" @stage : memref<128xf32, 3>
    gpu.func @reverse(%x: memref<128xf32>) kernel {
      %c127 = arith.constant 127 : index
      %t = gpu.thread_id x
      %stage = memref.get_global @stage : memref<128xf32, 3>
      %copy = nvgpu.device_async_copy %x[%t], %stage[%t], 1 : memref<128xf32> to memref<128xf32, 3>
      %group = nvgpu.device_async_create_group %copy
      nvgpu.device_async_wait %group
      gpu.barrier
      %back = arith.subi %c127, %t : index
      %v = memref.load %stage[%back] : memref<128xf32, 3>
      memref.store %v, %x[%t] : memref<128xf32>
      gpu.return
    }
  }
  func.func @run(%host: memref<128xf32>) {
    %c1 = arith.constant 1 : index
    %c128 = arith.constant 128 : index
    %x = gpu.alloc () : memref<128xf32>
    gpu.memcpy %x, %host : memref<128xf32>, memref<128xf32>
    gpu.launch_func @kernels::@reverse blocks in (%c1, %c1, %c1) threads in (%c128, %c1, %c1) args(%x : memref<128xf32>)
    gpu.memcpy %host, %x : memref<128xf32>, memref<128xf32>
    gpu.dealloc %x : memref<128xf32>
    return
  }
}
