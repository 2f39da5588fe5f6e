#alias_scope_domain = #llvm.alias_scope_domain<id = "d">
#alias_scope = #llvm.alias_scope<id = "s", domain = #alias_scope_domain>
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i32, linkage = #llvm.linkage<external>, sym_name = "tls", thread_local_, unnamed_addr = 0 : i64, value = 0 : i32, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, vector<8xf32>, f64, i32, vector<8xi32>)>, linkage = #llvm.linkage<external>, sym_name = "math", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg31: f32, %arg32: vector<8xf32>, %arg33: f64, %arg34: i32, %arg35: vector<8xi32>):
    %138 = "llvm.intr.acos"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %139 = "llvm.intr.asin"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %140 = "llvm.intr.atan"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %141 = "llvm.intr.cos"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %142 = "llvm.intr.cosh"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %143 = "llvm.intr.exp"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %144 = "llvm.intr.exp10"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %145 = "llvm.intr.exp2"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %146 = "llvm.intr.fabs"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %147 = "llvm.intr.ceil"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %148 = "llvm.intr.floor"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %149 = "llvm.intr.trunc"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %150 = "llvm.intr.log"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %151 = "llvm.intr.log10"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %152 = "llvm.intr.log2"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %153 = "llvm.intr.nearbyint"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %154 = "llvm.intr.rint"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %155 = "llvm.intr.round"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %156 = "llvm.intr.roundeven"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %157 = "llvm.intr.sin"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %158 = "llvm.intr.sinh"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %159 = "llvm.intr.sqrt"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %160 = "llvm.intr.tan"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %161 = "llvm.intr.tanh"(%arg31) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32) -> f32
    %162 = "llvm.intr.atan2"(%arg32, %arg32) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
    %163 = "llvm.intr.copysign"(%arg32, %arg32) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
    %164 = "llvm.intr.maxnum"(%arg32, %arg32) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
    %165 = "llvm.intr.maximum"(%arg32, %arg32) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
    %166 = "llvm.intr.minnum"(%arg32, %arg32) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
    %167 = "llvm.intr.minimum"(%arg32, %arg32) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
    %168 = "llvm.intr.pow"(%arg32, %arg32) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>, vector<8xf32>) -> vector<8xf32>
    %169 = "llvm.intr.fma"(%arg33, %arg33, %arg33) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f64, f64, f64) -> f64
    %170 = "llvm.intr.fmuladd"(%arg33, %arg33, %arg33) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f64, f64, f64) -> f64
    %171 = "llvm.intr.powi"(%arg31, %arg34) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32, i32) -> f32
    %172 = "llvm.intr.ldexp"(%arg31, %arg34) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32, i32) -> f32
    %173 = "llvm.intr.frexp"(%arg31) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> !llvm.struct<(f32, i32)>
    %174 = "llvm.intr.sincos"(%arg31) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> !llvm.struct<(f32, f32)>
    %175 = "llvm.intr.llrint"(%arg33) : (f64) -> i64
    %176 = "llvm.intr.llround"(%arg33) : (f64) -> i64
    %177 = "llvm.intr.lrint"(%arg33) : (f64) -> i64
    %178 = "llvm.intr.lround"(%arg33) : (f64) -> i64
    %179 = "llvm.intr.is.fpclass"(%arg31) <{bit = 3 : i32}> : (f32) -> i1
    %180 = "llvm.intr.experimental.constrained.fpext"(%arg31) <{fpExceptionBehavior = 2 : i64}> : (f32) -> f64
    %181 = "llvm.intr.experimental.constrained.fptrunc"(%arg33) <{fpExceptionBehavior = 1 : i64, roundingmode = 7 : i64}> : (f64) -> f32
    %182 = "llvm.intr.experimental.constrained.sitofp"(%arg34) <{fpExceptionBehavior = 0 : i64, roundingmode = 0 : i64}> : (i32) -> f32
    %183 = "llvm.intr.experimental.constrained.uitofp"(%arg35) <{fpExceptionBehavior = 0 : i64, roundingmode = 4 : i64}> : (vector<8xi32>) -> vector<8xf32>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, vector<8xi32>, i64)>, linkage = #llvm.linkage<external>, sym_name = "integer", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg28: i32, %arg29: vector<8xi32>, %arg30: i64):
    %108 = "llvm.intr.abs"(%arg28) <{is_int_min_poison = true}> : (i32) -> i32
    %109 = "llvm.intr.ctlz"(%arg29) <{is_zero_poison = false}> : (vector<8xi32>) -> vector<8xi32>
    %110 = "llvm.intr.cttz"(%arg29) <{is_zero_poison = false}> : (vector<8xi32>) -> vector<8xi32>
    %111 = "llvm.intr.bitreverse"(%arg30) : (i64) -> i64
    %112 = "llvm.intr.bswap"(%arg30) : (i64) -> i64
    %113 = "llvm.intr.ctpop"(%arg30) : (i64) -> i64
    %114 = "llvm.intr.ssa.copy"(%arg30) : (i64) -> i64
    %115 = "llvm.intr.fshl"(%arg28, %arg28, %arg28) : (i32, i32, i32) -> i32
    %116 = "llvm.intr.fshr"(%arg28, %arg28, %arg28) : (i32, i32, i32) -> i32
    %117 = "llvm.intr.smax"(%arg28, %arg28) : (i32, i32) -> i32
    %118 = "llvm.intr.smin"(%arg28, %arg28) : (i32, i32) -> i32
    %119 = "llvm.intr.umax"(%arg28, %arg28) : (i32, i32) -> i32
    %120 = "llvm.intr.umin"(%arg28, %arg28) : (i32, i32) -> i32
    %121 = "llvm.intr.sadd.sat"(%arg28, %arg28) : (i32, i32) -> i32
    %122 = "llvm.intr.ssub.sat"(%arg28, %arg28) : (i32, i32) -> i32
    %123 = "llvm.intr.uadd.sat"(%arg28, %arg28) : (i32, i32) -> i32
    %124 = "llvm.intr.usub.sat"(%arg28, %arg28) : (i32, i32) -> i32
    %125 = "llvm.intr.sshl.sat"(%arg28, %arg28) : (i32, i32) -> i32
    %126 = "llvm.intr.ushl.sat"(%arg28, %arg28) : (i32, i32) -> i32
    %127 = "llvm.intr.expect"(%arg28, %arg28) : (i32, i32) -> i32
    %128 = "llvm.intr.scmp"(%arg30, %arg30) : (i64, i64) -> i8
    %129 = "llvm.intr.ucmp"(%arg30, %arg30) : (i64, i64) -> i8
    %130 = "llvm.intr.sadd.with.overflow"(%arg28, %arg28) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %131 = "llvm.intr.ssub.with.overflow"(%arg28, %arg28) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %132 = "llvm.intr.smul.with.overflow"(%arg28, %arg28) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %133 = "llvm.intr.uadd.with.overflow"(%arg28, %arg28) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %134 = "llvm.intr.usub.with.overflow"(%arg28, %arg28) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %135 = "llvm.intr.umul.with.overflow"(%arg28, %arg28) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %136 = "llvm.intr.expect.with.probability"(%arg28, %arg28) <{prob = 7.500000e-01 : f64}> : (i32, i32) -> i32
    %137 = "llvm.intr.is.constant"(%arg28) : (i32) -> i1
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, i64, i8, i32, i1, ...)>, linkage = #llvm.linkage<external>, sym_name = "memory", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg23: !llvm.ptr, %arg24: i64, %arg25: i8, %arg26: i32, %arg27: i1):
    %96 = "llvm.alloca"(%arg26) <{elem_type = i32}> : (i32) -> !llvm.ptr
    %97 = "llvm.intr.invariant.start"(%arg23) <{size = 4 : i64}> : (!llvm.ptr) -> !llvm.ptr
    %98 = "llvm.mlir.addressof"() <{global_name = @tls}> : () -> !llvm.ptr
    "llvm.intr.memcpy"(%arg23, %arg23, %arg24) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.noalias}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memmove"(%arg23, %arg23, %arg24) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.noalias}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memcpy.inline"(%arg23, %arg23) <{arg_attrs = [{}, {llvm.align = 4 : i64}], isVolatile = true, len = 16 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    "llvm.intr.memset"(%arg23, %arg25, %arg26) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
    "llvm.intr.memset.inline"(%arg23, %arg25) <{isVolatile = false, len = 8 : i32}> : (!llvm.ptr, i8) -> ()
    "llvm.intr.lifetime.start"(%96) : (!llvm.ptr) -> ()
    "llvm.intr.lifetime.end"(%96) : (!llvm.ptr) -> ()
    %99 = "llvm.intr.invariant.start"(%arg23) <{size = 4 : i64}> : (!llvm.ptr) -> !llvm.ptr
    "llvm.intr.invariant.end"(%97, %arg23) <{size = 4 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    %100 = "llvm.intr.launder.invariant.group"(%arg23) : (!llvm.ptr) -> !llvm.ptr
    %101 = "llvm.intr.strip.invariant.group"(%arg23) : (!llvm.ptr) -> !llvm.ptr
    "llvm.intr.prefetch"(%arg23) <{cache = 1 : i32, hint = 3 : i32, rw = 1 : i32}> : (!llvm.ptr) -> ()
    %102 = "llvm.intr.ptrmask"(%arg23, %arg24) : (!llvm.ptr, i64) -> !llvm.ptr
    %103 = "llvm.intr.stacksave"() : () -> !llvm.ptr
    "llvm.intr.stackrestore"(%arg23) : (!llvm.ptr) -> ()
    "llvm.intr.vastart"(%arg23) : (!llvm.ptr) -> ()
    "llvm.intr.vaend"(%arg23) : (!llvm.ptr) -> ()
    "llvm.intr.vacopy"(%arg23, %arg23) : (!llvm.ptr, !llvm.ptr) -> ()
    %104 = "llvm.intr.threadlocal.address"(%98) : (!llvm.ptr) -> !llvm.ptr
    %105 = "llvm.intr.annotation"(%arg26, %arg23, %arg23, %arg26) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
    %106 = "llvm.intr.ptr.annotation"(%arg23, %arg23, %arg23, %arg26, %arg23) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
    "llvm.intr.var.annotation"(%arg23, %arg23, %arg23, %arg26, %arg23) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
    "llvm.intr.trap"() : () -> ()
    "llvm.intr.debugtrap"() : () -> ()
    "llvm.intr.ubsantrap"() <{failureKind = 7 : i8}> : () -> ()
    %107 = "llvm.intr.eh.typeid.for"(%arg23) : (!llvm.ptr) -> i32
    "llvm.intr.experimental.noalias.scope.decl"() <{scope = #alias_scope}> : () -> ()
    "llvm.intr.assume"(%arg27) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, i1)>, linkage = #llvm.linkage<external>, sym_name = "coroutine", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg21: !llvm.ptr, %arg22: i1):
    %83 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %84 = "llvm.mlir.zero"() : () -> !llvm.ptr
    %85 = "llvm.mlir.none"() : () -> !llvm.token
    %86 = "llvm.mlir.constant"() <{value = false}> : () -> i1
    %87 = "llvm.intr.coro.align"() : () -> i64
    %88 = "llvm.intr.coro.size"() : () -> i64
    %89 = "llvm.intr.coro.id"(%83, %arg21, %arg21, %84) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
    %90 = "llvm.intr.coro.begin"(%85, %arg21) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %91 = "llvm.intr.coro.free"(%85, %arg21) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %92 = "llvm.intr.coro.save"(%arg21) : (!llvm.ptr) -> !llvm.token
    %93 = "llvm.intr.coro.suspend"(%85, %arg22) : (!llvm.token, i1) -> i8
    %94 = "llvm.intr.coro.promise"(%arg21, %83, %86) : (!llvm.ptr, i32, i1) -> !llvm.ptr
    "llvm.intr.coro.resume"(%arg21) : (!llvm.ptr) -> ()
    %95 = "llvm.intr.coro.end"(%arg21, %arg22, %85) : (!llvm.ptr, i1, !llvm.token) -> i1
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (vector<8xi32>, vector<8xf32>, f32, vector<[4]xf32>, vector<4xf32>, i64, ptr, vector<8xi1>, vector<8x!llvm.ptr>, vector<8xf64>, i32)>, linkage = #llvm.linkage<external>, sym_name = "vector", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg10: vector<8xi32>, %arg11: vector<8xf32>, %arg12: f32, %arg13: vector<[4]xf32>, %arg14: vector<4xf32>, %arg15: i64, %arg16: !llvm.ptr, %arg17: vector<8xi1>, %arg18: vector<8x!llvm.ptr>, %arg19: vector<8xf64>, %arg20: i32):
    %53 = "llvm.intr.vector.reduce.add"(%arg10) : (vector<8xi32>) -> i32
    %54 = "llvm.intr.vector.reduce.and"(%arg10) : (vector<8xi32>) -> i32
    %55 = "llvm.intr.vector.reduce.mul"(%arg10) : (vector<8xi32>) -> i32
    %56 = "llvm.intr.vector.reduce.or"(%arg10) : (vector<8xi32>) -> i32
    %57 = "llvm.intr.vector.reduce.xor"(%arg10) : (vector<8xi32>) -> i32
    %58 = "llvm.intr.vector.reduce.smax"(%arg10) : (vector<8xi32>) -> i32
    %59 = "llvm.intr.vector.reduce.smin"(%arg10) : (vector<8xi32>) -> i32
    %60 = "llvm.intr.vector.reduce.umax"(%arg10) : (vector<8xi32>) -> i32
    %61 = "llvm.intr.vector.reduce.umin"(%arg10) : (vector<8xi32>) -> i32
    %62 = "llvm.intr.vector.reduce.fmax"(%arg11) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>) -> f32
    %63 = "llvm.intr.vector.reduce.fmin"(%arg11) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>) -> f32
    %64 = "llvm.intr.vector.reduce.fmaximum"(%arg11) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>) -> f32
    %65 = "llvm.intr.vector.reduce.fminimum"(%arg11) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (vector<8xf32>) -> f32
    %66 = "llvm.intr.vector.reduce.fadd"(%arg12, %arg11) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32, vector<8xf32>) -> f32
    %67 = "llvm.intr.vector.reduce.fmul"(%arg12, %arg11) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}> : (f32, vector<8xf32>) -> f32
    %68 = "llvm.intr.vector.extract"(%arg13) <{pos = 4 : i64}> : (vector<[4]xf32>) -> vector<4xf32>
    %69 = "llvm.intr.vector.insert"(%arg13, %arg14) <{pos = 0 : i64}> : (vector<[4]xf32>, vector<4xf32>) -> vector<[4]xf32>
    %70 = "llvm.intr.vector.interleave2"(%arg14, %arg14) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
    %71 = "llvm.intr.vector.deinterleave2"(%arg11) : (vector<8xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
    %72 = "llvm.intr.vscale"() : () -> i64
    %73 = "llvm.intr.stepvector"() : () -> vector<8xi32>
    %74 = "llvm.intr.get.active.lane.mask"(%arg15, %arg15) : (i64, i64) -> vector<8xi1>
    %75 = "llvm.intr.masked.load"(%arg16, %arg17) <{alignment = 4 : i32, nontemporal}> : (!llvm.ptr, vector<8xi1>) -> vector<8xf32>
    %76 = "llvm.intr.masked.load"(%arg16, %arg17, %arg11) <{alignment = 16 : i32}> : (!llvm.ptr, vector<8xi1>, vector<8xf32>) -> vector<8xf32>
    "llvm.intr.masked.store"(%arg11, %arg16, %arg17) <{alignment = 8 : i32}> : (vector<8xf32>, !llvm.ptr, vector<8xi1>) -> ()
    %77 = "llvm.intr.masked.gather"(%arg18, %arg17) <{alignment = 4 : i32}> : (vector<8x!llvm.ptr>, vector<8xi1>) -> vector<8xf32>
    %78 = "llvm.intr.masked.gather"(%arg18, %arg17, %arg10) <{alignment = 1 : i32}> : (vector<8x!llvm.ptr>, vector<8xi1>, vector<8xi32>) -> vector<8xi32>
    "llvm.intr.masked.scatter"(%arg11, %arg18, %arg17) <{alignment = 4 : i32}> : (vector<8xf32>, vector<8x!llvm.ptr>, vector<8xi1>) -> ()
    %79 = "llvm.intr.masked.expandload"(%arg16, %arg17, %arg11) <{arg_attrs = [{llvm.align = 8 : i32}, {}, {}]}> : (!llvm.ptr, vector<8xi1>, vector<8xf32>) -> vector<8xf32>
    "llvm.intr.masked.compressstore"(%arg11, %arg16, %arg17) : (vector<8xf32>, !llvm.ptr, vector<8xi1>) -> ()
    %80 = "llvm.intr.matrix.column.major.load"(%arg16, %arg15) <{columns = 4 : i32, isVolatile = false, rows = 2 : i32}> : (!llvm.ptr, i64) -> vector<8xf32>
    "llvm.intr.matrix.column.major.store"(%arg19, %arg16, %arg20) <{columns = 4 : i32, isVolatile = true, rows = 2 : i32}> : (vector<8xf64>, !llvm.ptr, i32) -> ()
    %81 = "llvm.intr.matrix.multiply"(%arg11, %arg11) <{lhs_columns = 4 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32}> : (vector<8xf32>, vector<8xf32>) -> vector<4xf32>
    %82 = "llvm.intr.matrix.transpose"(%arg11) <{columns = 4 : i32, rows = 2 : i32}> : (vector<8xf32>) -> vector<8xf32>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (vector<8xi32>, vector<8xi1>, i32, vector<8xf32>, vector<8xf64>, vector<8xi64>, vector<8x!llvm.ptr>, ptr, f32, i64)>, linkage = #llvm.linkage<external>, sym_name = "predicated", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: vector<8xi32>, %arg1: vector<8xi1>, %arg2: i32, %arg3: vector<8xf32>, %arg4: vector<8xf64>, %arg5: vector<8xi64>, %arg6: vector<8x!llvm.ptr>, %arg7: !llvm.ptr, %arg8: f32, %arg9: i64):
    %0 = "llvm.intr.vp.add"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %1 = "llvm.intr.vp.sub"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %2 = "llvm.intr.vp.mul"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %3 = "llvm.intr.vp.sdiv"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %4 = "llvm.intr.vp.udiv"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %5 = "llvm.intr.vp.srem"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %6 = "llvm.intr.vp.urem"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %7 = "llvm.intr.vp.shl"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %8 = "llvm.intr.vp.lshr"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %9 = "llvm.intr.vp.ashr"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %10 = "llvm.intr.vp.and"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %11 = "llvm.intr.vp.or"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %12 = "llvm.intr.vp.xor"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %13 = "llvm.intr.vp.smax"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %14 = "llvm.intr.vp.smin"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %15 = "llvm.intr.vp.umax"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %16 = "llvm.intr.vp.umin"(%arg0, %arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi32>, vector<8xi1>, i32) -> vector<8xi32>
    %17 = "llvm.intr.vp.fadd"(%arg3, %arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
    %18 = "llvm.intr.vp.fsub"(%arg3, %arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
    %19 = "llvm.intr.vp.fmul"(%arg3, %arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
    %20 = "llvm.intr.vp.fdiv"(%arg3, %arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
    %21 = "llvm.intr.vp.frem"(%arg3, %arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
    %22 = "llvm.intr.vp.fneg"(%arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
    %23 = "llvm.intr.vp.fma"(%arg3, %arg3, %arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
    %24 = "llvm.intr.vp.fmuladd"(%arg3, %arg3, %arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi1>, i32) -> vector<8xf32>
    %25 = "llvm.intr.vp.fpext"(%arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xf64>
    %26 = "llvm.intr.vp.fptrunc"(%arg4, %arg1, %arg2) : (vector<8xf64>, vector<8xi1>, i32) -> vector<8xf32>
    %27 = "llvm.intr.vp.fptosi"(%arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xi32>
    %28 = "llvm.intr.vp.fptoui"(%arg3, %arg1, %arg2) : (vector<8xf32>, vector<8xi1>, i32) -> vector<8xi32>
    %29 = "llvm.intr.vp.sitofp"(%arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xf32>
    %30 = "llvm.intr.vp.uitofp"(%arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xf32>
    %31 = "llvm.intr.vp.sext"(%arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xi64>
    %32 = "llvm.intr.vp.zext"(%arg0, %arg1, %arg2) : (vector<8xi32>, vector<8xi1>, i32) -> vector<8xi64>
    %33 = "llvm.intr.vp.trunc"(%arg5, %arg1, %arg2) : (vector<8xi64>, vector<8xi1>, i32) -> vector<8xi32>
    %34 = "llvm.intr.vp.ptrtoint"(%arg6, %arg1, %arg2) : (vector<8x!llvm.ptr>, vector<8xi1>, i32) -> vector<8xi64>
    %35 = "llvm.intr.vp.inttoptr"(%arg5, %arg1, %arg2) : (vector<8xi64>, vector<8xi1>, i32) -> vector<8x!llvm.ptr>
    %36 = "llvm.intr.vp.load"(%arg7, %arg1, %arg2) : (!llvm.ptr, vector<8xi1>, i32) -> vector<8xi32>
    "llvm.intr.vp.store"(%arg0, %arg7, %arg1, %arg2) : (vector<8xi32>, !llvm.ptr, vector<8xi1>, i32) -> ()
    %37 = "llvm.intr.vp.merge"(%arg1, %arg0, %arg0, %arg2) : (vector<8xi1>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
    %38 = "llvm.intr.vp.select"(%arg1, %arg0, %arg0, %arg2) : (vector<8xi1>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
    %39 = "llvm.intr.vp.reduce.add"(%arg2, %arg0, %arg1, %arg2) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
    %40 = "llvm.intr.vp.reduce.mul"(%arg2, %arg0, %arg1, %arg2) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
    %41 = "llvm.intr.vp.reduce.and"(%arg2, %arg0, %arg1, %arg2) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
    %42 = "llvm.intr.vp.reduce.or"(%arg2, %arg0, %arg1, %arg2) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
    %43 = "llvm.intr.vp.reduce.xor"(%arg2, %arg0, %arg1, %arg2) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
    %44 = "llvm.intr.vp.reduce.smax"(%arg2, %arg0, %arg1, %arg2) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
    %45 = "llvm.intr.vp.reduce.smin"(%arg2, %arg0, %arg1, %arg2) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
    %46 = "llvm.intr.vp.reduce.umax"(%arg2, %arg0, %arg1, %arg2) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
    %47 = "llvm.intr.vp.reduce.umin"(%arg2, %arg0, %arg1, %arg2) : (i32, vector<8xi32>, vector<8xi1>, i32) -> i32
    %48 = "llvm.intr.vp.reduce.fadd"(%arg8, %arg3, %arg1, %arg2) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
    %49 = "llvm.intr.vp.reduce.fmul"(%arg8, %arg3, %arg1, %arg2) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
    %50 = "llvm.intr.vp.reduce.fmax"(%arg8, %arg3, %arg1, %arg2) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
    %51 = "llvm.intr.vp.reduce.fmin"(%arg8, %arg3, %arg1, %arg2) : (f32, vector<8xf32>, vector<8xi1>, i32) -> f32
    %52 = "llvm.intr.experimental.vp.strided.load"(%arg7, %arg9, %arg1, %arg2) : (!llvm.ptr, i64, vector<8xi1>, i32) -> vector<8xi32>
    "llvm.intr.experimental.vp.strided.store"(%arg0, %arg7, %arg9, %arg1, %arg2) : (vector<8xi32>, !llvm.ptr, i64, vector<8xi1>, i32) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

