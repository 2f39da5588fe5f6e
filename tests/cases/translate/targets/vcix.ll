; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @generic(<vscale x 4 x float> %0, i32 %1, <vscale x 4 x i32> %2, i64 %3, <4 x float> %4, float %5, i64 %6, <4 x float> %7) {
  %9 = call <vscale x 4 x float> @llvm.riscv.sf.vc.v.iv.se.nxv4f32.i32.nxv4f32.i32.i32(i32 3, <vscale x 4 x float> %0, i32 15, i32 %1)
  %10 = call <vscale x 4 x i32> @llvm.riscv.sf.vc.v.iv.se.nxv4i32.i64.nxv4i32.i64.i64(i64 1, <vscale x 4 x i32> %2, i64 -5, i64 %3)
  %11 = call <4 x float> @llvm.riscv.sf.vc.v.iv.se.v4f32.i32.v4f32.i32.i32(i32 3, <4 x float> %4, i32 15, i32 4)
  %12 = call <vscale x 4 x float> @llvm.riscv.sf.vc.v.fv.se.nxv4f32.i32.nxv4f32.f32.i32(i32 3, <vscale x 4 x float> %0, float %5, i32 %1)
  %13 = call <vscale x 4 x i32> @llvm.riscv.sf.vc.v.xv.se.nxv4i32.i64.nxv4i32.i64.i64(i64 1, <vscale x 4 x i32> %2, i64 %3, i64 %6)
  %14 = call <4 x float> @llvm.riscv.sf.vc.v.vv.se.v4f32.i32.v4f32.v4f32.i32(i32 3, <4 x float> %4, <4 x float> %7, i32 4)
  ret void
}

define void @custom(<vscale x 4 x float> %0, i32 %1, <vscale x 4 x i32> %2, i64 %3, <4 x float> %4, float %5, i64 %6, <4 x float> %7) {
  %9 = call <vscale x 4 x float> @llvm.riscv.sf.vc.v.iv.se.nxv4f32.i32.nxv4f32.i32.i32(i32 3, <vscale x 4 x float> %0, i32 15, i32 %1)
  %10 = call <vscale x 4 x i32> @llvm.riscv.sf.vc.v.iv.se.nxv4i32.i64.nxv4i32.i64.i64(i64 1, <vscale x 4 x i32> %2, i64 -5, i64 %3)
  %11 = call <4 x float> @llvm.riscv.sf.vc.v.iv.se.v4f32.i32.v4f32.i32.i32(i32 3, <4 x float> %4, i32 15, i32 4)
  %12 = call <vscale x 4 x float> @llvm.riscv.sf.vc.v.fv.se.nxv4f32.i32.nxv4f32.f32.i32(i32 3, <vscale x 4 x float> %0, float %5, i32 %1)
  %13 = call <vscale x 4 x i32> @llvm.riscv.sf.vc.v.xv.se.nxv4i32.i64.nxv4i32.i64.i64(i64 1, <vscale x 4 x i32> %2, i64 %3, i64 %6)
  %14 = call <4 x float> @llvm.riscv.sf.vc.v.vv.se.v4f32.i32.v4f32.v4f32.i32(i32 3, <4 x float> %4, <4 x float> %7, i32 4)
  ret void
}

; Function Attrs: nounwind
declare <vscale x 4 x float> @llvm.riscv.sf.vc.v.iv.se.nxv4f32.i32.nxv4f32.i32.i32(i32 immarg, <vscale x 4 x float>, i32 immarg, i32) #0

; Function Attrs: nounwind
declare <vscale x 4 x i32> @llvm.riscv.sf.vc.v.iv.se.nxv4i32.i64.nxv4i32.i64.i64(i64 immarg, <vscale x 4 x i32>, i64 immarg, i64) #0

; Function Attrs: nounwind
declare <4 x float> @llvm.riscv.sf.vc.v.iv.se.v4f32.i32.v4f32.i32.i32(i32 immarg, <4 x float>, i32 immarg, i32) #0

; Function Attrs: nounwind
declare <vscale x 4 x float> @llvm.riscv.sf.vc.v.fv.se.nxv4f32.i32.nxv4f32.f32.i32(i32 immarg, <vscale x 4 x float>, float, i32) #0

; Function Attrs: nounwind
declare <vscale x 4 x i32> @llvm.riscv.sf.vc.v.xv.se.nxv4i32.i64.nxv4i32.i64.i64(i64 immarg, <vscale x 4 x i32>, i64, i64) #0

; Function Attrs: nounwind
declare <4 x float> @llvm.riscv.sf.vc.v.vv.se.v4f32.i32.v4f32.v4f32.i32(i32 immarg, <4 x float>, <4 x float>, i32) #0

attributes #0 = { nounwind }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
