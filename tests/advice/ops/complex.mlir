func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.mul %z, %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.div %z, %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> f32 {
  %r = complex.abs %z : complex<f32>
  return %r : f32
}
// -----
func.func @f() -> complex<f32> {
  %r = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.conj %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> i1 {
  %r = complex.neq %z, %z : complex<f32>
  return %r : i1
}
// -----
func.func @f(%z: complex<f32>) -> f32 {
  %r = complex.angle %z : complex<f32>
  return %r : f32
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.exp %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.expm1 %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.log1p %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.pow %z, %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>, %i: i32) -> complex<f32> {
  %r = complex.powi %z, %i : complex<f32>, i32
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.atan2 %z, %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.sign %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.tanh %z : complex<f32>
  return %r : complex<f32>
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.sqrt %z : complex<f32>
  return %r : complex<f32>
}
// -----
// no cure
func.func @f(%z: complex<f32>) -> i64 {
  %r = complex.bitcast %z : complex<f32> to i64
  return %r : i64
}
