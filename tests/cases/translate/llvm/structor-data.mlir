// Unlike mlir-translate, irgate keeps the data; see docs/differences.md.
llvm.mlir.global @near(0 : i32) : i32
llvm.mlir.global @far(0 : i32) {addr_space = 1 : i32} : i32
llvm.func @f() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@f, @f], priorities = [1 : i32, 2 : i32], data = [@near, #llvm.zero]
llvm.mlir.global_dtors dtors = [@f], priorities = [3 : i32], data = [@far]
