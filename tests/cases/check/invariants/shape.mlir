llvm.func @counts(%a: i32, %c: i1) {
  %0 = "llvm.add"(%a) : (i32) -> i32 // <- here [malformed-op]
  "llvm.add"(%a, %a) : (i32, i32) -> () // <- here [malformed-op]
  %1 = "llvm.add"(%a, %a) ({}) : (i32, i32) -> i32 // <- here [malformed-op]
  "llvm.br"() : () -> () // <- here [malformed-op]
}

// -----

llvm.func @segments(%a: i32, %c: i1) {
  "llvm.cond_br"(%c)[^one, ^two] : (i1) -> () // <- here [malformed-op]
^one:
  "llvm.cond_br"(%c)[^two, ^two] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> () // <- here [malformed-op]
^two:
  "llvm.cond_br"(%c)[^three, ^three] <{operandSegmentSizes = array<i32: 1, -1, 1>}> : (i1) -> () // <- here [malformed-op]
^three:
  "llvm.switch"(%a)[^one, ^two] <{operandSegmentSizes = array<i32: 1, 0, 0>, case_operand_segments = array<i32: 2>, case_values = dense<1> : vector<1xi32>}> : (i32) -> () // <- here [malformed-op]
}

// -----

llvm.func @types(%a: i32, %b: i64, %f: f32, %v: vector<4xi32>, %p: !llvm.ptr) {
  %0 = llvm.fadd %a, %a : i32 // <- here [wrong-type]
  %1 = "llvm.add"(%a, %b) : (i32, i64) -> i32 // <- here [type-mismatch]
  %2 = "llvm.icmp"(%v, %v) <{predicate = 0}> : (vector<4xi32>, vector<4xi32>) -> i1 // <- here [type-mismatch]
  %3 = "llvm.extractelement"(%v, %a) : (vector<4xi32>, i32) -> i64 // <- here [type-mismatch]
  %4 = "llvm.intr.vector.reduce.add"(%v) : (vector<4xi32>) -> i64 // <- here [type-mismatch]
  %5 = "llvm.icmp"(%v, %v) <{predicate = 0}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi1>
  llvm.return
}

// -----

llvm.func @attributes(%a: i32, %p: !llvm.ptr) {
  %0 = "llvm.icmp"(%a, %a) : (i32, i32) -> i1 // <- here [invalid-attribute]
  %1 = "llvm.icmp"(%a, %a) <{predicate = 99}> : (i32, i32) -> i1 // <- here [invalid-attribute]
  %2 = llvm.load %p {alignment = 4 : i32} : !llvm.ptr -> i32 // <- here [invalid-attribute]
  %3 = llvm.load %p {tbaa = [1]} : !llvm.ptr -> i32 // <- here [invalid-attribute]
  llvm.return
}

// -----

llvm.func @bounds() attributes {nvvm.maxntid = array<i32: 1, 2, 3, 4>} // <- here [invalid-attribute]
llvm.func @flag() attributes {passthrough = [["nounwind", "1"]]} // <- here [invalid-attribute]
llvm.func @number() attributes {passthrough = ["alignstack"]} // <- here [invalid-attribute]
llvm.func @fine() attributes {passthrough = ["nounwind", ["alignstack", "8"], ["key", "value"]]}

// -----

// A shared fault is reported once.
#features = #llvm.target_features<["+sse,+avx"]>
llvm.func @first() attributes {target_features = #features} // <- here [invalid-attribute]
llvm.func @second() attributes {target_features = #features}

// -----

llvm.func @first(!llvm.struct<(i32, array<2 x void>)>) // <- here [invalid-type]
llvm.func @second(!llvm.array<2 x void>)
llvm.func @third(vector<2x!llvm.struct<(i32)>>) // <- here [invalid-type]

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "Little">} { // <- here [invalid-attribute]
}

// -----

module attributes {dlti.dl_spec = "e-i64:64"} { // <- here [invalid-attribute]
  llvm.func @f() attributes {sym_visibility = "hidden"} // <- here [invalid-function]
}
