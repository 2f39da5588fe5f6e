llvm.func @integers(%a: i32, %b: i32, %v: vector<4xi8>) {
  %0 = llvm.add %a, %b overflow<nsw> : i32
  %1 = llvm.sub %a, %b overflow<nuw> : i32
  %2 = llvm.mul %v, %v overflow<nsw, nuw> : vector<4xi8>
  %3 = llvm.shl %a, %b overflow<nuw> : i32
  %4 = llvm.udiv exact %a, %b : i32
  %5 = llvm.sdiv exact %a, %b : i32
  %6 = llvm.urem %a, %b : i32
  %7 = llvm.srem %a, %b : i32
  %8 = llvm.lshr exact %a, %b : i32
  %9 = llvm.ashr %a, %b : i32
  %10 = llvm.and %a, %b : i32
  %11 = llvm.or disjoint %a, %b : i32
  %12 = llvm.xor %a, %b : i32
  %13 = llvm.freeze %a : i32
  llvm.return
}

llvm.func @floats(%a: f32, %h: f16, %b: bf16, %x: f80, %q: f128, %c: i1) {
  %0 = llvm.fadd %a, %a {fastmathFlags = #llvm.fastmath<nnan>} : f32
  %1 = llvm.fsub %h, %h {fastmathFlags = #llvm.fastmath<ninf, nsz>} : f16
  %2 = llvm.fmul %b, %b {fastmathFlags = #llvm.fastmath<arcp>} : bf16
  %3 = llvm.fdiv %x, %x {fastmathFlags = #llvm.fastmath<contract, afn>} : f80
  %4 = llvm.frem %q, %q {fastmathFlags = #llvm.fastmath<reassoc>} : f128
  %5 = llvm.fneg %a {fastmathFlags = #llvm.fastmath<fast>} : f32
  %6 = llvm.select %c, %a, %0 {fastmathFlags = #llvm.fastmath<nnan>} : i1, f32
  %7 = llvm.select %c, %c, %c {fastmathFlags = #llvm.fastmath<nnan>} : i1, i1
  llvm.return
}

llvm.func @comparisons(%i: i64, %p: !llvm.ptr, %f: vector<2xf64>) {
  %eq = llvm.icmp "eq" %i, %i : i64
  %ne = llvm.icmp "ne" %i, %i : i64
  %slt = llvm.icmp "slt" %i, %i : i64
  %sle = llvm.icmp "sle" %i, %i : i64
  %sgt = llvm.icmp "sgt" %i, %i : i64
  %sge = llvm.icmp "sge" %i, %i : i64
  %ult = llvm.icmp "ult" %i, %i : i64
  %ule = llvm.icmp "ule" %i, %i : i64
  %ugt = llvm.icmp "ugt" %i, %i : i64
  %uge = llvm.icmp "uge" %i, %i : i64
  %f_false = llvm.fcmp "_false" %f, %f : vector<2xf64>
  %foeq = llvm.fcmp "oeq" %f, %f : vector<2xf64>
  %fogt = llvm.fcmp "ogt" %f, %f : vector<2xf64>
  %foge = llvm.fcmp "oge" %f, %f : vector<2xf64>
  %folt = llvm.fcmp "olt" %f, %f : vector<2xf64>
  %fole = llvm.fcmp "ole" %f, %f : vector<2xf64>
  %fone = llvm.fcmp "one" %f, %f : vector<2xf64>
  %ford = llvm.fcmp "ord" %f, %f : vector<2xf64>
  %fueq = llvm.fcmp "ueq" %f, %f : vector<2xf64>
  %fugt = llvm.fcmp "ugt" %f, %f : vector<2xf64>
  %fuge = llvm.fcmp "uge" %f, %f : vector<2xf64>
  %fult = llvm.fcmp "ult" %f, %f : vector<2xf64>
  %fule = llvm.fcmp "ule" %f, %f : vector<2xf64>
  %fune = llvm.fcmp "une" %f, %f : vector<2xf64>
  %funo = llvm.fcmp "uno" %f, %f : vector<2xf64>
  %f_true = llvm.fcmp "_true" %f, %f : vector<2xf64>
  %0 = llvm.icmp "eq" %p, %p : !llvm.ptr
  %1 = llvm.fcmp "olt" %f, %f {fastmathFlags = #llvm.fastmath<nnan>} : vector<2xf64>
  llvm.return
}

llvm.func @casts(%i: i32, %f: f32, %p: !llvm.ptr) -> i32 {
  %0 = llvm.trunc %i overflow<nsw, nuw> : i32 to i8
  %1 = llvm.zext nneg %i : i32 to i64
  %2 = llvm.sext %i : i32 to i128
  %3 = llvm.fptrunc %f : f32 to f16
  %4 = llvm.fpext %f : f32 to f64
  %5 = llvm.fptoui %f : f32 to i32
  %6 = llvm.fptosi %f : f32 to i32
  %7 = llvm.uitofp nneg %i : i32 to f32
  %8 = llvm.sitofp %i : i32 to f32
  %9 = llvm.ptrtoint %p : !llvm.ptr to i64
  %10 = llvm.inttoptr %9 dereferenceable<bytes = 8> : i64 to !llvm.ptr
  %11 = llvm.bitcast %i : i32 to vector<2xi16>
  %12 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  // A cast to the same type is its operand, which must not get the cast's flags.
  %13 = llvm.add %i, %i : i32
  %14 = llvm.trunc %13 overflow<nsw> : i32 to i32
  llvm.return %14 : i32
}

!pair = !llvm.struct<"pair", (i32, array<2 x struct<"inner", packed (i8, f32)>>)>
llvm.func @aggregates(%s: !pair, %v: vector<4xf32>, %w: vector<[2]xi8>, %i: i32) -> !pair {
  %0 = llvm.extractvalue %s[0] : !pair
  %1 = llvm.extractvalue %s[1, 1, 1] : !pair
  %2 = llvm.insertvalue %0, %s[0] : !pair
  %3 = llvm.insertvalue %1, %2[1, 0, 1] : !pair
  %4 = llvm.extractelement %v[%i : i32] : vector<4xf32>
  %5 = llvm.insertelement %4, %v[%i : i32] : vector<4xf32>
  %6 = llvm.shufflevector %v, %5 [7, -1, 0] : vector<4xf32>
  %7 = llvm.shufflevector %w, %w [0, 0] : vector<[2]xi8>
  %one = llvm.mlir.constant(1.0 : f32) : f32
  %8 = llvm.mlir.poison : !pair
  %9 = llvm.insertvalue %one, %8[1, 1, 1] : !pair
  %10 = llvm.extractvalue %9[1, 1, 1] : !pair
  %11 = llvm.fadd %10, %4 : f32
  %12 = llvm.insertvalue %11, %9[1, 0, 1] : !pair
  llvm.return %12 : !pair
}

llvm.func @types(!llvm.ppc_fp128, !llvm.target<"spirv.Image", f32, 1, 0>) -> !llvm.struct<packed (i1, struct<()>)>
