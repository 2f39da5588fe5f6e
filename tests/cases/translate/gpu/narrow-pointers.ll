; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p:32:32"

%0 = type { ptr, float }

@a_binary = internal constant [4 x i8] c"BLOB", align 8
@a_module = internal global ptr null
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 123, ptr @a_load, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 123, ptr @a_unload, ptr null }]
@a_k_name = private unnamed_addr constant [2 x i8] c"k\00", align 1

define void @host(ptr %0, float %1, i32 %2, i32 %3) {
  %5 = alloca %0, align 8
  %6 = alloca ptr, i32 2, align 4
  %7 = getelementptr inbounds nuw %0, ptr %5, i32 0, i32 0
  store ptr %0, ptr %7, align 4
  %8 = getelementptr ptr, ptr %6, i32 0
  store ptr %7, ptr %8, align 4
  %9 = getelementptr inbounds nuw %0, ptr %5, i32 0, i32 1
  store float %1, ptr %9, align 4
  %10 = getelementptr ptr, ptr %6, i32 1
  store ptr %9, ptr %10, align 4
  %11 = load ptr, ptr @a_module, align 4
  %12 = call ptr @mgpuModuleGetFunction(ptr %11, ptr @a_k_name)
  %13 = call ptr @mgpuStreamCreate()
  call void @mgpuLaunchKernel(ptr %12, i32 %2, i32 %2, i32 %2, i32 %2, i32 %2, i32 %2, i32 0, ptr %13, ptr %6, ptr null, i64 2)
  call void @mgpuStreamSynchronize(ptr %13)
  call void @mgpuStreamDestroy(ptr %13)
  ret void
}

define internal void @a_load() section ".text.startup" {
entry:
  %0 = call ptr @mgpuModuleLoad(ptr @a_binary, i64 4)
  store ptr %0, ptr @a_module, align 4
  ret void
}

declare ptr @mgpuModuleLoad(ptr, i64)

define internal void @a_unload() section ".text.startup" {
entry:
  %0 = load ptr, ptr @a_module, align 4
  call void @mgpuModuleUnload(ptr %0)
  ret void
}

declare void @mgpuModuleUnload(ptr)

declare ptr @mgpuModuleGetFunction(ptr, ptr)

declare ptr @mgpuStreamCreate()

declare void @mgpuLaunchKernel(ptr, i32, i32, i32, i32, i32, i32, i32, ptr, ptr, ptr, i64)

declare void @mgpuStreamSynchronize(ptr)

declare void @mgpuStreamDestroy(ptr)

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
