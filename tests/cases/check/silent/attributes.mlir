module attributes {llvm.datalayout = "e"} { // <- here [ignored-attribute]
  llvm.func @punctuation() attributes {noinline} // <- here [ignored-attribute]
  llvm.func @typo() attributes {nvvm.kernl} // <- here [ignored-attribute]
  llvm.func @misplaced() attributes {llvm.noalias} // <- here [ignored-attribute]
  llvm.func @unlisted() attributes {cold} // <- here [ignored-attribute]
  llvm.func @listed() attributes {passthrough = ["noinlne"]} // <- here [ignored-attribute]
  llvm.func @no_number() attributes {passthrough = [["memory", "none"]]} // <- here [ignored-attribute]
  llvm.func @synonym(i8 {llvm.sext}) // <- here [ignored-attribute]
  llvm.func @beyond_the_dialect(!llvm.ptr {llvm.writable}) // <- here [ignored-attribute]
  llvm.func @modes() attributes {arm_new_za, arm_in_za} // <- here [dropped-content]
  llvm.func @denormals() attributes {denormal_fp_math = "ieee,flush"} // <- here [dropped-content]

  // What front ends leave behind.
  llvm.func @triton() attributes {noinline = false}
  llvm.func @twice() attributes {noinline = true, passthrough = ["noinline", "no-builtins"]}
  llvm.func @flang(%a: !llvm.ptr {fir.bindc_name = "a"}, %n: i64) attributes {fir.runtime, llvm.emit_c_interface} {
    %0 = llvm.alloca %n x i32 {bindc_name = "i", pinned, in_type = i32, uniq_name = "_QFEi"} : (i64) -> !llvm.ptr
    %1 = llvm.add %n, %n {nsw} : i64 // <- here [ignored-attribute]
    "llvm.intr.memcpy"(%a, %0, %n) <{isVolatile = false}> {volatile} : (!llvm.ptr, !llvm.ptr, i64) -> () // <- here [ignored-attribute]
    llvm.return
  }
}

// -----

// LLVM's verifier takes these, and its parser does not.
llvm.func @no_bytes(!llvm.ptr {llvm.dereferenceable = 0}) // <- here [invalid-parameter-attribute]
llvm.func @stack(i32 {llvm.alignstack = 4294967296}) // <- here [invalid-attribute]
llvm.func @size(i64) -> !llvm.ptr attributes {passthrough = [["allocsize", "0"]]} // <- here [invalid-attribute]

// -----

module attributes {llvm.target_triple = "a\22b"} { // <- here [invalid-attribute]
}

// -----

module attributes {llvm.target_triple = "arm64-apple-macosx"} {
  llvm.comdat @c {
    llvm.comdat_selector @g any // <- here [invalid-linkage]
  }
  llvm.mlir.global linkonce @g(0 : i32) comdat(@c::@g) : i32
  llvm.mlir.global @plain(0 : i32) {section = "mine"} : i32 // <- here [invalid-linkage]
  llvm.mlir.global @placed(0 : i32) {section = "__DATA,__mine"} : i32
}

// -----

module attributes {llvm.target_triple = "x86_64-linux-gnux32", llvm.data_layout = "e-p:32:32"} {
  llvm.module_flags [#llvm.mlir.module_flag<error, "mine", 4294967297 : i64>] // <- here [invalid-module-flag]
  llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 2 : i32>] // <- here [dropped-content]
}

// -----

module attributes {target_triple = "x86_64"} { // <- here [invalid-attribute]
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, i64 = dense<32> : vector<2xi64>>} { // <- here [data-layout]
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<2xi64>>} { // <- here [data-layout]
}

// -----

llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", -1 : i32>] // <- here [invalid-module-flag]
llvm.func @collected() attributes {garbageCollector = "a\22b"} // <- here [invalid-attribute]
llvm.func @pointee(%p: !llvm.ptr) {
  %0 = llvm.inline_asm operand_attrs = [{elementtype = !llvm.void}] "nop", "=r,*m" %p : (!llvm.ptr) -> i32 // <- here [unsized-type]
  llvm.return
}

// -----

module attributes {llvm.data_layout = "\00"} { // <- here [invalid-attribute]
}
