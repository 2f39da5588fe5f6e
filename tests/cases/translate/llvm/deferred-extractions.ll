; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

declare void @use(...)

define void @f() {
  call void (...) @use({ i8, i8 } { i8 1, i8 0 }, { i8, i8 } { i8 1, i8 2 }, i8 0, { i8, i8 } { i8 2, i8 0 }, { i8, i8 } zeroinitializer, [40 x { i8, i8 }] [{ i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } { i8 1, i8 2 }, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer, { i8, i8 } zeroinitializer])
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
