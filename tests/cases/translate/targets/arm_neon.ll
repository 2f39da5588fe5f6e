; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @generic(<4 x float> %0, <8 x bfloat> %1, <8 x bfloat> %2, <2 x i32> %3, <8 x i8> %4, <8 x i8> %5, <4 x i32> %6, <16 x i8> %7, <16 x i8> %8, <2 x i32> %9) {
  %11 = call <4 x float> @llvm.aarch64.neon.bfmmla(<4 x float> %0, <8 x bfloat> %1, <8 x bfloat> %2)
  %12 = call <2 x i32> @llvm.aarch64.neon.sdot.v2i32.v8i8(<2 x i32> %3, <8 x i8> %4, <8 x i8> %5)
  %13 = call <4 x i32> @llvm.aarch64.neon.sdot.v4i32.v16i8(<4 x i32> %6, <16 x i8> %7, <16 x i8> %8)
  %14 = call <4 x i32> @llvm.aarch64.neon.smmla.v4i32.v16i8(<4 x i32> %6, <16 x i8> %7, <16 x i8> %8)
  %15 = call <8 x i16> @llvm.aarch64.neon.smull.v8i16(<8 x i8> %4, <8 x i8> %5)
  %16 = call <2 x i64> @llvm.aarch64.neon.smull.v2i64(<2 x i32> %3, <2 x i32> %9)
  %17 = call <4 x i32> @llvm.aarch64.neon.ummla.v4i32.v16i8(<4 x i32> %6, <16 x i8> %7, <16 x i8> %8)
  %18 = call <4 x i32> @llvm.aarch64.neon.usmmla.v4i32.v16i8(<4 x i32> %6, <16 x i8> %7, <16 x i8> %8)
  ret void
}

define void @custom(<4 x float> %0, <8 x bfloat> %1, <8 x bfloat> %2, <2 x i32> %3, <8 x i8> %4, <8 x i8> %5, <4 x i32> %6, <16 x i8> %7, <16 x i8> %8, <2 x i32> %9) {
  %11 = call <4 x float> @llvm.aarch64.neon.bfmmla(<4 x float> %0, <8 x bfloat> %1, <8 x bfloat> %2)
  %12 = call <2 x i32> @llvm.aarch64.neon.sdot.v2i32.v8i8(<2 x i32> %3, <8 x i8> %4, <8 x i8> %5)
  %13 = call <4 x i32> @llvm.aarch64.neon.sdot.v4i32.v16i8(<4 x i32> %6, <16 x i8> %7, <16 x i8> %8)
  %14 = call <4 x i32> @llvm.aarch64.neon.smmla.v4i32.v16i8(<4 x i32> %6, <16 x i8> %7, <16 x i8> %8)
  %15 = call <8 x i16> @llvm.aarch64.neon.smull.v8i16(<8 x i8> %4, <8 x i8> %5)
  %16 = call <2 x i64> @llvm.aarch64.neon.smull.v2i64(<2 x i32> %3, <2 x i32> %9)
  %17 = call <4 x i32> @llvm.aarch64.neon.ummla.v4i32.v16i8(<4 x i32> %6, <16 x i8> %7, <16 x i8> %8)
  %18 = call <4 x i32> @llvm.aarch64.neon.usmmla.v4i32.v16i8(<4 x i32> %6, <16 x i8> %7, <16 x i8> %8)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.aarch64.neon.bfmmla(<4 x float>, <8 x bfloat>, <8 x bfloat>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.aarch64.neon.sdot.v2i32.v8i8(<2 x i32>, <8 x i8>, <8 x i8>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.aarch64.neon.sdot.v4i32.v16i8(<4 x i32>, <16 x i8>, <16 x i8>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.aarch64.neon.smmla.v4i32.v16i8(<4 x i32>, <16 x i8>, <16 x i8>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <8 x i16> @llvm.aarch64.neon.smull.v8i16(<8 x i8>, <8 x i8>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i64> @llvm.aarch64.neon.smull.v2i64(<2 x i32>, <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.aarch64.neon.ummla.v4i32.v16i8(<4 x i32>, <16 x i8>, <16 x i8>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.aarch64.neon.usmmla.v4i32.v16i8(<4 x i32>, <16 x i8>, <16 x i8>) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
