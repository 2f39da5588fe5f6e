llvm.func @f(%p: !llvm.ptr, %far: !llvm.ptr<1>, %t: !llvm.ptr<6>, %n: i32, %v: vector<4xi32>, %s: vector<[4]xf32>) {
  %offset = llvm.mlir.constant(8 : i64) : i64
  nvvm.prefetch level = L1, %p {in_param_space} : !llvm.ptr // <- here [intrinsic-signature]
  nvvm.tcgen05.alloc %far, %n : !llvm.ptr<1>, i32 // <- here [intrinsic-signature]
  nvvm.tcgen05.st %t, %v, %offset {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<4xi32> // <- here [intrinsic-signature]
  %0 = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<48xi32> // <- here [unknown-intrinsic]
  %1 = "vcix.v.iv"(%s) <{opcode = 1 : i64, imm = 5 : i64}> : (vector<[4]xf32>) -> vector<[4]xf32> // <- here [intrinsic-signature]
  %2 = "vcix.v.iv"(%v) <{opcode = "one", imm = 5 : i64}> : (vector<4xi32>) -> vector<4xi32> // <- here [invalid-attribute]
  %3 = nvvm.mma.sync A[%n] B[%n] C[%n, %n] {shape = #nvvm.shape<m = 8, n = 8, k = 128>, b1Op = #nvvm.mma_b1op<none>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)> // <- here [unknown-intrinsic]
  llvm.return
}

// -----

llvm.func @__ockl_get_local_size(i32) -> i32
llvm.func @f() {
  %0 = rocdl.workgroup.dim.x : i64 // <- here [invalid-linkage]
  llvm.return
}

// -----

llvm.func @f() attributes {rocdl.waves_per_eu = "2,4"} // <- here [invalid-attribute]
llvm.func @g() {
  llvm.return {nvvm.maxnreg = 32} // <- here [invalid-attribute]
}

// -----

llvm.func @f(%n: i64) {
  %0 = "arm_sve.intr.whilelt"(%n, %n) : (i64, i64) -> vector<2xi8> // <- here [wrong-type]
  llvm.return
}
