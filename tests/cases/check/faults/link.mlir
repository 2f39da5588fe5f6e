// An alias points to a function that is only declared.
llvm.func @f()
llvm.mlir.alias external @a : !llvm.func<void ()> { // <- here [invalid-global]
  %p = llvm.mlir.addressof @f : !llvm.ptr
  llvm.return %p : !llvm.ptr
}

// -----

// Repaired.
llvm.func @f() { llvm.return }
llvm.mlir.alias external @a : !llvm.func<void ()> {
  %p = llvm.mlir.addressof @f : !llvm.ptr
  llvm.return %p : !llvm.ptr
}

// -----

// A comdat uses the largest selection kind, which ELF does not have.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.comdat @c {
    llvm.comdat_selector @g largest // <- here [invalid-linkage]
  }
  llvm.mlir.global linkonce @g(0 : i32) comdat(@c::@g) : i32
}

// -----

// Repaired.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.comdat @c {
    llvm.comdat_selector @g any
  }
  llvm.mlir.global linkonce @g(0 : i32) comdat(@c::@g) : i32
}

// -----

// A comdat is keyed on a private symbol in a COFF module.
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.comdat @c {
    llvm.comdat_selector @g any
  }
  llvm.mlir.global private @g(0 : i32) comdat(@c::@g) : i32 // <- here [invalid-global]
}

// -----

// Repaired.
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.comdat @c {
    llvm.comdat_selector @g any
  }
  llvm.mlir.global internal @g(0 : i32) comdat(@c::@g) : i32
}

// -----

// A common global is in a comdat.
llvm.comdat @c {
  llvm.comdat_selector @g any
}
llvm.mlir.global common @g(0 : i32) comdat(@c::@g) : i32 // <- here [invalid-global]

// -----

// Repaired.
llvm.comdat @c {
  llvm.comdat_selector @g any
}
llvm.mlir.global weak @g(0 : i32) comdat(@c::@g) : i32

// -----

// A function declaration is in a comdat.
llvm.comdat @c {
  llvm.comdat_selector @f any
}
llvm.func @f() comdat(@c::@f) // <- here [invalid-global]

// -----

// Repaired.
llvm.comdat @c {
  llvm.comdat_selector @f any
}
llvm.func @f()

// -----

// A function with a reserved llvm. name has a body.
llvm.func @llvm.sqrt.f32(%a: f32) -> f32 { // <- here [invalid-linkage]
  llvm.return %a : f32
}

// -----

// Repaired.
llvm.func @my_sqrt(%a: f32) -> f32 {
  llvm.return %a : f32
}

// -----

// An extern_weak function has a body.
llvm.func extern_weak @f() { // <- here [invalid-linkage]
  llvm.return
}

// -----

// Repaired.
llvm.func weak @f() {
  llvm.return
}

// -----

// An extern_weak global has an initializer.
llvm.mlir.global extern_weak @g(5 : i32) : i32 // <- here [dropped-content]

// -----

// Repaired.
llvm.mlir.global weak @g(5 : i32) : i32

// -----

// An internal global has hidden visibility.
llvm.mlir.global internal hidden @g(0 : i32) : i32 // <- here [invalid-linkage]

// -----

// Repaired.
llvm.mlir.global internal @g(0 : i32) : i32

// -----

// A global with a non-zero value is placed in .bss.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.mlir.global @g(1 : i32) {section = ".bss"} : i32 // <- here [invalid-linkage]
}

// -----

// Repaired.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.mlir.global @g(1 : i32) {section = ".data"} : i32
}

// -----

// A private function has protected visibility.
llvm.func private protected @f() { // <- here [invalid-linkage]
  llvm.return
}

// -----

// Repaired.
llvm.func private @f() {
  llvm.return
}
