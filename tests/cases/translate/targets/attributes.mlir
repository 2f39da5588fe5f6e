// Launch bounds, also on a declaration.
llvm.func @nvidia(%table: !llvm.ptr {llvm.byval = !llvm.array<8 x i32>, nvvm.grid_constant}, %n: i32)
    attributes {gpu.kernel, nvvm.kernel, nvvm.maxntid = array<i32: 32, 4, 2>, nvvm.minctasm = 2, nvvm.maxnreg = 40 : i32} {
  llvm.return
}
llvm.func @clusters() attributes {nvvm.kernel, nvvm.blocksareclusters, nvvm.reqntid = array<i32: 128>,
                                  nvvm.cluster_dim = array<i32: 2, 1>, nvvm.cluster_max_blocks = 8}

// -----

// A kernel has defaults, which give way to whatever is written.
llvm.func @defaults() attributes {rocdl.kernel} {
  llvm.return
}
llvm.func @written() attributes {rocdl.kernel, rocdl.flat_work_group_size = "64,128", rocdl.uniform_work_group_size = false,
                                 rocdl.reqd_work_group_size = array<i32: 16, 4, 2>} {
  llvm.return
}
llvm.func @passed() attributes {rocdl.kernel, passthrough = [["amdgpu-flat-work-group-size", "2,4"]]}
llvm.func @tuned() attributes {rocdl.max_flat_work_group_size = 512 : index, rocdl.waves_per_eu = 2 : i32,
                               rocdl.unsafe_fp_atomics = true}

llvm.func @marked(%p: !llvm.ptr<1>, %x: f32) {
  %0 = llvm.load %p {rocdl.last_use} : !llvm.ptr<1> -> f32
  %1 = llvm.atomicrmw fadd %p, %x monotonic {rocdl.no_remote_memory, rocdl.no_fine_grained_memory, rocdl.ignore_denormal_mode} : !llvm.ptr<1>, f32
  rocdl.barrier {llvm.mmra = #llvm.mmra_tag<"amdgpu-synchronize-as" : "local">}
  llvm.return
}

// -----

// What the intrinsics' own attributes become.
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
llvm.func @decorated(%buffer: !llvm.ptr<8>, %n: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %0 = rocdl.raw.ptr.buffer.load %buffer, %n, %n, %zero {alias_scopes = [#scope]} : i32
  rocdl.raw.ptr.buffer.store %0, %buffer, %n, %n, %zero {noalias_scopes = [#scope]} : i32
  %1 = rocdl.mbcnt.lo %0, %n {res_attrs = [{llvm.noundef, llvm.range = #llvm.constant_range<i32, 0, 32>}]} : (i32, i32) -> i32
  llvm.return %1 : i32
}

// -----

// What convert-xevm-to-llvm leaves on an access.
llvm.func @cached(%p: !llvm.ptr<1>) {
  %0 = llvm.load %p {xevm.DecorationCacheControl = [[6442 : i32, 0 : i32, 1 : i32, 0 : i32], [6442 : i32, 1 : i32, 2 : i32, 0 : i32]]} : !llvm.ptr<1> -> i32
  llvm.return
}
