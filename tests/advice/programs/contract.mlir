// pipeline: func.func(lower-vector-mask) convert-vector-to-scf lower-affine convert-scf-to-cf convert-vector-to-llvm convert-ub-to-llvm finalize-memref-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
memref.global "private" @data : memref<2x4xf32> = dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]]>
func.func @gram(%m: memref<2x4xf32>, %n: index) -> vector<2x2xf32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0.0 : f32
  %zero = arith.constant dense<0.0> : vector<2x2xf32>
  %mask = vector.create_mask %n, %n : vector<2x4xi1>
  %a = vector.mask %mask { vector.transfer_read %m[%c0, %c0], %pad : memref<2x4xf32>, vector<2x4xf32> } : vector<2x4xi1> -> vector<2x4xf32>
  %g = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %a, %zero : vector<2x4xf32>, vector<2x4xf32> into vector<2x2xf32>
  return %g : vector<2x2xf32>
}
func.func @main() {
  %c3 = arith.constant 3 : index
  %m = memref.get_global @data : memref<2x4xf32>
  %g = call @gram(%m, %c3) : (memref<2x4xf32>, index) -> vector<2x2xf32>
  vector.print %g : vector<2x2xf32>
  return
}
