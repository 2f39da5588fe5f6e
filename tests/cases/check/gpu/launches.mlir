module attributes {gpu.container_module} {
  gpu.module @nv [#nvvm.target<chip = "sm_80">] {
    llvm.func @bare(%p: !llvm.ptr<1>, %x: f32) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
    llvm.func @described(%a: !llvm.ptr, %b: !llvm.ptr, %o: i64, %x: f32) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
    llvm.func @copy(%s: !llvm.ptr {llvm.byval = !llvm.struct<"S", (i32, ptr<1>)>}) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
    llvm.func @exact() attributes {gpu.kernel, nvvm.kernel, nvvm.reqntid = array<i32: 32, 2>} { llvm.return }
    llvm.func @free_size() attributes {gpu.kernel, nvvm.kernel} { llvm.return }
    llvm.func @helper() { llvm.return }
    llvm.func internal @hidden() attributes {gpu.kernel, nvvm.kernel} { llvm.return }
    llvm.func @declared() attributes {gpu.kernel, nvvm.kernel}
  }
  gpu.module @amd [#rocdl.target<chip = "gfx942">] {
    llvm.func @k() attributes {gpu.kernel, rocdl.kernel} { llvm.return }
  }
  gpu.module @bare { // <- here [missing-gpu-target]
    llvm.func @k() attributes {gpu.kernel, nvvm.kernel} { llvm.return }
  }
  gpu.binary @ptx [#gpu.object<#nvvm.target, assembly = ".visible .entry kk(\0A)">]
  llvm.mlir.global @ptx_module(0 : i32) : i32 // <- here [upstream-bug]
  gpu.binary @listed [#gpu.object<#rocdl.target, kernels = <[#gpu.kernel_metadata<"k", !llvm.func<void (i32)>>]>, bin = "B">]
  gpu.binary @none <#gpu.select_object<#rocdl.target>> [#gpu.object<#nvvm.target, "B">] // <- here [invalid-gpu-binary]

  llvm.func @arguments(%n: i64, %p: !llvm.ptr, %x: f32, %s: !llvm.struct<(i32, ptr)>) {
    gpu.launch_func @nv::@bare blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%p : !llvm.ptr, %x : f32)
    gpu.launch_func @nv::@copy blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%s : !llvm.struct<(i32, ptr)>)
    gpu.launch_func @nv::@copy blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%p : !llvm.ptr) // <- here [launch-arguments]
    gpu.launch_func @nv::@bare blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%x : f32, %p : !llvm.ptr) // <- here [launch-arguments]
    gpu.launch_func @nv::@described blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%p : !llvm.ptr, %x : f32) // <- here [launch-arguments]
    gpu.launch_func @listed::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%n : i64) // <- here [launch-arguments]
    llvm.return
  }
  llvm.func @names(%n: i64) {
    gpu.launch_func @ptx::@kk blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    gpu.launch_func @bare::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    gpu.launch_func @ptx::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [invalid-launch]
    gpu.launch_func @listed::@gone blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [invalid-launch]
    gpu.launch_func @gone::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [invalid-launch]
    gpu.launch_func @nv blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [invalid-launch]
    gpu.launch_func @nv::@helper blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [invalid-launch]
    gpu.launch_func @nv::@hidden blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [invalid-launch]
    gpu.launch_func @nv::@declared blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [invalid-launch]
    gpu.launch_func <%n : i64> @ptx::@kk blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [invalid-launch]
    llvm.return
  }
  llvm.func @narrow(%n: i32) {
    gpu.launch_func @ptx::@kk blocks in (%n, %n, %n) threads in (%n, %n, %n) : i32 // <- here [invalid-launch]
    llvm.return
  }
  llvm.func @sizes(%n: i64) {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(2 : i64) : i64
    %32 = llvm.mlir.constant(32 : i64) : i64
    %512 = llvm.mlir.constant(512 : i64) : i64
    %bytes = llvm.mlir.constant(100000 : i32) : i32
    gpu.launch_func @nv::@exact blocks in (%n, %n, %n) threads in (%32, %2, %n) : i64 dynamic_shared_memory_size %bytes
    gpu.launch_func @nv::@exact blocks in (%n, %n, %n) threads in (%2, %32, %n) : i64 // <- here [launch-size]
    gpu.launch_func @nv::@free_size blocks in (%0, %n, %n) threads in (%n, %n, %n) : i64 // <- here [launch-size]
    gpu.launch_func @nv::@free_size blocks in (%n, %n, %n) threads in (%512, %32, %n) : i64 // <- here [launch-size]
    gpu.launch_func @nv::@free_size blocks in (%n, %n, %n) threads in (%n, %n, %512) : i64 // <- here [launch-size]
    gpu.launch_func @nv::@free_size clusters in (%2, %2, %2) blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [launch-size]
    gpu.launch_func @amd::@k blocks in (%n, %n, %n) threads in (%512, %n, %n) : i64 // <- here [launch-size]
    gpu.launch_func @amd::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 dynamic_shared_memory_size %bytes // <- here [launch-size]
    llvm.return
  }
}

// -----

gpu.binary @b [#gpu.object<#nvvm.target, "B">]
llvm.func @no_container(%n: i64) {
  gpu.launch_func @b::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 // <- here [invalid-launch]
  llvm.return
}
