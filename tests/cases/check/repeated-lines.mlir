// Each faulty line repeats an earlier clean one, but for its names: only its place is at fault.

llvm.func @counts() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %negative = llvm.mlir.constant(-1 : i64) : i64
  %huge = llvm.mlir.constant(4611686018427387904 : i64) : i64
  %a = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %b = llvm.alloca %negative x i32 : (i64) -> !llvm.ptr // <- here [suspicious-operand]
  %c = llvm.alloca %huge x i32 : (i64) -> !llvm.ptr // <- here [object-too-large]
  llvm.return
}

// -----

llvm.func @returns_it(%x: i32) -> i32 {
  llvm.return %x : i32
}
llvm.func @returns_another(%x: i32) -> i64 {
  llvm.return %x : i32 // <- here [call-mismatch]
}

// -----

llvm.func @plain()
llvm.func fastcc @fast()
llvm.func @through_pointers() {
  %plain = llvm.mlir.addressof @plain : !llvm.ptr
  %fast = llvm.mlir.addressof @fast : !llvm.ptr
  llvm.call %plain() : !llvm.ptr, () -> ()
  llvm.call %fast() : !llvm.ptr, () -> () // <- here [abi-mismatch]
  llvm.return
}

// -----

llvm.func @tags() {
  llvm.blocktag <id = 1>
  llvm.blocktag <id = 1> // <- here [invalid-symbol-use]
  llvm.return
}

// -----

llvm.func @clean(%x: i32) {
  %a = llvm.add %x, %x : i32
  llvm.return
}
llvm.func @unfinished(%x: i32) {
  %a = llvm.add %x, %x : i32 // <- here [invalid-block]
}
llvm.func @finished_twice() {
  llvm.return // <- here [invalid-block]
  llvm.return
}
llvm.func @too_early(%x: i32) {
  %a = llvm.add %x, %x : i32
  %b = llvm.add %b, %x : i32 // <- here [use-before-definition]
  llvm.return
}

// -----

llvm.func @callee()
llvm.func @inside() {
  llvm.call @callee() : () -> ()
  llvm.return
}
llvm.call @callee() : () -> () // <- here [misplaced-op]
llvm.mlir.global @initialized() : i32 {
  llvm.call @callee() : () -> () // <- here [misplaced-op]
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}
gpu.module @lacks_it {
  llvm.func @caller() {
    llvm.call @callee() : () -> () // <- here [undefined-symbol]
    llvm.return
  }
}
gpu.module @has_a_kernel [#nvvm.target<chip = "sm_80">] {
  llvm.func @callee() attributes {nvvm.kernel} {
    llvm.return
  }
  llvm.func @caller() {
    llvm.call @callee() : () -> () // <- here [invalid-kernel]
    llvm.return
  }
}

// -----

llvm.func @blocks(%x: i32) {
  %a = llvm.add %x, %x : i32
  llvm.return
^unreached(%i: index): // <- here [unlowered-type]
  %b = llvm.add %x, %x : i32
  llvm.return
}
