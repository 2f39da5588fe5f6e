; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @narrow_size(ptr %0) {
  %2 = call i64 @__ockl_get_num_groups(i32 1)
  %3 = trunc i64 %2 to i32
  %4 = add i32 %3, %3
  store i32 %3, ptr %0, align 4
  ret void
}

define float @exponential(float %0) {
  %2 = call float @llvm.exp.f32(float %0)
  ret float %2
}

define i1 @reduction_without_result(i32 %0) {
  %2 = icmp ne i32 %0, 0
  %3 = call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %2)
  %4 = call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1)
  %5 = extractvalue { i32, i1 } %4, 1
  ret i1 %5
}

define void @sparse_bytes(i32 %0, float %1) {
  %3 = call { float, float, float, float } @llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32(i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, float %1, float %1, float %1, float %1, i32 %0, i32 0)
  ret void
}

define ptr @negative_address() {
  ret ptr inttoptr (i64 -4 to ptr)
}

declare i64 @__ockl_get_num_groups(i32)

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #0

; Function Attrs: convergent nocallback nounwind
declare i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32, i1) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare { i32, i1 } @llvm.nvvm.elect.sync(i32) #2

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32(i32, i32, i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i32 immarg range(i32 0, 1)) #3

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { convergent nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #3 = { nocallback nounwind memory(none) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
