; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@tls = thread_local global i32 0

define void @math(float %0, <8 x float> %1, double %2, i32 %3, <8 x i32> %4) {
  %6 = call reassoc nnan float @llvm.acos.f32(float %0)
  %7 = call reassoc nnan float @llvm.asin.f32(float %0)
  %8 = call reassoc nnan float @llvm.atan.f32(float %0)
  %9 = call reassoc nnan float @llvm.cos.f32(float %0)
  %10 = call reassoc nnan float @llvm.cosh.f32(float %0)
  %11 = call reassoc nnan float @llvm.exp.f32(float %0)
  %12 = call reassoc nnan float @llvm.exp10.f32(float %0)
  %13 = call reassoc nnan float @llvm.exp2.f32(float %0)
  %14 = call reassoc nnan float @llvm.fabs.f32(float %0)
  %15 = call reassoc nnan float @llvm.ceil.f32(float %0)
  %16 = call reassoc nnan float @llvm.floor.f32(float %0)
  %17 = call reassoc nnan float @llvm.trunc.f32(float %0)
  %18 = call reassoc nnan float @llvm.log.f32(float %0)
  %19 = call reassoc nnan float @llvm.log10.f32(float %0)
  %20 = call reassoc nnan float @llvm.log2.f32(float %0)
  %21 = call reassoc nnan float @llvm.nearbyint.f32(float %0)
  %22 = call reassoc nnan float @llvm.rint.f32(float %0)
  %23 = call reassoc nnan float @llvm.round.f32(float %0)
  %24 = call reassoc nnan float @llvm.roundeven.f32(float %0)
  %25 = call reassoc nnan float @llvm.sin.f32(float %0)
  %26 = call reassoc nnan float @llvm.sinh.f32(float %0)
  %27 = call reassoc nnan float @llvm.sqrt.f32(float %0)
  %28 = call reassoc nnan float @llvm.tan.f32(float %0)
  %29 = call reassoc nnan float @llvm.tanh.f32(float %0)
  %30 = call reassoc nnan <8 x float> @llvm.atan2.v8f32(<8 x float> %1, <8 x float> %1)
  %31 = call reassoc nnan <8 x float> @llvm.copysign.v8f32(<8 x float> %1, <8 x float> %1)
  %32 = call reassoc nnan <8 x float> @llvm.maxnum.v8f32(<8 x float> %1, <8 x float> %1)
  %33 = call reassoc nnan <8 x float> @llvm.maximum.v8f32(<8 x float> %1, <8 x float> %1)
  %34 = call reassoc nnan <8 x float> @llvm.minnum.v8f32(<8 x float> %1, <8 x float> %1)
  %35 = call reassoc nnan <8 x float> @llvm.minimum.v8f32(<8 x float> %1, <8 x float> %1)
  %36 = call reassoc nnan <8 x float> @llvm.pow.v8f32(<8 x float> %1, <8 x float> %1)
  %37 = call reassoc nnan double @llvm.fma.f64(double %2, double %2, double %2)
  %38 = call reassoc nnan double @llvm.fmuladd.f64(double %2, double %2, double %2)
  %39 = call reassoc nnan float @llvm.powi.f32.i32(float %0, i32 %3)
  %40 = call reassoc nnan float @llvm.ldexp.f32.i32(float %0, i32 %3)
  %41 = call { float, i32 } @llvm.frexp.f32.i32(float %0)
  %42 = call { float, float } @llvm.sincos.f32(float %0)
  %43 = call i64 @llvm.llrint.i64.f64(double %2)
  %44 = call i64 @llvm.llround.i64.f64(double %2)
  %45 = call i64 @llvm.lrint.i64.f64(double %2)
  %46 = call i64 @llvm.lround.i64.f64(double %2)
  %47 = call i1 @llvm.is.fpclass.f32(float %0, i32 3)
  %48 = call double @llvm.experimental.constrained.fpext.f64.f32(float %0, metadata !"fpexcept.strict") #22
  %49 = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %2, metadata !"round.dynamic", metadata !"fpexcept.maytrap") #22
  %50 = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %3, metadata !"round.towardzero", metadata !"fpexcept.ignore") #22
  %51 = call <8 x float> @llvm.experimental.constrained.uitofp.v8f32.v8i32(<8 x i32> %4, metadata !"round.tonearestaway", metadata !"fpexcept.ignore") #22
  ret void
}

