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
