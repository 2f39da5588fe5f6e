func.func @f(%f: f32) {
  vector.print %f : f32
  return
}
// -----
func.func @f(%h: f16) {
  vector.print %h : f16
  return
}
// -----
func.func @f(%k: i8) {
  vector.print %k : i8
  return
}
// -----
func.func @f() {
  vector.print str "done"
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  vector.print %v : vector<4xf32>
  return
}
// -----
func.func @f(%w: vector<2x4xf32>) {
  vector.print %w : vector<2x4xf32>
  return
}
// -----
func.func @f(%f: f32) -> vector<4xf32> {
  %r = vector.broadcast %f : f32 to vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%v: vector<4xf32>) -> vector<2x4xf32> {
  %r = vector.broadcast %v : vector<4xf32> to vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%v: vector<4xf32>, %n: index) -> f32 {
  %r = vector.extract %v[%n] : f32 from vector<4xf32>
  return %r : f32
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<4xf32> {
  %r = vector.extract %w[1] : vector<4xf32> from vector<2x4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%f: f32, %w: vector<2x4xf32>) -> vector<2x4xf32> {
  %r = vector.insert %f, %w[1, 2] : f32 into vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%v: vector<4xf32>) -> f32 {
  %r = vector.reduction <add>, %v : vector<4xf32> into f32
  return %r : f32
}
// -----
func.func @f(%v: vector<4xf32>, %f: f32) -> f32 {
  %r = vector.reduction <maximumf>, %v, %f : vector<4xf32> into f32
  return %r : f32
}
// -----
func.func @f(%w: vector<2x4xf32>, %v: vector<4xf32>) -> vector<4xf32> {
  %r = vector.multi_reduction <add>, %w, %v [0] : vector<2x4xf32> to vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%w: vector<2x4xf32>, %f: f32) -> f32 {
  %r = vector.multi_reduction <mul>, %w, %f [0, 1] : vector<2x4xf32> to f32
  return %r : f32
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<2x4xf32> {
  %r = vector.fma %w, %w, %w : vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%v: vector<4xf32>) -> vector<4x4xf32> {
  %r = vector.outerproduct %v, %v : vector<4xf32>, vector<4xf32>
  return %r : vector<4x4xf32>
}
// -----
func.func @f(%v: vector<4xf32>, %f: f32) -> vector<4xf32> {
  %r = vector.outerproduct %v, %f : vector<4xf32>, f32
  return %r : vector<4xf32>
}
// -----
func.func @f(%v: vector<4xf32>, %f: f32) -> f32 {
  %r = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %f : vector<4xf32>, vector<4xf32> into f32
  return %r : f32
}
// -----
func.func @f(%w: vector<2x4xf32>, %v: vector<4xf32>, %k: vector<2xf32>) -> vector<2xf32> {
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %w, %v, %k : vector<2x4xf32>, vector<4xf32> into vector<2xf32>
  return %r : vector<2xf32>
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<4x2xf32> {
  %r = vector.transpose %w, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  return %r : vector<4x2xf32>
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<8xf32> {
  %r = vector.shape_cast %w : vector<2x4xf32> to vector<8xf32>
  return %r : vector<8xf32>
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<2x8xi16> {
  %r = vector.bitcast %w : vector<2x4xf32> to vector<2x8xi16>
  return %r : vector<2x8xi16>
}
// -----
func.func @f(%v: vector<4xf32>) -> vector<2xf32> {
  %r = vector.shuffle %v, %v [0, 5] : vector<4xf32>, vector<4xf32>
  return %r : vector<2xf32>
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<2x8xf32> {
  %r = vector.interleave %w, %w : vector<2x4xf32> -> vector<2x8xf32>
  return %r : vector<2x8xf32>
}
// -----
func.func @f(%v: vector<4xf32>) -> vector<2xf32> {
  %r, %q = vector.deinterleave %v : vector<4xf32> -> vector<2xf32>
  return %r : vector<2xf32>
}
// -----
func.func @f(%f: f32) -> vector<2xf32> {
  %r = vector.from_elements %f, %f : vector<2xf32>
  return %r : vector<2xf32>
}
// -----
func.func @f(%f: f32, %e: f32) -> vector<2x2xf32> {
  %r = vector.from_elements %f, %e, %e, %f : vector<2x2xf32>
  return %r : vector<2x2xf32>
}
// -----
func.func @f(%v: vector<4xf32>) -> vector<2xf32> {
  %r = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return %r : vector<2xf32>
}
// -----
func.func @f(%w: vector<2x4xf32>) -> vector<2x2xf32> {
  %r = vector.extract_strided_slice %w {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x4xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}
// -----
func.func @f(%v: vector<4xf32>, %k: vector<2xf32>) -> vector<4xf32> {
  %r = vector.insert_strided_slice %k, %v {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%n: index) -> vector<4xi1> {
  %r = vector.create_mask %n : vector<4xi1>
  return %r : vector<4xi1>
}
// -----
func.func @f(%n: index) -> vector<2x4xi1> {
  %r = vector.create_mask %n, %n : vector<2x4xi1>
  return %r : vector<2x4xi1>
}
// -----
func.func @f() -> vector<2x4xi1> {
  %r = vector.constant_mask [1, 2] : vector<2x4xi1>
  return %r : vector<2x4xi1>
}
// -----
func.func @f() -> vector<4xindex> {
  %r = vector.step : vector<4xindex>
  return %r : vector<4xindex>
}
// -----
func.func @f() -> index {
  %r = vector.vscale
  return %r : index
}
// -----
func.func @f(%l: memref<8xf32>, %n: index) -> vector<4xf32> {
  %r = vector.load %l[%n] : memref<8xf32>, vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%l: memref<8xf32>, %n: index, %b: vector<4xi1>, %v: vector<4xf32>) -> vector<4xf32> {
  %r = vector.maskedload %l[%n], %b, %v : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%l: memref<8xf32>, %n: index, %b: vector<4xi1>, %v: vector<4xf32>, %k: vector<4xi32>) -> vector<4xf32> {
  %r = vector.gather %l[%n][%k], %b, %v : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%l: memref<8xf32>, %n: index, %b: vector<4xi1>, %v: vector<4xf32>) {
  vector.compressstore %l[%n], %b, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%l: memref<8xf32>) -> memref<vector<8xf32>> {
  %r = vector.type_cast %l : memref<8xf32> to memref<vector<8xf32>>
  return %r : memref<vector<8xf32>>
}
// -----
func.func @f(%d: memref<?x?xf32>, %n: index, %f: f32) -> vector<4xf32> {
  %r = vector.transfer_read %d[%n, %n], %f : memref<?x?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%l: memref<8xf32>, %n: index, %f: f32) -> vector<4xf32> {
  %r = vector.transfer_read %l[%n], %f {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%l: memref<8xf32>, %n: index, %f: f32) -> vector<f32> {
  %r = vector.transfer_read %l[%n], %f : memref<8xf32>, vector<f32>
  return %r : vector<f32>
}
// -----
func.func @f(%d: memref<?x?xf32>, %n: index, %f: f32) -> vector<2x4xf32> {
  %r = vector.transfer_read %d[%n, %n], %f : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%w: vector<2x4xf32>, %m: memref<4x4xf32>, %n: index) {
  vector.transfer_write %w, %m[%n, %n] {in_bounds = [true, true]} : vector<2x4xf32>, memref<4x4xf32>
  return
}
// -----
func.func @f(%d: memref<?x?xf32>, %n: index, %f: f32) -> vector<4xf32> {
  %r = vector.transfer_read %d[%n, %n], %f {permutation_map = affine_map<(i, j) -> (i)>} : memref<?x?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%d: memref<?x?xf32>, %n: index, %f: f32) -> vector<4xf32> {
  %r = vector.transfer_read %d[%n, %n], %f {in_bounds = [true], permutation_map = affine_map<(i, j) -> (0)>} : memref<?x?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%d: memref<?x?xf32>, %n: index, %f: f32) -> vector<2x4xf32> {
  %r = vector.transfer_read %d[%n, %n], %f {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%n: index, %f: f32, %k: memref<8xf32, strided<[2]>>) -> vector<4xf32> {
  %r = vector.transfer_read %k[%n], %f : memref<8xf32, strided<[2]>>, vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>, %n: index, %f: f32) -> vector<2x4xf32> {
  %r = vector.transfer_read %t[%n, %n], %f : tensor<4x4xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%v: vector<4xf32>, %t: tensor<4x4xf32>, %n: index) -> tensor<4x4xf32> {
  %r = vector.transfer_write %v, %t[%n, %n] : vector<4xf32>, tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%b: vector<4xi1>, %l: memref<8xf32>, %n: index, %f: f32) -> vector<4xf32> {
  %r = vector.mask %b { vector.transfer_read %l[%n], %f : memref<8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%b: vector<4xi1>, %v: vector<4xf32>) -> f32 {
  %r = vector.mask %b { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %r : f32
}
// -----
// no cure
func.func @f(%v: vector<4xf32>, %k: vector<f32>) -> vector<4xf32> {
  %r, %q = vector.scan <add>, %v, %k {inclusive = true, reduction_dim = 0} : vector<4xf32>, vector<f32>
  return %r : vector<4xf32>
}
// -----
// no cure
llvm.func @f(%v: vector<4xf32>, %f: f32) -> f32 {
  %r = vector.multi_reduction <add>, %v, %f [0] : vector<4xf32> to f32
  llvm.return %r : f32
}
// -----
// no cure
llvm.func @f(%b: vector<4xi1>, %v: vector<4xf32>) {
  %l = memref.alloca() : memref<8xf32>
  %n = arith.constant 0 : index
  vector.mask %b { vector.transfer_write %v, %l[%n] : vector<4xf32>, memref<8xf32> } : vector<4xi1>
  llvm.return
}
// -----
func.func @f(%n: index, %f: f32) {
  %r = arith.constant dense<1.0> : tensor<8xf32>
  %x = vector.transfer_read %r[%n], %f : tensor<8xf32>, vector<4xf32>
  vector.print %x : vector<4xf32>
  return
}
// -----
// no cure
func.func @f(%m: memref<4x4xf32>, %n: index) -> vector<2x4xf32> {
  %r = vector.load %m[%n, %n] : memref<4x4xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}
// -----
func.func @f(%k: vector<2x2xf16>, %a: vector<2x2xf32>) -> vector<2x2xf32> {
  %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %k, %k, %a : vector<2x2xf16>, vector<2x2xf16> into vector<2x2xf32>
  return %r : vector<2x2xf32>
}
// -----
func.func @f(%v: vector<4xf32>, %d: memref<?x?xf32>, %n: index, %b: vector<4xi1>) {
  vector.transfer_write %v, %d[%n, %n], %b {permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, memref<?x?xf32>
  return
}
