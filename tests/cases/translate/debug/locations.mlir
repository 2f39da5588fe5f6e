// Each kind of location, on instructions, phis and loops.
#c = #llvm.di_file<"a.c" in "/src">
#h = #llvm.di_file<"a.h" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #c, isOptimized = true, emissionKind = LineTablesOnly>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", file = #c, line = 1, subprogramFlags = Definition>
#g = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "g", file = #h, line = 20, subprogramFlags = Definition>
#outer = #llvm.di_lexical_block<scope = #f, file = #c, line = 2, column = 3>
#then = #llvm.di_lexical_block<scope = #outer, file = #c, line = 3, column = 5>
#else = #llvm.di_lexical_block<scope = #outer, file = #c, line = 5, column = 5>
#in_then = #llvm.di_lexical_block_file<scope = #then, file = #h, discriminator = 0>
#in_else = #llvm.di_lexical_block_file<scope = #else, file = #h, discriminator = 0>
#inlined = loc(fused<#g>["a.h":21:7])
#start = loc(fused<#outer>["a.c":2:3])
#end = loc(fused<#outer>["a.c":9:3])

llvm.func @work()
llvm.func @f(%a: i32, %c: i1) {
  llvm.call @work() : () -> ()
  llvm.call @work() : () -> () loc(unknown)
  llvm.call @work() : () -> () loc("name"("a.c":2:70000))
  llvm.call @work() : () -> () loc(callsite(#inlined at "a.c":4:1))
  llvm.call @work() : () -> () loc(callsite("a.h":21:7 at "a.c":4:1))
  llvm.call @work() : () -> () loc(callsite(#inlined at unknown))
  llvm.call @work() : () -> () loc(fused["a.c":4:1, "a.c":4:9])
  llvm.call @work() : () -> () loc(fused[fused<#then>["a.c":4:1], fused<#else>["a.c":6:1]])
  llvm.call @work() : () -> () loc(fused[fused<#in_then>["a.h":4:1], fused<#else>["a.c":6:1]])
  llvm.call @work() : () -> () loc(fused[fused<#in_then>["a.h":4:1], fused<#in_else>["a.h":4:1]])
  llvm.call @work() : () -> () loc(fused[callsite(#inlined at "a.c":4:1), callsite(#inlined at "a.c":6:1)])
  llvm.br ^loop(%a, %a : i32, i32)
^loop(%i: i32 loc("a.c":7:7), %j: i32):
  llvm.cond_br %c, ^loop(%j, %i : i32, i32), ^loop(%a, %i : i32, i32) {loop_annotation = #llvm.loop_annotation<startLoc = #start, endLoc = #end>} loc("a.c":8:1)
} loc(fused<#f>["a.c":1:1])