define void @integer(i32 %0, <8 x i32> %1, i64 %2) {
  %4 = call i32 @llvm.abs.i32(i32 %0, i1 true)
  %5 = call <8 x i32> @llvm.ctlz.v8i32(<8 x i32> %1, i1 false)
  %6 = call <8 x i32> @llvm.cttz.v8i32(<8 x i32> %1, i1 false)
  %7 = call i64 @llvm.bitreverse.i64(i64 %2)
  %8 = call i64 @llvm.bswap.i64(i64 %2)
  %9 = call i64 @llvm.ctpop.i64(i64 %2)
  %10 = call i64 @llvm.ssa.copy.i64(i64 %2)
  %11 = call i32 @llvm.fshl.i32(i32 %0, i32 %0, i32 %0)
  %12 = call i32 @llvm.fshr.i32(i32 %0, i32 %0, i32 %0)
  %13 = call i32 @llvm.smax.i32(i32 %0, i32 %0)
  %14 = call i32 @llvm.smin.i32(i32 %0, i32 %0)
  %15 = call i32 @llvm.umax.i32(i32 %0, i32 %0)
  %16 = call i32 @llvm.umin.i32(i32 %0, i32 %0)
  %17 = call i32 @llvm.sadd.sat.i32(i32 %0, i32 %0)
  %18 = call i32 @llvm.ssub.sat.i32(i32 %0, i32 %0)
  %19 = call i32 @llvm.uadd.sat.i32(i32 %0, i32 %0)
  %20 = call i32 @llvm.usub.sat.i32(i32 %0, i32 %0)
  %21 = call i32 @llvm.sshl.sat.i32(i32 %0, i32 %0)
  %22 = call i32 @llvm.ushl.sat.i32(i32 %0, i32 %0)
  %23 = call i32 @llvm.expect.i32(i32 %0, i32 %0)
  %24 = call i8 @llvm.scmp.i8.i64(i64 %2, i64 %2)
  %25 = call i8 @llvm.ucmp.i8.i64(i64 %2, i64 %2)
  %26 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %0, i32 %0)
  %27 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %0, i32 %0)
  %28 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %0, i32 %0)
  %29 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %0, i32 %0)
  %30 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %0, i32 %0)
  %31 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %0, i32 %0)
  %32 = call i32 @llvm.expect.with.probability.i32(i32 %0, i32 %0, double 7.500000e-01)
  %33 = call i1 @llvm.is.constant.i32(i32 %0)
  ret void
}

define void @memory(ptr %0, i64 %1, i8 %2, i32 %3, i1 %4, ...) {
  %6 = alloca i32, i32 %3, align 4
  %7 = call ptr @llvm.invariant.start.p0(i64 4, ptr %0)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr noalias %0, i64 %1, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr align 8 %0, ptr noalias %0, i64 %1, i1 false)
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %0, ptr align 4 %0, i64 16, i1 true)
  call void @llvm.memset.p0.i32(ptr %0, i8 %2, i32 %3, i1 false)
  call void @llvm.memset.inline.p0.i32(ptr %0, i8 %2, i32 8, i1 false)
  call void @llvm.lifetime.start.p0(ptr %6)
  call void @llvm.lifetime.end.p0(ptr %6)
  %8 = call ptr @llvm.invariant.start.p0(i64 4, ptr %0)
  call void @llvm.invariant.end.p0(ptr %7, i64 4, ptr %0)
  %9 = call ptr @llvm.launder.invariant.group.p0(ptr %0)
  %10 = call ptr @llvm.strip.invariant.group.p0(ptr %0)
  call void @llvm.prefetch.p0(ptr %0, i32 1, i32 3, i32 1)
  %11 = call ptr @llvm.ptrmask.p0.i64(ptr %0, i64 %1)
  %12 = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %0)
  call void @llvm.va_start.p0(ptr %0)
  call void @llvm.va_end.p0(ptr %0)
  call void @llvm.va_copy.p0(ptr %0, ptr %0)
  %13 = call ptr @llvm.threadlocal.address.p0(ptr @tls)
  %14 = call i32 @llvm.annotation.i32.p0(i32 %3, ptr %0, ptr %0, i32 %3)
  %15 = call ptr @llvm.ptr.annotation.p0.p0(ptr %0, ptr %0, ptr %0, i32 %3, ptr %0)
  call void @llvm.var.annotation.p0.p0(ptr %0, ptr %0, ptr %0, i32 %3, ptr %0)
  call void @llvm.trap()
  call void @llvm.debugtrap()
  call void @llvm.ubsantrap(i8 7)
  %16 = call i32 @llvm.eh.typeid.for.p0(ptr %0)
  call void @llvm.experimental.noalias.scope.decl(metadata !1)
  call void @llvm.assume(i1 %4)
  ret void
}

