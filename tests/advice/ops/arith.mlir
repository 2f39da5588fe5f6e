func.func @f(%i: i32) -> i32 {
  %r = arith.addi %i, %i : i32
  return %r : i32
}
// -----
func.func @f(%i: i32) -> i32 {
  %r = arith.ceildivsi %i, %i : i32
  return %r : i32
}
// -----
func.func @f(%n: index) -> index {
  %r = arith.floordivsi %n, %n : index
  return %r : index
}
// -----
func.func @f(%f: f32) -> f32 {
  %r = arith.maximumf %f, %f : f32
  return %r : f32
}
// -----
func.func @f(%n: index) -> i32 {
  %r = arith.index_cast %n : index to i32
  return %r : i32
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<2x4xf32> {
  %r = arith.addf %w, %w : vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f() -> tensor<4xf32> {
  %r = arith.constant dense<1.0> : tensor<4xf32>
  return %r : tensor<4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = arith.addf %t, %t : tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%c: i1, %t: tensor<4x4xf32>, %o: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = arith.select %c, %t, %o : tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>, %k: tensor<4x4xi1>, %o: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = arith.select %k, %t, %o : tensor<4x4xi1>, tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f() -> tensor<4xi1> {
  %r = arith.constant dense<true> : tensor<4xi1>
  return %r : tensor<4xi1>
}
// -----
func.func @f(%k: f8E8M0FNU) -> f32 {
  %r = arith.extf %k : f8E8M0FNU to f32
  return %r : f32
}
// -----
func.func @f(%h: f16, %k: f8E8M0FNU) -> f32 {
  %r = arith.scaling_extf %h, %k : f16, f8E8M0FNU to f32
  return %r : f32
}
// -----
func.func @f(%k: f8E4M3FN) -> f8E4M3FN {
  %r = arith.addf %k, %k : f8E4M3FN
  return %r : f8E4M3FN
}
// -----
func.func @f(%f: f32) -> bf16 {
  %r = arith.truncf %f : f32 to bf16
  return %r : bf16
}
// -----
func.func @f(%n: index) -> index {
  %r = index.ceildivs %n, %n
  return %r : index
}
// -----
func.func @f() -> vector<2x4xf32> {
  %r = ub.poison : vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%c: i1) {
  cf.assert %c, "must hold"
  return
}
// -----
func.func @f(%n: index) {
  cf.br ^next(%n : index)
^next(%x: index):
  return
}
// -----
func.func @f(%i: i32) {
  cf.switch %i : i32, [default: ^next, 1: ^next]
^next:
  return
}
// -----
func.func @f(%i: i32, %g: (i32) -> i32) -> i32 {
  %r = func.call_indirect %g(%i) : (i32) -> i32
  return %r : i32
}
// -----
llvm.func @f(%i: i32) -> i32 {
  llvm.return %i : i32
^never:
  %r = arith.addi %i, %i : i32
  llvm.return %r : i32
}
