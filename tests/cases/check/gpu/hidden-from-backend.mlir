gpu.module @old [#nvvm.target<chip = "sm_70", features = "+ptx60">] {
  llvm.func @stack(%n: i32) attributes {gpu.kernel, nvvm.kernel} {
    %four = llvm.mlir.constant(4 : i32) : i32
    %0 = llvm.alloca %four x i32 : (i32) -> !llvm.ptr
    %1 = llvm.alloca %n x i32 : (i32) -> !llvm.ptr // <- here [unsupported-by-target]
    llvm.return
  }

  llvm.func @jump(%p: !llvm.ptr) attributes {gpu.kernel, nvvm.kernel} {
    llvm.indirectbr %p : !llvm.ptr, [^next] // <- here [unsupported-by-target]
  ^next:
    llvm.return
  }
}

gpu.module @new [#nvvm.target<chip = "sm_80", features = "+ptx73">] {
  llvm.func @stack(%n: i32) attributes {gpu.kernel, nvvm.kernel} {
    %0 = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
    llvm.return
  }

  llvm.func @scope(%p: !llvm.ptr, %n: i32) attributes {gpu.kernel, nvvm.kernel} {
    %0 = llvm.atomicrmw add %p, %n syncscope("device") monotonic : !llvm.ptr, i32
    %1 = llvm.atomicrmw add %p, %n syncscope("agent") monotonic : !llvm.ptr, i32 // <- here [wrong-vendor]
    llvm.return
  }

  llvm.func @casts(%p: !llvm.ptr<3>) attributes {gpu.kernel, nvvm.kernel} {
    %0 = llvm.addrspacecast %p : !llvm.ptr<3> to !llvm.ptr
    %1 = llvm.addrspacecast %0 : !llvm.ptr to !llvm.ptr<3>
    %2 = llvm.addrspacecast %0 : !llvm.ptr to !llvm.ptr<1> // <- here [gpu-address-space]
    llvm.return
  }

  llvm.func @barrier() attributes {gpu.kernel, nvvm.kernel} {
    %last = llvm.mlir.constant(15 : i32) : i32
    %beyond = llvm.mlir.constant(16 : i32) : i32
    %warp = llvm.mlir.constant(32 : i32) : i32
    llvm.call_intrinsic "llvm.nvvm.barrier.cta.sync.aligned.count"(%last, %warp) : (i32, i32) -> ()
    llvm.call_intrinsic "llvm.nvvm.barrier.cta.sync.aligned.all"(%beyond) : (i32) -> () // <- here [gpu-immediate]
    llvm.return
  }
}

gpu.module @no_clusters [#rocdl.target<chip = "gfx90a">] {
  llvm.func @k() attributes {gpu.kernel, rocdl.kernel} {
    %0 = rocdl.cluster.id.x : i32 // <- here [unsupported-by-target]
    llvm.return
  }
}

gpu.module @clusters [#rocdl.target<chip = "gfx1250">] {
  llvm.func @k() attributes {gpu.kernel, rocdl.kernel} {
    %0 = rocdl.cluster.id.x : i32
    llvm.return
  }
}
