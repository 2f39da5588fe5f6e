llvm.mlir.global external @table() : !llvm.array<2 x vector<2x4xf32>> // <- here [unlowered-type]
llvm.func @by_value(!llvm.ptr {llvm.byval = memref<4xf32>}) // <- here [unlowered-type]
llvm.func @remarked() attributes {my.source_type = memref<4xf32>}

llvm.func @passed_on(%p: !llvm.ptr) {
  %n = llvm.mlir.constant(1 : index) : i64
  %i = builtin.unrealized_conversion_cast %n : i64 to index
  llvm.br ^next(%i : index) // <- here [unlowered-type]
^next(%j: index):
  llvm.br ^last(%j : index)
^last(%k: index):
  %m = builtin.unrealized_conversion_cast %k : index to i64
  llvm.store %m, %p : i64, !llvm.ptr
  llvm.return
^never(%t: tensor<f32>): // <- here [unlowered-type]
  llvm.return
}

omp.critical.declare @lock hint(none)
