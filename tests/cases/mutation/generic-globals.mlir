"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.struct<"hidden", opaque>, linkage = #llvm.linkage<external>, sym_name = "declared", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i32, linkage = #llvm.linkage<internal>, sym_name = "undefined", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i8, linkage = #llvm.linkage<extern_weak>, sym_name = "maybe", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, alignment = 16 : i64, global_type = i64, linkage = #llvm.linkage<common>, sym_name = "shared", unnamed_addr = 0 : i64, value = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, constant, global_type = !llvm.array<4 x i8>, linkage = #llvm.linkage<private>, section = ".strings", sym_name = "text", unnamed_addr = 2 : i64, value = "a\00\22\FF", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 3 : i32, externally_initialized, global_type = f64, linkage = #llvm.linkage<weak>, sym_name = "local", thread_local_, unnamed_addr = 0 : i64, value = 1.500000e+00 : f64, visibility_ = 1 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, dso_local, global_type = i1, linkage = #llvm.linkage<external>, sym_name = "marked", target_specific_attrs = ["norecurse", ["bss-section", "mine"], "bare"], unnamed_addr = 0 : i64, value = true, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i128, linkage = #llvm.linkage<external>, sym_name = "wide", unnamed_addr = 0 : i64, value = -2 : i128, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i32, linkage = #llvm.linkage<external>, sym_name = "from_index", unnamed_addr = 0 : i64, value = -1 : index, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = f80, linkage = #llvm.linkage<external>, sym_name = "extended", unnamed_addr = 0 : i64, value = 1.000000e+00 : f80, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i8, linkage = #llvm.linkage<external>, sym_name = "small_float", unnamed_addr = 0 : i64, value = 1.000000e+00 : f8E5M2, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<2 x array<3 x i16>>, linkage = #llvm.linkage<external>, sym_name = "matrix", unnamed_addr = 0 : i64, value = dense<[[1, 2, 3], [0, 0, 0]]> : tensor<2x3xi16>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<3 x i1>, linkage = #llvm.linkage<external>, sym_name = "bits", unnamed_addr = 0 : i64, value = dense<[true, false, true]> : tensor<3xi1>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<2 x i24>, linkage = #llvm.linkage<external>, sym_name = "odd", unnamed_addr = 0 : i64, value = dense<[1, -1]> : tensor<2xi24>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<2 x i32>, linkage = #llvm.linkage<external>, sym_name = "indices", unnamed_addr = 0 : i64, value = dense<[1, -1]> : tensor<2xindex>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<2 x vector<2xf16>>, linkage = #llvm.linkage<external>, sym_name = "vectors", unnamed_addr = 0 : i64, value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 3.000000e+00]]> : vector<2x2xf16>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<2 x array<3 x f32>>, linkage = #llvm.linkage<external>, sym_name = "splat", unnamed_addr = 0 : i64, value = dense<-0.000000e+00> : tensor<2x3xf32>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<1000000 x array<1000 x i8>>, linkage = #llvm.linkage<external>, sym_name = "zeros", unnamed_addr = 0 : i64, value = dense<0> : tensor<1000000x1000xi8>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<2 x struct<(f32, f32)>>, linkage = #llvm.linkage<external>, sym_name = "complex", unnamed_addr = 0 : i64, value = dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f32>>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<2 x array<2 x f64>>, linkage = #llvm.linkage<external>, sym_name = "sparse", unnamed_addr = 0 : i64, value = sparse<[[0, 1], [1, 0]], [5.000000e+00, 6.000000e+00]> : tensor<2x2xf64>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<2 x array<2 x i16>>, linkage = #llvm.linkage<external>, sym_name = "resource", unnamed_addr = 0 : i64, value = dense_resource<blob> : tensor<2x2xi16>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<3 x struct<(i32, f32)>>, linkage = #llvm.linkage<external>, sym_name = "records", unnamed_addr = 0 : i64, value = [[1 : i32, 2.000000e+00 : f32], #llvm.zero, #llvm.undef], visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, constant, global_type = !llvm.struct<"table", (array<3 x ptr>, i32)>, linkage = #llvm.linkage<internal>, sym_name = "table", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %11 = "llvm.mlir.zero"() : () -> !llvm.struct<"table", (array<3 x ptr>, i32)>
    %12 = "llvm.mlir.addressof"() <{global_name = @start}> : () -> !llvm.ptr
    %13 = "llvm.insertvalue"(%11, %12) <{position = array<i64: 0, 2>}> : (!llvm.struct<"table", (array<3 x ptr>, i32)>, !llvm.ptr) -> !llvm.struct<"table", (array<3 x ptr>, i32)>
    %14 = "llvm.mlir.addressof"() <{global_name = @table}> : () -> !llvm.ptr
    %15 = "llvm.insertvalue"(%13, %14) <{position = array<i64: 0, 0>}> : (!llvm.struct<"table", (array<3 x ptr>, i32)>, !llvm.ptr) -> !llvm.struct<"table", (array<3 x ptr>, i32)>
    %16 = "llvm.dso_local_equivalent"() <{function_name = @stop}> : () -> !llvm.ptr
    %17 = "llvm.ptrtoint"(%16) : (!llvm.ptr) -> i64
    %18 = "llvm.ptrtoint"(%14) : (!llvm.ptr) -> i64
    %19 = "llvm.sub"(%17, %18) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %20 = "llvm.trunc"(%19) <{overflowFlags = 0 : i32}> : (i64) -> i32
    %21 = "llvm.insertvalue"(%15, %20) <{position = array<i64: 1>}> : (!llvm.struct<"table", (array<3 x ptr>, i32)>, i32) -> !llvm.struct<"table", (array<3 x ptr>, i32)>
    "llvm.return"(%21) : (!llvm.struct<"table", (array<3 x ptr>, i32)>) -> ()
  }) : () -> ()
  "llvm.mlir.alias"() <{alias_type = i16, linkage = #llvm.linkage<private>, sym_name = "row", unnamed_addr = 2 : i64, visibility_ = 0 : i64}> ({
    %9 = "llvm.mlir.addressof"() <{global_name = @matrix}> : () -> !llvm.ptr
    %10 = "llvm.getelementptr"(%9) <{elem_type = !llvm.array<2 x array<3 x i16>>, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
    "llvm.return"(%10) : (!llvm.ptr) -> ()
  }) : () -> ()
  "llvm.mlir.alias"() <{alias_type = !llvm.func<void ()>, dso_local, linkage = #llvm.linkage<external>, sym_name = "begin", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %8 = "llvm.mlir.addressof"() <{global_name = @start}> : () -> !llvm.ptr
    "llvm.return"(%8) : (!llvm.ptr) -> ()
  }) : () -> ()
  "llvm.mlir.alias"() <{alias_type = f64, linkage = #llvm.linkage<weak_odr>, sym_name = "mine", thread_local_, unnamed_addr = 0 : i64, visibility_ = 2 : i64}> ({
    %7 = "llvm.mlir.addressof"() <{global_name = @local}> : () -> !llvm.ptr<3>
    "llvm.return"(%7) : (!llvm.ptr<3>) -> ()
  }) : () -> ()
  "llvm.mlir.ifunc"() <{address_space = 0 : i32, dso_local, i_func_type = !llvm.func<void ()>, linkage = #llvm.linkage<weak>, resolver = @choose, resolver_type = !llvm.ptr, sym_name = "chosen", unnamed_addr = 0 : i64, visibility_ = 1 : i64}> : () -> ()
  "llvm.mlir.global_ctors"() <{ctors = [@start], data = [#llvm.zero], priorities = [1 : i32]}> : () -> ()
  "llvm.mlir.global_dtors"() <{data = [#llvm.zero], dtors = [@stop], priorities = [65535 : i32]}> : () -> ()
  "llvm.mlir.global_ctors"() <{ctors = [@stop], data = [#llvm.zero], priorities = [2 : i32]}> : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "stop", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "start", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.call"() <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @chosen, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<ptr ()>, linkage = #llvm.linkage<external>, sym_name = "choose", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %6 = "llvm.dso_local_equivalent"() <{function_name = @begin}> : () -> !llvm.ptr
    "llvm.return"(%6) : (!llvm.ptr) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr)>, linkage = #llvm.linkage<external>, sym_name = "constants", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.mlir.constant"() <{value = dense<1.500000e+00> : vector<[4]xf32>}> : () -> vector<[4]xf32>
    "llvm.store"(%0, %arg0) <{ordering = 0 : i64}> : (vector<[4]xf32>, !llvm.ptr) -> ()
    %1 = "llvm.mlir.constant"() <{value = dense<7> : vector<2x2xi32>}> : () -> !llvm.array<2 x vector<2xi32>>
    "llvm.store"(%1, %arg0) <{ordering = 0 : i64}> : (!llvm.array<2 x vector<2xi32>>, !llvm.ptr) -> ()
    %2 = "llvm.mlir.constant"() <{value = "hi"}> : () -> !llvm.array<2 x i8>
    "llvm.store"(%2, %arg0) <{ordering = 0 : i64}> : (!llvm.array<2 x i8>, !llvm.ptr) -> ()
    %3 = "llvm.mlir.constant"() <{value = [1.000000e+00, 2.000000e+00]}> : () -> !llvm.struct<(f64, f64)>
    "llvm.store"(%3, %arg0) <{ordering = 0 : i64}> : (!llvm.struct<(f64, f64)>, !llvm.ptr) -> ()
    %4 = "llvm.mlir.constant"() <{value = 200 : ui8}> : () -> i32
    "llvm.store"(%4, %arg0) <{ordering = 0 : i64}> : (i32, !llvm.ptr) -> ()
    %5 = "llvm.mlir.undef"() : () -> bf16
    "llvm.store"(%5, %arg0) <{ordering = 0 : i64}> : (bf16, !llvm.ptr) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  dialect_resources: {
    builtin: {
      blob: "0x020000000100020003000400"
    }
  }
#-}

