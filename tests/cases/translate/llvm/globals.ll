; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%hidden = type opaque
%table = type { [3 x ptr], i32 }

@declared = external global %hidden
@undefined = internal global i32 undef
@maybe = extern_weak global i8
@shared = common global i64 0, align 16
@text = private unnamed_addr constant [4 x i8] c"a\00\22\FF", section ".strings"
@local = weak hidden thread_local addrspace(3) externally_initialized global double 1.500000e+00
@marked = dso_local global i1 true #0
@wide = global i128 -2
@from_index = global i32 -1
@extended = global x86_fp80 0xK3FFF8000000000000000
@small_float = global i8 60
@matrix = global [2 x [3 x i16]] [[3 x i16] [i16 1, i16 2, i16 3], [3 x i16] zeroinitializer]
@bits = global [3 x i1] [i1 true, i1 false, i1 true]
@odd = global [2 x i24] [i24 1, i24 -1]
@indices = global [2 x i32] [i32 1, i32 -1]
@vectors = global [2 x <2 x half>] [<2 x half> <half 0xH3C00, half 0xH4000>, <2 x half> splat (half 0xH4200)]
@splat = global [2 x [3 x float]] [[3 x float] [float -0.000000e+00, float -0.000000e+00, float -0.000000e+00], [3 x float] [float -0.000000e+00, float -0.000000e+00, float -0.000000e+00]]
@zeros = global [1000000 x [1000 x i8]] zeroinitializer
@complex = global [2 x { float, float }] [{ float, float } { float 1.000000e+00, float 2.000000e+00 }, { float, float } { float 3.000000e+00, float 4.000000e+00 }]
@sparse = global [2 x [2 x double]] [[2 x double] [double 0.000000e+00, double 5.000000e+00], [2 x double] [double 6.000000e+00, double 0.000000e+00]]
@resource = global [2 x [2 x i16]] [[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 4]]
@records = global [3 x { i32, float }] [{ i32, float } { i32 1, float 2.000000e+00 }, { i32, float } zeroinitializer, { i32, float } undef]
@table = internal constant %table { [3 x ptr] [ptr @table, ptr null, ptr @start], i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @stop to i64), i64 ptrtoint (ptr @table to i64)) to i32) }
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }, { i32, ptr, ptr } { i32 2, ptr @stop, ptr null }]

@row = private unnamed_addr alias i16, getelementptr inbounds nuw (i8, ptr @matrix, i64 6)
@begin = alias void (), ptr @start
@mine = weak_odr protected thread_local alias double, ptr addrspace(3) @local

@chosen = weak hidden ifunc void (), ptr @choose

define void @stop() {
  ret void
}

define void @start() {
  call void @chosen()
  ret void
}

define ptr @choose() {
  ret ptr dso_local_equivalent @begin
}

define void @constants(ptr %0) {
  store <vscale x 4 x float> splat (float 1.500000e+00), ptr %0, align 16
  store [2 x <2 x i32>] [<2 x i32> splat (i32 7), <2 x i32> splat (i32 7)], ptr %0, align 8
  store [2 x i8] c"hi", ptr %0, align 1
  store { double, double } { double 1.000000e+00, double 2.000000e+00 }, ptr %0, align 8
  store i32 200, ptr %0, align 4
  store bfloat undef, ptr %0, align 2
  ret void
}

attributes #0 = { norecurse "bare" "bss-section"="mine" }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
