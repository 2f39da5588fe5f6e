// Each extraction must see its own step of a chain that forks.
!table = !llvm.array<40 x struct<(i8, i8)>>
llvm.func @use(...)
llvm.func @f() {
  %one = llvm.mlir.constant(1 : i8) : i8
  %two = llvm.mlir.constant(2 : i8) : i8
  %0 = llvm.mlir.zero : !table
  %1 = llvm.insertvalue %one, %0[3, 0] : !table
  %a = llvm.extractvalue %1[3] : !table
  %2 = llvm.insertvalue %two, %1[3, 1] : !table
  %b = llvm.extractvalue %2[3] : !table
  %c = llvm.extractvalue %1[3, 1] : !table
  %3 = llvm.insertvalue %two, %1[3, 0] : !table
  %d = llvm.extractvalue %3[3] : !table
  %e = llvm.extractvalue %2[4] : !table
  llvm.call @use(%a, %b, %c, %d, %e, %2) vararg(!llvm.func<void (...)>) : (!llvm.struct<(i8, i8)>, !llvm.struct<(i8, i8)>, i8, !llvm.struct<(i8, i8)>, !llvm.struct<(i8, i8)>, !table) -> ()
  llvm.return
}
