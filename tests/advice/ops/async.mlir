func.func @f() -> !async.token {
  %r = async.execute {
    async.yield
  }
  return %r : !async.token
}
// -----
func.func @f(%k: !async.value<f32>) -> f32 {
  %r = async.await %k : !async.value<f32>
  return %r : f32
}
// -----
func.func @f(%n: index) {
  %g = async.create_group %n : !async.group
  async.await_all %g
  return
}
// -----
func.func @f() -> index {
  %r = async.runtime.num_worker_threads : index
  return %r : index
}
// -----
async.func @f(%i: i32) -> !async.value<i32> {
  return %i : i32
}
// -----
// no cure
func.func @f(%v: !async.value<f32>, %g: !async.group) -> index {
  %r = async.add_to_group %v, %g : !async.value<f32>
  return %r : index
}
// -----
func.func @f(%from: memref<8xf32>, %to: memref<8xf32>, %wanted: i1) {
  %done = async.execute {
    scf.if %wanted {
      %start = gpu.wait async
      %end = gpu.memcpy async [%start] %to, %from : memref<8xf32>, memref<8xf32>
      gpu.wait [%end]
    }
    async.yield
  }
  async.await %done : !async.token
  return
}
