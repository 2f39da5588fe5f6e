; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @generic(<vscale x 16 x i1> %0, ptr %1, i32 %2, <vscale x 2 x i1> %3, <vscale x 8 x i1> %4, <vscale x 1 x i1> %5, <vscale x 4 x i1> %6, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9, <vscale x 4 x float> %10, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12, i32 %13) {
  %15 = call i64 @llvm.aarch64.sme.cntsd()
  call void @llvm.aarch64.sme.ld1b.horiz(<vscale x 16 x i1> %0, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1b.vert(<vscale x 16 x i1> %0, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1d.horiz(<vscale x 2 x i1> %3, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1d.vert(<vscale x 2 x i1> %3, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1h.horiz(<vscale x 8 x i1> %4, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1h.vert(<vscale x 8 x i1> %4, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1q.horiz(<vscale x 1 x i1> %5, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1q.vert(<vscale x 1 x i1> %5, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1w.horiz(<vscale x 4 x i1> %6, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1w.vert(<vscale x 4 x i1> %6, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.mopa.nxv8f16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9)
  call void @llvm.aarch64.sme.mopa.wide.nxv8f16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9)
  call void @llvm.aarch64.sme.mops.nxv8f16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9)
  call void @llvm.aarch64.sme.mops.wide.nxv8f16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9)
  %16 = call <vscale x 4 x float> @llvm.aarch64.sme.read.horiz.nxv4f32(<vscale x 4 x float> %10, <vscale x 4 x i1> %6, i32 0, i32 %2)
  %17 = call <vscale x 4 x float> @llvm.aarch64.sme.read.vert.nxv4f32(<vscale x 4 x float> %10, <vscale x 4 x i1> %6, i32 0, i32 %2)
  call void @llvm.aarch64.sme.smopa.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.smopa.za32.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.smops.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.smops.za32.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.st1b.horiz(<vscale x 16 x i1> %0, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1b.vert(<vscale x 16 x i1> %0, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1d.horiz(<vscale x 2 x i1> %3, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1d.vert(<vscale x 2 x i1> %3, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1h.horiz(<vscale x 8 x i1> %4, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1h.vert(<vscale x 8 x i1> %4, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1q.horiz(<vscale x 1 x i1> %5, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1q.vert(<vscale x 1 x i1> %5, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1w.horiz(<vscale x 4 x i1> %6, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1w.vert(<vscale x 4 x i1> %6, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.str(i32 %2, ptr %1, i32 %13)
  call void @llvm.aarch64.sme.sumopa.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.sumops.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.umopa.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.umopa.za32.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.umops.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.umops.za32.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.usmopa.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.usmops.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.write.horiz.nxv4f32(i32 0, i32 %2, <vscale x 4 x i1> %6, <vscale x 4 x float> %10)
  call void @llvm.aarch64.sme.write.vert.nxv4f32(i32 0, i32 %2, <vscale x 4 x i1> %6, <vscale x 4 x float> %10)
  call void @llvm.aarch64.sme.zero(i32 1)
  ret void
}

define void @custom(<vscale x 16 x i1> %0, ptr %1, i32 %2, <vscale x 2 x i1> %3, <vscale x 8 x i1> %4, <vscale x 1 x i1> %5, <vscale x 4 x i1> %6, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9, <vscale x 4 x float> %10, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12, i32 %13) {
  %15 = call i64 @llvm.aarch64.sme.cntsd()
  call void @llvm.aarch64.sme.ld1b.horiz(<vscale x 16 x i1> %0, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1b.vert(<vscale x 16 x i1> %0, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1d.horiz(<vscale x 2 x i1> %3, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1d.vert(<vscale x 2 x i1> %3, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1h.horiz(<vscale x 8 x i1> %4, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1h.vert(<vscale x 8 x i1> %4, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1q.horiz(<vscale x 1 x i1> %5, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1q.vert(<vscale x 1 x i1> %5, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1w.horiz(<vscale x 4 x i1> %6, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.ld1w.vert(<vscale x 4 x i1> %6, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.mopa.nxv8f16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9)
  call void @llvm.aarch64.sme.mopa.wide.nxv8f16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9)
  call void @llvm.aarch64.sme.mops.nxv8f16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9)
  call void @llvm.aarch64.sme.mops.wide.nxv8f16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x half> %8, <vscale x 8 x half> %9)
  %16 = call <vscale x 4 x float> @llvm.aarch64.sme.read.horiz.nxv4f32(<vscale x 4 x float> %10, <vscale x 4 x i1> %6, i32 0, i32 %2)
  %17 = call <vscale x 4 x float> @llvm.aarch64.sme.read.vert.nxv4f32(<vscale x 4 x float> %10, <vscale x 4 x i1> %6, i32 0, i32 %2)
  call void @llvm.aarch64.sme.smopa.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.smopa.za32.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.smops.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.smops.za32.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.st1b.horiz(<vscale x 16 x i1> %0, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1b.vert(<vscale x 16 x i1> %0, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1d.horiz(<vscale x 2 x i1> %3, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1d.vert(<vscale x 2 x i1> %3, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1h.horiz(<vscale x 8 x i1> %4, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1h.vert(<vscale x 8 x i1> %4, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1q.horiz(<vscale x 1 x i1> %5, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1q.vert(<vscale x 1 x i1> %5, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1w.horiz(<vscale x 4 x i1> %6, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.st1w.vert(<vscale x 4 x i1> %6, ptr %1, i32 0, i32 %2)
  call void @llvm.aarch64.sme.str(i32 %2, ptr %1, i32 %13)
  call void @llvm.aarch64.sme.sumopa.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.sumops.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.umopa.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.umopa.za32.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.umops.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.umops.za32.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.usmopa.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.usmops.wide.nxv8i16(i32 0, <vscale x 8 x i1> %4, <vscale x 8 x i1> %7, <vscale x 8 x i16> %11, <vscale x 8 x i16> %12)
  call void @llvm.aarch64.sme.write.horiz.nxv4f32(i32 0, i32 %2, <vscale x 4 x i1> %6, <vscale x 4 x float> %10)
  call void @llvm.aarch64.sme.write.vert.nxv4f32(i32 0, i32 %2, <vscale x 4 x i1> %6, <vscale x 4 x float> %10)
  call void @llvm.aarch64.sme.zero(i32 1)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i64 @llvm.aarch64.sme.cntsd() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1b.horiz(<vscale x 16 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1b.vert(<vscale x 16 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1d.horiz(<vscale x 2 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1d.vert(<vscale x 2 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1h.horiz(<vscale x 8 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1h.vert(<vscale x 8 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1q.horiz(<vscale x 1 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1q.vert(<vscale x 1 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1w.horiz(<vscale x 4 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.ld1w.vert(<vscale x 4 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.mopa.nxv8f16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x half>, <vscale x 8 x half>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.mopa.wide.nxv8f16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x half>, <vscale x 8 x half>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.mops.nxv8f16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x half>, <vscale x 8 x half>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.mops.wide.nxv8f16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x half>, <vscale x 8 x half>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: read)
declare <vscale x 4 x float> @llvm.aarch64.sme.read.horiz.nxv4f32(<vscale x 4 x float>, <vscale x 4 x i1>, i32 immarg, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: read)
declare <vscale x 4 x float> @llvm.aarch64.sme.read.vert.nxv4f32(<vscale x 4 x float>, <vscale x 4 x i1>, i32 immarg, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.smopa.wide.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.smopa.za32.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.smops.wide.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.smops.za32.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1b.horiz(<vscale x 16 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1b.vert(<vscale x 16 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1d.horiz(<vscale x 2 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1d.vert(<vscale x 2 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1h.horiz(<vscale x 8 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1h.vert(<vscale x 8 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1q.horiz(<vscale x 1 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1q.vert(<vscale x 1 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1w.horiz(<vscale x 4 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.st1w.vert(<vscale x 4 x i1>, ptr, i32 immarg, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.str(i32, ptr, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.sumopa.wide.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.sumops.wide.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.umopa.wide.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.umopa.za32.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.umops.wide.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.umops.za32.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.usmopa.wide.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.usmops.wide.nxv8i16(i32 immarg, <vscale x 8 x i1>, <vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.write.horiz.nxv4f32(i32 immarg, i32, <vscale x 4 x i1>, <vscale x 4 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.aarch64.sme.write.vert.nxv4f32(i32 immarg, i32, <vscale x 4 x i1>, <vscale x 4 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.aarch64.sme.zero(i32 immarg) #4

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: read) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
