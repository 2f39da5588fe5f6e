// Written by tests/differential/fold.py --print 7 5.
module attributes {llvm.data_layout = ""} {
llvm.mlir.global @number(1 : i32) : i32
llvm.mlir.global internal @record() : !llvm.struct<(i8, i64, array<3 x i16>)>
llvm.mlir.global weak @aligned(1 : i8) {alignment = 16} : i8
llvm.mlir.global extern_weak @maybe() : i64
llvm.mlir.global external @foreign() : !llvm.array<40 x i16>
llvm.mlir.global external @empty() : !llvm.array<0 x i32>
llvm.mlir.global @far(1 : i64) {addr_space = 1 : i32} : i64
llvm.func @code() attributes {alignment = 8}
llvm.mlir.alias external @inside : i8 {
  %0 = llvm.mlir.addressof @record : !llvm.ptr
  %1 = llvm.getelementptr %0[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}
llvm.func @f0(%out: !llvm.ptr) {
  %0 = llvm.mlir.constant(0 : i64) : i64
  %1 = llvm.mlir.constant(1 : i64) : i64
  %2 = llvm.icmp "ne" %0, %1 : i64
  %3 = llvm.mlir.constant(0 : i128) : i128
  %4 = llvm.inttoptr %3 : i128 to !llvm.ptr<1>
  %5 = llvm.mlir.zero : !llvm.ptr
  %6 = llvm.getelementptr nusw %5[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %7 = llvm.ptrtoint %5 : !llvm.ptr to i1
  %8 = llvm.ptrtoint %5 : !llvm.ptr to i8
  %9 = llvm.getelementptr inbounds|nuw %6[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %10 = llvm.mlir.constant(8 : i32) : i32
  %11 = llvm.inttoptr %10 : i32 to !llvm.ptr
  %12 = llvm.mlir.addressof @foreign : !llvm.ptr
  %13 = llvm.ptrtoint %12 : !llvm.ptr to i64
  %14 = llvm.icmp "ugt" %8, %8 : i8
  %15 = llvm.ptrtoint %4 : !llvm.ptr<1> to i64
  %16 = llvm.inttoptr %3 : i128 to !llvm.ptr
  %17 = llvm.xor %10, %10 : i32
  llvm.store %0, %out : i64, !llvm.ptr
  llvm.store %1, %out : i64, !llvm.ptr
  llvm.store %2, %out : i1, !llvm.ptr
  llvm.store %3, %out : i128, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %5, %out : !llvm.ptr, !llvm.ptr
  llvm.store %6, %out : !llvm.ptr, !llvm.ptr
  llvm.store %7, %out : i1, !llvm.ptr
  llvm.store %8, %out : i8, !llvm.ptr
  llvm.store %9, %out : !llvm.ptr, !llvm.ptr
  llvm.store %10, %out : i32, !llvm.ptr
  llvm.store %11, %out : !llvm.ptr, !llvm.ptr
  llvm.store %12, %out : !llvm.ptr, !llvm.ptr
  llvm.store %13, %out : i64, !llvm.ptr
  llvm.store %14, %out : i1, !llvm.ptr
  llvm.store %15, %out : i64, !llvm.ptr
  llvm.store %16, %out : !llvm.ptr, !llvm.ptr
  llvm.store %17, %out : i32, !llvm.ptr
  llvm.return
}
llvm.func @f1(%out: !llvm.ptr) {
  %0 = llvm.mlir.constant(0 : i1) : i1
  %1 = llvm.inttoptr %0 : i1 to !llvm.ptr
  %2 = llvm.mlir.addressof @maybe : !llvm.ptr
  %3 = llvm.mlir.constant(2147483647 : i32) : i32
  %4 = llvm.getelementptr inbounds %2[%3] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  %5 = llvm.mlir.constant(65532 : i16) : i16
  %6 = llvm.mlir.constant(15 : i16) : i16
  %7 = llvm.xor %5, %6 : i16
  %8 = llvm.sext %3 : i32 to i64
  %9 = llvm.ptrtoint %1 : !llvm.ptr to i64
  %10 = llvm.mlir.constant(100 : i32) : i32
  %11 = llvm.sub %3, %10 : i32
  %12 = llvm.ptrtoint %2 : !llvm.ptr to i64
  %13 = llvm.ptrtoint %4 : !llvm.ptr to i1
  %14 = llvm.getelementptr nuw %1[%6] : (!llvm.ptr, i16) -> !llvm.ptr, i8
  %15 = llvm.mlir.constant(340282366920938463463374607431768211455 : i128) : i128
  %16 = llvm.inttoptr %15 : i128 to !llvm.ptr
  %17 = llvm.getelementptr nusw %14[%12, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, i64, array<3 x i16>)>
  %18 = llvm.mlir.constant(7 : i64) : i64
  %19 = llvm.add %18, %18 : i64
  llvm.store %0, %out : i1, !llvm.ptr
  llvm.store %1, %out : !llvm.ptr, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr, !llvm.ptr
  llvm.store %3, %out : i32, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr, !llvm.ptr
  llvm.store %5, %out : i16, !llvm.ptr
  llvm.store %6, %out : i16, !llvm.ptr
  llvm.store %7, %out : i16, !llvm.ptr
  llvm.store %8, %out : i64, !llvm.ptr
  llvm.store %9, %out : i64, !llvm.ptr
  llvm.store %10, %out : i32, !llvm.ptr
  llvm.store %11, %out : i32, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : i1, !llvm.ptr
  llvm.store %14, %out : !llvm.ptr, !llvm.ptr
  llvm.store %15, %out : i128, !llvm.ptr
  llvm.store %16, %out : !llvm.ptr, !llvm.ptr
  llvm.store %17, %out : !llvm.ptr, !llvm.ptr
  llvm.store %18, %out : i64, !llvm.ptr
  llvm.store %19, %out : i64, !llvm.ptr
  llvm.return
}
llvm.func @f2(%out: !llvm.ptr) {
  %0 = llvm.mlir.addressof @foreign : !llvm.ptr
  %1 = llvm.mlir.constant(4 : i32) : i32
  %2 = llvm.getelementptr inbounds|nuw %0[%1] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  %3 = llvm.inttoptr %1 : i32 to !llvm.ptr
  %4 = llvm.mlir.constant(0 : i64) : i64
  %5 = llvm.getelementptr inbounds|nuw %0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %6 = llvm.mlir.constant(18446744073709551600 : i64) : i64
  %7 = llvm.sub %4, %6 : i64
  %8 = llvm.inttoptr %4 : i64 to !llvm.ptr
  %9 = llvm.icmp "ne" %8, %5 : !llvm.ptr
  %10 = llvm.mlir.undef : vector<2xi32>
  %11 = llvm.mlir.constant(1 : i4) : i4
  %12 = llvm.insertelement %1, %10[%11 : i4] : vector<2xi32>
  %13 = llvm.bitcast %4 : i64 to vector<2xi32>
  %14 = llvm.bitcast %13 : vector<2xi32> to vector<4xi16>
  %15 = llvm.getelementptr inbounds|nuw %8[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %16 = llvm.mlir.constant(8 : i16) : i16
  %17 = llvm.getelementptr nusw %15[%16] : (!llvm.ptr, i16) -> !llvm.ptr, i8
  %18 = llvm.mlir.addressof @code : !llvm.ptr
  %19 = llvm.icmp "eq" %15, %18 : !llvm.ptr
  %20 = llvm.mlir.addressof @number : !llvm.ptr
  %21 = llvm.ptrtoint %20 : !llvm.ptr to i128
  llvm.store %0, %out : !llvm.ptr, !llvm.ptr
  llvm.store %1, %out : i32, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr, !llvm.ptr
  llvm.store %3, %out : !llvm.ptr, !llvm.ptr
  llvm.store %4, %out : i64, !llvm.ptr
  llvm.store %5, %out : !llvm.ptr, !llvm.ptr
  llvm.store %6, %out : i64, !llvm.ptr
  llvm.store %7, %out : i64, !llvm.ptr
  llvm.store %8, %out : !llvm.ptr, !llvm.ptr
  llvm.store %9, %out : i1, !llvm.ptr
  llvm.store %10, %out : vector<2xi32>, !llvm.ptr
  llvm.store %11, %out : i4, !llvm.ptr
  llvm.store %12, %out : vector<2xi32>, !llvm.ptr
  llvm.store %13, %out : vector<2xi32>, !llvm.ptr
  llvm.store %14, %out : vector<4xi16>, !llvm.ptr
  llvm.store %15, %out : !llvm.ptr, !llvm.ptr
  llvm.store %16, %out : i16, !llvm.ptr
  llvm.store %17, %out : !llvm.ptr, !llvm.ptr
  llvm.store %18, %out : !llvm.ptr, !llvm.ptr
  llvm.store %19, %out : i1, !llvm.ptr
  llvm.store %20, %out : !llvm.ptr, !llvm.ptr
  llvm.store %21, %out : i128, !llvm.ptr
  llvm.return
}
llvm.func @f3(%out: !llvm.ptr) {
  %0 = llvm.mlir.addressof @inside : !llvm.ptr
  %1 = llvm.mlir.constant(2 : i16) : i16
  %2 = llvm.getelementptr  %0[%1] : (!llvm.ptr, i16) -> !llvm.ptr, i8
  %3 = llvm.ptrtoint %0 : !llvm.ptr to i32
  %4 = llvm.mlir.addressof @number : !llvm.ptr
  %5 = llvm.mlir.constant(240 : i8) : i8
  %6 = llvm.getelementptr nuw %4[%5, 1] : (!llvm.ptr, i8) -> !llvm.ptr, !llvm.struct<(i8, i64, array<3 x i16>)>
  %7 = llvm.mlir.constant(9223372036854775807 : i64) : i64
  %8 = llvm.icmp "slt" %7, %7 : i64
  %9 = llvm.mlir.zero : vector<2xi32>
  %10 = llvm.mlir.constant(0 : i4) : i4
  %11 = llvm.mlir.constant(4294967295 : i32) : i32
  %12 = llvm.insertelement %11, %9[%10 : i4] : vector<2xi32>
  %13 = llvm.sub %7, %7 : i64
  %14 = llvm.mlir.addressof @maybe : !llvm.ptr
  %15 = llvm.ptrtoint %14 : !llvm.ptr to i16
  %16 = llvm.mlir.constant(15 : i16) : i16
  %17 = llvm.inttoptr %16 : i16 to !llvm.ptr<1>
  %18 = llvm.ptrtoint %14 : !llvm.ptr to i32
  %19 = llvm.or %7, %13 : i64
  %20 = llvm.getelementptr nusw %14[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %21 = llvm.mlir.addressof @foreign : !llvm.ptr
  %22 = llvm.getelementptr  %21[%18] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  llvm.store %0, %out : !llvm.ptr, !llvm.ptr
  llvm.store %1, %out : i16, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr, !llvm.ptr
  llvm.store %3, %out : i32, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr, !llvm.ptr
  llvm.store %5, %out : i8, !llvm.ptr
  llvm.store %6, %out : !llvm.ptr, !llvm.ptr
  llvm.store %7, %out : i64, !llvm.ptr
  llvm.store %8, %out : i1, !llvm.ptr
  llvm.store %9, %out : vector<2xi32>, !llvm.ptr
  llvm.store %10, %out : i4, !llvm.ptr
  llvm.store %11, %out : i32, !llvm.ptr
  llvm.store %12, %out : vector<2xi32>, !llvm.ptr
  llvm.store %13, %out : i64, !llvm.ptr
  llvm.store %14, %out : !llvm.ptr, !llvm.ptr
  llvm.store %15, %out : i16, !llvm.ptr
  llvm.store %16, %out : i16, !llvm.ptr
  llvm.store %17, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %18, %out : i32, !llvm.ptr
  llvm.store %19, %out : i64, !llvm.ptr
  llvm.store %20, %out : !llvm.ptr, !llvm.ptr
  llvm.store %21, %out : !llvm.ptr, !llvm.ptr
  llvm.store %22, %out : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @f4(%out: !llvm.ptr) {
  %0 = llvm.mlir.zero : vector<2xi32>
  %1 = llvm.mlir.constant(1 : i4) : i4
  %2 = llvm.mlir.constant(1 : i32) : i32
  %3 = llvm.insertelement %2, %0[%1 : i4] : vector<2xi32>
  %4 = llvm.mlir.constant(0 : i1) : i1
  %5 = llvm.mlir.constant(0 : i1) : i1
  %6 = llvm.lshr %4, %5 : i1
  %7 = llvm.mlir.constant(1 : i1) : i1
  %8 = llvm.shl %7, %5 : i1
  %9 = llvm.add %2, %2 : i32
  %10 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %11 = llvm.ptrtoint %10 : !llvm.ptr<1> to i16
  %12 = llvm.mlir.constant(4294967295 : i32) : i32
  %13 = llvm.getelementptr nuw %10[%12] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
  %14 = llvm.add %8, %6 : i1
  %15 = llvm.mlir.constant(18446744073709551608 : i64) : i64
  %16 = llvm.bitcast %15 : i64 to i64
  %17 = llvm.bitcast %16 : i64 to vector<4xi16>
  %18 = llvm.mlir.constant(1 : i4) : i4
  %19 = llvm.mlir.constant(7 : i32) : i32
  %20 = llvm.insertelement %19, %3[%18 : i4] : vector<2xi32>
  %21 = llvm.icmp "ugt" %10, %13 : !llvm.ptr<1>
  %22 = llvm.mlir.constant(0 : i1) : i1
  %23 = llvm.add %22, %22 : i1
  %24 = llvm.mlir.addressof @foreign : !llvm.ptr
  %25 = llvm.icmp "ne" %24, %24 : !llvm.ptr
  llvm.store %0, %out : vector<2xi32>, !llvm.ptr
  llvm.store %1, %out : i4, !llvm.ptr
  llvm.store %2, %out : i32, !llvm.ptr
  llvm.store %3, %out : vector<2xi32>, !llvm.ptr
  llvm.store %4, %out : i1, !llvm.ptr
  llvm.store %5, %out : i1, !llvm.ptr
  llvm.store %6, %out : i1, !llvm.ptr
  llvm.store %7, %out : i1, !llvm.ptr
  llvm.store %8, %out : i1, !llvm.ptr
  llvm.store %9, %out : i32, !llvm.ptr
  llvm.store %10, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %11, %out : i16, !llvm.ptr
  llvm.store %12, %out : i32, !llvm.ptr
  llvm.store %13, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %14, %out : i1, !llvm.ptr
  llvm.store %15, %out : i64, !llvm.ptr
  llvm.store %16, %out : i64, !llvm.ptr
  llvm.store %17, %out : vector<4xi16>, !llvm.ptr
  llvm.store %18, %out : i4, !llvm.ptr
  llvm.store %19, %out : i32, !llvm.ptr
  llvm.store %20, %out : vector<2xi32>, !llvm.ptr
  llvm.store %21, %out : i1, !llvm.ptr
  llvm.store %22, %out : i1, !llvm.ptr
  llvm.store %23, %out : i1, !llvm.ptr
  llvm.store %24, %out : !llvm.ptr, !llvm.ptr
  llvm.store %25, %out : i1, !llvm.ptr
  llvm.return
}
}

// -----

module attributes {llvm.data_layout = "E-p:32:32-i64:64-Fn32"} {
llvm.mlir.global @number(1 : i32) : i32
llvm.mlir.global internal @record() : !llvm.struct<(i8, i64, array<3 x i16>)>
llvm.mlir.global weak @aligned(1 : i8) {alignment = 16} : i8
llvm.mlir.global extern_weak @maybe() : i64
llvm.mlir.global external @foreign() : !llvm.array<40 x i16>
llvm.mlir.global external @empty() : !llvm.array<0 x i32>
llvm.mlir.global @far(1 : i64) {addr_space = 1 : i32} : i64
llvm.func @code() attributes {alignment = 8}
llvm.mlir.alias external @inside : i8 {
  %0 = llvm.mlir.addressof @record : !llvm.ptr
  %1 = llvm.getelementptr %0[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}
llvm.func @f0(%out: !llvm.ptr) {
  %0 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %1 = llvm.ptrtoint %0 : !llvm.ptr<1> to i16
  %2 = llvm.mlir.addressof @maybe : !llvm.ptr
  %3 = llvm.mlir.constant(0 : i8) : i8
  %4 = llvm.getelementptr nusw %2[%3] : (!llvm.ptr, i8) -> !llvm.ptr, i32
  %5 = llvm.mlir.constant(3 : i32) : i32
  %6 = llvm.add %5, %5 : i32
  %7 = llvm.getelementptr  %4[%6, 2, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i64, array<3 x i16>)>
  %8 = llvm.mlir.zero : !llvm.ptr
  %9 = llvm.ptrtoint %8 : !llvm.ptr to i64
  %10 = llvm.trunc %9 : i64 to i8
  %11 = llvm.ptrtoint %4 : !llvm.ptr to i1
  %12 = llvm.ptrtoint %8 : !llvm.ptr to i64
  %13 = llvm.add %9, %9 : i64
  %14 = llvm.ptrtoint %7 : !llvm.ptr to i32
  %15 = llvm.ptrtoint %7 : !llvm.ptr to i32
  %16 = llvm.mlir.addressof @number : !llvm.ptr
  %17 = llvm.ptrtoint %16 : !llvm.ptr to i8
  llvm.store %0, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %1, %out : i16, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr, !llvm.ptr
  llvm.store %3, %out : i8, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr, !llvm.ptr
  llvm.store %5, %out : i32, !llvm.ptr
  llvm.store %6, %out : i32, !llvm.ptr
  llvm.store %7, %out : !llvm.ptr, !llvm.ptr
  llvm.store %8, %out : !llvm.ptr, !llvm.ptr
  llvm.store %9, %out : i64, !llvm.ptr
  llvm.store %10, %out : i8, !llvm.ptr
  llvm.store %11, %out : i1, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : i64, !llvm.ptr
  llvm.store %14, %out : i32, !llvm.ptr
  llvm.store %15, %out : i32, !llvm.ptr
  llvm.store %16, %out : !llvm.ptr, !llvm.ptr
  llvm.store %17, %out : i8, !llvm.ptr
  llvm.return
}
llvm.func @f1(%out: !llvm.ptr) {
  %0 = llvm.mlir.addressof @foreign : !llvm.ptr
  %1 = llvm.mlir.constant(4294967280 : i32) : i32
  %2 = llvm.getelementptr inbounds|nuw %0[%1, 2, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i64, array<3 x i16>)>
  %3 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %4 = llvm.mlir.constant(0 : i64) : i64
  %5 = llvm.getelementptr  %3[%4] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i32
  %6 = llvm.icmp "ule" %0, %2 : !llvm.ptr
  %7 = llvm.ptrtoint %0 : !llvm.ptr to i64
  %8 = llvm.mlir.poison : vector<2xi32>
  %9 = llvm.mlir.constant(0 : i4) : i4
  %10 = llvm.insertelement %1, %8[%9 : i4] : vector<2xi32>
  %11 = llvm.bitcast %10 : vector<2xi32> to vector<1xi64>
  %12 = llvm.inttoptr %7 : i64 to !llvm.ptr
  %13 = llvm.mlir.constant(7 : i8) : i8
  %14 = llvm.mlir.constant(0 : i8) : i8
  %15 = llvm.icmp "ult" %13, %14 : i8
  %16 = llvm.mlir.constant(18446744073709551615 : i64) : i64
  %17 = llvm.add %4, %16 : i64
  %18 = llvm.sub %15, %15 : i1
  %19 = llvm.mlir.constant(18446744073709551615 : i64) : i64
  %20 = llvm.trunc %19 : i64 to i32
  %21 = llvm.trunc %20 : i32 to i8
  llvm.store %0, %out : !llvm.ptr, !llvm.ptr
  llvm.store %1, %out : i32, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr, !llvm.ptr
  llvm.store %3, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %4, %out : i64, !llvm.ptr
  llvm.store %5, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %6, %out : i1, !llvm.ptr
  llvm.store %7, %out : i64, !llvm.ptr
  llvm.store %8, %out : vector<2xi32>, !llvm.ptr
  llvm.store %9, %out : i4, !llvm.ptr
  llvm.store %10, %out : vector<2xi32>, !llvm.ptr
  llvm.store %11, %out : vector<1xi64>, !llvm.ptr
  llvm.store %12, %out : !llvm.ptr, !llvm.ptr
  llvm.store %13, %out : i8, !llvm.ptr
  llvm.store %14, %out : i8, !llvm.ptr
  llvm.store %15, %out : i1, !llvm.ptr
  llvm.store %16, %out : i64, !llvm.ptr
  llvm.store %17, %out : i64, !llvm.ptr
  llvm.store %18, %out : i1, !llvm.ptr
  llvm.store %19, %out : i64, !llvm.ptr
  llvm.store %20, %out : i32, !llvm.ptr
  llvm.store %21, %out : i8, !llvm.ptr
  llvm.return
}
llvm.func @f2(%out: !llvm.ptr) {
  %0 = llvm.mlir.constant(16 : i64) : i64
  %1 = llvm.bitcast %0 : i64 to vector<2xf32>
  %2 = llvm.bitcast %1 : vector<2xf32> to f64
  %3 = llvm.mlir.undef : vector<2xi32>
  %4 = llvm.mlir.constant(0 : i4) : i4
  %5 = llvm.mlir.constant(4 : i32) : i32
  %6 = llvm.insertelement %5, %3[%4 : i4] : vector<2xi32>
  %7 = llvm.mlir.constant(1 : i4) : i4
  %8 = llvm.insertelement %5, %6[%7 : i4] : vector<2xi32>
  %9 = llvm.mlir.addressof @inside : !llvm.ptr
  %10 = llvm.addrspacecast %9 : !llvm.ptr to !llvm.ptr<1>
  %11 = llvm.addrspacecast %9 : !llvm.ptr to !llvm.ptr<1>
  %12 = llvm.ptrtoint %9 : !llvm.ptr to i64
  %13 = llvm.mlir.constant(0 : i16) : i16
  %14 = llvm.getelementptr inbounds %9[%13, 2, 1] : (!llvm.ptr, i16) -> !llvm.ptr, !llvm.struct<(i8, i64, array<3 x i16>)>
  %15 = llvm.trunc %0 : i64 to i32
  %16 = llvm.mlir.constant(0 : i4) : i4
  %17 = llvm.insertelement %5, %6[%16 : i4] : vector<2xi32>
  %18 = llvm.mlir.constant(4294967288 : i32) : i32
  %19 = llvm.sub %15, %18 : i32
  %20 = llvm.getelementptr inbounds|nuw %14[%0, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, i64, array<3 x i16>)>
  %21 = llvm.ptrtoint %20 : !llvm.ptr to i64
  llvm.store %0, %out : i64, !llvm.ptr
  llvm.store %1, %out : vector<2xf32>, !llvm.ptr
  llvm.store %2, %out : f64, !llvm.ptr
  llvm.store %3, %out : vector<2xi32>, !llvm.ptr
  llvm.store %4, %out : i4, !llvm.ptr
  llvm.store %5, %out : i32, !llvm.ptr
  llvm.store %6, %out : vector<2xi32>, !llvm.ptr
  llvm.store %7, %out : i4, !llvm.ptr
  llvm.store %8, %out : vector<2xi32>, !llvm.ptr
  llvm.store %9, %out : !llvm.ptr, !llvm.ptr
  llvm.store %10, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %11, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : i16, !llvm.ptr
  llvm.store %14, %out : !llvm.ptr, !llvm.ptr
  llvm.store %15, %out : i32, !llvm.ptr
  llvm.store %16, %out : i4, !llvm.ptr
  llvm.store %17, %out : vector<2xi32>, !llvm.ptr
  llvm.store %18, %out : i32, !llvm.ptr
  llvm.store %19, %out : i32, !llvm.ptr
  llvm.store %20, %out : !llvm.ptr, !llvm.ptr
  llvm.store %21, %out : i64, !llvm.ptr
  llvm.return
}
llvm.func @f3(%out: !llvm.ptr) {
  %0 = llvm.mlir.constant(0 : i64) : i64
  %1 = llvm.add %0, %0 : i64
  %2 = llvm.mlir.constant(4294967295 : i32) : i32
  %3 = llvm.icmp "ne" %2, %2 : i32
  %4 = llvm.or %2, %2 : i32
  %5 = llvm.bitcast %0 : i64 to vector<1xi64>
  %6 = llvm.bitcast %5 : vector<1xi64> to vector<8xi8>
  %7 = llvm.mlir.addressof @code : !llvm.ptr
  %8 = llvm.ptrtoint %7 : !llvm.ptr to i32
  %9 = llvm.ptrtoint %7 : !llvm.ptr to i32
  %10 = llvm.ptrtoint %7 : !llvm.ptr to i64
  %11 = llvm.inttoptr %1 : i64 to !llvm.ptr
  %12 = llvm.xor %4, %8 : i32
  %13 = llvm.icmp "sge" %7, %7 : !llvm.ptr
  %14 = llvm.ptrtoint %11 : !llvm.ptr to i8
  %15 = llvm.mlir.constant(7 : i16) : i16
  %16 = llvm.and %15, %15 : i16
  llvm.store %0, %out : i64, !llvm.ptr
  llvm.store %1, %out : i64, !llvm.ptr
  llvm.store %2, %out : i32, !llvm.ptr
  llvm.store %3, %out : i1, !llvm.ptr
  llvm.store %4, %out : i32, !llvm.ptr
  llvm.store %5, %out : vector<1xi64>, !llvm.ptr
  llvm.store %6, %out : vector<8xi8>, !llvm.ptr
  llvm.store %7, %out : !llvm.ptr, !llvm.ptr
  llvm.store %8, %out : i32, !llvm.ptr
  llvm.store %9, %out : i32, !llvm.ptr
  llvm.store %10, %out : i64, !llvm.ptr
  llvm.store %11, %out : !llvm.ptr, !llvm.ptr
  llvm.store %12, %out : i32, !llvm.ptr
  llvm.store %13, %out : i1, !llvm.ptr
  llvm.store %14, %out : i8, !llvm.ptr
  llvm.store %15, %out : i16, !llvm.ptr
  llvm.store %16, %out : i16, !llvm.ptr
  llvm.return
}
llvm.func @f4(%out: !llvm.ptr) {
  %0 = llvm.mlir.addressof @code : !llvm.ptr
  %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
  %2 = llvm.bitcast %1 : i64 to f64
  %3 = llvm.bitcast %2 : f64 to i64
  %4 = llvm.inttoptr %1 : i64 to !llvm.ptr
  %5 = llvm.icmp "ne" %3, %3 : i64
  %6 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %7 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %8 = llvm.icmp "eq" %6, %7 : !llvm.ptr<1>
  %9 = llvm.addrspacecast %0 : !llvm.ptr to !llvm.ptr<1>
  %10 = llvm.mlir.constant(340282366920938463463374607431768211455 : i128) : i128
  %11 = llvm.and %10, %10 : i128
  %12 = llvm.mlir.constant(0 : i64) : i64
  %13 = llvm.sub %1, %12 : i64
  %14 = llvm.getelementptr nusw %4[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %15 = llvm.mlir.constant(8 : i16) : i16
  %16 = llvm.mlir.constant(100 : i16) : i16
  %17 = llvm.icmp "uge" %15, %16 : i16
  %18 = llvm.inttoptr %11 : i128 to !llvm.ptr
  %19 = llvm.ptrtoint %4 : !llvm.ptr to i64
  llvm.store %0, %out : !llvm.ptr, !llvm.ptr
  llvm.store %1, %out : i64, !llvm.ptr
  llvm.store %2, %out : f64, !llvm.ptr
  llvm.store %3, %out : i64, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr, !llvm.ptr
  llvm.store %5, %out : i1, !llvm.ptr
  llvm.store %6, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %7, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %8, %out : i1, !llvm.ptr
  llvm.store %9, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %10, %out : i128, !llvm.ptr
  llvm.store %11, %out : i128, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : i64, !llvm.ptr
  llvm.store %14, %out : !llvm.ptr, !llvm.ptr
  llvm.store %15, %out : i16, !llvm.ptr
  llvm.store %16, %out : i16, !llvm.ptr
  llvm.store %17, %out : i1, !llvm.ptr
  llvm.store %18, %out : !llvm.ptr, !llvm.ptr
  llvm.store %19, %out : i64, !llvm.ptr
  llvm.return
}
}

// -----

module attributes {llvm.data_layout = "e-p:64:64:64:32-p1:32:32-ni:1"} {
llvm.mlir.global @number(1 : i32) : i32
llvm.mlir.global internal @record() : !llvm.struct<(i8, i64, array<3 x i16>)>
llvm.mlir.global weak @aligned(1 : i8) {alignment = 16} : i8
llvm.mlir.global extern_weak @maybe() : i64
llvm.mlir.global external @foreign() : !llvm.array<40 x i16>
llvm.mlir.global external @empty() : !llvm.array<0 x i32>
llvm.mlir.global @far(1 : i64) {addr_space = 1 : i32} : i64
llvm.func @code() attributes {alignment = 8}
llvm.mlir.alias external @inside : i8 {
  %0 = llvm.mlir.addressof @record : !llvm.ptr
  %1 = llvm.getelementptr %0[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}
llvm.func @f0(%out: !llvm.ptr) {
  %0 = llvm.mlir.zero : !llvm.ptr<1>
  %1 = llvm.mlir.constant(2147483647 : i32) : i32
  %2 = llvm.getelementptr nuw %0[%1] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
  %3 = llvm.mlir.constant(3 : i64) : i64
  %4 = llvm.bitcast %3 : i64 to f64
  %5 = llvm.bitcast %4 : f64 to vector<8xi8>
  %6 = llvm.trunc %1 : i32 to i8
  %7 = llvm.inttoptr %1 : i32 to !llvm.ptr
  %8 = llvm.ptrtoint %7 : !llvm.ptr to i64
  %9 = llvm.mlir.addressof @record : !llvm.ptr
  %10 = llvm.ptrtoint %9 : !llvm.ptr to i8
  %11 = llvm.getelementptr nusw %7[%1] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %12 = llvm.or %8, %8 : i64
  %13 = llvm.mlir.constant(7 : i64) : i64
  %14 = llvm.getelementptr  %11[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %15 = llvm.icmp "slt" %11, %11 : !llvm.ptr
  %16 = llvm.ptrtoint %11 : !llvm.ptr to i64
  %17 = llvm.icmp "ule" %16, %12 : i64
  llvm.store %0, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %1, %out : i32, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %3, %out : i64, !llvm.ptr
  llvm.store %4, %out : f64, !llvm.ptr
  llvm.store %5, %out : vector<8xi8>, !llvm.ptr
  llvm.store %6, %out : i8, !llvm.ptr
  llvm.store %7, %out : !llvm.ptr, !llvm.ptr
  llvm.store %8, %out : i64, !llvm.ptr
  llvm.store %9, %out : !llvm.ptr, !llvm.ptr
  llvm.store %10, %out : i8, !llvm.ptr
  llvm.store %11, %out : !llvm.ptr, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : i64, !llvm.ptr
  llvm.store %14, %out : !llvm.ptr, !llvm.ptr
  llvm.store %15, %out : i1, !llvm.ptr
  llvm.store %16, %out : i64, !llvm.ptr
  llvm.store %17, %out : i1, !llvm.ptr
  llvm.return
}
llvm.func @f1(%out: !llvm.ptr) {
  %0 = llvm.mlir.addressof @code : !llvm.ptr
  %1 = llvm.mlir.constant(18446744073709551608 : i64) : i64
  %2 = llvm.getelementptr  %0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %3 = llvm.getelementptr nuw %0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %4 = llvm.mlir.constant(340282366920938463463374607431768211455 : i128) : i128
  %5 = llvm.mul %4, %4 : i128
  %6 = llvm.mlir.zero : !llvm.ptr
  %7 = llvm.icmp "uge" %0, %6 : !llvm.ptr
  %8 = llvm.mlir.zero : !llvm.ptr<1>
  %9 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %10 = llvm.icmp "sge" %8, %9 : !llvm.ptr<1>
  %11 = llvm.addrspacecast %6 : !llvm.ptr to !llvm.ptr<1>
  %12 = llvm.mlir.constant(0 : i64) : i64
  %13 = llvm.and %1, %12 : i64
  %14 = llvm.ptrtoint %6 : !llvm.ptr to i32
  %15 = llvm.mlir.constant(252 : i8) : i8
  %16 = llvm.sext %15 : i8 to i32
  %17 = llvm.inttoptr %1 : i64 to !llvm.ptr
  %18 = llvm.mlir.poison : vector<2xi32>
  %19 = llvm.mlir.constant(0 : i4) : i4
  %20 = llvm.mlir.constant(4294967280 : i32) : i32
  %21 = llvm.insertelement %20, %18[%19 : i4] : vector<2xi32>
  %22 = llvm.bitcast %1 : i64 to vector<8xi8>
  %23 = llvm.bitcast %22 : vector<8xi8> to f64
  llvm.store %0, %out : !llvm.ptr, !llvm.ptr
  llvm.store %1, %out : i64, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr, !llvm.ptr
  llvm.store %3, %out : !llvm.ptr, !llvm.ptr
  llvm.store %4, %out : i128, !llvm.ptr
  llvm.store %5, %out : i128, !llvm.ptr
  llvm.store %6, %out : !llvm.ptr, !llvm.ptr
  llvm.store %7, %out : i1, !llvm.ptr
  llvm.store %8, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %9, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %10, %out : i1, !llvm.ptr
  llvm.store %11, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : i64, !llvm.ptr
  llvm.store %14, %out : i32, !llvm.ptr
  llvm.store %15, %out : i8, !llvm.ptr
  llvm.store %16, %out : i32, !llvm.ptr
  llvm.store %17, %out : !llvm.ptr, !llvm.ptr
  llvm.store %18, %out : vector<2xi32>, !llvm.ptr
  llvm.store %19, %out : i4, !llvm.ptr
  llvm.store %20, %out : i32, !llvm.ptr
  llvm.store %21, %out : vector<2xi32>, !llvm.ptr
  llvm.store %22, %out : vector<8xi8>, !llvm.ptr
  llvm.store %23, %out : f64, !llvm.ptr
  llvm.return
}
llvm.func @f2(%out: !llvm.ptr) {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
  %2 = llvm.ptrtoint %0 : !llvm.ptr to i1
  %3 = llvm.addrspacecast %0 : !llvm.ptr to !llvm.ptr<1>
  %4 = llvm.getelementptr inbounds %0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %5 = llvm.mlir.constant(9223372036854775807 : i64) : i64
  %6 = llvm.bitcast %5 : i64 to f64
  %7 = llvm.bitcast %6 : f64 to vector<1xi64>
  %8 = llvm.mlir.undef : vector<2xi32>
  %9 = llvm.mlir.constant(1 : i4) : i4
  %10 = llvm.mlir.constant(4294967295 : i32) : i32
  %11 = llvm.insertelement %10, %8[%9 : i4] : vector<2xi32>
  %12 = llvm.ptrtoint %4 : !llvm.ptr to i64
  %13 = llvm.addrspacecast %4 : !llvm.ptr to !llvm.ptr<1>
  %14 = llvm.bitcast %12 : i64 to vector<2xf32>
  %15 = llvm.bitcast %14 : vector<2xf32> to vector<8xi8>
  %16 = llvm.addrspacecast %13 : !llvm.ptr<1> to !llvm.ptr
  %17 = llvm.icmp "ult" %12, %12 : i64
  %18 = llvm.mlir.constant(100 : i128) : i128
  %19 = llvm.icmp "eq" %18, %18 : i128
  llvm.store %0, %out : !llvm.ptr, !llvm.ptr
  llvm.store %1, %out : i64, !llvm.ptr
  llvm.store %2, %out : i1, !llvm.ptr
  llvm.store %3, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr, !llvm.ptr
  llvm.store %5, %out : i64, !llvm.ptr
  llvm.store %6, %out : f64, !llvm.ptr
  llvm.store %7, %out : vector<1xi64>, !llvm.ptr
  llvm.store %8, %out : vector<2xi32>, !llvm.ptr
  llvm.store %9, %out : i4, !llvm.ptr
  llvm.store %10, %out : i32, !llvm.ptr
  llvm.store %11, %out : vector<2xi32>, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %14, %out : vector<2xf32>, !llvm.ptr
  llvm.store %15, %out : vector<8xi8>, !llvm.ptr
  llvm.store %16, %out : !llvm.ptr, !llvm.ptr
  llvm.store %17, %out : i1, !llvm.ptr
  llvm.store %18, %out : i128, !llvm.ptr
  llvm.store %19, %out : i1, !llvm.ptr
  llvm.return
}
llvm.func @f3(%out: !llvm.ptr) {
  %0 = llvm.mlir.constant(18446744073709551608 : i64) : i64
  %1 = llvm.icmp "eq" %0, %0 : i64
  %2 = llvm.mlir.undef : vector<2xi32>
  %3 = llvm.mlir.constant(0 : i4) : i4
  %4 = llvm.mlir.constant(0 : i32) : i32
  %5 = llvm.insertelement %4, %2[%3 : i4] : vector<2xi32>
  %6 = llvm.mlir.addressof @empty : !llvm.ptr
  %7 = llvm.ptrtoint %6 : !llvm.ptr to i64
  %8 = llvm.inttoptr %7 : i64 to !llvm.ptr
  %9 = llvm.getelementptr  %6[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %10 = llvm.sub %7, %7 : i64
  %11 = llvm.ptrtoint %8 : !llvm.ptr to i16
  %12 = llvm.ptrtoint %6 : !llvm.ptr to i16
  %13 = llvm.trunc %4 : i32 to i8
  %14 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %15 = llvm.ptrtoint %14 : !llvm.ptr<1> to i1
  %16 = llvm.addrspacecast %14 : !llvm.ptr<1> to !llvm.ptr
  %17 = llvm.getelementptr  %16[%15] : (!llvm.ptr, i1) -> !llvm.ptr, i32
  llvm.store %0, %out : i64, !llvm.ptr
  llvm.store %1, %out : i1, !llvm.ptr
  llvm.store %2, %out : vector<2xi32>, !llvm.ptr
  llvm.store %3, %out : i4, !llvm.ptr
  llvm.store %4, %out : i32, !llvm.ptr
  llvm.store %5, %out : vector<2xi32>, !llvm.ptr
  llvm.store %6, %out : !llvm.ptr, !llvm.ptr
  llvm.store %7, %out : i64, !llvm.ptr
  llvm.store %8, %out : !llvm.ptr, !llvm.ptr
  llvm.store %9, %out : !llvm.ptr, !llvm.ptr
  llvm.store %10, %out : i64, !llvm.ptr
  llvm.store %11, %out : i16, !llvm.ptr
  llvm.store %12, %out : i16, !llvm.ptr
  llvm.store %13, %out : i8, !llvm.ptr
  llvm.store %14, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %15, %out : i1, !llvm.ptr
  llvm.store %16, %out : !llvm.ptr, !llvm.ptr
  llvm.store %17, %out : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @f4(%out: !llvm.ptr) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.icmp "ne" %0, %0 : i32
  %2 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %3 = llvm.mlir.constant(18446744073709551612 : i64) : i64
  %4 = llvm.getelementptr  %2[%3, 1] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, !llvm.struct<(i8, i64, array<3 x i16>)>
  %5 = llvm.mlir.poison : vector<2xi32>
  %6 = llvm.mlir.constant(0 : i4) : i4
  %7 = llvm.insertelement %0, %5[%6 : i4] : vector<2xi32>
  %8 = llvm.icmp "ne" %3, %3 : i64
  %9 = llvm.sub %3, %3 : i64
  %10 = llvm.mlir.constant(7 : i128) : i128
  %11 = llvm.mlir.constant(1 : i128) : i128
  %12 = llvm.and %10, %11 : i128
  %13 = llvm.mlir.addressof @maybe : !llvm.ptr
  %14 = llvm.addrspacecast %13 : !llvm.ptr to !llvm.ptr<1>
  %15 = llvm.ptrtoint %13 : !llvm.ptr to i64
  %16 = llvm.getelementptr inbounds %13[%0] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %17 = llvm.mlir.constant(0 : i128) : i128
  %18 = llvm.icmp "eq" %11, %17 : i128
  %19 = llvm.mlir.constant(255 : i8) : i8
  %20 = llvm.zext %19 : i8 to i64
  %21 = llvm.mlir.addressof @maybe : !llvm.ptr
  %22 = llvm.ptrtoint %21 : !llvm.ptr to i128
  llvm.store %0, %out : i32, !llvm.ptr
  llvm.store %1, %out : i1, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %3, %out : i64, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %5, %out : vector<2xi32>, !llvm.ptr
  llvm.store %6, %out : i4, !llvm.ptr
  llvm.store %7, %out : vector<2xi32>, !llvm.ptr
  llvm.store %8, %out : i1, !llvm.ptr
  llvm.store %9, %out : i64, !llvm.ptr
  llvm.store %10, %out : i128, !llvm.ptr
  llvm.store %11, %out : i128, !llvm.ptr
  llvm.store %12, %out : i128, !llvm.ptr
  llvm.store %13, %out : !llvm.ptr, !llvm.ptr
  llvm.store %14, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %15, %out : i64, !llvm.ptr
  llvm.store %16, %out : !llvm.ptr, !llvm.ptr
  llvm.store %17, %out : i128, !llvm.ptr
  llvm.store %18, %out : i1, !llvm.ptr
  llvm.store %19, %out : i8, !llvm.ptr
  llvm.store %20, %out : i64, !llvm.ptr
  llvm.store %21, %out : !llvm.ptr, !llvm.ptr
  llvm.store %22, %out : i128, !llvm.ptr
  llvm.return
}
}

// -----

module attributes {llvm.data_layout = "e-p1:128:128:128:64-Fi8"} {
llvm.mlir.global @number(1 : i32) : i32
llvm.mlir.global internal @record() : !llvm.struct<(i8, i64, array<3 x i16>)>
llvm.mlir.global weak @aligned(1 : i8) {alignment = 16} : i8
llvm.mlir.global extern_weak @maybe() : i64
llvm.mlir.global external @foreign() : !llvm.array<40 x i16>
llvm.mlir.global external @empty() : !llvm.array<0 x i32>
llvm.mlir.global @far(1 : i64) {addr_space = 1 : i32} : i64
llvm.func @code() attributes {alignment = 8}
llvm.mlir.alias external @inside : i8 {
  %0 = llvm.mlir.addressof @record : !llvm.ptr
  %1 = llvm.getelementptr %0[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}
llvm.func @f0(%out: !llvm.ptr) {
  %0 = llvm.mlir.addressof @maybe : !llvm.ptr
  %1 = llvm.icmp "eq" %0, %0 : !llvm.ptr
  %2 = llvm.mlir.zero : vector<2xi32>
  %3 = llvm.mlir.constant(1 : i4) : i4
  %4 = llvm.mlir.constant(4294967295 : i32) : i32
  %5 = llvm.insertelement %4, %2[%3 : i4] : vector<2xi32>
  %6 = llvm.mlir.constant(16 : i128) : i128
  %7 = llvm.mlir.constant(7 : i128) : i128
  %8 = llvm.sub %6, %7 : i128
  %9 = llvm.mlir.addressof @record : !llvm.ptr
  %10 = llvm.ptrtoint %9 : !llvm.ptr to i64
  %11 = llvm.getelementptr  %9[%10, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, i64, array<3 x i16>)>
  %12 = llvm.or %10, %10 : i64
  %13 = llvm.inttoptr %7 : i128 to !llvm.ptr
  %14 = llvm.icmp "sge" %11, %13 : !llvm.ptr
  %15 = llvm.ptrtoint %11 : !llvm.ptr to i16
  %16 = llvm.mlir.addressof @maybe : !llvm.ptr
  %17 = llvm.ptrtoint %16 : !llvm.ptr to i8
  %18 = llvm.sub %17, %17 : i8
  %19 = llvm.add %4, %4 : i32
  llvm.store %0, %out : !llvm.ptr, !llvm.ptr
  llvm.store %1, %out : i1, !llvm.ptr
  llvm.store %2, %out : vector<2xi32>, !llvm.ptr
  llvm.store %3, %out : i4, !llvm.ptr
  llvm.store %4, %out : i32, !llvm.ptr
  llvm.store %5, %out : vector<2xi32>, !llvm.ptr
  llvm.store %6, %out : i128, !llvm.ptr
  llvm.store %7, %out : i128, !llvm.ptr
  llvm.store %8, %out : i128, !llvm.ptr
  llvm.store %9, %out : !llvm.ptr, !llvm.ptr
  llvm.store %10, %out : i64, !llvm.ptr
  llvm.store %11, %out : !llvm.ptr, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : !llvm.ptr, !llvm.ptr
  llvm.store %14, %out : i1, !llvm.ptr
  llvm.store %15, %out : i16, !llvm.ptr
  llvm.store %16, %out : !llvm.ptr, !llvm.ptr
  llvm.store %17, %out : i8, !llvm.ptr
  llvm.store %18, %out : i8, !llvm.ptr
  llvm.store %19, %out : i32, !llvm.ptr
  llvm.return
}
llvm.func @f1(%out: !llvm.ptr) {
  %0 = llvm.mlir.constant(240 : i8) : i8
  %1 = llvm.zext %0 : i8 to i64
  %2 = llvm.mlir.addressof @number : !llvm.ptr
  %3 = llvm.mlir.constant(340282366920938463463374607431768211448 : i128) : i128
  %4 = llvm.getelementptr inbounds|nuw %2[%3, 1] : (!llvm.ptr, i128) -> !llvm.ptr, !llvm.struct<(i8, i64, array<3 x i16>)>
  %5 = llvm.trunc %1 : i64 to i8
  %6 = llvm.mlir.constant(8 : i8) : i8
  %7 = llvm.and %6, %5 : i8
  %8 = llvm.mlir.poison : vector<2xi32>
  %9 = llvm.mlir.constant(0 : i4) : i4
  %10 = llvm.mlir.constant(4294967288 : i32) : i32
  %11 = llvm.insertelement %10, %8[%9 : i4] : vector<2xi32>
  %12 = llvm.mlir.constant(18446744073709551612 : i64) : i64
  %13 = llvm.add %12, %1 : i64
  %14 = llvm.or %10, %10 : i32
  %15 = llvm.inttoptr %12 : i64 to !llvm.ptr
  %16 = llvm.or %13, %12 : i64
  %17 = llvm.and %13, %16 : i64
  %18 = llvm.inttoptr %3 : i128 to !llvm.ptr
  %19 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %20 = llvm.ptrtoint %19 : !llvm.ptr<1> to i16
  llvm.store %0, %out : i8, !llvm.ptr
  llvm.store %1, %out : i64, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr, !llvm.ptr
  llvm.store %3, %out : i128, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr, !llvm.ptr
  llvm.store %5, %out : i8, !llvm.ptr
  llvm.store %6, %out : i8, !llvm.ptr
  llvm.store %7, %out : i8, !llvm.ptr
  llvm.store %8, %out : vector<2xi32>, !llvm.ptr
  llvm.store %9, %out : i4, !llvm.ptr
  llvm.store %10, %out : i32, !llvm.ptr
  llvm.store %11, %out : vector<2xi32>, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : i64, !llvm.ptr
  llvm.store %14, %out : i32, !llvm.ptr
  llvm.store %15, %out : !llvm.ptr, !llvm.ptr
  llvm.store %16, %out : i64, !llvm.ptr
  llvm.store %17, %out : i64, !llvm.ptr
  llvm.store %18, %out : !llvm.ptr, !llvm.ptr
  llvm.store %19, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %20, %out : i16, !llvm.ptr
  llvm.return
}
llvm.func @f2(%out: !llvm.ptr) {
  %0 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %1 = llvm.ptrtoint %0 : !llvm.ptr<1> to i32
  %2 = llvm.mlir.zero : vector<2xi32>
  %3 = llvm.mlir.constant(0 : i4) : i4
  %4 = llvm.insertelement %1, %2[%3 : i4] : vector<2xi32>
  %5 = llvm.mlir.constant(3 : i64) : i64
  %6 = llvm.bitcast %5 : i64 to vector<1xi64>
  %7 = llvm.bitcast %6 : vector<1xi64> to vector<2xf32>
  %8 = llvm.mlir.constant(1 : i4) : i4
  %9 = llvm.insertelement %1, %2[%8 : i4] : vector<2xi32>
  %10 = llvm.add %5, %5 : i64
  %11 = llvm.mlir.constant(16 : i64) : i64
  %12 = llvm.sub %11, %11 : i64
  %13 = llvm.mlir.constant(65535 : i16) : i16
  %14 = llvm.icmp "eq" %13, %13 : i16
  %15 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %16 = llvm.mlir.constant(4 : i32) : i32
  %17 = llvm.getelementptr inbounds %15[%16, 2, 1] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.struct<(i8, i64, array<3 x i16>)>
  %18 = llvm.mlir.constant(7 : i16) : i16
  %19 = llvm.inttoptr %18 : i16 to !llvm.ptr
  %20 = llvm.mlir.constant(1 : i128) : i128
  %21 = llvm.lshr %20, %20 : i128
  %22 = llvm.shl %11, %10 : i64
  %23 = llvm.mlir.constant(1 : i4) : i4
  %24 = llvm.mlir.constant(4294967280 : i32) : i32
  %25 = llvm.insertelement %24, %2[%23 : i4] : vector<2xi32>
  llvm.store %0, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %1, %out : i32, !llvm.ptr
  llvm.store %2, %out : vector<2xi32>, !llvm.ptr
  llvm.store %3, %out : i4, !llvm.ptr
  llvm.store %4, %out : vector<2xi32>, !llvm.ptr
  llvm.store %5, %out : i64, !llvm.ptr
  llvm.store %6, %out : vector<1xi64>, !llvm.ptr
  llvm.store %7, %out : vector<2xf32>, !llvm.ptr
  llvm.store %8, %out : i4, !llvm.ptr
  llvm.store %9, %out : vector<2xi32>, !llvm.ptr
  llvm.store %10, %out : i64, !llvm.ptr
  llvm.store %11, %out : i64, !llvm.ptr
  llvm.store %12, %out : i64, !llvm.ptr
  llvm.store %13, %out : i16, !llvm.ptr
  llvm.store %14, %out : i1, !llvm.ptr
  llvm.store %15, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %16, %out : i32, !llvm.ptr
  llvm.store %17, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %18, %out : i16, !llvm.ptr
  llvm.store %19, %out : !llvm.ptr, !llvm.ptr
  llvm.store %20, %out : i128, !llvm.ptr
  llvm.store %21, %out : i128, !llvm.ptr
  llvm.store %22, %out : i64, !llvm.ptr
  llvm.store %23, %out : i4, !llvm.ptr
  llvm.store %24, %out : i32, !llvm.ptr
  llvm.store %25, %out : vector<2xi32>, !llvm.ptr
  llvm.return
}
llvm.func @f3(%out: !llvm.ptr) {
  %0 = llvm.mlir.undef : vector<2xi32>
  %1 = llvm.mlir.constant(1 : i4) : i4
  %2 = llvm.mlir.constant(4 : i32) : i32
  %3 = llvm.insertelement %2, %0[%1 : i4] : vector<2xi32>
  %4 = llvm.mlir.addressof @inside : !llvm.ptr
  %5 = llvm.mlir.constant(18446744073709551600 : i64) : i64
  %6 = llvm.getelementptr nusw %4[%5, 2, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, i64, array<3 x i16>)>
  %7 = llvm.mlir.constant(18446744073709551608 : i64) : i64
  %8 = llvm.inttoptr %7 : i64 to !llvm.ptr
  %9 = llvm.mlir.constant(100 : i64) : i64
  %10 = llvm.shl %5, %9 : i64
  %11 = llvm.mlir.constant(2 : i64) : i64
  %12 = llvm.getelementptr  %6[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %13 = llvm.mlir.constant(2147483647 : i64) : i64
  %14 = llvm.inttoptr %13 : i64 to !llvm.ptr
  %15 = llvm.getelementptr nusw %12[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %16 = llvm.mlir.constant(2147483647 : i32) : i32
  %17 = llvm.inttoptr %16 : i32 to !llvm.ptr
  %18 = llvm.mlir.constant(1 : i16) : i16
  %19 = llvm.icmp "slt" %18, %18 : i16
  %20 = llvm.ptrtoint %15 : !llvm.ptr to i128
  %21 = llvm.ptrtoint %17 : !llvm.ptr to i128
  %22 = llvm.add %2, %2 : i32
  llvm.store %0, %out : vector<2xi32>, !llvm.ptr
  llvm.store %1, %out : i4, !llvm.ptr
  llvm.store %2, %out : i32, !llvm.ptr
  llvm.store %3, %out : vector<2xi32>, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr, !llvm.ptr
  llvm.store %5, %out : i64, !llvm.ptr
  llvm.store %6, %out : !llvm.ptr, !llvm.ptr
  llvm.store %7, %out : i64, !llvm.ptr
  llvm.store %8, %out : !llvm.ptr, !llvm.ptr
  llvm.store %9, %out : i64, !llvm.ptr
  llvm.store %10, %out : i64, !llvm.ptr
  llvm.store %11, %out : i64, !llvm.ptr
  llvm.store %12, %out : !llvm.ptr, !llvm.ptr
  llvm.store %13, %out : i64, !llvm.ptr
  llvm.store %14, %out : !llvm.ptr, !llvm.ptr
  llvm.store %15, %out : !llvm.ptr, !llvm.ptr
  llvm.store %16, %out : i32, !llvm.ptr
  llvm.store %17, %out : !llvm.ptr, !llvm.ptr
  llvm.store %18, %out : i16, !llvm.ptr
  llvm.store %19, %out : i1, !llvm.ptr
  llvm.store %20, %out : i128, !llvm.ptr
  llvm.store %21, %out : i128, !llvm.ptr
  llvm.store %22, %out : i32, !llvm.ptr
  llvm.return
}
llvm.func @f4(%out: !llvm.ptr) {
  %0 = llvm.mlir.constant(3 : i8) : i8
  %1 = llvm.zext %0 : i8 to i64
  %2 = llvm.mlir.zero : !llvm.ptr
  %3 = llvm.icmp "uge" %2, %2 : !llvm.ptr
  %4 = llvm.mlir.addressof @code : !llvm.ptr
  %5 = llvm.ptrtoint %4 : !llvm.ptr to i64
  %6 = llvm.mlir.constant(1 : i1) : i1
  %7 = llvm.shl %3, %6 : i1
  %8 = llvm.getelementptr  %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %9 = llvm.ptrtoint %8 : !llvm.ptr to i16
  %10 = llvm.ptrtoint %8 : !llvm.ptr to i64
  %11 = llvm.mlir.poison : vector<2xi32>
  %12 = llvm.mlir.constant(1 : i4) : i4
  %13 = llvm.mlir.constant(0 : i32) : i32
  %14 = llvm.insertelement %13, %11[%12 : i4] : vector<2xi32>
  %15 = llvm.ptrtoint %8 : !llvm.ptr to i8
  %16 = llvm.mlir.addressof @far : !llvm.ptr<1>
  %17 = llvm.addrspacecast %16 : !llvm.ptr<1> to !llvm.ptr
  %18 = llvm.mlir.constant(1 : i4) : i4
  %19 = llvm.insertelement %13, %14[%18 : i4] : vector<2xi32>
  %20 = llvm.ptrtoint %16 : !llvm.ptr<1> to i64
  llvm.store %0, %out : i8, !llvm.ptr
  llvm.store %1, %out : i64, !llvm.ptr
  llvm.store %2, %out : !llvm.ptr, !llvm.ptr
  llvm.store %3, %out : i1, !llvm.ptr
  llvm.store %4, %out : !llvm.ptr, !llvm.ptr
  llvm.store %5, %out : i64, !llvm.ptr
  llvm.store %6, %out : i1, !llvm.ptr
  llvm.store %7, %out : i1, !llvm.ptr
  llvm.store %8, %out : !llvm.ptr, !llvm.ptr
  llvm.store %9, %out : i16, !llvm.ptr
  llvm.store %10, %out : i64, !llvm.ptr
  llvm.store %11, %out : vector<2xi32>, !llvm.ptr
  llvm.store %12, %out : i4, !llvm.ptr
  llvm.store %13, %out : i32, !llvm.ptr
  llvm.store %14, %out : vector<2xi32>, !llvm.ptr
  llvm.store %15, %out : i8, !llvm.ptr
  llvm.store %16, %out : !llvm.ptr<1>, !llvm.ptr
  llvm.store %17, %out : !llvm.ptr, !llvm.ptr
  llvm.store %18, %out : i4, !llvm.ptr
  llvm.store %19, %out : vector<2xi32>, !llvm.ptr
  llvm.store %20, %out : i64, !llvm.ptr
  llvm.return
}
}
