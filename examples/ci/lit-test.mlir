// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK: declare void @fine(i32)
llvm.func @fine(i32)

// -----

llvm.func @wrong(%x: f32) -> i64 {
  // expected-error @below {{[incompatible-cast]}}
  %0 = llvm.bitcast %x : f32 to i64
  llvm.return %0 : i64
}
