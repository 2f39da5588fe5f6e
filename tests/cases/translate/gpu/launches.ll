; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%0 = type { ptr, float }
%1 = type {}
%2 = type { float }

@gg = global i32 1
@a_binary = internal constant [4 x i8] c"BLOB", align 8
@a_module = internal global ptr null
@b_binary = internal constant [4 x i8] c"PTX\00", section "foo", align 8
@b_module = internal global ptr null
@c_binary = internal constant [0 x i8] zeroinitializer, align 8
@c_module = internal global ptr null
@d_binary = internal constant [2 x i8] c"x\00", align 8
@d_module = internal global ptr null
@llvm.global_ctors = appending global [5 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @c0, ptr null }, { i32, ptr, ptr } { i32 123, ptr @a_load, ptr null }, { i32, ptr, ptr } { i32 123, ptr @b_load, ptr null }, { i32, ptr, ptr } { i32 123, ptr @c_load, ptr null }, { i32, ptr, ptr } { i32 123, ptr @d_load, ptr null }]
@llvm.global_dtors = appending global [4 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 123, ptr @a_unload, ptr null }, { i32, ptr, ptr } { i32 123, ptr @b_unload, ptr null }, { i32, ptr, ptr } { i32 123, ptr @c_unload, ptr null }, { i32, ptr, ptr } { i32 123, ptr @d_unload, ptr null }]
@a_k_name = private unnamed_addr constant [2 x i8] c"k\00", align 1
@b_k_name = private unnamed_addr constant [2 x i8] c"k\00", align 1

define void @c0() {
  ret void
}

define void @host(ptr %0, float %1, i64 %2, i32 %3) {
  %5 = alloca %0, align 8
  %6 = alloca ptr, i64 2, align 8
  %7 = getelementptr inbounds nuw %0, ptr %5, i32 0, i32 0
  store ptr %0, ptr %7, align 8
  %8 = getelementptr ptr, ptr %6, i32 0
  store ptr %7, ptr %8, align 8
  %9 = getelementptr inbounds nuw %0, ptr %5, i32 0, i32 1
  store float %1, ptr %9, align 4
  %10 = getelementptr ptr, ptr %6, i32 1
  store ptr %9, ptr %10, align 8
  %11 = load ptr, ptr @a_module, align 8
  %12 = call ptr @mgpuModuleGetFunction(ptr %11, ptr @a_k_name)
  %13 = call ptr @mgpuStreamCreate()
  call void @mgpuLaunchKernel(ptr %12, i64 %2, i64 %2, i64 %2, i64 %2, i64 %2, i64 %2, i32 0, ptr %13, ptr %6, ptr null, i64 2)
  call void @mgpuStreamSynchronize(ptr %13)
  call void @mgpuStreamDestroy(ptr %13)
  %14 = alloca %1, align 8
  %15 = alloca ptr, i64 0, align 8
  %16 = load ptr, ptr @a_module, align 8
  %17 = call ptr @mgpuModuleGetFunction(ptr %16, ptr @a_k_name)
  call void @mgpuLaunchKernel(ptr %17, i64 %2, i64 %2, i64 %2, i64 %2, i64 %2, i64 %2, i32 %3, ptr %0, ptr %15, ptr null, i64 0)
  %18 = alloca %2, align 8
  %19 = alloca ptr, i64 1, align 8
  %20 = getelementptr inbounds nuw %2, ptr %18, i32 0, i32 0
  store float %1, ptr %20, align 4
  %21 = getelementptr ptr, ptr %19, i32 0
  store ptr %20, ptr %21, align 8
  %22 = load ptr, ptr @b_module, align 8
  %23 = call ptr @mgpuModuleGetFunction(ptr %22, ptr @b_k_name)
  %24 = call ptr @mgpuStreamCreate()
  call void @mgpuLaunchClusterKernel(ptr %23, i64 %2, i64 %2, i64 %2, i64 %2, i64 %2, i64 %2, i64 %2, i64 %2, i64 %2, i32 0, ptr %24, ptr %19, ptr null)
  call void @mgpuStreamSynchronize(ptr %24)
  call void @mgpuStreamDestroy(ptr %24)
  ret void
}

define internal void @a_load() section ".text.startup" {
entry:
  %0 = call ptr @mgpuModuleLoad(ptr @a_binary, i64 4)
  store ptr %0, ptr @a_module, align 8
  ret void
}

declare ptr @mgpuModuleLoad(ptr, i64)

define internal void @a_unload() section ".text.startup" {
entry:
  %0 = load ptr, ptr @a_module, align 8
  call void @mgpuModuleUnload(ptr %0)
  ret void
}

declare void @mgpuModuleUnload(ptr)

define internal void @b_load() section ".text.startup" {
entry:
  %0 = call ptr @mgpuModuleLoadJIT(ptr @b_binary, i32 3)
  store ptr %0, ptr @b_module, align 8
  ret void
}

declare ptr @mgpuModuleLoadJIT(ptr, i32)

define internal void @b_unload() section ".text.startup" {
entry:
  %0 = load ptr, ptr @b_module, align 8
  call void @mgpuModuleUnload(ptr %0)
  ret void
}

define internal void @c_load() section ".text.startup" {
entry:
  %0 = call ptr @mgpuModuleLoad(ptr @c_binary, i64 0)
  store ptr %0, ptr @c_module, align 8
  ret void
}

define internal void @c_unload() section ".text.startup" {
entry:
  %0 = load ptr, ptr @c_module, align 8
  call void @mgpuModuleUnload(ptr %0)
  ret void
}

define internal void @d_load() section ".text.startup" {
entry:
  %0 = call ptr @mgpuModuleLoadJIT(ptr @d_binary, i32 0)
  store ptr %0, ptr @d_module, align 8
  ret void
}

define internal void @d_unload() section ".text.startup" {
entry:
  %0 = load ptr, ptr @d_module, align 8
  call void @mgpuModuleUnload(ptr %0)
  ret void
}

declare ptr @mgpuModuleGetFunction(ptr, ptr)

declare ptr @mgpuStreamCreate()

declare void @mgpuLaunchKernel(ptr, i64, i64, i64, i64, i64, i64, i32, ptr, ptr, ptr, i64)

declare void @mgpuStreamSynchronize(ptr)

declare void @mgpuStreamDestroy(ptr)

declare void @mgpuLaunchClusterKernel(ptr, i64, i64, i64, i64, i64, i64, i64, i64, i64, i32, ptr, ptr, ptr)

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
