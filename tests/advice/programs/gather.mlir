// pipeline: convert-vector-to-scf convert-scf-to-cf convert-math-to-llvm convert-math-to-libm convert-vector-to-llvm convert-ub-to-llvm finalize-memref-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
memref.global "private" @table : memref<8xf32> = dense<[1.0, 8.0, 27.0, 64.0, 125.0, 216.0, 343.0, 512.0]>
func.func @roots(%at: vector<4xi32>, %n: index) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %ones = arith.constant dense<1.0> : vector<4xf32>
  %table = memref.get_global @table : memref<8xf32>
  %mask = vector.create_mask %n : vector<4xi1>
  %cubes = vector.gather %table[%c0][%at], %mask, %ones : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %roots = math.cbrt %cubes : vector<4xf32>
  %whole = math.round %roots : vector<4xf32>
  return %whole : vector<4xf32>
}
func.func @main() {
  %at = arith.constant dense<[7, 1, 4, 2]> : vector<4xi32>
  %c3 = arith.constant 3 : index
  %r = call @roots(%at, %c3) : (vector<4xi32>, index) -> vector<4xf32>
  vector.print %r : vector<4xf32>
  return
}
