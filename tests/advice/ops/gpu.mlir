func.func @f(%n: index, %f: f32, %l: memref<8xf32>) {
  gpu.launch blocks(%x, %y, %q) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    memref.store %f, %l[%tx] : memref<8xf32>
    gpu.terminator
  }
  return
}
// -----
func.func @f() -> memref<8xf32> {
  %r = gpu.alloc host_shared () : memref<8xf32>
  return %r : memref<8xf32>
}
// -----
func.func @f() -> memref<8xf32> {
  %r = gpu.alloc () : memref<8xf32>
  return %r : memref<8xf32>
}
// -----
func.func @f(%l: memref<8xf32>) {
  gpu.memcpy %l, %l : memref<8xf32>, memref<8xf32>
  return
}
// -----
func.func @f(%l: memref<8xf32>, %f: f32) {
  %start = gpu.wait async
  %end = gpu.memset async [%start] %l, %f : memref<8xf32>, f32
  gpu.wait [%end]
  return
}
// -----
func.func @f(%k: memref<*xf32>) {
  gpu.host_register %k : memref<*xf32>
  return
}
// -----
func.func @f(%i: i32) {
  gpu.set_default_device %i
  return
}
// -----
// no cure
func.func @f() -> index {
  %r = gpu.thread_id x
  return %r : index
}
// -----
// no cure
llvm.func @f() {
  %r = gpu.alloc () : memref<8xf32>
  llvm.return
}
// -----
module attributes {gpu.container_module} {
  gpu.module @m {
    llvm.func @k() attributes {gpu.kernel, nvvm.kernel} {
      llvm.return
    }
  }
  llvm.func @f(%n: i64) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    llvm.return
  }
}
// -----
func.func @f() {
  amdgpu.lds_barrier
  return
}
// -----
module attributes {gpu.container_module} {
  gpu.module @m [#nvvm.target<chip = "sm_80">] {
    gpu.func @k() kernel {
      gpu.return
    }
  }
  func.func @f() {
    %n = arith.constant 1 : index
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
// -----
!map = !nvgpu.tensormap.descriptor<tensor = memref<8x8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%n: index, %whole: memref<*xf32>) {
  %map = nvgpu.tma.create.descriptor %whole box[%n, %n] : memref<*xf32> -> !map
  gpu.launch blocks(%x, %y, %q) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    nvgpu.tma.prefetch.descriptor %map : !map
    gpu.terminator
  }
  return
}
// -----
// no cure
func.func @f() -> memref<8xf32> {
  %shared = gpu.alloc host_shared () : memref<8xf32>
  %r = gpu.alloc () : memref<8xf32>
  gpu.memcpy %r, %shared : memref<8xf32>, memref<8xf32>
  return %r : memref<8xf32>
}
// -----
func.func @f() -> memref<8xf32> {
  %host_shared = gpu.alloc () : memref<8xf32>
  return %host_shared : memref<8xf32>
}
