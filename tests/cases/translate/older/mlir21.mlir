// What MLIR 21 accepts and 22 spells otherwise.
llvm.func @nvidia(%x: f32, %slot: !llvm.ptr<3>, %n: i32, %map: !llvm.ptr, %global: !llvm.ptr<1>) {
  %pair = nvvm.convert.f32x2.to.f8x2 <e4m3> %x, %x {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16
  nvvm.tcgen05.alloc %slot, %n {group = #nvvm.tcgen05_group<cta_2>} : !llvm.ptr<3>, i32
  nvvm.griddepcontrol.wait
  nvvm.prefetch level = L2, %global, evict_priority = evict_last : !llvm.ptr<1>
  nvvm.prefetch.tensormap %map : !llvm.ptr
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %slot, box[%n] : !llvm.ptr, !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @amd() {
  rocdl.s.barrier.signal -1
  rocdl.s.barrier.wait -1
  "rocdl.s.wait.dscnt"() <{id = 3 : i16}> : () -> ()
  llvm.return
}