define void @coroutine(ptr %0, i1 %1) {
  %3 = call i64 @llvm.coro.align.i64()
  %4 = call i64 @llvm.coro.size.i64()
  %5 = call token @llvm.coro.id(i32 0, ptr %0, ptr %0, ptr null)
  %6 = call ptr @llvm.coro.begin(token none, ptr %0)
  %7 = call ptr @llvm.coro.free(token none, ptr %0)
  %8 = call token @llvm.coro.save(ptr %0)
  %9 = call i8 @llvm.coro.suspend(token none, i1 %1)
  %10 = call ptr @llvm.coro.promise(ptr %0, i32 0, i1 false)
  call void @llvm.coro.resume(ptr %0)
  call void @llvm.coro.end(ptr %0, i1 %1, token none)
  ret void
}

define void @vector(<8 x i32> %0, <8 x float> %1, float %2, <vscale x 4 x float> %3, <4 x float> %4, i64 %5, ptr %6, <8 x i1> %7, <8 x ptr> %8, <8 x double> %9, i32 %10) {
  %12 = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %0)
  %13 = call i32 @llvm.vector.reduce.and.v8i32(<8 x i32> %0)
  %14 = call i32 @llvm.vector.reduce.mul.v8i32(<8 x i32> %0)
  %15 = call i32 @llvm.vector.reduce.or.v8i32(<8 x i32> %0)
  %16 = call i32 @llvm.vector.reduce.xor.v8i32(<8 x i32> %0)
  %17 = call i32 @llvm.vector.reduce.smax.v8i32(<8 x i32> %0)
  %18 = call i32 @llvm.vector.reduce.smin.v8i32(<8 x i32> %0)
  %19 = call i32 @llvm.vector.reduce.umax.v8i32(<8 x i32> %0)
  %20 = call i32 @llvm.vector.reduce.umin.v8i32(<8 x i32> %0)
  %21 = call reassoc nnan float @llvm.vector.reduce.fmax.v8f32(<8 x float> %1)
  %22 = call reassoc nnan float @llvm.vector.reduce.fmin.v8f32(<8 x float> %1)
  %23 = call reassoc nnan float @llvm.vector.reduce.fmaximum.v8f32(<8 x float> %1)
  %24 = call reassoc nnan float @llvm.vector.reduce.fminimum.v8f32(<8 x float> %1)
  %25 = call reassoc nnan float @llvm.vector.reduce.fadd.v8f32(float %2, <8 x float> %1)
  %26 = call reassoc nnan float @llvm.vector.reduce.fmul.v8f32(float %2, <8 x float> %1)
  %27 = call <4 x float> @llvm.vector.extract.v4f32.nxv4f32(<vscale x 4 x float> %3, i64 4)
  %28 = call <vscale x 4 x float> @llvm.vector.insert.nxv4f32.v4f32(<vscale x 4 x float> %3, <4 x float> %4, i64 0)
  %29 = call <8 x float> @llvm.vector.interleave2.v8f32(<4 x float> %4, <4 x float> %4)
  %30 = call { <4 x float>, <4 x float> } @llvm.vector.deinterleave2.v8f32(<8 x float> %1)
  %31 = call i64 @llvm.vscale.i64()
  %32 = call <8 x i32> @llvm.stepvector.v8i32()
  %33 = call <8 x i1> @llvm.get.active.lane.mask.v8i1.i64(i64 %5, i64 %5)
  %34 = call <8 x float> @llvm.masked.load.v8f32.p0(ptr align 4 %6, <8 x i1> %7, <8 x float> poison), !nontemporal !4
  %35 = call <8 x float> @llvm.masked.load.v8f32.p0(ptr align 16 %6, <8 x i1> %7, <8 x float> %1)
  call void @llvm.masked.store.v8f32.p0(<8 x float> %1, ptr align 8 %6, <8 x i1> %7)
  %36 = call <8 x float> @llvm.masked.gather.v8f32.v8p0(<8 x ptr> align 4 %8, <8 x i1> %7, <8 x float> poison)
  %37 = call <8 x i32> @llvm.masked.gather.v8i32.v8p0(<8 x ptr> align 1 %8, <8 x i1> %7, <8 x i32> %0)
  call void @llvm.masked.scatter.v8f32.v8p0(<8 x float> %1, <8 x ptr> align 4 %8, <8 x i1> %7)
  %38 = call <8 x float> @llvm.masked.expandload.v8f32(ptr align 8 %6, <8 x i1> %7, <8 x float> %1)
  call void @llvm.masked.compressstore.v8f32(<8 x float> %1, ptr %6, <8 x i1> %7)
  %39 = call <8 x float> @llvm.matrix.column.major.load.v8f32.i64(ptr align 4 %6, i64 %5, i1 false, i32 2, i32 4)
  call void @llvm.matrix.column.major.store.v8f64.i32(<8 x double> %9, ptr align 8 %6, i32 %10, i1 true, i32 2, i32 4)
  %40 = call <4 x float> @llvm.matrix.multiply.v4f32.v8f32.v8f32(<8 x float> %1, <8 x float> %1, i32 2, i32 4, i32 2)
  %41 = call <8 x float> @llvm.matrix.transpose.v8f32(<8 x float> %1, i32 2, i32 4)
  ret void
}

