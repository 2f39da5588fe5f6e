; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%0 = type { float }

@kernels_binary = internal constant [4 x i8] c"code", align 8
@kernels_module = internal global ptr null
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 123, ptr @kernels_load, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 123, ptr @kernels_unload, ptr null }]
@kernels_scale_name = private unnamed_addr constant [6 x i8] c"scale\00", align 1

define void @host(i64 %0, float %1) {
  %3 = alloca %0, align 8
  %4 = alloca ptr, i64 1, align 8
  %5 = getelementptr inbounds nuw %0, ptr %3, i32 0, i32 0
  store float %1, ptr %5, align 4
  %6 = getelementptr ptr, ptr %4, i32 0
  store ptr %5, ptr %6, align 8
  %7 = load ptr, ptr @kernels_module, align 8
  %8 = call ptr @mgpuModuleGetFunction(ptr %7, ptr @kernels_scale_name)
  %9 = call ptr @mgpuStreamCreate()
  call void @mgpuLaunchKernel(ptr %8, i64 %0, i64 %0, i64 %0, i64 %0, i64 %0, i64 %0, i32 0, ptr %9, ptr %4, ptr null, i64 1)
  call void @mgpuStreamSynchronize(ptr %9)
  call void @mgpuStreamDestroy(ptr %9)
  ret void
}

define internal void @kernels_load() section ".text.startup" {
entry:
  %0 = call ptr @mgpuModuleLoad(ptr @kernels_binary, i64 4)
  store ptr %0, ptr @kernels_module, align 8
  ret void
}

declare ptr @mgpuModuleLoad(ptr, i64)

define internal void @kernels_unload() section ".text.startup" {
entry:
  %0 = load ptr, ptr @kernels_module, align 8
  call void @mgpuModuleUnload(ptr %0)
  ret void
}

declare void @mgpuModuleUnload(ptr)

declare ptr @mgpuModuleGetFunction(ptr, ptr)

declare ptr @mgpuStreamCreate()

declare void @mgpuLaunchKernel(ptr, i64, i64, i64, i64, i64, i64, i32, ptr, ptr, ptr, i64)

declare void @mgpuStreamSynchronize(ptr)

declare void @mgpuStreamDestroy(ptr)

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
