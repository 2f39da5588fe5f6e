// A parameter alignment is 12, not a power of two.
llvm.func @f(%a: !llvm.ptr {llvm.align = 12 : i64}) { // <- here [invalid-alignment]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: !llvm.ptr {llvm.align = 4 : i64}) {
  llvm.return
}

// -----

// An ordinary function parameter carries elementtype.
llvm.func @f(%a: !llvm.ptr {llvm.elementtype = i32}) { // <- here [invalid-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: !llvm.ptr {llvm.noundef}) {
  llvm.return
}

// -----

// An integer range is attached to a float parameter.
llvm.func @f(%a: f32 {llvm.range = #llvm.constant_range<i32, 0, 10>}) { // <- here [invalid-parameter-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: i32 {llvm.range = #llvm.constant_range<i32, 0, 10>}) {
  llvm.return
}

// -----

// A parameter is both readonly and writeonly.
llvm.func @f(%a: !llvm.ptr {llvm.readonly, llvm.writeonly}) { // <- here [invalid-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: !llvm.ptr {llvm.readonly}) {
  llvm.return
}

// -----

// A parameter is marked returned in a function that returns nothing.
llvm.func @f(%a: i32 {llvm.returned}) { // <- here [invalid-parameter-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: i32 {llvm.noundef}) {
  llvm.return
}

// -----

// A parameter is both sign-extended and zero-extended.
llvm.func @f(%a: i8 {llvm.signext, llvm.zeroext}) { // <- here [invalid-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: i8 {llvm.signext}) {
  llvm.return
}

// -----

// A parameter attribute is misspelled as llvm.no_alias.
llvm.func @f(%a: !llvm.ptr {llvm.no_alias}) { // <- here [ignored-attribute]
  llvm.return
}

// -----

// Repaired.
llvm.func @f(%a: !llvm.ptr {llvm.noalias}) {
  llvm.return
}
