; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%0 = type {}
%1 = type { i64 }

@m_binary = internal constant [4 x i8] c"BLOB", align 8
@m_module = internal global ptr null
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 123, ptr @m_load, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 123, ptr @m_unload, ptr null }]
@m_k_name = private unnamed_addr constant [2 x i8] c"k\00", align 1

define void @f(i64 %0) {
  %2 = alloca %0, align 8
  %3 = alloca ptr, i64 0, align 8
  %4 = load ptr, ptr @m_module, align 8
  %5 = call ptr @mgpuModuleGetFunction(ptr %4, ptr @m_k_name)
  %6 = call ptr @mgpuStreamCreate()
  call void @mgpuLaunchKernel(ptr %5, i64 %0, i64 %0, i64 %0, i64 %0, i64 %0, i64 %0, i32 0, ptr %6, ptr %3, ptr null, i64 0)
  call void @mgpuStreamSynchronize(ptr %6)
  call void @mgpuStreamDestroy(ptr %6)
  %7 = alloca %1, align 8
  %8 = alloca ptr, i64 1, align 8
  %9 = getelementptr inbounds nuw %1, ptr %7, i32 0, i32 0
  store i64 %0, ptr %9, align 4
  %10 = getelementptr ptr, ptr %8, i32 0
  store ptr %9, ptr %10, align 8
  %11 = load ptr, ptr @m_module, align 8
  %12 = call ptr @mgpuModuleGetFunction(ptr %11, ptr @m_k_name)
  %13 = call ptr @mgpuStreamCreate()
  call void @mgpuLaunchKernel(ptr %12, i64 %0, i64 %0, i64 %0, i64 %0, i64 %0, i64 %0, i32 0, ptr %13, ptr %8, ptr null, i64 1)
  call void @mgpuStreamSynchronize(ptr %13)
  call void @mgpuStreamDestroy(ptr %13)
  ret void
}

define internal void @m_load() section ".text.startup" {
entry:
  %0 = call ptr @mgpuModuleLoad(ptr @m_binary, i64 4)
  store ptr %0, ptr @m_module, align 8
  ret void
}

declare ptr @mgpuModuleLoad(ptr, i64)

define internal void @m_unload() section ".text.startup" {
entry:
  %0 = load ptr, ptr @m_module, align 8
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
