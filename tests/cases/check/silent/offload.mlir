module attributes {omp.is_target_device = true} {
  llvm.func @_FortranAAssign(!llvm.ptr)
  llvm.func @_FortranAioBeginExternalListOutput()
  llvm.func @_FortranAioEndIoStatement()
  omp.private {type = firstprivate} @copied : i32 copy {
  ^bb0(%from: !llvm.ptr, %to: !llvm.ptr):
    llvm.call @_FortranAAssign(%to) : (!llvm.ptr) -> () // <- here [device-runtime-call]
    omp.yield(%to : !llvm.ptr)
  }
  llvm.func @device() attributes {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} {
    llvm.call @_FortranAioBeginExternalListOutput() : () -> () // <- here [device-runtime-call]
    llvm.call @_FortranAioEndIoStatement() : () -> ()
    llvm.return
  }
  llvm.func @host(%p: !llvm.ptr) attributes {omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to)>} {
    llvm.call @_FortranAAssign(%p) : (!llvm.ptr) -> ()
    omp.target private(@copied %p -> %q : !llvm.ptr) {
      omp.terminator
    }
    llvm.return
  }
}

// -----

// The host's copy of a target region runs on the host.
module attributes {omp.is_target_device = false} {
  llvm.func @_FortranAAssign()
  llvm.func @fallback() {
    omp.target {
      llvm.call @_FortranAAssign() : () -> ()
      omp.terminator
    }
    llvm.return
  }
}

// -----

omp.declare_reduction @plus : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%b : i32)
}

// When both loops use the variable, the teams reduce it, once.
llvm.func @both(%sum: !llvm.ptr, %n: i32) {
  omp.teams reduction(@plus %sum -> %own : !llvm.ptr) {
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        llvm.store %i, %own : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        llvm.store %i, %own : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.return
}
