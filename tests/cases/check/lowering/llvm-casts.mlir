llvm.func @wrong(%i: i32, %h: f16, %v: vector<2xi32>, %s: vector<[2]xi32>, %p: !llvm.ptr<1>) {
  %0 = llvm.trunc %i : i32 to i64 // <- here [incompatible-cast]
  %1 = llvm.zext %i : i32 to i32 // <- here [incompatible-cast]
  %2 = llvm.sext %v : vector<2xi32> to vector<4xi64> // <- here [incompatible-cast]
  %3 = llvm.fpext %h : f16 to bf16 // <- here [incompatible-cast]
  %4 = llvm.fptosi %i : i32 to i32 // <- here [incompatible-cast]
  %5 = llvm.bitcast %s : vector<[2]xi32> to i64 // <- here [incompatible-cast]
  %6 = llvm.bitcast %p : !llvm.ptr<1> to !llvm.ptr // <- here [incompatible-cast]
  %7 = llvm.bitcast %p : !llvm.ptr<1> to i64 // <- here [incompatible-cast]
  %8 = llvm.inttoptr %v : vector<2xi32> to !llvm.ptr // <- here [incompatible-cast]
  llvm.return
}

llvm.func @right(%i: i32, %v: vector<2xi32>, %p: !llvm.ptr<1>) {
  %0 = llvm.trunc %i : i32 to i32
  %1 = llvm.bitcast %v : vector<2xi32> to f64
  %2 = llvm.addrspacecast %p : !llvm.ptr<1> to !llvm.ptr
  llvm.return
}

llvm.func @mlir11(%i: i32, %v: vector<4xf32>) {
  %0 = llvm.mlir.cast %v : vector<4xf32> to !llvm.vec<4 x float> // <- here [unrealized-cast]
  %1 = llvm.mlir.cast %v : vector<4xf32> to !llvm.vec<2 x float> // <- here [incompatible-cast]
  %2 = llvm.mlir.cast %i : i32 to !llvm.float // <- here [incompatible-cast]
  llvm.return
}
