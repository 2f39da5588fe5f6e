// mlir-translate is wrong on these, so the expected output was checked by hand.
llvm.func @narrow_size(%p: !llvm.ptr) {
  %0 = rocdl.grid.dim.y : i32
  %1 = llvm.add %0, %0 : i32
  %2 = llvm.zext %0 : i32 to i64
  llvm.store %0, %p : i32, !llvm.ptr
  llvm.return
}

llvm.func @exponential(%x: f32) -> f32 {
  %0 = rocdl.exp %x f32 -> f32
  llvm.return %0 : f32
}

llvm.func @reduction_without_result(%flag: i32) -> i1 {
  nvvm.barrier #nvvm.reduction<popc> %flag
  %0 = nvvm.elect.sync -> i1
  llvm.return %0 : i1
}

llvm.func @sparse_bytes(%a: i32, %c: f32) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %0 = nvvm.mma.sp.sync A[%a, %a, %a, %a] B[%a, %a, %a, %a] C[%c, %c, %c, %c] sparseMetadata[%a] selector[%zero]
      {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e5m2>}
      : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @negative_address() -> !ptr.ptr<#llvm.address_space<0>> {
  %0 = ptr.constant #ptr.address<-4> : !ptr.ptr<#llvm.address_space<0>>
  llvm.return %0 : !ptr.ptr<#llvm.address_space<0>>
}
