gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f() -> index {
    %r = gpu.thread_id x
    gpu.return %r : index
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f() -> index {
    %r = gpu.global_id x
    gpu.return %r : index
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f() -> index {
    %r = gpu.lane_id
    gpu.return %r : index
  }
}
// -----
// no cure
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f() -> index {
    %r = gpu.subgroup_id : index
    gpu.return %r : index
  }
}
// -----
// no cure
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f() -> index {
    %r = gpu.subgroup_size : index
    gpu.return %r : index
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%i: i32) -> i32 {
    %r = gpu.subgroup_reduce add %i uniform : (i32) -> i32
    gpu.return %r : i32
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%f: f32) -> i1 {
    %r = math.isinf %f : f32
    gpu.return %r : i1
  }
}
// -----
// no cure
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%k: f8E4M3FN) -> f32 {
    %r = arith.extf %k : f8E4M3FN to f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f() {
    gpu.barrier
    gpu.return
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%i: i32) {
    gpu.printf "%d", %i : i32
    gpu.return
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%f: f32, %i: i32, %j: i32) -> f32 {
    %r, %q = gpu.shuffle xor %f, %i, %j : f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%f: f32) -> f32 {
    %r = gpu.all_reduce add %f uniform {} : (f32) -> f32
    gpu.return %r : f32
  }
}
// -----
// no cure
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%f: f32) -> f32 {
    %r = gpu.subgroup_broadcast %f, first_active_lane : f32
    gpu.return %r : f32
  }
}
// -----
// no cure
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%f: f32) -> f32 {
    %r = gpu.subgroup_reduce add %f : (f32) -> f32
    gpu.return %r : f32
  }
}
// -----
// no cure
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%f: f32) -> f32 {
    %r, %q = gpu.rotate %f, 1, 16 : f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%n: index, %k: memref<16x16xf16>) {
    %a = gpu.subgroup_mma_load_matrix %k[%n, %n] {leadDimension = 16 : index} : memref<16x16xf16> -> !gpu.mma_matrix<16x16xf16, "COp">
    gpu.subgroup_mma_store_matrix %a, %k[%n, %n] {leadDimension = 16 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<16x16xf16>
    gpu.return
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%d: memref<?x?xf32>, %n: index) -> index {
    %r = memref.dim %d, %n : memref<?x?xf32>
    gpu.return %r : index
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%c: i1) {
    cf.assert %c, "must hold"
    gpu.return
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%f: f32) -> f32 {
    %r = math.erf %f : f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%v: vector<4xf32>) -> vector<4xf32> {
    %r = math.exp %v : vector<4xf32>
    gpu.return %r : vector<4xf32>
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%i: i32) -> i32 {
    %r = math.ctlz %i : i32
    gpu.return %r : i32
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%f: f32) -> i1 {
    %r = math.isnan %f : f32
    gpu.return %r : i1
  }
}
// -----
// no cure
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%i: i32, %j: i32) -> i32 {
    %r = math.ipowi %i, %j : i32
    gpu.return %r : i32
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%z: complex<f32>) -> complex<f32> {
    %r = complex.exp %z : complex<f32>
    gpu.return %r : complex<f32>
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%n: index) -> index {
    %r = index.add %n, %n
    gpu.return %r : index
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%n: index, %f: f32, %l: memref<8xf32>) {
    affine.for %k = 0 to %n {
      affine.store %f, %l[%k] : memref<8xf32>
    }
    gpu.return
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%f: f32, %s8: memref<8xf32, #gpu.address_space<workgroup>>) {
    linalg.fill ins(%f : f32) outs(%s8 : memref<8xf32, #gpu.address_space<workgroup>>)
    gpu.return
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%s8: memref<8xf32, #gpu.address_space<workgroup>>, %n: index, %f: f32) -> vector<4xf32> {
    %r = vector.transfer_read %s8[%n], %f : memref<8xf32, #gpu.address_space<workgroup>>, vector<4xf32>
    gpu.return %r : vector<4xf32>
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%d: memref<?x?xf32>, %n: index, %f: f32) -> vector<2x4xf32> {
    %r = vector.transfer_read %d[%n, %n], %f : memref<?x?xf32>, vector<2x4xf32>
    gpu.return %r : vector<2x4xf32>
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%v: vector<4xf32>) -> f32 {
    %r = vector.reduction <add>, %v : vector<4xf32> into f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%w: vector<2x4xf32>) -> vector<4x2xf32> {
    %r = vector.transpose %w, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
    gpu.return %r : vector<4x2xf32>
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%n: index, %k: memref<8x8xf16, 3>) -> vector<2x2xf16> {
    %r = nvgpu.ldmatrix %k[%n, %n] {transpose = false, numTiles = 2 : i32} : memref<8x8xf16, 3> -> vector<2x2xf16>
    gpu.return %r : vector<2x2xf16>
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%a: vector<4x2xf16>, %k: vector<2x2xf16>) -> vector<2x2xf16> {
    %r = nvgpu.mma.sync (%a, %k, %k) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
    gpu.return %r : vector<2x2xf16>
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%l: memref<8xf32>, %n: index, %k: memref<8xf32, 3>) {
    %copy = nvgpu.device_async_copy %l[%n], %k[%n], 4 : memref<8xf32> to memref<8xf32, 3>
    %group = nvgpu.device_async_create_group %copy
    nvgpu.device_async_wait %group
    gpu.return
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%n: index, %c: i1) {
    %k = nvgpu.mbarrier.create -> <memorySpace = #gpu.address_space<workgroup>>
    nvgpu.mbarrier.try_wait.parity %k[%n], %c, %n : <memorySpace = #gpu.address_space<workgroup>>
    gpu.return
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%v: vector<4xf32>) -> vector<4xf32> {
    %r = nvgpu.rcp %v {rounding = approx, ftz} : vector<4xf32>
    gpu.return %r : vector<4xf32>
  }
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f(%i: i32) {
    nvvm.barrier.arrive number_of_threads = %i
    gpu.return
  }
}
// -----
// no cure
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  gpu.func @f() {
    amdgpu.lds_barrier
    gpu.return
  }
}
// -----
// no cure
gpu.module @m [#nvvm.target<chip = "sm_80">] {
  func.func @f(%a: vector<2x1xf32>, %b: vector<1x1xf32>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
    %r = nvgpu.mma.sync (%a, %b, %c) {mmaShape = [16, 8, 4]} : (vector<2x1xf32>, vector<1x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
    return %r : vector<2x2xf32>
  }
}
