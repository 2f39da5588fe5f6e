llvm.func @narrow(i8 {llvm.signext})
llvm.func @copy(!llvm.ptr {llvm.byval = i64})
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @old(...)

llvm.func @direct(%b: i8, %p: !llvm.ptr, %x: f32) {
  llvm.call @narrow(%b) : (i8 {llvm.zeroext}) -> () // <- here [abi-mismatch]
  llvm.call @copy(%p) : (!llvm.ptr) -> ()
  %0 = llvm.call @printf(%p, %x) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f32) -> i32 // <- here [abi-mismatch]
  llvm.return
}

llvm.func @indirect(%b: i8, %p: !llvm.ptr) {
  %narrow = llvm.mlir.addressof @narrow : !llvm.ptr
  %copy = llvm.mlir.addressof @copy : !llvm.ptr
  %printf = llvm.mlir.addressof @printf : !llvm.ptr
  %old = llvm.mlir.addressof @old : !llvm.ptr
  llvm.call %narrow(%p) : !llvm.ptr, (!llvm.ptr) -> () // <- here [abi-mismatch]
  llvm.call %copy(%p) : !llvm.ptr, (!llvm.ptr) -> () // <- here [abi-mismatch]
  llvm.call %printf(%p) : !llvm.ptr, (!llvm.ptr) -> () // <- here [abi-mismatch]
  llvm.call %old(%b) : !llvm.ptr, (i8) -> ()
  llvm.return
}

// LLVM's verifier does not show these calls.
llvm.func @intrinsics(%v: vector<4xf32>, %x: f32, %p: !llvm.ptr) {
  %0 = llvm.intr.vector.extract %v[2] : vector<2xf32> from vector<4xf32>
  %1 = llvm.intr.vector.extract %v[3] : vector<2xf32> from vector<4xf32> // <- here [intrinsic-argument]
  %2 = "llvm.intr.is.fpclass"(%x) <{bit = 5000 : i32}> : (f32) -> i1 // <- here [intrinsic-argument]
  %3 = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr // <- here [intrinsic-argument]
  llvm.return
}

// Nothing takes the address of this entry block.
llvm.func @tagged() {
  llvm.blocktag <id = 1>
  llvm.return
}
