// Every failing function is found in one run, also beside one that fails an earlier gate.
gpu.module @nv [#nvvm.target<chip = "sm_75", features = "+ptx80">] {
  llvm.mlir.global @a() {addr_space = 1 : i32} : !llvm.ptr<1> {
    %p = llvm.mlir.addressof @b : !llvm.ptr<1>
    llvm.return %p : !llvm.ptr<1>
  }
  llvm.mlir.global @b() {addr_space = 1 : i32} : !llvm.ptr<1> {
    %p = llvm.mlir.addressof @a : !llvm.ptr<1> // <- here [unsupported-by-target]
    llvm.return %p : !llvm.ptr<1>
  }
  llvm.func @unlowered(%x: i32) {
    %0 = arith.addi %x, %x : i32 // <- here [unlowered-op]
    llvm.return
  }
  llvm.func @two_ops(%s: !llvm.ptr<3>, %n: i32) attributes {nvvm.kernel} {
    nvvm.mbarrier.init %s, %n : !llvm.ptr<3>, i32 // <- here [unsupported-by-target]
    nvvm.barrier0
    nvvm.cluster.arrive // <- here [unsupported-by-target]
    nvvm.cluster.arrive
    llvm.return
  }
  llvm.func @again() attributes {nvvm.kernel} {
    nvvm.cluster.arrive // <- here [unsupported-by-target]
    llvm.return
  }
  llvm.func internal @inlined(%x: f128) -> f128 {
    %0 = llvm.fmul %x, %x : f128 // <- here [unsupported-by-target]
    llvm.return %0 : f128
  }
  llvm.func @loop(%p: !llvm.ptr<1>, %again: i1) attributes {nvvm.kernel} {
    %0 = llvm.load %p : !llvm.ptr<1> -> f128
    llvm.br ^body(%0 : f128)
  ^body(%x: f128):
    %1 = llvm.call @inlined(%x) : (f128) -> f128
    llvm.store volatile %1, %p : f128, !llvm.ptr<1>
    llvm.cond_br %again, ^body(%1 : f128), ^end
  ^end:
    llvm.return
  }
  llvm.func @scope() attributes {nvvm.kernel} {
    llvm.fence syncscope("block") seq_cst
    llvm.fence syncscope("agent") seq_cst // <- here [unsupported-by-target]
    llvm.return
  }
  llvm.func @empty(%a: !llvm.struct<()>) attributes {nvvm.kernel} { // <- here [unsupported-by-target]
    llvm.return
  }
}

// Each target is tried.
gpu.module @amd [#rocdl.target<chip = "gfx1200">, #rocdl.target<chip = "gfx90a">] {
  llvm.func @wait() attributes {rocdl.kernel} {
    rocdl.s.wait.dscnt 0 // <- here [unsupported-by-target]
    llvm.return
  }
}

gpu.module @stack [#rocdl.target<chip = "gfx90a">] {
  llvm.func @k(%v: i32, %i: i32) attributes {rocdl.kernel} {
    %n = llvm.mlir.constant(1048576 : i32) : i32
    %a = llvm.alloca %n x i32 : (i32) -> !llvm.ptr<5> // <- here [gpu-memory-limit]
    %q = llvm.getelementptr %a[%i] : (!llvm.ptr<5>, i32) -> !llvm.ptr<5>, i32
    llvm.store volatile %v, %q : i32, !llvm.ptr<5>
    llvm.return
  }
}
