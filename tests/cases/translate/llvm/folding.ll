; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@number = global i32 1
@record = internal global { i8, i64, [3 x i16] } undef
@aligned = weak global i8 1, align 16
@maybe = extern_weak global i64
@foreign = external global [40 x i16]
@empty = external global [0 x i32]
@far = addrspace(1) global i64 1

@inside = alias i8, getelementptr inbounds nuw (i8, ptr @record, i64 8)

declare void @code() align 8

define void @f0(ptr %0) {
  store i64 0, ptr %0, align 4
  store i64 1, ptr %0, align 4
  store i1 true, ptr %0, align 1
  store i128 0, ptr %0, align 4
  store ptr addrspace(1) null, ptr %0, align 8
  store ptr null, ptr %0, align 8
  store ptr null, ptr %0, align 8
  store i1 false, ptr %0, align 1
  store i8 0, ptr %0, align 1
  store ptr inttoptr (i64 1 to ptr), ptr %0, align 8
  store i32 8, ptr %0, align 4
  store ptr inttoptr (i32 8 to ptr), ptr %0, align 8
  store ptr @foreign, ptr %0, align 8
  store i64 ptrtoint (ptr @foreign to i64), ptr %0, align 4
  store i1 false, ptr %0, align 1
  store i64 0, ptr %0, align 4
  store ptr null, ptr %0, align 8
  store i32 0, ptr %0, align 4
  ret void
}

define void @f1(ptr %0) {
  store i1 false, ptr %0, align 1
  store ptr null, ptr %0, align 8
  store ptr @maybe, ptr %0, align 8
  store i32 2147483647, ptr %0, align 4
  store ptr getelementptr inbounds nuw (i8, ptr @maybe, i64 2147483647), ptr %0, align 8
  store i16 -4, ptr %0, align 2
  store i16 15, ptr %0, align 2
  store i16 -13, ptr %0, align 2
  store i64 2147483647, ptr %0, align 4
  store i64 0, ptr %0, align 4
  store i32 100, ptr %0, align 4
  store i32 2147483547, ptr %0, align 4
  store i64 ptrtoint (ptr @maybe to i64), ptr %0, align 4
  store i1 ptrtoint (ptr getelementptr inbounds nuw (i8, ptr @maybe, i64 2147483647) to i1), ptr %0, align 1
  store ptr inttoptr (i64 15 to ptr), ptr %0, align 8
  store i128 -1, ptr %0, align 4
  store ptr inttoptr (i128 -1 to ptr), ptr %0, align 8
  store ptr getelementptr nusw ({ i8, i64, [3 x i16] }, ptr inttoptr (i64 15 to ptr), i64 ptrtoint (ptr @maybe to i64), i32 1), ptr %0, align 8
  store i64 7, ptr %0, align 4
  store i64 14, ptr %0, align 4
  ret void
}

define void @f2(ptr %0) {
  %2 = icmp eq ptr inttoptr (i64 16 to ptr), @code
  store ptr @foreign, ptr %0, align 8
  store i32 4, ptr %0, align 4
  store ptr getelementptr inbounds nuw (i8, ptr @foreign, i64 4), ptr %0, align 8
  store ptr inttoptr (i32 4 to ptr), ptr %0, align 8
  store i64 0, ptr %0, align 4
  store ptr @foreign, ptr %0, align 8
  store i64 -16, ptr %0, align 4
  store i64 16, ptr %0, align 4
  store ptr null, ptr %0, align 8
  store i1 true, ptr %0, align 1
  store <2 x i32> undef, ptr %0, align 8
  store i4 1, ptr %0, align 1
  store <2 x i32> <i32 undef, i32 4>, ptr %0, align 8
  store <2 x i32> zeroinitializer, ptr %0, align 8
  store <4 x i16> zeroinitializer, ptr %0, align 8
  store ptr inttoptr (i64 16 to ptr), ptr %0, align 8
  store i16 8, ptr %0, align 2
  store ptr inttoptr (i64 24 to ptr), ptr %0, align 8
  store ptr @code, ptr %0, align 8
  store i1 %2, ptr %0, align 1
  store ptr @number, ptr %0, align 8
  store i128 ptrtoint (ptr @number to i128), ptr %0, align 4
  ret void
}

