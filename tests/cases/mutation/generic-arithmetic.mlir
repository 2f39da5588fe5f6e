"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, vector<4xi8>)>, linkage = #llvm.linkage<external>, sym_name = "integers", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg16: i32, %arg17: i32, %arg18: vector<4xi8>):
    %65 = "llvm.add"(%arg16, %arg17) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32
    %66 = "llvm.sub"(%arg16, %arg17) <{overflowFlags = 2 : i32}> : (i32, i32) -> i32
    %67 = "llvm.mul"(%arg18, %arg18) <{overflowFlags = 3 : i32}> : (vector<4xi8>, vector<4xi8>) -> vector<4xi8>
    %68 = "llvm.shl"(%arg16, %arg17) <{overflowFlags = 2 : i32}> : (i32, i32) -> i32
    %69 = "llvm.udiv"(%arg16, %arg17) <{isExact}> : (i32, i32) -> i32
    %70 = "llvm.sdiv"(%arg16, %arg17) <{isExact}> : (i32, i32) -> i32
    %71 = "llvm.urem"(%arg16, %arg17) : (i32, i32) -> i32
    %72 = "llvm.srem"(%arg16, %arg17) : (i32, i32) -> i32
    %73 = "llvm.lshr"(%arg16, %arg17) <{isExact}> : (i32, i32) -> i32
    %74 = "llvm.ashr"(%arg16, %arg17) : (i32, i32) -> i32
    %75 = "llvm.and"(%arg16, %arg17) : (i32, i32) -> i32
    %76 = "llvm.or"(%arg16, %arg17) <{isDisjoint}> : (i32, i32) -> i32
    %77 = "llvm.xor"(%arg16, %arg17) : (i32, i32) -> i32
    %78 = "llvm.freeze"(%arg16) : (i32) -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, f16, bf16, f80, f128, i1)>, linkage = #llvm.linkage<external>, sym_name = "floats", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg10: f32, %arg11: f16, %arg12: bf16, %arg13: f80, %arg14: f128, %arg15: i1):
    %57 = "llvm.fadd"(%arg10, %arg10) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    %58 = "llvm.fsub"(%arg11, %arg11) <{fastmathFlags = #llvm.fastmath<ninf, nsz>}> : (f16, f16) -> f16
    %59 = "llvm.fmul"(%arg12, %arg12) <{fastmathFlags = #llvm.fastmath<arcp>}> : (bf16, bf16) -> bf16
    %60 = "llvm.fdiv"(%arg13, %arg13) <{fastmathFlags = #llvm.fastmath<contract, afn>}> : (f80, f80) -> f80
    %61 = "llvm.frem"(%arg14, %arg14) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f128, f128) -> f128
    %62 = "llvm.fneg"(%arg10) <{fastmathFlags = #llvm.fastmath<fast>}> : (f32) -> f32
    %63 = "llvm.select"(%arg15, %arg10, %57) <{fastmathFlags = #llvm.fastmath<nnan>}> : (i1, f32, f32) -> f32
    %64 = "llvm.select"(%arg15, %arg15, %arg15) <{fastmathFlags = #llvm.fastmath<nnan>}> : (i1, i1, i1) -> i1
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i64, ptr, vector<2xf64>)>, linkage = #llvm.linkage<external>, sym_name = "comparisons", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg7: i64, %arg8: !llvm.ptr, %arg9: vector<2xf64>):
    %29 = "llvm.icmp"(%arg7, %arg7) <{predicate = 0 : i64}> : (i64, i64) -> i1
    %30 = "llvm.icmp"(%arg7, %arg7) <{predicate = 1 : i64}> : (i64, i64) -> i1
    %31 = "llvm.icmp"(%arg7, %arg7) <{predicate = 2 : i64}> : (i64, i64) -> i1
    %32 = "llvm.icmp"(%arg7, %arg7) <{predicate = 3 : i64}> : (i64, i64) -> i1
    %33 = "llvm.icmp"(%arg7, %arg7) <{predicate = 4 : i64}> : (i64, i64) -> i1
    %34 = "llvm.icmp"(%arg7, %arg7) <{predicate = 5 : i64}> : (i64, i64) -> i1
    %35 = "llvm.icmp"(%arg7, %arg7) <{predicate = 6 : i64}> : (i64, i64) -> i1
    %36 = "llvm.icmp"(%arg7, %arg7) <{predicate = 7 : i64}> : (i64, i64) -> i1
    %37 = "llvm.icmp"(%arg7, %arg7) <{predicate = 8 : i64}> : (i64, i64) -> i1
    %38 = "llvm.icmp"(%arg7, %arg7) <{predicate = 9 : i64}> : (i64, i64) -> i1
    %39 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 0 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %40 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 1 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %41 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 2 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %42 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 3 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %43 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 4 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %44 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 5 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %45 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 6 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %46 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 7 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %47 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 8 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %48 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 9 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %49 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 10 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %50 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 11 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %51 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 12 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %52 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 13 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %53 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 14 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %54 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<none>, predicate = 15 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    %55 = "llvm.icmp"(%arg8, %arg8) <{predicate = 0 : i64}> : (!llvm.ptr, !llvm.ptr) -> i1
    %56 = "llvm.fcmp"(%arg9, %arg9) <{fastmathFlags = #llvm.fastmath<nnan>, predicate = 4 : i64}> : (vector<2xf64>, vector<2xf64>) -> vector<2xi1>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i32, f32, ptr)>, linkage = #llvm.linkage<external>, sym_name = "casts", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg4: i32, %arg5: f32, %arg6: !llvm.ptr):
    %14 = "llvm.trunc"(%arg4) <{overflowFlags = 3 : i32}> : (i32) -> i8
    %15 = "llvm.zext"(%arg4) <{nonNeg}> : (i32) -> i64
    %16 = "llvm.sext"(%arg4) : (i32) -> i128
    %17 = "llvm.fptrunc"(%arg5) : (f32) -> f16
    %18 = "llvm.fpext"(%arg5) : (f32) -> f64
    %19 = "llvm.fptoui"(%arg5) : (f32) -> i32
    %20 = "llvm.fptosi"(%arg5) : (f32) -> i32
    %21 = "llvm.uitofp"(%arg4) <{nonNeg}> : (i32) -> f32
    %22 = "llvm.sitofp"(%arg4) : (i32) -> f32
    %23 = "llvm.ptrtoint"(%arg6) : (!llvm.ptr) -> i64
    %24 = "llvm.inttoptr"(%23) <{dereferenceable = #llvm.dereferenceable<bytes = 8>}> : (i64) -> !llvm.ptr
    %25 = "llvm.bitcast"(%arg4) : (i32) -> vector<2xi16>
    %26 = "llvm.addrspacecast"(%arg6) : (!llvm.ptr) -> !llvm.ptr<3>
    %27 = "llvm.add"(%arg4, %arg4) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %28 = "llvm.trunc"(%27) <{overflowFlags = 1 : i32}> : (i32) -> i32
    "llvm.return"(%28) : (i32) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)> (struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>, vector<4xf32>, vector<[2]xi8>, i32)>, linkage = #llvm.linkage<external>, sym_name = "aggregates", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>, %arg1: vector<4xf32>, %arg2: vector<[2]xi8>, %arg3: i32):
    %0 = "llvm.extractvalue"(%arg0) <{position = array<i64: 0>}> : (!llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>) -> i32
    %1 = "llvm.extractvalue"(%arg0) <{position = array<i64: 1, 1, 1>}> : (!llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>) -> f32
    %2 = "llvm.insertvalue"(%arg0, %0) <{position = array<i64: 0>}> : (!llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>, i32) -> !llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>
    %3 = "llvm.insertvalue"(%2, %1) <{position = array<i64: 1, 0, 1>}> : (!llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>, f32) -> !llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>
    %4 = "llvm.extractelement"(%arg1, %arg3) : (vector<4xf32>, i32) -> f32
    %5 = "llvm.insertelement"(%arg1, %4, %arg3) : (vector<4xf32>, f32, i32) -> vector<4xf32>
    %6 = "llvm.shufflevector"(%arg1, %5) <{mask = array<i32: 7, -1, 0>}> : (vector<4xf32>, vector<4xf32>) -> vector<3xf32>
    %7 = "llvm.shufflevector"(%arg2, %arg2) <{mask = array<i32: 0, 0>}> : (vector<[2]xi8>, vector<[2]xi8>) -> vector<[2]xi8>
    %8 = "llvm.mlir.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %9 = "llvm.mlir.poison"() : () -> !llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>
    %10 = "llvm.insertvalue"(%9, %8) <{position = array<i64: 1, 1, 1>}> : (!llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>, f32) -> !llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>
    %11 = "llvm.extractvalue"(%10) <{position = array<i64: 1, 1, 1>}> : (!llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>) -> f32
    %12 = "llvm.fadd"(%11, %4) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %13 = "llvm.insertvalue"(%10, %12) <{position = array<i64: 1, 0, 1>}> : (!llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>, f32) -> !llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>
    "llvm.return"(%13) : (!llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<struct<packed (i1, struct<()>)> (!llvm.ppc_fp128, target<"spirv.Image", f32, 1, 0>)>, linkage = #llvm.linkage<external>, sym_name = "types", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()

