; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@near = global i32 0
@far = addrspace(1) global i32 0
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr @near }, { i32, ptr, ptr } { i32 2, ptr @f, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 3, ptr @f, ptr addrspacecast (ptr addrspace(1) @far to ptr) }]

define void @f() {
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
