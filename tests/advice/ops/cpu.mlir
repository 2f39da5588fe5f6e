func.func @f(%d: memref<?x?xf32>, %n: index) {
  %tile = arith.constant dense<2.0> : vector<[4]x[4]xf32>
  vector.store %tile, %d[%n, %n] : memref<?x?xf32>, vector<[4]x[4]xf32>
  return
}
// -----
func.func @f(%k: vector<8xf32>) -> vector<8xf32> {
  %r = x86vector.avx.rsqrt %k : vector<8xf32>
  return %r : vector<8xf32>
}
// -----
func.func @f(%n: index, %k: memref<16x16xi32>) {
  %tile = amx.tile_zero : !amx.tile<16x16xi32>
  amx.tile_store %k[%n, %n], %tile : memref<16x16xi32>, !amx.tile<16x16xi32>
  return
}
// -----
func.func @f(%k: vector<4x4xi8>, %a: vector<4xi32>) -> vector<4xi32> {
  %r = arm_neon.2d.sdot %a, %k, %k : vector<4x4xi8>, vector<4x4xi8> to vector<4xi32>
  return %r : vector<4xi32>
}
// -----
func.func @f(%k: vector<[16]xi8>, %a: vector<[4]xi32>) -> vector<[4]xi32> {
  %r = arm_sve.sdot %a, %k, %k : vector<[16]xi8> to vector<[4]xi32>
  return %r : vector<[4]xi32>
}
// -----
func.func @f() -> index {
  %r = arm_sme.streaming_vl <word>
  return %r : index
}
// -----
func.func @f(%d: memref<?x?xf32>, %n: index) {
  %tile = arm_sme.zero : vector<[4]x[4]xf32>
  arm_sme.tile_store %tile, %d[%n, %n] : memref<?x?xf32>, vector<[4]x[4]xf32>
  return
}
// -----
func.func @f(%n: index, %k: vector<[4]xf32>) -> vector<[4]xf32> {
  %tile = arm_sme.outerproduct %k, %k : vector<[4]xf32>, vector<[4]xf32>
  %r = arm_sme.extract_tile_slice %tile[%n] : vector<[4]xf32> from vector<[4]x[4]xf32>
  return %r : vector<[4]xf32>
}
// -----
llvm.func @f() {
  %r = arm_sme.streaming_vl <word>
  llvm.return
}
// -----
// no cure
func.func @f(%tile: vector<[4]x[4]xf32>) -> vector<[4]x[4]xf32> {
  return %tile : vector<[4]x[4]xf32>
}
