// Blocks in another order than they run in, repeated edges, and a block that never runs.
llvm.func @edges(%c: i1, %a: i32, %b: i32) -> i32 {
  llvm.br ^second
^join(%x: i32):
  llvm.return %x : i32
^third(%y: i32):
  llvm.switch %y : i32, ^join(%sum : i32) [
    1: ^third(%a : i32),
    -2: ^join(%a : i32),
    3: ^plain,
    4: ^dead,
    5: ^plain,
    6: ^join(%b : i32)
  ] {branch_weights = array<i32: 1, 2, 3, 4, 5, 6, 7>}
^never:
  llvm.br ^join(%b : i32)
^second:
  %sum = llvm.add %a, %b : i32
  llvm.cond_br %c weights([9, 1]), ^third(%a : i32), ^third(%sum : i32)
^plain:
  llvm.cond_br %c, ^join(%y : i32), ^dead
^dead:
  llvm.unreachable
}

llvm.mlir.global private constant @target() : !llvm.ptr {
  %0 = llvm.blockaddress <function = @computed, tag = <id = 2>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

llvm.func @computed(%c: i1, %p: !llvm.ptr, %i: i32) -> i32 {
  %0 = llvm.blockaddress <function = @computed, tag = <id = 1>> : !llvm.ptr
  %1 = llvm.select %c, %0, %p : i1, !llvm.ptr
  llvm.indirectbr %1 : !llvm.ptr, [^one(%i : i32), ^two]
^one(%r: i32):
  llvm.blocktag <id = 1>
  llvm.return %r : i32
^two:
  llvm.blocktag <id = 2>
  llvm.return %i : i32
}

llvm.func @personality(...) -> i32
llvm.func fastcc @may_throw(i32) -> i32
llvm.mlir.global external constant @type_info() : !llvm.ptr

llvm.func @exceptions(%i: i32, %callee: !llvm.ptr) -> i32 attributes {personality = @personality} {
  %info = llvm.mlir.addressof @type_info : !llvm.ptr
  %filter = llvm.mlir.zero : !llvm.array<0 x ptr>
  %0 = llvm.invoke fastcc @may_throw(%i) to ^next unwind ^pad(%i : i32) ["deopt"(%i : i32)] {branch_weights = array<i32: 99, 1>} : (i32 {llvm.noundef}) -> (i32 {llvm.signext})
^next:
  llvm.invoke %callee(%0, %0) to ^done unwind ^pad(%0 : i32) vararg(!llvm.func<void (i32, ...)>) : !llvm.ptr, (i32, i32) -> ()
^done:
  llvm.return %0 : i32
^pad(%j: i32):
  %1 = llvm.landingpad cleanup (catch %info : !llvm.ptr) (filter %filter : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %1 : !llvm.struct<(ptr, i32)>
}

#group = #llvm.access_group<id = distinct[0]<>>
#next = #llvm.loop_annotation<disableNonforced = true, isVectorized = false>
#on = #llvm.loop_annotation<
  mustProgress = true, isVectorized = true,
  vectorize = <disable = false, predicateEnable = true, scalableEnable = false, width = 8 : i32, followupVectorized = #next, followupEpilogue = #next, followupAll = #next>,
  interleave = <count = 2 : i32>,
  unroll = <disable = false, count = 4 : i32, runtimeDisable = true, full = true, followupUnrolled = #next, followupRemainder = #next, followupAll = #next>,
  unrollAndJam = <disable = false, count = 3 : i64, followupOuter = #next, followupInner = #next, followupRemainderOuter = #next, followupRemainderInner = #next, followupAll = #next>,
  licm = <disable = true, versioningDisable = true>,
  distribute = <disable = false, followupCoincident = #next, followupSequential = #next, followupFallback = #next, followupAll = #next>,
  pipeline = <disable = false, initiationinterval = 5 : i32>,
  peeled = <count = 6 : i32>, unswitch = <partialDisable = true>, parallelAccesses = #group>
#off = #llvm.loop_annotation<
  disableNonforced = false, mustProgress = false, vectorize = <disable = true>,
  unroll = <disable = true, runtimeDisable = false, full = false>, unrollAndJam = <disable = true>,
  licm = <disable = false, versioningDisable = false>, distribute = <disable = true>,
  pipeline = <disable = true>, unswitch = <partialDisable = false>>

llvm.func @loops(%c: i1) {
  llvm.br ^head {loop_annotation = #on}
^head:
  llvm.cond_br %c, ^head, ^exit {loop_annotation = #off}
^exit:
  llvm.return
}
