func.func @f(%c: i1, %m: memref<4xf32>) { // <- here [unlowered-op]
  scf.if %c { // <- here [unlowered-op]
    scf.yield
  }
  linalg.map { llvm.call {callee = @g} } ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) // <- here [unlowered-op]
  return
}

llvm.func @g(%n: i32) {
  nvvm.barrier.arrive number_of_threads = %n // <- here [unlowered-op]
  "llvm.intr.debugtrapp"() : () -> () // <- here [unknown-op]
  func.return // <- here [unlowered-op]
}

llvm.func @g(i32) // <- here [double-mapped-value]

gpu.module @kernels [#my.target<chip = "x">] { // <- here [unlowered-op]
}
