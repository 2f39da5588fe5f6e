// Device code calls the Fortran runtime assignment routine, which drags host-only code and a huge stack frame into the kernel.
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.alloca_memory_space" = 5 : ui32>, llvm.target_triple = "amdgcn-amd-amdhsa", omp.is_gpu = true, omp.is_target_device = true} {
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime}
  llvm.func @fill(%dst: !llvm.ptr, %src: !llvm.ptr) {
    %m1 = omp.map.info var_ptr(%dst : !llvm.ptr, !llvm.array<16 x f32>) map_clauses(from) capture(ByRef) -> !llvm.ptr
    %m2 = omp.map.info var_ptr(%src : !llvm.ptr, f32) map_clauses(to) capture(ByRef) -> !llvm.ptr
    omp.target map_entries(%m1 -> %d, %m2 -> %s : !llvm.ptr, !llvm.ptr) {
      %file = llvm.mlir.zero : !llvm.ptr
      %line = llvm.mlir.constant(4 : i32) : i32
      llvm.call @_FortranAAssign(%d, %s, %file, %line) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () // <- here [device-runtime-call]
      omp.terminator
    }
    llvm.return
  }
}

// -----

// Two sibling omp.distribute ops under one teams reduction each make the translator set up, and map, the same reduction argument.
omp.declare_reduction @plus : i32 init {
^bb0(%a: i32):
  %z = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%z : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  %s = llvm.add %a, %b : i32
  omp.yield(%s : i32)
}
llvm.func @count(%sum: !llvm.ptr, %one: i32, %n: i32) {
  omp.teams reduction(@plus %sum -> %acc : !llvm.ptr) {
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%one) to (%n) step (%one) {
        omp.yield
      }
    }
    omp.distribute { // <- here [upstream-bug]
      omp.loop_nest (%i) : i32 = (%one) to (%n) step (%one) {
        %v = llvm.load %acc : !llvm.ptr -> i32
        %w = llvm.add %v, %i : i32
        llvm.store %w, %acc : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.return
}
