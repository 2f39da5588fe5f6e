// An optional result is mapped only when it is there.
llvm.func @arrive(%barrier: !llvm.ptr<3>, %bytes: i32) -> i64 {
  nvvm.mbarrier.arrive.expect_tx %barrier, %bytes : !llvm.ptr<3>, i32
  nvvm.mbarrier.arrive.expect_tx %barrier, %bytes : !llvm.ptr<3>, i32
  %state = nvvm.mbarrier.arrive.expect_tx %barrier, %bytes : !llvm.ptr<3>, i32 -> i64
  llvm.return %state : i64
}

// The device library's i64 goes straight to a cast.
llvm.func @sizes(%p: !llvm.ptr) {
  %0 = rocdl.workgroup.dim.x range <i32, 1, 65> : i32
  %1 = llvm.sext %0 : i32 to i64
  %2 = llvm.trunc %0 : i32 to i16
  %3 = llvm.uitofp %0 : i32 to f32
  llvm.store %1, %p : i64, !llvm.ptr
  llvm.return
}

// A result that nothing uses may have the wrong type.
llvm.func @unused() {
  %0 = nvvm.read.ptx.sreg.tid.x : i64
  llvm.return
}

// The arithmetic around an intrinsic folds.
llvm.func @constants(%address: i32) -> i64 {
  %stride = llvm.mlir.constant(70000 : i32) : i32
  %three = llvm.mlir.constant(3 : i8) : i8
  %true = llvm.mlir.constant(true) : i1
  %0 = nvvm.tcgen05.mma_smem_desc (%address, %stride, %stride, %three, %true, %three) : (i32, i32, i32, i8, i1, i8) -> i64
  %1 = nvvm.tcgen05.mma_smem_desc (%stride, %stride, %stride, %three, %true, %three) : (i32, i32, i32, i8, i1, i8) -> i64
  %2 = llvm.add %0, %1 : i64
  %3 = nvvm.barrier #nvvm.reduction<or> %stride -> i32
  %bytes = llvm.mlir.constant(dense<[1, 2, 3, 4]> : vector<4xi8>) : vector<4xi8>
  %4 = nvvm.dot.accumulate.4way %bytes <signed>, %bytes <unsigned>, %3 : vector<4xi8>, vector<4xi8>
  llvm.return %2 : i64
}