define void @predicated(<8 x i32> %0, <8 x i1> %1, i32 %2, <8 x float> %3, <8 x double> %4, <8 x i64> %5, <8 x ptr> %6, ptr %7, float %8, i64 %9) {
  %11 = call <8 x i32> @llvm.vp.add.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %12 = call <8 x i32> @llvm.vp.sub.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %13 = call <8 x i32> @llvm.vp.mul.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %14 = call <8 x i32> @llvm.vp.sdiv.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %15 = call <8 x i32> @llvm.vp.udiv.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %16 = call <8 x i32> @llvm.vp.srem.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %17 = call <8 x i32> @llvm.vp.urem.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %18 = call <8 x i32> @llvm.vp.shl.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %19 = call <8 x i32> @llvm.vp.lshr.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %20 = call <8 x i32> @llvm.vp.ashr.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %21 = call <8 x i32> @llvm.vp.and.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %22 = call <8 x i32> @llvm.vp.or.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %23 = call <8 x i32> @llvm.vp.xor.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %24 = call <8 x i32> @llvm.vp.smax.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %25 = call <8 x i32> @llvm.vp.smin.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %26 = call <8 x i32> @llvm.vp.umax.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %27 = call <8 x i32> @llvm.vp.umin.v8i32(<8 x i32> %0, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %28 = call <8 x float> @llvm.vp.fadd.v8f32(<8 x float> %3, <8 x float> %3, <8 x i1> %1, i32 %2)
  %29 = call <8 x float> @llvm.vp.fsub.v8f32(<8 x float> %3, <8 x float> %3, <8 x i1> %1, i32 %2)
  %30 = call <8 x float> @llvm.vp.fmul.v8f32(<8 x float> %3, <8 x float> %3, <8 x i1> %1, i32 %2)
  %31 = call <8 x float> @llvm.vp.fdiv.v8f32(<8 x float> %3, <8 x float> %3, <8 x i1> %1, i32 %2)
  %32 = call <8 x float> @llvm.vp.frem.v8f32(<8 x float> %3, <8 x float> %3, <8 x i1> %1, i32 %2)
  %33 = call <8 x float> @llvm.vp.fneg.v8f32(<8 x float> %3, <8 x i1> %1, i32 %2)
  %34 = call <8 x float> @llvm.vp.fma.v8f32(<8 x float> %3, <8 x float> %3, <8 x float> %3, <8 x i1> %1, i32 %2)
  %35 = call <8 x float> @llvm.vp.fmuladd.v8f32(<8 x float> %3, <8 x float> %3, <8 x float> %3, <8 x i1> %1, i32 %2)
  %36 = call <8 x double> @llvm.vp.fpext.v8f64.v8f32(<8 x float> %3, <8 x i1> %1, i32 %2)
  %37 = call <8 x float> @llvm.vp.fptrunc.v8f32.v8f64(<8 x double> %4, <8 x i1> %1, i32 %2)
  %38 = call <8 x i32> @llvm.vp.fptosi.v8i32.v8f32(<8 x float> %3, <8 x i1> %1, i32 %2)
  %39 = call <8 x i32> @llvm.vp.fptoui.v8i32.v8f32(<8 x float> %3, <8 x i1> %1, i32 %2)
  %40 = call <8 x float> @llvm.vp.sitofp.v8f32.v8i32(<8 x i32> %0, <8 x i1> %1, i32 %2)
  %41 = call <8 x float> @llvm.vp.uitofp.v8f32.v8i32(<8 x i32> %0, <8 x i1> %1, i32 %2)
  %42 = call <8 x i64> @llvm.vp.sext.v8i64.v8i32(<8 x i32> %0, <8 x i1> %1, i32 %2)
  %43 = call <8 x i64> @llvm.vp.zext.v8i64.v8i32(<8 x i32> %0, <8 x i1> %1, i32 %2)
  %44 = call <8 x i32> @llvm.vp.trunc.v8i32.v8i64(<8 x i64> %5, <8 x i1> %1, i32 %2)
  %45 = call <8 x i64> @llvm.vp.ptrtoint.v8i64.v8p0(<8 x ptr> %6, <8 x i1> %1, i32 %2)
  %46 = call <8 x ptr> @llvm.vp.inttoptr.v8p0.v8i64(<8 x i64> %5, <8 x i1> %1, i32 %2)
  %47 = call <8 x i32> @llvm.vp.load.v8i32.p0(ptr %7, <8 x i1> %1, i32 %2)
  call void @llvm.vp.store.v8i32.p0(<8 x i32> %0, ptr %7, <8 x i1> %1, i32 %2)
  %48 = call <8 x i32> @llvm.vp.merge.v8i32(<8 x i1> %1, <8 x i32> %0, <8 x i32> %0, i32 %2)
  %49 = call <8 x i32> @llvm.vp.select.v8i32(<8 x i1> %1, <8 x i32> %0, <8 x i32> %0, i32 %2)
  %50 = call i32 @llvm.vp.reduce.add.v8i32(i32 %2, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %51 = call i32 @llvm.vp.reduce.mul.v8i32(i32 %2, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %52 = call i32 @llvm.vp.reduce.and.v8i32(i32 %2, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %53 = call i32 @llvm.vp.reduce.or.v8i32(i32 %2, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %54 = call i32 @llvm.vp.reduce.xor.v8i32(i32 %2, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %55 = call i32 @llvm.vp.reduce.smax.v8i32(i32 %2, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %56 = call i32 @llvm.vp.reduce.smin.v8i32(i32 %2, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %57 = call i32 @llvm.vp.reduce.umax.v8i32(i32 %2, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %58 = call i32 @llvm.vp.reduce.umin.v8i32(i32 %2, <8 x i32> %0, <8 x i1> %1, i32 %2)
  %59 = call float @llvm.vp.reduce.fadd.v8f32(float %8, <8 x float> %3, <8 x i1> %1, i32 %2)
  %60 = call float @llvm.vp.reduce.fmul.v8f32(float %8, <8 x float> %3, <8 x i1> %1, i32 %2)
  %61 = call float @llvm.vp.reduce.fmax.v8f32(float %8, <8 x float> %3, <8 x i1> %1, i32 %2)
  %62 = call float @llvm.vp.reduce.fmin.v8f32(float %8, <8 x float> %3, <8 x i1> %1, i32 %2)
  %63 = call <8 x i32> @llvm.experimental.vp.strided.load.v8i32.p0.i64(ptr %7, i64 %9, <8 x i1> %1, i32 %2)
  call void @llvm.experimental.vp.strided.store.v8i32.p0.i64(<8 x i32> %0, ptr %7, i64 %9, <8 x i1> %1, i32 %2)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.acos.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.asin.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.atan.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cosh.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp10.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ceil.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.trunc.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log10.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nearbyint.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.rint.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.round.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.roundeven.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sinh.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.tan.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.tanh.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.atan2.v8f32(<8 x float>, <8 x float>) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.copysign.v8f32(<8 x float>, <8 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.maxnum.v8f32(<8 x float>, <8 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.maximum.v8f32(<8 x float>, <8 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.minnum.v8f32(<8 x float>, <8 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.minimum.v8f32(<8 x float>, <8 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.pow.v8f32(<8 x float>, <8 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fma.f64(double, double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.powi.f32.i32(float, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ldexp.f32.i32(float, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { float, i32 } @llvm.frexp.f32.i32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { float, float } @llvm.sincos.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.llrint.i64.f64(double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.llround.i64.f64(double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.lrint.i64.f64(double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.lround.i64.f64(double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fpext.f64.f32(float, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare float @llvm.experimental.constrained.fptrunc.f32.f64(double, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare float @llvm.experimental.constrained.sitofp.f32.i32(i32, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare <8 x float> @llvm.experimental.constrained.uitofp.v8f32.v8i32(<8 x i32>, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.ctlz.v8i32(<8 x i32>, i1 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.cttz.v8i32(<8 x i32>, i1 immarg) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bitreverse.i64(i64) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bswap.i64(i64) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i64 @llvm.ssa.copy.i64(i64 returned) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshr.i32(i32, i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.sadd.sat.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ssub.sat.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.uadd.sat.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.usub.sat.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.sshl.sat.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ushl.sat.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.expect.i32(i32, i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i8 -1, 2) i8 @llvm.scmp.i8.i64(i64, i64) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i8 -1, 2) i8 @llvm.ucmp.i8.i64(i64, i64) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.expect.with.probability.i32(i32, i32, double immarg) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.is.constant.i32(i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare ptr @llvm.invariant.start.p0(i64 immarg, ptr captures(none)) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.inline.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #7

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.inline.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.invariant.end.p0(ptr, i64 immarg, ptr captures(none)) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite)
declare ptr @llvm.launder.invariant.group.p0(ptr) #8

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.strip.invariant.group.p0(ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.prefetch.p0(ptr readonly captures(none), i32 immarg, i32 immarg, i32 immarg) #9

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #10

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #10

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #10

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #10

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_copy.p0(ptr, ptr) #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare i32 @llvm.annotation.i32.p0(i32, ptr, ptr, i32) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare ptr @llvm.ptr.annotation.p0.p0(ptr, ptr, ptr, i32, ptr) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.var.annotation.p0.p0(ptr, ptr, ptr, i32, ptr) #11

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #12

; Function Attrs: nounwind
declare void @llvm.debugtrap() #13

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.ubsantrap(i8 immarg) #12

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #14

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #15

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.align.i64() #14

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #14

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #16

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #13

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #17

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #18

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #13

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #14

declare void @llvm.coro.resume(ptr)

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #13

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.and.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.mul.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.or.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.xor.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smax.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smin.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umax.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umin.v8i32(<8 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmax.v8f32(<8 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmin.v8f32(<8 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmaximum.v8f32(<8 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fminimum.v8f32(<8 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fadd.v8f32(float, <8 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmul.v8f32(float, <8 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.vector.extract.v4f32.nxv4f32(<vscale x 4 x float>, i64 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <vscale x 4 x float> @llvm.vector.insert.nxv4f32.v4f32(<vscale x 4 x float>, <4 x float>, i64 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vector.interleave2.v8f32(<4 x float>, <4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { <4 x float>, <4 x float> } @llvm.vector.deinterleave2.v8f32(<8 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.vscale.i64() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <8 x i32> @llvm.stepvector.v8i32() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i1> @llvm.get.active.lane.mask.v8i1.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <8 x float> @llvm.masked.load.v8f32.p0(ptr captures(none), <8 x i1>, <8 x float>) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v8f32.p0(<8 x float>, ptr captures(none), <8 x i1>) #19

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <8 x float> @llvm.masked.gather.v8f32.v8p0(<8 x ptr>, <8 x i1>, <8 x float>) #20

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <8 x i32> @llvm.masked.gather.v8i32.v8p0(<8 x ptr>, <8 x i1>, <8 x i32>) #20

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(write)
declare void @llvm.masked.scatter.v8f32.v8p0(<8 x float>, <8 x ptr>, <8 x i1>) #21

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <8 x float> @llvm.masked.expandload.v8f32(ptr captures(none), <8 x i1>, <8 x float>) #20

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.compressstore.v8f32(<8 x float>, ptr captures(none), <8 x i1>) #19

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <8 x float> @llvm.matrix.column.major.load.v8f32.i64(ptr captures(none), i64, i1 immarg, i32 immarg, i32 immarg) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.matrix.column.major.store.v8f64.i32(<8 x double>, ptr writeonly captures(none), i32, i1 immarg, i32 immarg, i32 immarg) #19

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v8f32.v8f32(<8 x float>, <8 x float>, i32 immarg, i32 immarg, i32 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.matrix.transpose.v8f32(<8 x float>, i32 immarg, i32 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.add.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.sub.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.mul.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <8 x i32> @llvm.vp.sdiv.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <8 x i32> @llvm.vp.udiv.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <8 x i32> @llvm.vp.srem.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <8 x i32> @llvm.vp.urem.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.shl.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.lshr.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.ashr.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.and.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.or.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.xor.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.smax.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.smin.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.umax.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.umin.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.fadd.v8f32(<8 x float>, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.fsub.v8f32(<8 x float>, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.fmul.v8f32(<8 x float>, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.fdiv.v8f32(<8 x float>, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.frem.v8f32(<8 x float>, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.fneg.v8f32(<8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.fma.v8f32(<8 x float>, <8 x float>, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.fmuladd.v8f32(<8 x float>, <8 x float>, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x double> @llvm.vp.fpext.v8f64.v8f32(<8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.fptrunc.v8f32.v8f64(<8 x double>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.fptosi.v8i32.v8f32(<8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.fptoui.v8i32.v8f32(<8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.sitofp.v8f32.v8i32(<8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.vp.uitofp.v8f32.v8i32(<8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i64> @llvm.vp.sext.v8i64.v8i32(<8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i64> @llvm.vp.zext.v8i64.v8i32(<8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.trunc.v8i32.v8i64(<8 x i64>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i64> @llvm.vp.ptrtoint.v8i64.v8p0(<8 x ptr>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x ptr> @llvm.vp.inttoptr.v8p0.v8i64(<8 x i64>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <8 x i32> @llvm.vp.load.v8i32.p0(ptr captures(none), <8 x i1>, i32) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.vp.store.v8i32.p0(<8 x i32>, ptr captures(none), <8 x i1>, i32) #19

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.merge.v8i32(<8 x i1>, <8 x i32>, <8 x i32>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.vp.select.v8i32(<8 x i1>, <8 x i32>, <8 x i32>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.add.v8i32(i32, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.mul.v8i32(i32, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.and.v8i32(i32, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.or.v8i32(i32, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.xor.v8i32(i32, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.smax.v8i32(i32, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.smin.v8i32(i32, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.umax.v8i32(i32, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vp.reduce.umin.v8i32(i32, <8 x i32>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vp.reduce.fadd.v8f32(float, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vp.reduce.fmul.v8f32(float, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vp.reduce.fmax.v8f32(float, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vp.reduce.fmin.v8f32(float, <8 x float>, <8 x i1>, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <8 x i32> @llvm.experimental.vp.strided.load.v8i32.p0.i64(ptr captures(none), i64, <8 x i1>, i32) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.experimental.vp.strided.store.v8i32.p0.i64(<8 x i32>, ptr captures(none), i64, <8 x i1>, i32) #19

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite) }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #10 = { nocallback nofree nosync nounwind willreturn }
attributes #11 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #12 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #13 = { nounwind }
attributes #14 = { nounwind memory(none) }
attributes #15 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #16 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #17 = { nounwind memory(argmem: read) }
attributes #18 = { nomerge nounwind }
attributes #19 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #20 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #21 = { nocallback nofree nosync nounwind willreturn memory(write) }
attributes #22 = { strictfp }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!2}
!2 = !{!"s", !3}
!3 = !{!"d"}
!4 = !{i32 1}
