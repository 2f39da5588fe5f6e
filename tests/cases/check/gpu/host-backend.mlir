// flags:--codegen
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.mlir.global @x(0 : i32) : i32
  llvm.mlir.global @masked() : i64 {
    %p = llvm.mlir.addressof @x : !llvm.ptr
    %i = llvm.ptrtoint %p : !llvm.ptr to i64
    %c = llvm.mlir.constant(3 : i64) : i64
    %m = llvm.xor %i, %c : i64 // <- here [unsupported-by-target]
    llvm.return %m : i64
  }
  llvm.mlir.alias external @other_name : !llvm.func<i32 ()> {
    %p = llvm.mlir.addressof @thread : !llvm.ptr
    llvm.return %p : !llvm.ptr
  }
  llvm.func @thread() -> i32 {
    %r = nvvm.read.ptx.sreg.tid.x : i32 // <- here [unsupported-by-target]
    llvm.return %r : i32
  }
  llvm.func @power(%a: f32, %n: i64) -> f32 {
    %r = llvm.intr.powi(%a, %n) : (f32, i64) -> f32 // <- here [unsupported-by-target]
    llvm.return %r : f32
  }
  llvm.func @scalable(%p: !llvm.ptr, %q: !llvm.ptr) {
    %v = llvm.load %p : !llvm.ptr -> vector<[4]xf32> // <- here [unsupported-by-target]
    llvm.store %v, %q : vector<[4]xf32>, !llvm.ptr
    llvm.return
  }
  llvm.func @assembly() {
    llvm.inline_asm has_side_effects "nop", "" : () -> ()
    llvm.inline_asm has_side_effects "no_such_thing", "" : () -> () // <- here [unsupported-by-target]
    llvm.return
  }
  llvm.func @processor() attributes {target_cpu = "sm_80"} { // <- here [invalid-target]
    llvm.return
  }
}

// -----

module attributes {llvm.target_triple = "z80-unknown-none"} { // <- here [invalid-target]
}
