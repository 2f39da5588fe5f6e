llvm.mlir.global external @declared() : !llvm.struct<"hidden", opaque>
llvm.mlir.global internal @undefined() : i32
llvm.mlir.global extern_weak @maybe() : i8
llvm.mlir.global common @shared(0 : i64) {alignment = 16} : i64
llvm.mlir.global private unnamed_addr constant @text("a\00\22\FF") {section = ".strings"}
llvm.mlir.global weak hidden thread_local @local(1.5 : f64) {addr_space = 3 : i32, externally_initialized} : f64
llvm.mlir.global external @marked(true) {dso_local, target_specific_attrs = ["norecurse", ["bss-section", "mine"], "bare"]} : i1
llvm.mlir.global external @wide(-2 : i128) : i128
llvm.mlir.global external @from_index(-1 : index) : i32
llvm.mlir.global external @extended(1.0 : f80) : f80
llvm.mlir.global external @small_float(1.0 : f8E5M2) : i8
llvm.mlir.global external @matrix(dense<[[1, 2, 3], [0, 0, 0]]> : tensor<2x3xi16>) : !llvm.array<2 x array<3 x i16>>
llvm.mlir.global external @bits(dense<[true, false, true]> : tensor<3xi1>) : !llvm.array<3 x i1>
llvm.mlir.global external @odd(dense<[1, -1]> : tensor<2xi24>) : !llvm.array<2 x i24>
llvm.mlir.global external @indices(dense<[1, -1]> : tensor<2xindex>) : !llvm.array<2 x i32>
llvm.mlir.global external @vectors(dense<[[1.0, 2.0], [3.0, 3.0]]> : vector<2x2xf16>) : !llvm.array<2 x vector<2xf16>>
llvm.mlir.global external @splat(dense<-0.0> : tensor<2x3xf32>) : !llvm.array<2 x array<3 x f32>>
llvm.mlir.global external @zeros(dense<0> : tensor<1000000x1000xi8>) : !llvm.array<1000000 x array<1000 x i8>>
llvm.mlir.global external @complex(dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
llvm.mlir.global external @sparse(sparse<[[0, 1], [1, 0]], [5.0, 6.0]> : tensor<2x2xf64>) : !llvm.array<2 x array<2 x f64>>
llvm.mlir.global external @resource(dense_resource<blob> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
llvm.mlir.global external @records([[1 : i32, 2.0 : f32], #llvm.zero, #llvm.undef]) : !llvm.array<3 x struct<(i32, f32)>>

llvm.mlir.global internal constant @table() : !llvm.struct<"table", (array<3 x ptr>, i32)> {
  %0 = llvm.mlir.zero : !llvm.struct<"table", (array<3 x ptr>, i32)>
  %1 = llvm.mlir.addressof @start : !llvm.ptr
  %2 = llvm.insertvalue %1, %0[0, 2] : !llvm.struct<"table", (array<3 x ptr>, i32)>
  %3 = llvm.mlir.addressof @table : !llvm.ptr
  %4 = llvm.insertvalue %3, %2[0, 0] : !llvm.struct<"table", (array<3 x ptr>, i32)>
  %5 = llvm.dso_local_equivalent @stop : !llvm.ptr
  %6 = llvm.ptrtoint %5 : !llvm.ptr to i64
  %7 = llvm.ptrtoint %3 : !llvm.ptr to i64
  %8 = llvm.sub %6, %7 : i64
  %9 = llvm.trunc %8 : i64 to i32
  %10 = llvm.insertvalue %9, %4[1] : !llvm.struct<"table", (array<3 x ptr>, i32)>
  llvm.return %10 : !llvm.struct<"table", (array<3 x ptr>, i32)>
}

llvm.mlir.alias private unnamed_addr @row : i16 {
  %0 = llvm.mlir.addressof @matrix : !llvm.ptr
  %1 = llvm.getelementptr %0[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<3 x i16>>
  llvm.return %1 : !llvm.ptr
}
llvm.mlir.alias external @begin {dso_local} : !llvm.func<void ()> {
  %0 = llvm.mlir.addressof @start : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias weak_odr protected thread_local @mine : f64 {
  %0 = llvm.mlir.addressof @local : !llvm.ptr<3>
  llvm.return %0 : !llvm.ptr<3>
}
llvm.mlir.ifunc weak hidden @chosen : !llvm.func<void ()>, !llvm.ptr @choose {dso_local}

llvm.mlir.global_ctors ctors = [@start], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@stop], priorities = [65535 : i32], data = [#llvm.zero]
llvm.mlir.global_ctors ctors = [@stop], priorities = [2 : i32], data = [#llvm.zero]

llvm.func @stop() {
  llvm.return
}
llvm.func @start() {
  llvm.call @chosen() : () -> ()
  llvm.return
}
llvm.func @choose() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @begin : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

llvm.func @constants(%p: !llvm.ptr) {
  %0 = llvm.mlir.constant(dense<1.5> : vector<[4]xf32>) : vector<[4]xf32>
  llvm.store %0, %p : vector<[4]xf32>, !llvm.ptr
  %1 = llvm.mlir.constant(dense<7> : vector<2x2xi32>) : !llvm.array<2 x vector<2xi32>>
  llvm.store %1, %p : !llvm.array<2 x vector<2xi32>>, !llvm.ptr
  %2 = llvm.mlir.constant("hi") : !llvm.array<2 x i8>
  llvm.store %2, %p : !llvm.array<2 x i8>, !llvm.ptr
  %3 = llvm.mlir.constant([1.0, 2.0]) : !llvm.struct<(f64, f64)>
  llvm.store %3, %p : !llvm.struct<(f64, f64)>, !llvm.ptr
  %4 = llvm.mlir.constant(200 : ui8) : i32
  llvm.store %4, %p : i32, !llvm.ptr
  %5 = llvm.mlir.undef : bf16
  llvm.store %5, %p : bf16, !llvm.ptr
  llvm.return
}

{-#
  dialect_resources: {
    builtin: {
      blob: "0x020000000100020003000400"
    }
  }
#-}
