// pipeline: convert-scf-to-openmp finalize-memref-to-llvm convert-scf-to-cf convert-vector-to-llvm convert-openmp-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %squares = memref.alloca() : memref<9xindex>
  scf.parallel (%i) = (%c0) to (%c8) step (%c1) {
    %x = arith.muli %i, %i : index
    memref.store %x, %squares[%i] : memref<9xindex>
  }
  %x = memref.load %squares[%c1] : memref<9xindex>
  vector.print %x : index
  return
}
