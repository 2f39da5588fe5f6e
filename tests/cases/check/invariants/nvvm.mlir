// flags: --quick
llvm.func @modes(%i: i32, %f: f32, %c: i1, %p: !llvm.ptr, %s: !llvm.ptr<3>) {
  nvvm.barrier number_of_threads = %i // <- here [invalid-nvvm-op]
  nvvm.setmaxregister increase 100 // <- here [invalid-nvvm-op]
  nvvm.setmaxregister increase 104
  %0 = nvvm.vote.sync ballot %i, %c -> i1 // <- here [invalid-nvvm-op]
  %1 = nvvm.shfl.sync bfly %i, %f, %i, %i : f32 -> i32 // <- here [invalid-nvvm-op]
  %2 = nvvm.redux.sync add %f, %i : f32 -> f32 // <- here [invalid-nvvm-op]
  %3 = nvvm.convert.f32x2.to.f6x2 %f, %f : i16 (f8E5M2) // <- here [invalid-nvvm-op]
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%i, %i] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr // <- here [invalid-nvvm-op]
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%i, %i] : !llvm.ptr
  llvm.return
}

// -----

!halves = vector<2xf16>
!sums = !llvm.struct<(f32, f32, f32, f32)>
#row = #nvvm.mma_layout<row>
#col = #nvvm.mma_layout<col>
llvm.func @matrices(%h: !halves, %f: f32, %i: i32, %p: !llvm.ptr) {
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f] {layoutA = #row, layoutB = #col, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (!halves, !halves, f32) -> !sums
  %1 = nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f] {layoutA = #row, layoutB = #col, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (!halves, !halves, f32) -> !sums // <- here [invalid-matrix-op]
  %2 = nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f] {layoutA = #col, layoutB = #col, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (!halves, !halves, f32) -> !sums // <- here [invalid-matrix-op]
  %3 = nvvm.wmma.load %p, %i {eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<c>, layout = #row, m = 16 : i32, n = 16 : i32, k = 16 : i32} : (!llvm.ptr) -> !sums // <- here [invalid-matrix-op]
  llvm.return
}

// -----

// A negative case of an enum.
!sums = !llvm.struct<(f32, f32, f32, f32)>
llvm.func @warpgroup(%a: i64, %sums: !sums) {
  %0 = nvvm.wgmma.mma_async %a, %a, %sums, #nvvm.shape<m = 32, n = 8, k = 16>, D [<f32>, <one>], A [<f16>, #nvvm.wgmma_scale_in<neg>, <row>], B [<f16>, <one>, <col>] : !sums -> !sums // <- here [invalid-matrix-op]
  llvm.return
}
