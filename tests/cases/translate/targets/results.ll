; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define i64 @arrive(ptr addrspace(3) %0, i32 %1) {
  %3 = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %1)
  %4 = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %1)
  %5 = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %1)
  ret i64 %5
}

define void @sizes(ptr %0) {
  %2 = call range(i64 1, 65) i64 @__ockl_get_local_size(i32 0)
  %3 = trunc i64 %2 to i16
  %4 = uitofp i64 %2 to float
  store i64 %2, ptr %0, align 4
  ret void
}

define void @unused() {
  %1 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret void
}

define i64 @constants(i32 %0) {
  %2 = and i32 %0, 16383
  %3 = zext i32 %2 to i64
  %4 = shl i64 %3, 0
  %5 = or i64 0, %4
  %6 = or i64 %5, 292552704
  %7 = or i64 %6, 19172734009344
  %8 = or i64 %7, 70368744177664
  %9 = or i64 %8, 1688849860263936
  %10 = or i64 %9, 4503599627370496
  %11 = or i64 %10, 6917529027641081856
  %12 = add i64 %11, 6923811018899460464
  %13 = call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 true)
  %14 = zext i1 %13 to i32
  %15 = call i32 @llvm.nvvm.idp4a.s.u(i32 67305985, i32 67305985, i32 %14)
  ret i64 %12
}

; Function Attrs: convergent nocallback nounwind
declare i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3), i32) #0

declare i64 @__ockl_get_local_size(i32)

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: convergent nocallback nounwind
declare i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32, i1) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.idp4a.s.u(i32, i32, i32) #1

attributes #0 = { convergent nocallback nounwind }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
