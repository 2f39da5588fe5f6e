module attributes {gpu.container_module} {
  llvm.func @c0() { llvm.return }
  llvm.mlir.global_ctors ctors = [@c0], priorities = [1 : i32], data = [#llvm.zero]
  llvm.mlir.global @gg(1 : i32) : i32
  gpu.binary @a [#gpu.object<#nvvm.target, "BLOB">]
  llvm.func @host(%p: !llvm.ptr, %f: f32, %c: i64, %s: i32) {
    gpu.launch_func @a::@k blocks in (%c, %c, %c) threads in (%c, %c, %c) : i64 args(%p : !llvm.ptr, %f: f32)
    gpu.launch_func <%p : !llvm.ptr> @a::@k blocks in (%c, %c, %c) threads in (%c, %c, %c) : i64 dynamic_shared_memory_size %s
    gpu.launch_func @b::@k clusters in (%c,%c,%c) blocks in (%c, %c, %c) threads in (%c, %c, %c) : i64 args(%f: f32)
    llvm.return
  }
  gpu.binary @b <#gpu.select_object<1>> [#gpu.object<#nvvm.target, "BLOB">, #gpu.object<#nvvm.target, properties = {O = 3 : i32, section = "foo"}, assembly = "PTX">]
  gpu.binary @c <#gpu.select_object<#rocdl.target>> [#gpu.object<#nvvm.target, "BLOB">, #gpu.object<#rocdl.target,  assembly = "x">, #gpu.object<#rocdl.target, properties = {O = 3}, offload = "">]
  gpu.binary @d [#gpu.object<#rocdl.target,  assembly = "x">]
}
