llvm.func @nvidia() attributes {nvvm.kernel, nvvm.maxnreg = -1 : i32, nvvm.minctasm = -2 : i64, nvvm.cluster_max_blocks = -3 : i8} {
  llvm.return
}
llvm.func @amd() attributes {rocdl.kernel, rocdl.waves_per_eu = -1 : i32} {
  llvm.return
}
