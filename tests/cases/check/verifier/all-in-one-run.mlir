// Every complaint of LLVM's verifier is placed, whatever else is wrong in the module.
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#skewed = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 4>

llvm.mlir.global @"odd \22name\22"() : vector<[4]xi32> // <- here
llvm.func @both(i8 {llvm.signext, llvm.zeroext}) // <- here
llvm.func @callee(i32) -> i32

llvm.func @several(%p: !llvm.ptr, %odd: i24, %flag: i1, %i: i32) -> i32 {
  %0 = llvm.load %p {tbaa = [#skewed]} : !llvm.ptr -> i32 // <- here [invalid-metadata]
  %1 = llvm.intr.bswap(%odd) : (i24) -> i24 // <- here
  %2 = llvm.call_intrinsic "llvm.abs"(%i, %flag) : (i32, i1) -> i32 // <- here [intrinsic-argument]
  %3 = llvm.add %0, %2 : i32
  llvm.intr.lifetime.start %p : !llvm.ptr // <- here [intrinsic-argument]
  %4 = llvm.add %3, %3 {llvm.mmra = #llvm.mmra_tag<"a":"b">} : i32 // <- here [invalid-metadata]
  %5 = llvm.call musttail @callee(%4) : (i32) -> i32 // <- here [invalid-tail-call]
  llvm.return %5 : i32
}

// LLVM shows no instruction for this fault.
llvm.func @no_place(%p: !llvm.ptr) {
  llvm.call_intrinsic "llvm.va_start"(%p) : (!llvm.ptr) -> () // <- here [invalid-op-use]
  llvm.return
}

// The declaration is at fault, not each of its callers.
llvm.func @llvm.sqrt.f32(i32) -> f32 // <- here [intrinsic-signature]
llvm.func @caller(%i: i32) {
  %0 = llvm.call @llvm.sqrt.f32(%i) : (i32) -> f32
  llvm.return
}
