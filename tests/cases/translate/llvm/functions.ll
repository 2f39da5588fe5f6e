; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%S = type { i8 }

$any = comdat any

$exact = comdat exactmatch

$large = comdat largest

$single = comdat nodeduplicate

$sized = comdat samesize

declare void @parameters(ptr noalias writeonly sret(i64) align 8, ptr byval(%S) alignstack(16), ptr nofree nonnull readonly byref(i32) captures(none), ptr nest dereferenceable(4) dereferenceable_or_null(8), ptr allocptr readnone, i8 allocalign inreg noundef signext, i128 zeroext range(i128 -5, 5), ptr inalloca(i32))

declare noundef range(i32 1, 9) i32 @results(i32 returned)

declare extern_weak float @variadic(i32, ...)

declare void @"needs quotes\22"()

; Function Attrs: convergent noinline nounwind optnone willreturn
define internal fastcc void @hints() #0 {
  ret void
}

; Function Attrs: alwaysinline
define linkonce_odr hidden void @any() local_unnamed_addr #1 section ".hot" comdat align 32 {
  ret void
}

; Function Attrs: inlinehint
define weak protected void @collected() unnamed_addr #2 comdat($exact) gc "shadow-stack" !prof !1 {
  ret void
}

; Function Attrs: cold memory(argmem: readwrite, inaccessiblemem: read, errnomem: write, target_mem1: read) alignstack(16) uwtable(sync) vscale_range(1,16)
define weak_odr dso_local void @tuned() #3 comdat($large) {
  ret void
}

define linkonce spir_kernel void @kernel() comdat($single) !vec_type_hint !2 !work_group_size_hint !3 !reqd_work_group_size !4 !intel_reqd_sub_group_size !5 {
  ret void
}

define private void @streaming() #4 comdat($sized) {
  ret void
}

define available_externally void @locally() #5 {
  ret void
}

; Function Attrs: uwtable
define void @compatible() #6 {
  ret void
}

define void @both_ways() #7 {
  ret void
}

define void @preserving() #8 {
  ret void
}

define i32 @calls(i32 %0, ptr %1, float %2) {
  %4 = tail call nsz float (i32, ...) @variadic(i32 %0, ptr %1)
  notail call fastcc void @hints() #12
  call void @any() #1 [ "first"(i32 %0, ptr %1), "second"() ]
  %5 = call nonnull ptr %1(i32 zeroext %0) #13
  %6 = call afn float @llvm.fabs.f32(float noundef %2)
  %7 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %0, i32 %0)
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 7, i32 0, ptr %1)
  call void @llvm.assume(i1 true) [ "align"(ptr %1, i64 7), "nonnull"(ptr %1) ]
  %8 = tail call i32 asm sideeffect alignstack inteldialect "add $0, $2", "=r,0,*m"(i32 %0, ptr elementtype(i32) %1)
  call void asm "nop", "~{memory}"()
  %9 = musttail call i32 @calls(i32 %0, ptr %1, float %2)
  ret i32 %9
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #9

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #9

; Function Attrs: nocallback nofree nosync willreturn
declare void @llvm.experimental.stackmap(i64 immarg, i32 immarg, ...) #10

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #11

attributes #0 = { convergent noinline nounwind optnone willreturn }
attributes #1 = { alwaysinline }
attributes #2 = { inlinehint }
attributes #3 = { cold memory(argmem: readwrite, inaccessiblemem: read, errnomem: write, target_mem1: read) alignstack=16 uwtable(sync) vscale_range(1,16) "bare" "denormal-fp-math"="ieee" "denormal-fp-math-f32"="preserve-sign" "fp-contract"="fast" "frame-pointer"="non-leaf" "instrument-function-entry"="enter" "instrument-function-exit"="leave" "key"="value" "no-infs-fp-math"="true" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="true" "prefer-vector-width"="256" "reciprocal-estimates"="all" "target-cpu"="znver3" "target-features"="+avx2,-sse4a" "tune-cpu"="generic" "uwtable"="text" }
attributes #4 = { "aarch64_new_za" "aarch64_pstate_sm_enabled" }
attributes #5 = { "aarch64_in_za" "aarch64_pstate_sm_body" }
attributes #6 = { uwtable "aarch64_out_za" "aarch64_pstate_sm_compatible" }
attributes #7 = { "aarch64_inout_za" }
attributes #8 = { "aarch64_preserves_za" }
attributes #9 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nocallback nofree nosync willreturn }
attributes #11 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #12 = { convergent noinline nounwind willreturn }
attributes #13 = { inlinehint memory(read) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!"function_entry_count", i64 12}
!2 = !{<4 x i32> undef, i32 1}
!3 = !{i32 8, i32 1, i32 1}
!4 = !{i32 4, i32 2, i32 1}
!5 = !{i32 16}
