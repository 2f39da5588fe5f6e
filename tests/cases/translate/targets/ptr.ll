; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p3:32:32-i64:64"

define void @addresses(ptr %0, ptr addrspace(3) %1, <4 x ptr> %2, i32 %3, <4 x i64> %4) {
  %6 = getelementptr <vscale x 4 x float>, ptr null, i32 1
  %7 = ptrtoint ptr %6 to i64
  %8 = getelementptr i8, ptr %0, i32 16
  %9 = getelementptr nusw i8, ptr %0, i64 %7
  %10 = getelementptr nuw i8, ptr %0, <4 x i64> %4
  %11 = getelementptr inbounds i8, <4 x ptr> %2, i32 %3
  %12 = ptrtoaddr ptr %8 to i64
  %13 = ptrtoaddr ptr %9 to i64
  %14 = sub i64 %12, %13
  %15 = trunc i64 %14 to i32
  %16 = ptrtoaddr ptr addrspace(3) %1 to i32
  %17 = ptrtoaddr ptr addrspace(3) %1 to i32
  %18 = sub nuw i32 %16, %17
  %19 = sext i32 %18 to i64
  %20 = ptrtoaddr <4 x ptr> %10 to <4 x i64>
  %21 = ptrtoaddr <4 x ptr> %11 to <4 x i64>
  %22 = sub nuw nsw <4 x i64> %20, %21
  %23 = getelementptr inbounds i8, ptr %0, i32 %3
  ret void
}

define ptr @constants() {
  store i64 4096, ptr addrspace(3) inttoptr (i32 4096 to ptr addrspace(3)), align 8
  ret ptr inttoptr (i64 -1 to ptr)
}

define void @accesses(ptr %0, <4 x ptr> %1, <4 x i1> %2, <4 x float> %3) {
  %5 = load i64, ptr %0, align 8
  %6 = load atomic volatile i64, ptr %0 syncscope("agent") acquire, align 8, !invariant.load !1, !nontemporal !2, !invariant.group !1
  store atomic volatile i64 %5, ptr %0 seq_cst, align 16, !nontemporal !2, !invariant.group !1
  %7 = call <4 x float> @llvm.masked.gather.v4f32.v4p0(<4 x ptr> align 8 %1, <4 x i1> %2, <4 x float> %3)
  call void @llvm.masked.scatter.v4f32.v4p0(<4 x float> %7, <4 x ptr> align 1 %1, <4 x i1> %2)
  %8 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 1 %0, <4 x i1> %2, <4 x float> %3)
  call void @llvm.masked.store.v4f32.p0(<4 x float> %8, ptr align 16 %0, <4 x i1> %2)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.masked.gather.v4f32.v4p0(<4 x ptr>, <4 x i1>, <4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(write)
declare void @llvm.masked.scatter.v4f32.v4p0(<4 x float>, <4 x ptr>, <4 x i1>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x float> @llvm.masked.load.v4f32.p0(ptr captures(none), <4 x i1>, <4 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v4f32.p0(<4 x float>, ptr captures(none), <4 x i1>) #3

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(write) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{}
!2 = !{i32 1}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @generic(ptr addrspace(1) %0) {
  %2 = load atomic volatile float, ptr addrspace(1) %0 monotonic, align 8
  store float %2, ptr addrspace(1) %0, align 4
  store atomic float %2, ptr addrspace(1) %0 release, align 4
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