define void @f3(ptr %0) {
  store ptr @inside, ptr %0, align 8
  store i16 2, ptr %0, align 2
  store ptr getelementptr (i8, ptr @inside, i64 2), ptr %0, align 8
  store i32 ptrtoint (ptr @inside to i32), ptr %0, align 4
  store ptr @number, ptr %0, align 8
  store i8 -16, ptr %0, align 1
  store ptr getelementptr nuw (i8, ptr @number, i64 -316), ptr %0, align 8
  store i64 9223372036854775807, ptr %0, align 4
  store i1 false, ptr %0, align 1
  store <2 x i32> zeroinitializer, ptr %0, align 8
  store i4 0, ptr %0, align 1
  store i32 -1, ptr %0, align 4
  store <2 x i32> <i32 -1, i32 0>, ptr %0, align 8
  store i64 0, ptr %0, align 4
  store ptr @maybe, ptr %0, align 8
  store i16 ptrtoint (ptr @maybe to i16), ptr %0, align 2
  store i16 15, ptr %0, align 2
  store ptr addrspace(1) inttoptr (i16 15 to ptr addrspace(1)), ptr %0, align 8
  store i32 ptrtoint (ptr @maybe to i32), ptr %0, align 4
  store i64 9223372036854775807, ptr %0, align 4
  store ptr getelementptr nusw nuw (i8, ptr @maybe, i64 9223372036854775807), ptr %0, align 8
  store ptr @foreign, ptr %0, align 8
  store ptr getelementptr (i8, ptr @foreign, i32 ptrtoint (ptr @maybe to i32)), ptr %0, align 8
  ret void
}

