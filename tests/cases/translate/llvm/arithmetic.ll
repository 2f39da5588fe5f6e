; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%pair = type { i32, [2 x %inner] }
%inner = type <{ i8, float }>

define void @integers(i32 %0, i32 %1, <4 x i8> %2) {
  %4 = add nsw i32 %0, %1
  %5 = sub nuw i32 %0, %1
  %6 = mul nuw nsw <4 x i8> %2, %2
  %7 = shl nuw i32 %0, %1
  %8 = udiv exact i32 %0, %1
  %9 = sdiv exact i32 %0, %1
  %10 = urem i32 %0, %1
  %11 = srem i32 %0, %1
  %12 = lshr exact i32 %0, %1
  %13 = ashr i32 %0, %1
  %14 = and i32 %0, %1
  %15 = or disjoint i32 %0, %1
  %16 = xor i32 %0, %1
  %17 = freeze i32 %0
  ret void
}

define void @floats(float %0, half %1, bfloat %2, x86_fp80 %3, fp128 %4, i1 %5) {
  %7 = fadd nnan float %0, %0
  %8 = fsub ninf nsz half %1, %1
  %9 = fmul arcp bfloat %2, %2
  %10 = fdiv contract afn x86_fp80 %3, %3
  %11 = frem reassoc fp128 %4, %4
  %12 = fneg fast float %0
  %13 = select nnan i1 %5, float %0, float %7
  %14 = select i1 %5, i1 %5, i1 %5
  ret void
}

define void @comparisons(i64 %0, ptr %1, <2 x double> %2) {
  %4 = icmp eq i64 %0, %0
  %5 = icmp ne i64 %0, %0
  %6 = icmp slt i64 %0, %0
  %7 = icmp sle i64 %0, %0
  %8 = icmp sgt i64 %0, %0
  %9 = icmp sge i64 %0, %0
  %10 = icmp ult i64 %0, %0
  %11 = icmp ule i64 %0, %0
  %12 = icmp ugt i64 %0, %0
  %13 = icmp uge i64 %0, %0
  %14 = fcmp false <2 x double> %2, %2
  %15 = fcmp oeq <2 x double> %2, %2
  %16 = fcmp ogt <2 x double> %2, %2
  %17 = fcmp oge <2 x double> %2, %2
  %18 = fcmp olt <2 x double> %2, %2
  %19 = fcmp ole <2 x double> %2, %2
  %20 = fcmp one <2 x double> %2, %2
  %21 = fcmp ord <2 x double> %2, %2
  %22 = fcmp ueq <2 x double> %2, %2
  %23 = fcmp ugt <2 x double> %2, %2
  %24 = fcmp uge <2 x double> %2, %2
  %25 = fcmp ult <2 x double> %2, %2
  %26 = fcmp ule <2 x double> %2, %2
  %27 = fcmp une <2 x double> %2, %2
  %28 = fcmp uno <2 x double> %2, %2
  %29 = fcmp true <2 x double> %2, %2
  %30 = icmp eq ptr %1, %1
  %31 = fcmp nnan olt <2 x double> %2, %2
  ret void
}

define i32 @casts(i32 %0, float %1, ptr %2) {
  %4 = trunc nuw nsw i32 %0 to i8
  %5 = zext nneg i32 %0 to i64
  %6 = sext i32 %0 to i128
  %7 = fptrunc float %1 to half
  %8 = fpext float %1 to double
  %9 = fptoui float %1 to i32
  %10 = fptosi float %1 to i32
  %11 = uitofp nneg i32 %0 to float
  %12 = sitofp i32 %0 to float
  %13 = ptrtoint ptr %2 to i64
  %14 = inttoptr i64 %13 to ptr, !dereferenceable !1
  %15 = bitcast i32 %0 to <2 x i16>
  %16 = addrspacecast ptr %2 to ptr addrspace(3)
  %17 = add i32 %0, %0
  ret i32 %17
}

define %pair @aggregates(%pair %0, <4 x float> %1, <vscale x 2 x i8> %2, i32 %3) {
  %5 = extractvalue %pair %0, 0
  %6 = extractvalue %pair %0, 1, 1, 1
  %7 = insertvalue %pair %0, i32 %5, 0
  %8 = insertvalue %pair %7, float %6, 1, 0, 1
  %9 = extractelement <4 x float> %1, i32 %3
  %10 = insertelement <4 x float> %1, float %9, i32 %3
  %11 = shufflevector <4 x float> %1, <4 x float> %10, <3 x i32> <i32 7, i32 poison, i32 0>
  %12 = shufflevector <vscale x 2 x i8> %2, <vscale x 2 x i8> %2, <vscale x 2 x i32> zeroinitializer
  %13 = fadd float 1.000000e+00, %9
  %14 = insertvalue %pair { i32 poison, [2 x %inner] [%inner poison, %inner <{ i8 poison, float 1.000000e+00 }>] }, float %13, 1, 0, 1
  ret %pair %14
}

declare <{ i1, {} }> @types(ppc_fp128, target("spirv.Image", float, 1, 0))

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i64 8}
