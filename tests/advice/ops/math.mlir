func.func @f(%f: f32) -> f32 {
  %r = math.exp %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.rsqrt %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.log1p %f : f32
  return %r : f32
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<2x4xf32> {
  %r = math.expm1 %w : vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.tan %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.tanh %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.acos %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.asin %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.atan %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.atan2 %f, %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.sinh %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.cosh %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.acosh %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.asinh %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.atanh %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.cbrt %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.erf %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.erfc %f : f32
  return %r : f32
}
// -----
func.func @f(%h: f16) -> f16 {
  %r = math.erf %h : f16
  return %r : f16
}
// -----
func.func @f(%v: vector<4xf32>) -> vector<4xf32> {
  %r = math.erf %v : vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<2x4xf32> {
  %r = math.cbrt %w : vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%f: f32, %i: i32) -> f32 {
  %r = math.fpowi %f, %i : f32, i32
  return %r : f32
}
// -----
func.func @f(%i: i32) -> i32 {
  %r = math.ipowi %i, %i : i32
  return %r : i32
}
// -----
func.func @f(%k: vector<4xi32>) -> vector<4xi32> {
  %r = math.ipowi %k, %k : vector<4xi32>
  return %r : vector<4xi32>
}
// -----
func.func @f(%i: i32) -> i32 {
  %r = math.ctlz %i : i32
  return %r : i32
}
// -----
func.func @f(%i: i32) -> i32 {
  %r = math.absi %i : i32
  return %r : i32
}
// -----
func.func @f(%f: f32) -> i1 {
  %r = math.isnan %f : f32
  return %r : i1
}
// -----
// no cure
func.func @f(%f: f32) -> i1 {
  %r = math.isinf %f : f32
  return %r : i1
}
// -----
func.func @f(%f: f32) -> i1 {
  %r = math.isfinite %f : f32
  return %r : i1
}
// -----
// no cure
func.func @f(%f: f32) -> i1 {
  %r = math.isnormal %f : f32
  return %r : i1
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.roundeven %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.trunc %f : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = math.clampf %f to [%f, %f] : f32
  return %r : f32
}
// -----
func.func @f(%f: f32) -> f32 {
  %r, %q = math.sincos %f : f32
  return %r : f32
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = math.erf %t : tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