define void @f4(ptr %0) {
  %2 = icmp ugt ptr addrspace(1) @far, getelementptr nuw (i8, ptr addrspace(1) @far, i64 -1)
  store <2 x i32> zeroinitializer, ptr %0, align 8
  store i4 1, ptr %0, align 1
  store i32 1, ptr %0, align 4
  store <2 x i32> <i32 0, i32 1>, ptr %0, align 8
  store i1 false, ptr %0, align 1
  store i1 false, ptr %0, align 1
  store i1 false, ptr %0, align 1
  store i1 true, ptr %0, align 1
  store i1 true, ptr %0, align 1
  store i32 2, ptr %0, align 4
  store ptr addrspace(1) @far, ptr %0, align 8
  store i16 ptrtoint (ptr addrspace(1) @far to i16), ptr %0, align 2
  store i32 -1, ptr %0, align 4
  store ptr addrspace(1) getelementptr nuw (i8, ptr addrspace(1) @far, i64 -1), ptr %0, align 8
  store i1 true, ptr %0, align 1
  store i64 -8, ptr %0, align 4
  store i64 -8, ptr %0, align 4
  store <4 x i16> <i16 -8, i16 -1, i16 -1, i16 -1>, ptr %0, align 8
  store i4 1, ptr %0, align 1
  store i32 7, ptr %0, align 4
  store <2 x i32> <i32 0, i32 7>, ptr %0, align 8
  store i1 %2, ptr %0, align 1
  store i1 false, ptr %0, align 1
  store i1 false, ptr %0, align 1
  store ptr @foreign, ptr %0, align 8
  store i1 false, ptr %0, align 1
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "E-p:32:32-i64:64-Fn32"

@number = global i32 1
@record = internal global { i8, i64, [3 x i16] } undef
@aligned = weak global i8 1, align 16
@maybe = extern_weak global i64
@foreign = external global [40 x i16]
@empty = external global [0 x i32]
@far = addrspace(1) global i64 1

@inside = alias i8, getelementptr inbounds nuw (i8, ptr @record, i32 8)

declare void @code() align 8

define void @f0(ptr %0) {
  store ptr addrspace(1) @far, ptr %0, align 4
  store i16 ptrtoint (ptr addrspace(1) @far to i16), ptr %0, align 2
  store ptr @maybe, ptr %0, align 4
  store i8 0, ptr %0, align 1
  store ptr @maybe, ptr %0, align 4
  store i32 3, ptr %0, align 4
  store i32 6, ptr %0, align 4
  store ptr getelementptr (i8, ptr @maybe, i32 162), ptr %0, align 4
  store ptr null, ptr %0, align 4
  store i64 0, ptr %0, align 8
  store i8 0, ptr %0, align 1
  store i1 ptrtoint (ptr @maybe to i1), ptr %0, align 1
  store i64 0, ptr %0, align 8
  store i64 0, ptr %0, align 8
  store i32 ptrtoint (ptr getelementptr (i8, ptr @maybe, i32 162) to i32), ptr %0, align 4
  store i32 ptrtoint (ptr getelementptr (i8, ptr @maybe, i32 162) to i32), ptr %0, align 4
  store ptr @number, ptr %0, align 4
  store i8 ptrtoint (ptr @number to i8), ptr %0, align 1
  ret void
}

define void @f1(ptr %0) {
  store ptr @foreign, ptr %0, align 4
  store i32 -16, ptr %0, align 4
  store ptr getelementptr inbounds nuw (i8, ptr @foreign, i32 -366), ptr %0, align 4
  store ptr addrspace(1) @far, ptr %0, align 4
  store i64 0, ptr %0, align 8
  store ptr addrspace(1) @far, ptr %0, align 4
  store i1 false, ptr %0, align 1
  store i64 ptrtoint (ptr @foreign to i64), ptr %0, align 8
  store <2 x i32> poison, ptr %0, align 8
  store i4 0, ptr %0, align 1
  store <2 x i32> <i32 -16, i32 poison>, ptr %0, align 8
  store <1 x i64> splat (i64 -68719476736), ptr %0, align 8
  store ptr @foreign, ptr %0, align 4
  store i8 7, ptr %0, align 1
  store i8 0, ptr %0, align 1
  store i1 false, ptr %0, align 1
  store i64 -1, ptr %0, align 8
  store i64 -1, ptr %0, align 8
  store i1 false, ptr %0, align 1
  store i64 -1, ptr %0, align 8
  store i32 -1, ptr %0, align 4
  store i8 -1, ptr %0, align 1
  ret void
}

define void @f2(ptr %0) {
  store i64 16, ptr %0, align 8
  store <2 x float> <float 0.000000e+00, float 0x36E0000000000000>, ptr %0, align 8
  store double 7.905050e-323, ptr %0, align 8
  store <2 x i32> undef, ptr %0, align 8
  store i4 0, ptr %0, align 1
  store i32 4, ptr %0, align 4
  store <2 x i32> <i32 4, i32 undef>, ptr %0, align 8
  store i4 1, ptr %0, align 1
  store <2 x i32> splat (i32 4), ptr %0, align 8
  store ptr @inside, ptr %0, align 4
  store ptr addrspace(1) addrspacecast (ptr @inside to ptr addrspace(1)), ptr %0, align 4
  store ptr addrspace(1) addrspacecast (ptr @inside to ptr addrspace(1)), ptr %0, align 4
  store i64 ptrtoint (ptr @inside to i64), ptr %0, align 8
  store i16 0, ptr %0, align 2
  store ptr getelementptr inbounds nuw (i8, ptr @inside, i32 18), ptr %0, align 4
  store i32 16, ptr %0, align 4
  store i4 0, ptr %0, align 1
  store <2 x i32> <i32 4, i32 undef>, ptr %0, align 8
  store i32 -8, ptr %0, align 4
  store i32 24, ptr %0, align 4
  store ptr getelementptr inbounds nuw (i8, ptr @inside, i32 410), ptr %0, align 4
  store i64 ptrtoint (ptr getelementptr inbounds nuw (i8, ptr @inside, i32 410) to i64), ptr %0, align 8
  ret void
}

define void @f3(ptr %0) {
  store i64 0, ptr %0, align 8
  store i64 0, ptr %0, align 8
  store i32 -1, ptr %0, align 4
  store i1 false, ptr %0, align 1
  store i32 -1, ptr %0, align 4
  store <1 x i64> zeroinitializer, ptr %0, align 8
  store <8 x i8> zeroinitializer, ptr %0, align 8
  store ptr @code, ptr %0, align 4
  store i32 ptrtoint (ptr @code to i32), ptr %0, align 4
  store i32 ptrtoint (ptr @code to i32), ptr %0, align 4
  store i64 ptrtoint (ptr @code to i64), ptr %0, align 8
  store ptr null, ptr %0, align 4
  store i32 xor (i32 ptrtoint (ptr @code to i32), i32 -1), ptr %0, align 4
  store i1 true, ptr %0, align 1
  store i8 0, ptr %0, align 1
  store i16 7, ptr %0, align 2
  store i16 7, ptr %0, align 2
  ret void
}

define void @f4(ptr %0) {
  store ptr @code, ptr %0, align 4
  store i64 ptrtoint (ptr @code to i64), ptr %0, align 8
  store double bitcast (i64 ptrtoint (ptr @code to i64) to double), ptr %0, align 8
  store i64 ptrtoint (ptr @code to i64), ptr %0, align 8
  store ptr @code, ptr %0, align 4
  store i1 false, ptr %0, align 1
  store ptr addrspace(1) @far, ptr %0, align 4
  store ptr addrspace(1) @far, ptr %0, align 4
  store i1 true, ptr %0, align 1
  store ptr addrspace(1) addrspacecast (ptr @code to ptr addrspace(1)), ptr %0, align 4
  store i128 -1, ptr %0, align 8
  store i128 -1, ptr %0, align 8
  store i64 0, ptr %0, align 8
  store i64 ptrtoint (ptr @code to i64), ptr %0, align 8
  store ptr getelementptr nusw (i32, ptr @code, i32 ptrtoint (ptr @code to i32)), ptr %0, align 4
  store i16 8, ptr %0, align 2
  store i16 100, ptr %0, align 2
  store i1 false, ptr %0, align 1
  store ptr inttoptr (i128 -1 to ptr), ptr %0, align 4
  store i64 ptrtoint (ptr @code to i64), ptr %0, align 8
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p:64:64:64:32-p1:32:32-ni:1"

@number = global i32 1
@record = internal global { i8, i64, [3 x i16] } undef
@aligned = weak global i8 1, align 16
@maybe = extern_weak global i64
@foreign = external global [40 x i16]
@empty = external global [0 x i32]
@far = addrspace(1) global i64 1

@inside = alias i8, getelementptr inbounds nuw (i8, ptr @record, i32 8)

declare void @code() align 8

define void @f0(ptr %0) {
  store ptr addrspace(1) null, ptr %0, align 4
  store i32 2147483647, ptr %0, align 4
  store ptr addrspace(1) getelementptr nuw (i8, ptr addrspace(1) null, i32 2147483647), ptr %0, align 4
  store i64 3, ptr %0, align 4
  store double 1.482200e-323, ptr %0, align 8
  store <8 x i8> <i8 3, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>, ptr %0, align 8
  store i8 -1, ptr %0, align 1
  store ptr inttoptr (i32 2147483647 to ptr), ptr %0, align 8
  store i64 2147483647, ptr %0, align 4
  store ptr @record, ptr %0, align 8
  store i8 ptrtoint (ptr @record to i8), ptr %0, align 1
  store ptr inttoptr (i64 2147483643 to ptr), ptr %0, align 8
  store i64 2147483647, ptr %0, align 4
  store i64 7, ptr %0, align 4
  store ptr inttoptr (i64 2147483650 to ptr), ptr %0, align 8
  store i1 false, ptr %0, align 1
  store i64 2147483643, ptr %0, align 4
  store i1 true, ptr %0, align 1
  ret void
}

define void @f1(ptr %0) {
  %2 = icmp sge ptr addrspace(1) null, @far
  store ptr @code, ptr %0, align 8
  store i64 -8, ptr %0, align 4
  store ptr getelementptr (i8, ptr @code, i32 -8), ptr %0, align 8
  store ptr getelementptr nuw (i8, ptr @code, i32 -32), ptr %0, align 8
  store i128 -1, ptr %0, align 4
  store i128 1, ptr %0, align 4
  store ptr null, ptr %0, align 8
  store i1 true, ptr %0, align 1
  store ptr addrspace(1) null, ptr %0, align 4
  store ptr addrspace(1) @far, ptr %0, align 4
  store i1 %2, ptr %0, align 1
  store ptr addrspace(1) addrspacecast (ptr null to ptr addrspace(1)), ptr %0, align 4
  store i64 0, ptr %0, align 4
  store i64 0, ptr %0, align 4
  store i32 0, ptr %0, align 4
  store i8 -4, ptr %0, align 1
  store i32 -4, ptr %0, align 4
  store ptr inttoptr (i64 -8 to ptr), ptr %0, align 8
  store <2 x i32> poison, ptr %0, align 8
  store i4 0, ptr %0, align 1
  store i32 -16, ptr %0, align 4
  store <2 x i32> <i32 -16, i32 poison>, ptr %0, align 8
  store <8 x i8> <i8 -8, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1>, ptr %0, align 8
  store double 0xFFFFFFFFFFFFFFF8, ptr %0, align 8
  ret void
}

define void @f2(ptr %0) {
  store ptr null, ptr %0, align 8
  store i64 0, ptr %0, align 4
  store i1 false, ptr %0, align 1
  store ptr addrspace(1) addrspacecast (ptr null to ptr addrspace(1)), ptr %0, align 4
  store ptr null, ptr %0, align 8
  store i64 9223372036854775807, ptr %0, align 4
  store double 0x7FFFFFFFFFFFFFFF, ptr %0, align 8
  store <1 x i64> splat (i64 9223372036854775807), ptr %0, align 8
  store <2 x i32> undef, ptr %0, align 8
  store i4 1, ptr %0, align 1
  store i32 -1, ptr %0, align 4
  store <2 x i32> <i32 undef, i32 -1>, ptr %0, align 8
  store i64 0, ptr %0, align 4
  store ptr addrspace(1) addrspacecast (ptr null to ptr addrspace(1)), ptr %0, align 4
  store <2 x float> zeroinitializer, ptr %0, align 8
  store <8 x i8> zeroinitializer, ptr %0, align 8
  store ptr null, ptr %0, align 8
  store i1 false, ptr %0, align 1
  store i128 100, ptr %0, align 4
  store i1 true, ptr %0, align 1
  ret void
}

define void @f3(ptr %0) {
  store i64 -8, ptr %0, align 4
  store i1 true, ptr %0, align 1
  store <2 x i32> undef, ptr %0, align 8
  store i4 0, ptr %0, align 1
  store i32 0, ptr %0, align 4
  store <2 x i32> <i32 0, i32 undef>, ptr %0, align 8
  store ptr @empty, ptr %0, align 8
  store i64 ptrtoint (ptr @empty to i64), ptr %0, align 4
  store ptr @empty, ptr %0, align 8
  store ptr getelementptr (i8, ptr @empty, i32 -8), ptr %0, align 8
  store i64 0, ptr %0, align 4
  store i16 ptrtoint (ptr @empty to i16), ptr %0, align 2
  store i16 ptrtoint (ptr @empty to i16), ptr %0, align 2
  store i8 0, ptr %0, align 1
  store ptr addrspace(1) @far, ptr %0, align 4
  store i1 ptrtoint (ptr addrspace(1) @far to i1), ptr %0, align 1
  store ptr addrspacecast (ptr addrspace(1) @far to ptr), ptr %0, align 8
  store ptr getelementptr (i32, ptr addrspacecast (ptr addrspace(1) @far to ptr), i1 ptrtoint (ptr addrspace(1) @far to i1)), ptr %0, align 8
  ret void
}

define void @f4(ptr %0) {
  store i32 1, ptr %0, align 4
  store i1 false, ptr %0, align 1
  store ptr addrspace(1) @far, ptr %0, align 4
  store i64 -4, ptr %0, align 4
  store ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @far, i32 -76), ptr %0, align 4
  store <2 x i32> poison, ptr %0, align 8
  store i4 0, ptr %0, align 1
  store <2 x i32> <i32 1, i32 poison>, ptr %0, align 8
  store i1 false, ptr %0, align 1
  store i64 0, ptr %0, align 4
  store i128 7, ptr %0, align 4
  store i128 1, ptr %0, align 4
  store i128 1, ptr %0, align 4
  store ptr @maybe, ptr %0, align 8
  store ptr addrspace(1) addrspacecast (ptr @maybe to ptr addrspace(1)), ptr %0, align 4
  store i64 ptrtoint (ptr @maybe to i64), ptr %0, align 4
  store ptr getelementptr inbounds nuw (i8, ptr @maybe, i32 4), ptr %0, align 8
  store i128 0, ptr %0, align 4
  store i1 false, ptr %0, align 1
  store i8 -1, ptr %0, align 1
  store i64 255, ptr %0, align 4
  store ptr @maybe, ptr %0, align 8
  store i128 ptrtoint (ptr @maybe to i128), ptr %0, align 4
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p1:128:128:128:64-Fi8"

@number = global i32 1
@record = internal global { i8, i64, [3 x i16] } undef
@aligned = weak global i8 1, align 16
@maybe = extern_weak global i64
@foreign = external global [40 x i16]
@empty = external global [0 x i32]
@far = addrspace(1) global i64 1

@inside = alias i8, getelementptr inbounds nuw (i8, ptr @record, i64 8)

declare void @code() align 8

define void @f0(ptr %0) {
  %2 = or i64 ptrtoint (ptr @record to i64), ptrtoint (ptr @record to i64)
  %3 = icmp sge ptr getelementptr ({ i8, i64, [3 x i16] }, ptr @record, i64 ptrtoint (ptr @record to i64), i32 1), inttoptr (i128 7 to ptr)
  store ptr @maybe, ptr %0, align 8
  store i1 true, ptr %0, align 1
  store <2 x i32> zeroinitializer, ptr %0, align 8
  store i4 1, ptr %0, align 1
  store i32 -1, ptr %0, align 4
  store <2 x i32> <i32 0, i32 -1>, ptr %0, align 8
  store i128 16, ptr %0, align 4
  store i128 7, ptr %0, align 4
  store i128 9, ptr %0, align 4
  store ptr @record, ptr %0, align 8
  store i64 ptrtoint (ptr @record to i64), ptr %0, align 4
  store ptr getelementptr ({ i8, i64, [3 x i16] }, ptr @record, i64 ptrtoint (ptr @record to i64), i32 1), ptr %0, align 8
  store i64 %2, ptr %0, align 4
  store ptr inttoptr (i128 7 to ptr), ptr %0, align 8
  store i1 %3, ptr %0, align 1
  store i16 ptrtoint (ptr getelementptr ({ i8, i64, [3 x i16] }, ptr @record, i64 ptrtoint (ptr @record to i64), i32 1) to i16), ptr %0, align 2
  store ptr @maybe, ptr %0, align 8
  store i8 ptrtoint (ptr @maybe to i8), ptr %0, align 1
  store i8 0, ptr %0, align 1
  store i32 -2, ptr %0, align 4
  ret void
}

define void @f1(ptr %0) {
  store i8 -16, ptr %0, align 1
  store i64 240, ptr %0, align 4
  store ptr @number, ptr %0, align 8
  store i128 -8, ptr %0, align 4
  store ptr getelementptr inbounds nuw (i8, ptr @number, i64 -156), ptr %0, align 8
  store i8 -16, ptr %0, align 1
  store i8 8, ptr %0, align 1
  store i8 0, ptr %0, align 1
  store <2 x i32> poison, ptr %0, align 8
  store i4 0, ptr %0, align 1
  store i32 -8, ptr %0, align 4
  store <2 x i32> <i32 -8, i32 poison>, ptr %0, align 8
  store i64 -4, ptr %0, align 4
  store i64 236, ptr %0, align 4
  store i32 -8, ptr %0, align 4
  store ptr inttoptr (i64 -4 to ptr), ptr %0, align 8
  store i64 -4, ptr %0, align 4
  store i64 236, ptr %0, align 4
  store ptr inttoptr (i128 -8 to ptr), ptr %0, align 8
  store ptr addrspace(1) @far, ptr %0, align 16
  store i16 ptrtoint (ptr addrspace(1) @far to i16), ptr %0, align 2
  ret void
}

define void @f2(ptr %0) {
  store ptr addrspace(1) @far, ptr %0, align 16
  store i32 ptrtoint (ptr addrspace(1) @far to i32), ptr %0, align 4
  store <2 x i32> zeroinitializer, ptr %0, align 8
  store i4 0, ptr %0, align 1
  store <2 x i32> <i32 ptrtoint (ptr addrspace(1) @far to i32), i32 0>, ptr %0, align 8
  store i64 3, ptr %0, align 4
  store <1 x i64> splat (i64 3), ptr %0, align 8
  store <2 x float> <float 0x36B8000000000000, float 0.000000e+00>, ptr %0, align 8
  store i4 1, ptr %0, align 1
  store <2 x i32> <i32 0, i32 ptrtoint (ptr addrspace(1) @far to i32)>, ptr %0, align 8
  store i64 6, ptr %0, align 4
  store i64 16, ptr %0, align 4
  store i64 0, ptr %0, align 4
  store i16 -1, ptr %0, align 2
  store i1 true, ptr %0, align 1
  store ptr addrspace(1) @far, ptr %0, align 16
  store i32 4, ptr %0, align 4
  store ptr addrspace(1) getelementptr inbounds nuw (i8, ptr addrspace(1) @far, i64 94), ptr %0, align 16
  store i16 7, ptr %0, align 2
  store ptr inttoptr (i16 7 to ptr), ptr %0, align 8
  store i128 1, ptr %0, align 4
  store i128 0, ptr %0, align 4
  store i64 1024, ptr %0, align 4
  store i4 1, ptr %0, align 1
  store i32 -16, ptr %0, align 4
  store <2 x i32> <i32 0, i32 -16>, ptr %0, align 8
  ret void
}

define void @f3(ptr %0) {
  store <2 x i32> undef, ptr %0, align 8
  store i4 1, ptr %0, align 1
  store i32 4, ptr %0, align 4
  store <2 x i32> <i32 undef, i32 4>, ptr %0, align 8
  store ptr @inside, ptr %0, align 8
  store i64 -16, ptr %0, align 4
  store ptr getelementptr nusw (i8, ptr @inside, i64 -306), ptr %0, align 8
  store i64 -8, ptr %0, align 4
  store ptr inttoptr (i64 -8 to ptr), ptr %0, align 8
  store i64 100, ptr %0, align 4
  store i64 poison, ptr %0, align 4
  store i64 2, ptr %0, align 4
  store ptr getelementptr (i8, ptr @inside, i64 -304), ptr %0, align 8
  store i64 2147483647, ptr %0, align 4
  store ptr inttoptr (i64 2147483647 to ptr), ptr %0, align 8
  store ptr getelementptr (i8, ptr @inside, i64 -296), ptr %0, align 8
  store i32 2147483647, ptr %0, align 4
  store ptr inttoptr (i32 2147483647 to ptr), ptr %0, align 8
  store i16 1, ptr %0, align 2
  store i1 false, ptr %0, align 1
  store i128 ptrtoint (ptr getelementptr (i8, ptr @inside, i64 -296) to i128), ptr %0, align 4
  store i128 2147483647, ptr %0, align 4
  store i32 8, ptr %0, align 4
  ret void
}

define void @f4(ptr %0) {
  store i8 3, ptr %0, align 1
  store i64 3, ptr %0, align 4
  store ptr null, ptr %0, align 8
  store i1 true, ptr %0, align 1
  store ptr @code, ptr %0, align 8
  store i64 ptrtoint (ptr @code to i64), ptr %0, align 4
  store i1 true, ptr %0, align 1
  store i1 poison, ptr %0, align 1
  store ptr inttoptr (i64 3 to ptr), ptr %0, align 8
  store i16 3, ptr %0, align 2
  store i64 3, ptr %0, align 4
  store <2 x i32> poison, ptr %0, align 8
  store i4 1, ptr %0, align 1
  store i32 0, ptr %0, align 4
  store <2 x i32> <i32 poison, i32 0>, ptr %0, align 8
  store i8 3, ptr %0, align 1
  store ptr addrspace(1) @far, ptr %0, align 16
  store ptr addrspacecast (ptr addrspace(1) @far to ptr), ptr %0, align 8
  store i4 1, ptr %0, align 1
  store <2 x i32> <i32 poison, i32 0>, ptr %0, align 8
  store i64 ptrtoint (ptr addrspace(1) @far to i64), ptr %0, align 4
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
