llvm.func @takes(i32) -> i32
llvm.func @variadic(i32, ...)
llvm.mlir.global internal @variable(0 : i32) {addr_space = 3 : i32} : i32
llvm.func @calls(%a: i32, %b: i64) -> i32 {
  llvm.call @missing() : () -> () // <- here [undefined-symbol]
  llvm.call @variable() : () -> () // <- here [invalid-symbol-use]
  %0 = llvm.call @takes() : () -> i32 // <- here [call-mismatch]
  %1 = llvm.call @takes(%b) : (i64) -> i32 // <- here [call-mismatch]
  llvm.call @takes(%a) : (i32) -> () // <- here [call-mismatch]
  llvm.call @variadic(%a, %b) : (i32, i64) -> () // <- here [call-mismatch]
  llvm.call @variadic(%a) vararg(!llvm.func<void (i32)>) : (i32) -> () // <- here [call-mismatch]
  llvm.call @variadic(%a, %b) vararg(!llvm.func<void (i32, ...)>) : (i32, i64) -> ()
  %2 = llvm.mlir.addressof @variable : !llvm.ptr // <- here [invalid-symbol-use]
  %3 = llvm.dso_local_equivalent @variable : !llvm.ptr // <- here [invalid-symbol-use]
  llvm.return %b : i64 // <- here [call-mismatch]
}

// -----

llvm.func @host()
gpu.module @device {
  llvm.func @f() {
    llvm.call @host() : () -> () // <- here [undefined-symbol]
    llvm.return
  }
}

// -----

llvm.func @tags() {
  %0 = llvm.blockaddress <function = @tags, tag = <id = 2>> : !llvm.ptr // <- here [invalid-symbol-use]
  llvm.br ^next
^next:
  llvm.blocktag <id = 1>
  llvm.blocktag <id = 1> // <- here [invalid-symbol-use]
  llvm.return
}

// -----

llvm.func @declared() -> !llvm.ptr
llvm.mlir.global_ctors ctors = [@declared], priorities = [0 : i32], data = [#llvm.zero] // <- here [invalid-symbol-use]
llvm.mlir.global_dtors dtors = [@declared], priorities = [], data = [] // <- here [invalid-global]
llvm.mlir.ifunc external @chosen : !llvm.func<void ()>, !llvm.ptr @declared // <- here [invalid-symbol-use]
llvm.func @grouped() comdat(@declared) // <- here [invalid-symbol-use]

// -----

llvm.mlir.global common @common(1 : i32) : i32 // <- here [invalid-global]
llvm.mlir.global common @zeros(dense<0> : tensor<2xi32>) : !llvm.array<2 x i32>
llvm.mlir.global appending @appending(1 : i32) : i32 // <- here [invalid-global]
llvm.mlir.global external @label() : !llvm.label // <- here [invalid-global]
llvm.mlir.global internal @region() : i32 { // <- here [invalid-global]
  %0 = llvm.mlir.constant(1 : i64) : i64
  llvm.return %0 : i64
}
llvm.mlir.global internal @effect() : i32 {
  %0 = llvm.mlir.addressof @zeros : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i32 // <- here [misplaced-op]
  llvm.return %1 : i32
}
llvm.mlir.global internal @quotient() : i32 {
  %0 = llvm.mlir.constant(6 : i32) : i32
  %1 = llvm.sdiv %0, %0 : i32
  llvm.return %1 : i32
}
llvm.mlir.alias common @alias : i32 { // <- here [invalid-global]
  %0 = llvm.mlir.addressof @zeros : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.comdat @one {
  llvm.comdat_selector @name any
  llvm.func @inside() // <- here [misplaced-op]
}
llvm.comdat @two {
  llvm.comdat_selector @name any // <- here [invalid-global]
}
llvm.fence seq_cst // <- here [misplaced-op]

// -----

llvm.func private @no_body() // <- here [invalid-function]
llvm.func @inlining() attributes {no_inline, always_inline} // <- here [invalid-function]
llvm.func @signed(si32) // <- here [invalid-function]
llvm.func @subject(f32 {llvm.signext}) // <- here [invalid-parameter-attribute]
llvm.func @value(!llvm.ptr {llvm.byval}) // <- here [invalid-parameter-attribute]
llvm.func @result() -> (!llvm.ptr {llvm.readonly}) // <- here [invalid-parameter-attribute]
llvm.func @grid(!llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) // <- here [invalid-parameter-attribute]
llvm.func @stack(!llvm.array<2 x f32> {llvm.alignstack = 8})

// -----

module attributes {omp.version = #omp.version<version = 52>} {
  llvm.mlir.global external @llvm.global_ctors(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (enter)>} : i32 // <- here [invalid-global]
}
