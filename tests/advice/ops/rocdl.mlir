gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f() -> index {
    %r = gpu.block_id y
    gpu.return %r : index
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%k: f8E4M3FNUZ) -> f32 {
    %r = arith.extf %k : f8E4M3FNUZ to f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%v: vector<4xf32>) -> vector<4xf8E4M3FNUZ> {
    %r = arith.truncf %v : vector<4xf32> to vector<4xf8E4M3FNUZ>
    gpu.return %r : vector<4xf8E4M3FNUZ>
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f() -> index {
    %r = gpu.subgroup_size : index
    gpu.return %r : index
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f() {
    gpu.barrier
    gpu.return
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%i: i32) {
    gpu.printf "%d", %i : i32
    gpu.return
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%f: f32, %i: i32, %j: i32) -> f32 {
    %r, %q = gpu.shuffle xor %f, %i, %j : f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%f: f32) -> f32 {
    %r = gpu.all_reduce add %f uniform {} : (f32) -> f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%f: f32) -> f32 {
    %r = gpu.subgroup_broadcast %f, first_active_lane : f32
    gpu.return %r : f32
  }
}
// -----
// no cure
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%c: i1) {
    cf.assert %c, "must hold"
    gpu.return
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%f: f32) -> f32 {
    %r = math.erf %f : f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%f: f32) -> f32 {
    %r = math.cbrt %f : f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%f: f32) -> f32 {
    %r = math.acosh %f : f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%v: vector<4xf32>) -> vector<4xf32> {
    %r = math.tanh %v : vector<4xf32>
    gpu.return %r : vector<4xf32>
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f() {
    amdgpu.lds_barrier
    gpu.return
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%l: memref<8xf32>, %i: i32) -> f32 {
    %r = amdgpu.raw_buffer_load {boundsCheck = true} %l[%i] : memref<8xf32>, i32 -> f32
    gpu.return %r : f32
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%f: f32, %v: vector<4xf32>) -> vector<4xf32> {
    %r = amdgpu.mfma 16x16x4 %f * %f + %v {abid = 0 : i32, cbsz = 0 : i32} blgp = none : f32, f32, vector<4xf32>
    gpu.return %r : vector<4xf32>
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%i: i32, %j: i32) -> i32 {
    %r = amdgpu.dpp %i %j row_shl(1 : i32) : i32
    gpu.return %r : i32
  }
}
// -----
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  gpu.func @f(%s8: memref<8xf32, #gpu.address_space<workgroup>>, %n: index) -> vector<4xf32> {
    %r = vector.load %s8[%n] : memref<8xf32, #gpu.address_space<workgroup>>, vector<4xf32>
    gpu.return %r : vector<4xf32>
  }
}
