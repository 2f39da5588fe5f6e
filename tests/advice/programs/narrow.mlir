// pipeline: convert-scf-to-cf convert-index-to-llvm{index-bitwidth=32} finalize-memref-to-llvm{index-bitwidth=32} convert-arith-to-llvm{index-bitwidth=32} convert-func-to-llvm{index-bitwidth=32} convert-cf-to-llvm{index-bitwidth=32} reconcile-unrealized-casts
func.func private @printI64(i64)
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = index.constant 4
  %slots = memref.alloca() : memref<5xi64>
  scf.for %i = %c0 to %c4 step %c1 {
    %x = index.casts %i : index to i64
    memref.store %x, %slots[%i] : memref<5xi64>
  }
  %x = memref.load %slots[%c1] : memref<5xi64>
  call @printI64(%x) : (i64) -> ()
  return
}
