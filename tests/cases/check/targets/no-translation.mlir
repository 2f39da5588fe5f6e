// These exist only as inline PTX.
llvm.func @inline_ptx(%barrier: !llvm.ptr<3>, %n: i32) {
  nvvm.barrier.arrive id = %n number_of_threads = %n // <- here [unlowered-op]
  nvvm.inline_ptx "nanosleep.u32 $0;" ro(%n : i32) // <- here [unlowered-op]
  nvvm.mbarrier.try_wait.parity %barrier, %n, %n : !llvm.ptr<3>, i32, i32 // <- here [unlowered-op]
  llvm.return
}

// -----

// These go between pointers and memrefs.
!p = !ptr.ptr<#llvm.address_space<0>>
!m = memref<f32, #llvm.address_space<0>>
llvm.func @memrefs(%p: !p) {
  %0 = ptr.from_ptr %p : !p -> !m // <- here [unlowered-type]
  %1 = ptr.get_metadata %0 : !m
  %2 = ptr.to_ptr %0 : !m -> !p
  llvm.return
}
