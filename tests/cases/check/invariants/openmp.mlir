llvm.func @f(%p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %mapped : !llvm.ptr) {
    %0 = llvm.load %mapped : !llvm.ptr -> i32
    llvm.store %0, %p : i32, !llvm.ptr // <- here [invalid-openmp]
    llvm.store %0, %p : i32, !llvm.ptr
    omp.terminator
  }
  llvm.return
}

omp.private {type = private} @copy : i32

llvm.func @symbols(%p: !llvm.ptr) {
  omp.parallel private(@copy %p -> %own : !llvm.ptr) {
    omp.terminator
  }
  omp.parallel reduction(@missing %p -> %sum : !llvm.ptr) { // <- here [undefined-symbol]
    omp.terminator
  }
  llvm.return
}

llvm.func @left_to_the_front_end() {
  omp.workshare { // <- here [upstream-bug]
    omp.terminator
  }
  llvm.return
}
