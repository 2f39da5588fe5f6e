// pipeline: expand-strided-metadata lower-affine convert-scf-to-cf convert-vector-to-llvm finalize-memref-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
func.func @main() {
  %c5 = arith.constant 5 : index
  %grid = memref.alloc() : memref<4x6xi64>
  scf.forall (%k) in (24) {
    %at:2 = affine.delinearize_index %k into (4, 6) : index, index
    %x = arith.index_cast %k : index to i64
    memref.store %x, %grid[%at#0, %at#1] : memref<4x6xi64>
  }
  %sum = affine.parallel (%i) = (0) to (4) reduce ("addi") -> i64 {
    %row = memref.subview %grid[%i, 0] [1, 6] [1, 1] : memref<4x6xi64> to memref<6xi64, strided<[1], offset: ?>>
    %x = memref.load %row[%c5] : memref<6xi64, strided<[1], offset: ?>>
    affine.yield %x : i64
  }
  vector.print %sum : i64
  memref.dealloc %grid : memref<4x6xi64>
  return
}
