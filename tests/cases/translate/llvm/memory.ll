; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%S = type { i8, i64 }

define void @accesses(ptr %0, i32 %1, <2 x i64> %2) {
  %4 = alloca double, i32 %1, align 8
  %5 = alloca %S, i32 %1, align 32, addrspace(5)
  %6 = alloca inalloca ptr, i32 %1, align 8
  %7 = getelementptr inbounds %S, ptr %0, i32 %1, i32 1
  %8 = getelementptr nusw nuw float, ptr %0, i32 -3
  %9 = getelementptr i8, ptr %0, <2 x i64> %2
  %10 = load volatile i32, ptr %0, align 2, !tbaa !1, !nontemporal !5
  %11 = load i8, ptr %0, align 1, !tbaa !6, !invariant.load !9, !invariant.group !9
  %12 = load ptr, ptr %0, align 8, !dereferenceable_or_null !10
  %13 = load atomic float, ptr %0 syncscope("agent") acquire, align 4
  store i32 %1, ptr %0, align 4, !alias.scope !11, !noalias !14, !llvm.access.group !16
  store volatile i32 %1, ptr %0, align 4, !nontemporal !5, !invariant.group !9, !llvm.access.group !17
  store atomic i32 %1, ptr %0 syncscope("singlethread") release, align 4
  store i32 %1, ptr %0, align 4, !mmra !19
  fence seq_cst, !mmra !20
  fence syncscope("workgroup") acq_rel
  %14 = va_arg ptr %0, double
  call void @llvm.memset.p0.i32(ptr %0, i8 %11, i32 %1, i1 false), !tbaa !1, !alias.scope !23
  ret void
}

define void @atomics(ptr %0, i32 %1, float %2) {
  %4 = cmpxchg ptr %0, i32 %1, i32 %1 acq_rel monotonic, align 4
  %5 = cmpxchg weak volatile ptr %0, ptr %0, ptr %0 syncscope("agent") seq_cst acquire, align 16, !alias.scope !11
  %6 = atomicrmw volatile xchg ptr %0, float %2 syncscope("agent") release, align 8, !tbaa !1
  %7 = atomicrmw add ptr %0, i32 %1 monotonic, align 4
  %8 = atomicrmw sub ptr %0, i32 %1 monotonic, align 4
  %9 = atomicrmw and ptr %0, i32 %1 monotonic, align 4
  %10 = atomicrmw nand ptr %0, i32 %1 monotonic, align 4
  %11 = atomicrmw or ptr %0, i32 %1 monotonic, align 4
  %12 = atomicrmw xor ptr %0, i32 %1 monotonic, align 4
  %13 = atomicrmw max ptr %0, i32 %1 monotonic, align 4
  %14 = atomicrmw min ptr %0, i32 %1 monotonic, align 4
  %15 = atomicrmw umax ptr %0, i32 %1 monotonic, align 4
  %16 = atomicrmw umin ptr %0, i32 %1 monotonic, align 4
  %17 = atomicrmw uinc_wrap ptr %0, i32 %1 monotonic, align 4
  %18 = atomicrmw udec_wrap ptr %0, i32 %1 monotonic, align 4
  %19 = atomicrmw usub_cond ptr %0, i32 %1 monotonic, align 4
  %20 = atomicrmw usub_sat ptr %0, i32 %1 monotonic, align 4
  %21 = atomicrmw fadd ptr %0, float %2 seq_cst, align 4
  %22 = atomicrmw fsub ptr %0, float %2 seq_cst, align 4
  %23 = atomicrmw fmax ptr %0, float %2 seq_cst, align 4
  %24 = atomicrmw fmin ptr %0, float %2 seq_cst, align 4
  %25 = atomicrmw fmaximum ptr %0, float %2 seq_cst, align 4
  %26 = atomicrmw fminimum ptr %0, float %2 seq_cst, align 4
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!2, !3, i64 4}
!2 = !{!"pair", !3, i64 0, !3, i64 4}
!3 = !{!"int", !4, i64 0}
!4 = !{!"root"}
!5 = !{i32 1}
!6 = !{!7, !7, i64 0, i64 1}
!7 = !{!"char", !8, i64 0}
!8 = distinct !{!8}
!9 = !{}
!10 = !{i64 4}
!11 = !{!12}
!12 = distinct !{!12, !13, !"a"}
!13 = distinct !{!13, !"domain"}
!14 = !{!15}
!15 = !{!"b", !13}
!16 = distinct !{}
!17 = !{!16, !18}
!18 = distinct !{}
!19 = !{!"amdgpu", !"local"}
!20 = !{!21, !22}
!21 = !{!"a", !"b"}
!22 = !{!"c", !"d"}
!23 = !{!12, !15}
