// An alloca still has the unlowered index element type.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x index : (i32) -> !llvm.ptr // <- here [unlowered-type]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x i64 : (i32) -> !llvm.ptr
  llvm.return
}

// -----

// An alloca allocates an opaque struct.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x !llvm.struct<"S", opaque> : (i32) -> !llvm.ptr // <- here [unsized-type]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x !llvm.struct<"S", (i32)> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

// A getelementptr result is in a different address space from its base.
llvm.func @f(%p: !llvm.ptr<3>, %i: i64) -> i32 {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr<3>, i64) -> !llvm.ptr, i32 // <- here [result-type]
  %v = llvm.load %q : !llvm.ptr -> i32
  llvm.return %v : i32
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> i32 {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %v = llvm.load %q : !llvm.ptr -> i32
  llvm.return %v : i32
}

// -----

// A getelementptr still has an 8-bit float element type.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f8E5M2 // <- here [unlowered-type]
  llvm.return %q : !llvm.ptr
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.return %q : !llvm.ptr
}

// -----

// A getelementptr has 4 pointers but 2 indices.
llvm.func @f(%p: vector<4x!llvm.ptr>, %i: vector<2xi64>) -> vector<4x!llvm.ptr> {
  %q = llvm.getelementptr %p[%i] : (vector<4x!llvm.ptr>, vector<2xi64>) -> vector<4x!llvm.ptr>, f32 // <- here [type-mismatch]
  llvm.return %q : vector<4x!llvm.ptr>
}

// -----

// Repaired.
llvm.func @f(%p: vector<4x!llvm.ptr>, %i: vector<4xi64>) -> vector<4x!llvm.ptr> {
  %q = llvm.getelementptr %p[%i] : (vector<4x!llvm.ptr>, vector<4xi64>) -> vector<4x!llvm.ptr>, f32
  llvm.return %q : vector<4x!llvm.ptr>
}

// -----

// A getelementptr still has the unlowered index element type.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, index // <- here [unlowered-type]
  llvm.return %q : !llvm.ptr
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.return %q : !llvm.ptr
}

// -----

// A getelementptr still has a memref element type.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, memref<4xf32> // <- here [unlowered-type]
  llvm.return %q : !llvm.ptr
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.return %q : !llvm.ptr
}

// -----

// A getelementptr steps over an opaque struct.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"S", opaque> // <- here [unsized-type]
  llvm.return %q : !llvm.ptr
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"S", (i32)>
  llvm.return %q : !llvm.ptr
}

// -----

// A getelementptr with a vector index claims a scalar result.
llvm.func @f(%p: !llvm.ptr, %i: vector<4xi64>) -> i32 {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, vector<4xi64>) -> !llvm.ptr, i32 // <- here [result-type]
  %v = llvm.load %q : !llvm.ptr -> i32
  llvm.return %v : i32
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %i: i64) -> i32 {
  %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %v = llvm.load %q : !llvm.ptr -> i32
  llvm.return %v : i32
}

// -----

// A lifetime marker is applied to a pointer that is not an alloca.
llvm.func @f(%p: !llvm.ptr, %n: i32) {
  %a = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %p : !llvm.ptr // <- here [intrinsic-argument]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %n: i32) {
  %a = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %a : !llvm.ptr
  llvm.return
}

// -----

// A masked load alignment is 3, not a power of two.
llvm.func @f(%p: !llvm.ptr, %m: vector<4xi1>) -> vector<4xf32> {
  %v = llvm.intr.masked.load %p, %m {alignment = 3 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32> // <- here [invalid-alignment]
  llvm.return %v : vector<4xf32>
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %m: vector<4xi1>) -> vector<4xf32> {
  %v = llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  llvm.return %v : vector<4xf32>
}

// -----

// A masked load has 8 mask lanes for 4 data lanes.
llvm.func @f(%p: !llvm.ptr, %m: vector<8xi1>) -> vector<4xf32> {
  %v = llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<8xi1>) -> vector<4xf32> // <- here [intrinsic-signature]
  llvm.return %v : vector<4xf32>
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %m: vector<4xi1>) -> vector<4xf32> {
  %v = llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  llvm.return %v : vector<4xf32>
}

// -----

// A memcpy marks its length argument with an alignment.
llvm.func @f(%d: !llvm.ptr, %s: !llvm.ptr, %n: i64) {
  "llvm.intr.memcpy"(%d, %s, %n) <{isVolatile = false, arg_attrs = [{}, {}, {llvm.align = 4 : i64}]}> : (!llvm.ptr, !llvm.ptr, i64) -> () // <- here [invalid-parameter-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%d: !llvm.ptr, %s: !llvm.ptr, %n: i64) {
  "llvm.intr.memcpy"(%d, %s, %n) <{isVolatile = false, arg_attrs = [{llvm.align = 4 : i64}, {}, {}]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.return
}

// -----

// A struct contains itself by value.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x !llvm.struct<"S", (i32, struct<"S">)> : (i32) -> !llvm.ptr // <- here [invalid-type]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x !llvm.struct<"S", (i32, ptr)> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

// A store alignment is negative.
llvm.func @f(%p: !llvm.ptr, %v: i32) {
  llvm.store %v, %p {alignment = -1 : i64} : i32, !llvm.ptr // <- here [invalid-alignment]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr, %v: i32) {
  llvm.store %v, %p {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return
}
