gpu.module @unknown [#nvvm.target<chip = "sm_85">] {} // <- here [invalid-target]
gpu.module @crossed [#nvvm.target<triple = "amdgcn-amd-amdhsa">] {} // <- here [invalid-target]
gpu.module @signless [#nvvm.target<features = "ptx80">] {} // <- here [invalid-target]
gpu.module @wave [#rocdl.target<chip = "gfx90a", features = "+wavefrontsize32">] {} // <- here [invalid-target]
gpu.module @number [1] {} // <- here [invalid-target]

gpu.module @nv [#nvvm.target<chip = "sm_80", features = "+ptx80">] {
  llvm.mlir.global internal @set(1 : i32) {addr_space = 3 : i32} : i32 // <- here [gpu-address-space]
  llvm.mlir.global internal @private() {addr_space = 5 : i32} : i32 // <- here [gpu-address-space]
  llvm.mlir.global thread_local @local(0 : i32) {addr_space = 1 : i32} : i32 // <- here [gpu-address-space]
  llvm.mlir.global @table(dense<1> : tensor<20000xi32>) {addr_space = 4 : i32} : !llvm.array<20000 x i32> // <- here [gpu-memory-limit]
  llvm.mlir.global internal @a() {addr_space = 3 : i32} : !llvm.array<8000 x f32>
  llvm.mlir.global internal @b() {addr_space = 3 : i32} : !llvm.array<8001 x f32> // <- here [gpu-memory-limit]
  llvm.mlir.global @pointer() {addr_space = 1 : i32} : !llvm.ptr<3> {
    %a = llvm.mlir.addressof @a : !llvm.ptr<3> // <- here [gpu-address-space]
    llvm.return %a : !llvm.ptr<3>
  }
  llvm.func @touch_a(%v: f32) {
    %a = llvm.mlir.addressof @a : !llvm.ptr<3>
    llvm.store volatile %v, %a : f32, !llvm.ptr<3>
    llvm.return
  }
  llvm.func @both(%v: f32) attributes {nvvm.kernel} {
    %b = llvm.mlir.addressof @b : !llvm.ptr<3>
    llvm.store volatile %v, %b : f32, !llvm.ptr<3>
    llvm.call @touch_a(%v) : (f32) -> ()
    llvm.return
  }
  llvm.func @uses_a_faulty_global(%v: i32) {
    %t = llvm.mlir.addressof @local : !llvm.ptr<1>
    llvm.store %v, %t : i32, !llvm.ptr<1>
    llvm.return
  }
  llvm.func @spaces(%s: !llvm.ptr<3>, %c: !llvm.ptr<4>, %far: !llvm.ptr<7>, %odd: !llvm.ptr<42>, %v: i32) {
    %0 = llvm.addrspacecast %s : !llvm.ptr<3> to !llvm.ptr
    %1 = llvm.addrspacecast %s : !llvm.ptr<3> to !llvm.ptr<1> // <- here [gpu-address-space]
    %2 = llvm.load %c : !llvm.ptr<4> -> i32
    %3 = llvm.atomicrmw add %c, %v monotonic : !llvm.ptr<4>, i32 // <- here [gpu-address-space]
    %4 = llvm.load %far : !llvm.ptr<7> -> i32 // <- here [gpu-address-space]
    %5 = llvm.load %odd : !llvm.ptr<42> -> i32 // <- here [gpu-address-space]
    llvm.store %v, %odd : i32, !llvm.ptr<42>
    llvm.return
  }
  llvm.func @caller(%v: f32) {
    llvm.call @both(%v) : (f32) -> () // <- here [invalid-kernel]
    llvm.return
  }
  llvm.func @large(%a: !llvm.array<2000 x i32>) attributes {nvvm.kernel} { llvm.return } // <- here [invalid-kernel]
  llvm.func @variadic(...) attributes {nvvm.kernel} { llvm.return } // <- here [invalid-kernel]
  llvm.func @twice() attributes {nvvm.kernel, nvvm.maxntid = array<i32: 32>, nvvm.reqntid = array<i32: 32>} { llvm.return } // <- here [invalid-launch-bounds]
  llvm.func @huge() attributes {nvvm.kernel, nvvm.maxntid = array<i32: 64, 64>} { llvm.return } // <- here [invalid-launch-bounds]
  llvm.func @clusters() attributes {nvvm.kernel, nvvm.cluster_dim = array<i32: 2>} { llvm.return } // <- here [invalid-launch-bounds]
  llvm.func @no_kernel() attributes {nvvm.maxnreg = 32 : i32} { llvm.return } // <- here [invalid-launch-bounds]
  llvm.func @unheard_of() attributes {nvvm.kernel, nvvm.occupancy = 2} { llvm.return } // <- here [ignored-attribute]
  llvm.func @marked_for_amd() attributes {gpu.kernel, rocdl.kernel} { // <- here [wrong-vendor]
    rocdl.barrier
    llvm.return
  }
  llvm.func @barriers() {
    %1 = llvm.mlir.constant(1 : i32) : i32
    %16 = llvm.mlir.constant(16 : i32) : i32
    %48 = llvm.mlir.constant(48 : i32) : i32
    nvvm.barrier id = %16 // <- here [gpu-immediate]
    nvvm.barrier id = %1 number_of_threads = %48 // <- here [gpu-immediate]
    nvvm.wgmma.fence.aligned // <- here [unsupported-by-target]
    llvm.return
  }
}

gpu.module @old [#nvvm.target<chip = "sm_75">] {
  llvm.func @only_ptxas_would_say(%x: f32) {
    %0 = nvvm.convert.f32x2.to.f16x2 %x, %x {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xf16> // <- here [unsupported-by-target]
    llvm.return
  }
}

gpu.module @early [#nvvm.target<chip = "sm_90">] {
  llvm.func @reduce(%map: !llvm.ptr, %from: !llvm.ptr<3>, %x: i32) {
    nvvm.cp.async.bulk.tensor.reduce %map, %from, box[%x] {redKind = #nvvm.tma_redux_kind<add>} : !llvm.ptr, !llvm.ptr<3> // <- here [unsupported-by-target]
    nvvm.pmevent mask = -3 // <- here [gpu-immediate]
    llvm.return
  }
}

// Each kernel has its own shared memory.
gpu.module @apart [#nvvm.target<chip = "sm_80">] {
  llvm.mlir.global internal @a() {addr_space = 3 : i32} : !llvm.array<8000 x f32>
  llvm.mlir.global internal @b() {addr_space = 3 : i32} : !llvm.array<8000 x f32>
  llvm.func @first(%v: f32) attributes {nvvm.kernel} {
    %a = llvm.mlir.addressof @a : !llvm.ptr<3>
    llvm.store volatile %v, %a : f32, !llvm.ptr<3>
    llvm.return
  }
  llvm.func @second(%v: f32) attributes {nvvm.kernel} {
    %b = llvm.mlir.addressof @b : !llvm.ptr<3>
    llvm.store volatile %v, %b : f32, !llvm.ptr<3>
    llvm.return
  }
}

gpu.module @amd [#rocdl.target<chip = "gfx90a">] {
  llvm.func @__nv_sinf(f32) -> f32
  llvm.func @__ocml_sin_f32(f32) -> f32
  llvm.func @libraries(%x: f32) {
    %0 = llvm.call @__ocml_sin_f32(%x) : (f32) -> f32
    %1 = llvm.call @__nv_sinf(%x) : (f32) -> f32 // <- here [wrong-vendor]
    nvvm.barrier0
    llvm.return
  }
  llvm.func @stack(%n: i32, %g: !llvm.ptr<1>) {
    %0 = llvm.alloca %n x i32 : (i32) -> !llvm.ptr // <- here [gpu-address-space]
    %1 = llvm.addrspacecast %g : !llvm.ptr<1> to !llvm.ptr<4>
    llvm.return
  }
  llvm.func @reversed() attributes {rocdl.kernel, rocdl.flat_work_group_size = "256,1"} { llvm.return } // <- here [invalid-launch-bounds]
  llvm.func @two() attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 64, 1>} { llvm.return } // <- here [invalid-launch-bounds]
  llvm.func @over() attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 512, 1, 1>} { llvm.return } // <- here [invalid-launch-bounds]
}
