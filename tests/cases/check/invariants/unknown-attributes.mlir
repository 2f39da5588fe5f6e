llvm.func @plain() attributes {my.mark = #llvm.bogus<1>} // <- here [invalid-attribute]
llvm.func @again() attributes {my.mark = #llvm.bogus<1>}
llvm.func @bracketed() attributes {my.mark = #nvvm<bogus x>} // <- here [invalid-attribute]
llvm.func @nested() attributes {my.mark = [{inner = #rocdl.bogus}]} // <- here [invalid-attribute]
llvm.func @known() attributes {my.mark = #nvvm<shfl_kind bfly>, my.zero = #llvm.zero}
llvm.func @foreign() attributes {my.mark = #llvmish.bogus<1>, my.other = #my<llvm.bogus>}

// -----

gpu.module @kernels [#rocdl.targte<chip = "gfx90a">] { // <- here [invalid-attribute]
}

// -----

// MLIR 21 had this one.
llvm.func @older(%slot: !llvm.ptr, %columns: i32) {
  nvvm.tcgen05.alloc %slot, %columns {group = #nvvm.tcgen05_group<cta_2>} : !llvm.ptr, i32
  llvm.return
}
