module attributes {gpu.container_module} {
  gpu.binary @kernels [#gpu.object<#nvvm.target, "code">]
  llvm.func @host(%n: i64, %x: f32) {
    gpu.launch_func @kernels::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%x : f32)
    llvm.return
  }
}
