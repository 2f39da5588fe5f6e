// One call of each llvm.intr op, other than the debug intrinsics.
llvm.mlir.global thread_local @tls(0 : i32) : i32

llvm.func @math(%f: f32, %vf: vector<8xf32>, %d: f64, %i: i32, %vi: vector<8xi32>) {
  %0 = "llvm.intr.acos"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %1 = "llvm.intr.asin"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %2 = "llvm.intr.atan"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %3 = "llvm.intr.cos"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %4 = "llvm.intr.cosh"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %5 = "llvm.intr.exp"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %6 = "llvm.intr.exp10"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %7 = "llvm.intr.exp2"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %8 = "llvm.intr.fabs"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %9 = "llvm.intr.ceil"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %10 = "llvm.intr.floor"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %11 = "llvm.intr.trunc"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %12 = "llvm.intr.log"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %13 = "llvm.intr.log10"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %14 = "llvm.intr.log2"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %15 = "llvm.intr.nearbyint"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %16 = "llvm.intr.rint"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %17 = "llvm.intr.round"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %18 = "llvm.intr.roundeven"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %19 = "llvm.intr.sin"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %20 = "llvm.intr.sinh"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %21 = "llvm.intr.sqrt"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %22 = "llvm.intr.tan"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %23 = "llvm.intr.tanh"(%f) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
  %24 = "llvm.intr.atan2"(%vf, %vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %25 = "llvm.intr.copysign"(%vf, %vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %26 = "llvm.intr.maxnum"(%vf, %vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %27 = "llvm.intr.maximum"(%vf, %vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %28 = "llvm.intr.minnum"(%vf, %vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %29 = "llvm.intr.minimum"(%vf, %vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %30 = "llvm.intr.pow"(%vf, %vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %31 = "llvm.intr.fma"(%d, %d, %d) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f64, f64, f64) -> f64
  %32 = "llvm.intr.fmuladd"(%d, %d, %d) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f64, f64, f64) -> f64
  %33 = "llvm.intr.powi"(%f, %i) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32, i32) -> f32
  %34 = "llvm.intr.ldexp"(%f, %i) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32, i32) -> f32
  %35 = "llvm.intr.frexp"(%f) : (f32) -> !llvm.struct<(f32, i32)>
  %36 = "llvm.intr.sincos"(%f) : (f32) -> !llvm.struct<(f32, f32)>
  %37 = "llvm.intr.llrint"(%d) : (f64) -> i64
  %38 = "llvm.intr.llround"(%d) : (f64) -> i64
  %39 = "llvm.intr.lrint"(%d) : (f64) -> i64
  %40 = "llvm.intr.lround"(%d) : (f64) -> i64
  %41 = "llvm.intr.is.fpclass"(%f) <{bit = 3 : i32}> : (f32) -> i1
  %42 = "llvm.intr.experimental.constrained.fpext"(%f) <{fpExceptionBehavior = 2 : i64}> : (f32) -> f64
  %43 = "llvm.intr.experimental.constrained.fptrunc"(%d) <{fpExceptionBehavior = 1 : i64, roundingmode = 7 : i64}> : (f64) -> f32
  %44 = "llvm.intr.experimental.constrained.sitofp"(%i) <{fpExceptionBehavior = 0 : i64, roundingmode = 0 : i64}> : (i32) -> f32
  %45 = "llvm.intr.experimental.constrained.uitofp"(%vi) <{fpExceptionBehavior = 0 : i64, roundingmode = 4 : i64}> : (vector<8xi32>) -> vector<8xf32>
  llvm.return
}

llvm.func @integer(%i: i32, %vi: vector<8xi32>, %l: i64) {
  %0 = "llvm.intr.abs"(%i) <{is_int_min_poison = true}> : (i32) -> i32
  %1 = "llvm.intr.ctlz"(%vi) <{is_zero_poison = false}> : (vector<8xi32>) -> vector<8xi32>
  %2 = "llvm.intr.cttz"(%vi) <{is_zero_poison = false}> : (vector<8xi32>) -> vector<8xi32>
  %3 = "llvm.intr.bitreverse"(%l) : (i64) -> i64
  %4 = "llvm.intr.bswap"(%l) : (i64) -> i64
  %5 = "llvm.intr.ctpop"(%l) : (i64) -> i64
  %6 = "llvm.intr.ssa.copy"(%l) : (i64) -> i64
  %7 = "llvm.intr.fshl"(%i, %i, %i) : (i32, i32, i32) -> i32
  %8 = "llvm.intr.fshr"(%i, %i, %i) : (i32, i32, i32) -> i32
  %9 = "llvm.intr.smax"(%i, %i) : (i32, i32) -> i32
  %10 = "llvm.intr.smin"(%i, %i) : (i32, i32) -> i32
  %11 = "llvm.intr.umax"(%i, %i) : (i32, i32) -> i32
  %12 = "llvm.intr.umin"(%i, %i) : (i32, i32) -> i32
  %13 = "llvm.intr.sadd.sat"(%i, %i) : (i32, i32) -> i32
  %14 = "llvm.intr.ssub.sat"(%i, %i) : (i32, i32) -> i32
  %15 = "llvm.intr.uadd.sat"(%i, %i) : (i32, i32) -> i32
  %16 = "llvm.intr.usub.sat"(%i, %i) : (i32, i32) -> i32
  %17 = "llvm.intr.sshl.sat"(%i, %i) : (i32, i32) -> i32
  %18 = "llvm.intr.ushl.sat"(%i, %i) : (i32, i32) -> i32
  %19 = "llvm.intr.expect"(%i, %i) : (i32, i32) -> i32
  %20 = "llvm.intr.scmp"(%l, %l) : (i64, i64) -> i8
  %21 = "llvm.intr.ucmp"(%l, %l) : (i64, i64) -> i8
  %22 = "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %23 = "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %24 = "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %25 = "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %26 = "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %27 = "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %28 = "llvm.intr.expect.with.probability"(%i, %i) <{prob = 0.75 : f64}> : (i32, i32) -> i32
  %29 = "llvm.intr.is.constant"(%i) : (i32) -> i1
  llvm.return
}

llvm.func @memory(%p: !llvm.ptr, %l: i64, %c: i8, %i: i32, %b: i1, ...) {
  %slot = llvm.alloca %i x i32 : (i32) -> !llvm.ptr
  %start = llvm.intr.invariant.start 4, %p : !llvm.ptr
  %tls = llvm.mlir.addressof @tls : !llvm.ptr
  "llvm.intr.memcpy"(%p, %p, %l) <{isVolatile = false, arg_attrs = [{llvm.align = 8 : i64}, {llvm.noalias}, {}]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%p, %p, %l) <{isVolatile = false, arg_attrs = [{llvm.align = 8 : i64}, {llvm.noalias}, {}]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = true, len = 16 : i64, arg_attrs = [{}, {llvm.align = 4 : i64}]}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset"(%p, %c, %i) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memset.inline"(%p, %c) <{isVolatile = false, len = 8 : i32}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.lifetime.start"(%slot) : (!llvm.ptr) -> ()
  "llvm.intr.lifetime.end"(%slot) : (!llvm.ptr) -> ()
  %0 = "llvm.intr.invariant.start"(%p) <{size = 4 : i64}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.invariant.end"(%start, %p) <{size = 4 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  %1 = "llvm.intr.launder.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  %2 = "llvm.intr.strip.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.prefetch"(%p) <{rw = 1 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  %3 = "llvm.intr.ptrmask"(%p, %l) : (!llvm.ptr, i64) -> !llvm.ptr
  %4 = "llvm.intr.stacksave"() : () -> !llvm.ptr
  "llvm.intr.stackrestore"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.vastart"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.vaend"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.vacopy"(%p, %p) : (!llvm.ptr, !llvm.ptr) -> ()
  %5 = "llvm.intr.threadlocal.address"(%tls) : (!llvm.ptr) -> !llvm.ptr
  %6 = "llvm.intr.annotation"(%i, %p, %p, %i) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  %7 = "llvm.intr.ptr.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.var.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  "llvm.intr.trap"() : () -> ()
  "llvm.intr.debugtrap"() : () -> ()
  "llvm.intr.ubsantrap"() <{failureKind = 7 : i8}> : () -> ()
  %8 = "llvm.intr.eh.typeid.for"(%p) : (!llvm.ptr) -> i32
  "llvm.intr.experimental.noalias.scope.decl"() <{scope = #llvm.alias_scope<id = "s", domain = <id = "d">>}> : () -> ()
  "llvm.intr.assume"(%b) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
  llvm.return
}

llvm.func @coroutine(%p: !llvm.ptr, %b: i1) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %null = llvm.mlir.zero : !llvm.ptr
  %token = llvm.mlir.none : !llvm.token
  %false = llvm.mlir.constant(false) : i1
  %0 = "llvm.intr.coro.align"() : () -> i64
  %1 = "llvm.intr.coro.size"() : () -> i64
  %2 = "llvm.intr.coro.id"(%zero, %p, %p, %null) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %3 = "llvm.intr.coro.begin"(%token, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %4 = "llvm.intr.coro.free"(%token, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %5 = "llvm.intr.coro.save"(%p) : (!llvm.ptr) -> !llvm.token
  %6 = "llvm.intr.coro.suspend"(%token, %b) : (!llvm.token, i1) -> i8
  %7 = "llvm.intr.coro.promise"(%p, %zero, %false) : (!llvm.ptr, i32, i1) -> !llvm.ptr
  "llvm.intr.coro.resume"(%p) : (!llvm.ptr) -> ()
  %8 = "llvm.intr.coro.end"(%p, %b, %token) : (!llvm.ptr, i1, !llvm.token) -> i1
  llvm.return
}

llvm.func @vector(%vi: vector<8xi32>, %vf: vector<8xf32>, %f: f32, %scalable: vector<[4]xf32>, %vf4: vector<4xf32>, %l: i64, %p: !llvm.ptr, %mask: vector<8xi1>, %vp: vector<8x!llvm.ptr>, %vd: vector<8xf64>, %i: i32) {
  %0 = "llvm.intr.vector.reduce.add"(%vi) : (vector<8xi32>) -> i32
  %1 = "llvm.intr.vector.reduce.and"(%vi) : (vector<8xi32>) -> i32
  %2 = "llvm.intr.vector.reduce.mul"(%vi) : (vector<8xi32>) -> i32
  %3 = "llvm.intr.vector.reduce.or"(%vi) : (vector<8xi32>) -> i32
  %4 = "llvm.intr.vector.reduce.xor"(%vi) : (vector<8xi32>) -> i32
  %5 = "llvm.intr.vector.reduce.smax"(%vi) : (vector<8xi32>) -> i32
  %6 = "llvm.intr.vector.reduce.smin"(%vi) : (vector<8xi32>) -> i32
  %7 = "llvm.intr.vector.reduce.umax"(%vi) : (vector<8xi32>) -> i32
  %8 = "llvm.intr.vector.reduce.umin"(%vi) : (vector<8xi32>) -> i32
  %9 = "llvm.intr.vector.reduce.fmax"(%vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>) -> f32
  %10 = "llvm.intr.vector.reduce.fmin"(%vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>) -> f32
  %11 = "llvm.intr.vector.reduce.fmaximum"(%vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>) -> f32
  %12 = "llvm.intr.vector.reduce.fminimum"(%vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>) -> f32
  %13 = "llvm.intr.vector.reduce.fadd"(%f, %vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32, vector<8xf32>) -> f32
  %14 = "llvm.intr.vector.reduce.fmul"(%f, %vf) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32, vector<8xf32>) -> f32
  %15 = "llvm.intr.vector.extract"(%scalable) <{pos = 4 : i64}> : (vector<[4]xf32>) -> vector<4xf32>
  %16 = "llvm.intr.vector.insert"(%scalable, %vf4) <{pos = 0 : i64}> : (vector<[4]xf32>, vector<4xf32>) -> vector<[4]xf32>
  %17 = "llvm.intr.vector.interleave2"(%vf4, %vf4) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
  %18 = "llvm.intr.vector.deinterleave2"(%vf) : (vector<8xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
  %19 = "llvm.intr.vscale"() : () -> i64
  %20 = "llvm.intr.stepvector"() : () -> vector<8xi32>
  %21 = "llvm.intr.get.active.lane.mask"(%l, %l) : (i64, i64) -> vector<8xi1>
  %22 = "llvm.intr.masked.load"(%p, %mask) <{alignment = 4 : i32, nontemporal}> : (!llvm.ptr, vector<8xi1>) -> vector<8xf32>
  %23 = "llvm.intr.masked.load"(%p, %mask, %vf) <{alignment = 16 : i32}> : (!llvm.ptr, vector<8xi1>, vector<8xf32>) -> vector<8xf32>
  "llvm.intr.masked.store"(%vf, %p, %mask) <{alignment = 8 : i32}> : (vector<8xf32>, !llvm.ptr, vector<8xi1>) -> ()
  %24 = "llvm.intr.masked.gather"(%vp, %mask) <{alignment = 4 : i32}> : (vector<8x!llvm.ptr>, vector<8xi1>) -> vector<8xf32>
  %25 = "llvm.intr.masked.gather"(%vp, %mask, %vi) <{alignment = 1 : i32}> : (vector<8x!llvm.ptr>, vector<8xi1>, vector<8xi32>) -> vector<8xi32>
  "llvm.intr.masked.scatter"(%vf, %vp, %mask) <{alignment = 4 : i32}> : (vector<8xf32>, vector<8x!llvm.ptr>, vector<8xi1>) -> ()
  %26 = "llvm.intr.masked.expandload"(%p, %mask, %vf) <{arg_attrs = [{llvm.align = 8 : i32}, {}, {}]}> : (!llvm.ptr, vector<8xi1>, vector<8xf32>) -> vector<8xf32>
  "llvm.intr.masked.compressstore"(%vf, %p, %mask) : (vector<8xf32>, !llvm.ptr, vector<8xi1>) -> ()
  %27 = "llvm.intr.matrix.column.major.load"(%p, %l) <{isVolatile = false, rows = 2 : i32, columns = 4 : i32}> : (!llvm.ptr, i64) -> vector<8xf32>
  "llvm.intr.matrix.column.major.store"(%vd, %p, %i) <{isVolatile = true, rows = 2 : i32, columns = 4 : i32}> : (vector<8xf64>, !llvm.ptr, i32) -> ()
  %28 = "llvm.intr.matrix.multiply"(%vf, %vf) <{lhs_rows = 2 : i32, lhs_columns = 4 : i32, rhs_columns = 2 : i32}> : (vector<8xf32>, vector<8xf32>) -> vector<4xf32>
  %29 = "llvm.intr.matrix.transpose"(%vf) <{rows = 2 : i32, columns = 4 : i32}> : (vector<8xf32>) -> vector<8xf32>
  llvm.return
}

llvm.func @predicated(%vi: vector<8xi32>, %mask: vector<8xi1>, %i: i32, %vf: vector<8xf32>, %vd: vector<8xf64>, %vl: vector<8xi64>, %vp: vector<8x!llvm.ptr>, %p: !llvm.ptr, %f: f32, %l: i64) {
  %0 = "llvm.intr.vp.add"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %1 = "llvm.intr.vp.sub"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %2 = "llvm.intr.vp.mul"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %3 = "llvm.intr.vp.sdiv"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %4 = "llvm.intr.vp.udiv"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %5 = "llvm.intr.vp.srem"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %6 = "llvm.intr.vp.urem"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %7 = "llvm.intr.vp.shl"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %8 = "llvm.intr.vp.lshr"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %9 = "llvm.intr.vp.ashr"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %10 = "llvm.intr.vp.and"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %11 = "llvm.intr.vp.or"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %12 = "llvm.intr.vp.xor"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %13 = "llvm.intr.vp.smax"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %14 = "llvm.intr.vp.smin"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %15 = "llvm.intr.vp.umax"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %16 = "llvm.intr.vp.umin"(%vi, %vi, %mask, %i) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
  %17 = "llvm.intr.vp.fadd"(%vf, %vf, %mask, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %18 = "llvm.intr.vp.fsub"(%vf, %vf, %mask, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %19 = "llvm.intr.vp.fmul"(%vf, %vf, %mask, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %20 = "llvm.intr.vp.fdiv"(%vf, %vf, %mask, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %21 = "llvm.intr.vp.frem"(%vf, %vf, %mask, %i) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %22 = "llvm.intr.vp.fneg"(%vf, %mask, %i) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %23 = "llvm.intr.vp.fma"(%vf, %vf, %vf, %mask, %i) : (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %24 = "llvm.intr.vp.fmuladd"(%vf, %vf, %vf, %mask, %i) : (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
  %25 = "llvm.intr.vp.fpext"(%vf, %mask, %i) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xf64>
  %26 = "llvm.intr.vp.fptrunc"(%vd, %mask, %i) : (vector<8xf64>, vector<8xi1>, i32) -> vector<8xf32>
  %27 = "llvm.intr.vp.fptosi"(%vf, %mask, %i) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xi32>
  %28 = "llvm.intr.vp.fptoui"(%vf, %mask, %i) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xi32>
  %29 = "llvm.intr.vp.sitofp"(%vi, %mask, %i) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xf32>
  %30 = "llvm.intr.vp.uitofp"(%vi, %mask, %i) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xf32>
  %31 = "llvm.intr.vp.sext"(%vi, %mask, %i) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xi64>
  %32 = "llvm.intr.vp.zext"(%vi, %mask, %i) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xi64>
  %33 = "llvm.intr.vp.trunc"(%vl, %mask, %i) : (vector<8xi64>, vector<8xi1>, i32) -> vector<8xi32>
  %34 = "llvm.intr.vp.ptrtoint"(%vp, %mask, %i) : (vector<8x!llvm.ptr>, vector<8xi1>, i32) -> vector<8xi64>
  %35 = "llvm.intr.vp.inttoptr"(%vl, %mask, %i) : (vector<8xi64>, vector<8xi1>, i32) -> vector<8x!llvm.ptr>
  %36 = "llvm.intr.vp.load"(%p, %mask, %i) : (!llvm.ptr, vector<8xi1>, i32) -> vector<8xi32>
  "llvm.intr.vp.store"(%vi, %p, %mask, %i) : (vector<8xi32>, !llvm.ptr, vector<8xi1>, i32) -> ()
  %37 = "llvm.intr.vp.merge"(%mask, %vi, %vi, %i) : (vector<8xi1>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
  %38 = "llvm.intr.vp.select"(%mask, %vi, %vi, %i) : (vector<8xi1>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
  %39 = "llvm.intr.vp.reduce.add"(%i, %vi, %mask, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %40 = "llvm.intr.vp.reduce.mul"(%i, %vi, %mask, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %41 = "llvm.intr.vp.reduce.and"(%i, %vi, %mask, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %42 = "llvm.intr.vp.reduce.or"(%i, %vi, %mask, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %43 = "llvm.intr.vp.reduce.xor"(%i, %vi, %mask, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %44 = "llvm.intr.vp.reduce.smax"(%i, %vi, %mask, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %45 = "llvm.intr.vp.reduce.smin"(%i, %vi, %mask, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %46 = "llvm.intr.vp.reduce.umax"(%i, %vi, %mask, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %47 = "llvm.intr.vp.reduce.umin"(%i, %vi, %mask, %i) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
  %48 = "llvm.intr.vp.reduce.fadd"(%f, %vf, %mask, %i) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
  %49 = "llvm.intr.vp.reduce.fmul"(%f, %vf, %mask, %i) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
  %50 = "llvm.intr.vp.reduce.fmax"(%f, %vf, %mask, %i) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
  %51 = "llvm.intr.vp.reduce.fmin"(%f, %vf, %mask, %i) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
  %52 = "llvm.intr.experimental.vp.strided.load"(%p, %l, %mask, %i) : (!llvm.ptr, i64, vector<8xi1>, i32) -> vector<8xi32>
  "llvm.intr.experimental.vp.strided.store"(%vi, %p, %l, %mask, %i) : (vector<8xi32>, !llvm.ptr, i64, vector<8xi1>, i32) -> ()
  llvm.return
}
