; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@words = global [2 x [2 x i8]] [[2 x i8] c"ab", [2 x i8] c"cd"]

define void @negative_case(i128 %0) {
  switch i128 %0, label %3 [
    i128 -1, label %2
  ]

2:                                                ; preds = %1
  ret void

3:                                                ; preds = %1
  ret void
}

define void @no_result(ptr %0) {
  call void asm sideeffect "incl $0", "*m"(ptr elementtype(i32) %0)
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
