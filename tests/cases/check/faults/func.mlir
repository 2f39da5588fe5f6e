// A function alignment is 24, not a power of two.
llvm.func @f() attributes {alignment = 24 : i64} { // <- here [invalid-alignment]
  llvm.return
}

// -----

// Repaired.
llvm.func @f() attributes {alignment = 16 : i64} {
  llvm.return
}

// -----

// The frame-pointer attribute has an unknown value.
llvm.func @f() attributes {passthrough = [["frame-pointer", "true"]]} { // <- here [invalid-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f() attributes {passthrough = [["frame-pointer", "all"]]} {
  llvm.return
}

// -----

// A function is optnone through passthrough but not noinline.
llvm.func @f() attributes {passthrough = ["optnone"]} { // <- here [invalid-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f() attributes {passthrough = ["optnone", "noinline"]} {
  llvm.return
}

// -----

// A parameter attribute is passed through as a function attribute.
llvm.func @f() attributes {passthrough = ["noalias"]} { // <- here [invalid-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f() attributes {passthrough = ["nounwind"]} {
  llvm.return
}

// -----

// The minimum vscale is larger than the maximum.
llvm.func @f() attributes {vscale_range = #llvm.vscale_range<minRange = 8 : i32, maxRange = 2 : i32>} { // <- here [invalid-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f() attributes {vscale_range = #llvm.vscale_range<minRange = 2 : i32, maxRange = 8 : i32>} {
  llvm.return
}
