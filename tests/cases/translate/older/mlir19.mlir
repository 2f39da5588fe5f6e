// What MLIR 19 accepts and 22 spells otherwise.
#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#self = #llvm.di_composite_type<tag = DW_TAG_null, recId = distinct[1]<>>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64>
#node = #llvm.di_composite_type<tag = DW_TAG_structure_type, recId = distinct[1]<>, name = "node", elements = #next>
#head = #llvm.di_global_variable<scope = #unit, name = "head", file = #file, line = 1, type = #node, isDefined = true>
llvm.mlir.global @head(0 : i64) {dbg_expr = #llvm.di_global_variable_expression<var = #head, expr = <>>} : i64
llvm.mlir.global_ctors {ctors = [@start], priorities = [7 : i32]}
llvm.func @start() attributes {memory = #llvm.memory_effects<other = read, argMem = none, inaccessibleMem = none>, unsafe_fp_math = true} {
  llvm.return
}
llvm.func @core(%p: !llvm.ptr, %v: !llvm.vec<2 x ptr>, %x: f32, %m: !llvm.x86_mmx) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i8 : (i64) -> !llvm.ptr
  %far = llvm.addrspacecast %slot : !llvm.ptr to !llvm.ptr<5>
  llvm.intr.lifetime.start 1, %far : !llvm.ptr<5>
  llvm.intr.lifetime.start 8, %p : !llvm.ptr
  %q = "llvm.getelementptr"(%p) <{elem_type = i8, inbounds, rawConstantIndices = array<i32: 4>}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.call"() <{callee = @start}> : () -> ()
  %r = llvm.call_intrinsic "llvm.round"(%x) : (f32) -> f32 {fastmathFlags = #llvm.fastmath<nnan>}
  %s = llvm.intr.experimental.stepvector : vector<4xi32>
  llvm.call_intrinsic "llvm.lifetime.end"(%one, %slot) : (i64, !llvm.ptr) -> () {}
  llvm.return
}

// -----

llvm.func @nvidia(%bar: !llvm.ptr<3>, %n: i32, %flag: i1) {
  nvvm.mbarrier.init.shared %bar, %n : !llvm.ptr<3>, i32
  %votes = nvvm.vote.ballot.sync %n, %flag : i32
  %tile = nvvm.ldmatrix %bar {num = 1 : i32, layout = #nvvm.mma_layout<row>} : (!llvm.ptr<3>) -> i32
  "nvvm.barrier"(%n) <{operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()
  llvm.return
}

// -----

llvm.func @amd(%a: vector<16xf16>, %n: i32, %p: !llvm.ptr, %stride: i16) {
  %high = llvm.mlir.constant(true) : i1
  %two = llvm.mlir.constant(2 : i32) : i32
  %id = rocdl.workitem.id.x {range = array<i32: 0, 64>} : i32
  %d = rocdl.wmma.f16.16x16x16.f16 %a, %a, %a, %high : (vector<16xf16>, vector<16xf16>, vector<16xf16>, i1) -> vector<16xf16>
  %f = rocdl.cvt.f32.fp8 %n[%two] : f32
  %rsrc = rocdl.make.buffer.rsrc %p, %stride, %n, %two : !llvm.ptr to !llvm.ptr<8>
  rocdl.waitcnt 0
  llvm.return
}
