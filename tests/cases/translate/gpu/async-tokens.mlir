// A launch without a stream waits for its kernel, whatever its tokens.
module attributes {gpu.container_module} {
  gpu.binary @m [#gpu.object<#nvvm.target, "BLOB">]
  llvm.func @f(%n: i64) {
    %first = gpu.launch_func async @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    %second = gpu.launch_func async [%first] @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%n : i64)
    llvm.return
  }
}
