module attributes {gpu.container_module, llvm.data_layout="e-p:32:32"} {
  gpu.binary @a [#gpu.object<#nvvm.target, "BLOB">]
  llvm.func @host(%p: !llvm.ptr, %f: f32, %c: i32, %s: i32) {
    gpu.launch_func @a::@k blocks in (%c, %c, %c) threads in (%c, %c, %c) : i32 args(%p : !llvm.ptr, %f: f32)
    llvm.return
  }
}
