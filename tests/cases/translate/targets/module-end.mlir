// MLIR 19 ends a gpu.module with a terminator. The expected output was checked by hand.
gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
  llvm.func @k() attributes {gpu.kernel, nvvm.kernel} {
    nvvm.barrier0
    llvm.return
  }
  gpu.module_end
}
