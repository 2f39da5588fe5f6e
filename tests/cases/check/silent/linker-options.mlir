module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.linker_options ["lib", "m"]
  llvm.linker_options ["-lm"] // <- here [invalid-linkage]
}
