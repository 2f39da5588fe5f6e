llvm.mlir.global constant @table(dense<1> : tensor<4xi32>) : !llvm.array<4 x i32>

llvm.func @writes(%p: !llvm.ptr, %x: i32, %byte: i8, %n: i64) {
  %table = llvm.mlir.addressof @table : !llvm.ptr
  %item = llvm.getelementptr %table[%n] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %x, %item : i32, !llvm.ptr // <- here [suspicious-operand]
  llvm.store %item, %p : !llvm.ptr, !llvm.ptr
  "llvm.intr.memcpy"(%p, %table, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy"(%table, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> () // <- here [suspicious-operand]
  "llvm.intr.memset"(%item, %byte, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> () // <- here [suspicious-operand]
  llvm.return
}

llvm.func @reads(!llvm.ptr)
llvm.func @copies(!llvm.ptr {llvm.byval = i32})

llvm.func @tail_calls(%p: !llvm.ptr, %n: i64) {
  %slot = llvm.alloca %n x i32 : (i64) -> !llvm.ptr
  llvm.call @reads(%slot) : (!llvm.ptr) -> ()
  llvm.call notail @reads(%slot) : (!llvm.ptr) -> ()
  llvm.call tail @reads(%p) : (!llvm.ptr) -> ()
  llvm.call tail @copies(%slot) : (!llvm.ptr) -> ()
  llvm.call tail @reads(%slot) : (!llvm.ptr) -> () // <- here [suspicious-operand]
  llvm.return
}

llvm.func @two_sizes() attributes {reqd_work_group_size = array<i32: 8, 8>} // <- here [dropped-content]
llvm.func @three_sizes() attributes {reqd_work_group_size = array<i32: 8, 8, 1>}

llvm.func @hints(%p: !llvm.ptr, %x: i32) {
  %true = llvm.mlir.constant(true) : i1
  %0 = llvm.intr.expect.with.probability %x, %x, 1.0 : i32
  %1 = llvm.intr.expect.with.probability %x, %x, 1.5 : i32 // <- here [suspicious-operand]
  %2 = llvm.intr.expect.with.probability %x, %x, -0.5 : i32 // <- here [suspicious-operand]
  %16 = llvm.mlir.constant(16 : i64) : i64
  %24 = llvm.mlir.constant(24 : i64) : i64
  llvm.intr.assume %true ["dereferenceable"(%p, %24 : !llvm.ptr, i64), "align"(%p, %16 : !llvm.ptr, i64)] : i1
  llvm.intr.assume %true ["nonnull"(%p : !llvm.ptr), "align"(%p, %24 : !llvm.ptr, i64)] : i1 // <- here [suspicious-operand]
  llvm.return
}

#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>

llvm.func @tags(%p: !llvm.ptr, %x: i32) {
  %0 = llvm.atomicrmw add %p, %x monotonic {tbaa = [#tag]} : !llvm.ptr, i32
  %1 = llvm.atomicrmw add %p, %x monotonic {tbaa = [#tag, #tag]} : !llvm.ptr, i32 // <- here [dropped-content]
  llvm.return
}
