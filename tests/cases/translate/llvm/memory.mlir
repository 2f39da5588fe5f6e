#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#nameless = #llvm.tbaa_type_desc<id = "char", members = {<#llvm.tbaa_root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#second = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4>
#fixed = #llvm.tbaa_tag<base_type = #nameless, access_type = #nameless, offset = 0, constant = true>
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
#a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain, description = "a">
#b = #llvm.alias_scope<id = "b", domain = #domain>
#g1 = #llvm.access_group<id = distinct[2]<>>
#g2 = #llvm.access_group<id = distinct[3]<>>

llvm.func @accesses(%p: !llvm.ptr, %i: i32, %v: vector<2xi64>) {
  %0 = llvm.alloca %i x f64 : (i32) -> !llvm.ptr
  %1 = llvm.alloca %i x !llvm.struct<"S", (i8, i64)> {alignment = 32} : (i32) -> !llvm.ptr<5>
  %2 = llvm.alloca inalloca %i x !llvm.ptr : (i32) -> !llvm.ptr
  %3 = llvm.getelementptr inbounds %p[%i, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"S", (i8, i64)>
  %4 = llvm.getelementptr nusw|nuw %p[-3] : (!llvm.ptr) -> !llvm.ptr, f32
  %5 = llvm.getelementptr %p[%v] : (!llvm.ptr, vector<2xi64>) -> vector<2x!llvm.ptr>, i8
  %6 = llvm.load volatile %p {alignment = 2, nontemporal, tbaa = [#second]} : !llvm.ptr -> i32
  %7 = llvm.load %p invariant invariant_group {tbaa = [#fixed]} : !llvm.ptr -> i8
  %8 = llvm.load %p dereferenceable<bytes = 4, mayBeNull = true> : !llvm.ptr -> !llvm.ptr
  %9 = llvm.load %p atomic syncscope("agent") acquire {alignment = 4} : !llvm.ptr -> f32
  llvm.store %i, %p {access_groups = [#g1], alias_scopes = [#a], noalias_scopes = [#b]} : i32, !llvm.ptr
  llvm.store volatile %i, %p invariant_group {access_groups = [#g1, #g2], nontemporal} : i32, !llvm.ptr
  llvm.store %i, %p atomic syncscope("singlethread") release {alignment = 4} : i32, !llvm.ptr
  llvm.store %i, %p {llvm.mmra = #llvm.mmra_tag<"amdgpu":"local">} : i32, !llvm.ptr
  llvm.fence seq_cst {llvm.mmra = [#llvm.mmra_tag<"a":"b">, #llvm.mmra_tag<"c":"d">]}
  llvm.fence syncscope("workgroup") acq_rel
  %10 = llvm.va_arg %p : (!llvm.ptr) -> f64
  "llvm.intr.memset"(%p, %7, %i) <{isVolatile = false, alias_scopes = [#a, #b], tbaa = [#second]}> : (!llvm.ptr, i8, i32) -> ()
  llvm.return
}

llvm.func @atomics(%p: !llvm.ptr, %i: i32, %f: f32) {
  %0 = llvm.cmpxchg %p, %i, %i acq_rel monotonic : !llvm.ptr, i32
  %1 = llvm.cmpxchg weak volatile %p, %p, %p syncscope("agent") seq_cst acquire {alignment = 16, alias_scopes = [#a]} : !llvm.ptr, !llvm.ptr
  %2 = llvm.atomicrmw volatile xchg %p, %f syncscope("agent") release {alignment = 8, tbaa = [#second]} : !llvm.ptr, f32
  %add = llvm.atomicrmw add %p, %i monotonic : !llvm.ptr, i32
  %sub = llvm.atomicrmw sub %p, %i monotonic : !llvm.ptr, i32
  %_and = llvm.atomicrmw _and %p, %i monotonic : !llvm.ptr, i32
  %nand = llvm.atomicrmw nand %p, %i monotonic : !llvm.ptr, i32
  %_or = llvm.atomicrmw _or %p, %i monotonic : !llvm.ptr, i32
  %_xor = llvm.atomicrmw _xor %p, %i monotonic : !llvm.ptr, i32
  %max = llvm.atomicrmw max %p, %i monotonic : !llvm.ptr, i32
  %min = llvm.atomicrmw min %p, %i monotonic : !llvm.ptr, i32
  %umax = llvm.atomicrmw umax %p, %i monotonic : !llvm.ptr, i32
  %umin = llvm.atomicrmw umin %p, %i monotonic : !llvm.ptr, i32
  %uinc_wrap = llvm.atomicrmw uinc_wrap %p, %i monotonic : !llvm.ptr, i32
  %udec_wrap = llvm.atomicrmw udec_wrap %p, %i monotonic : !llvm.ptr, i32
  %usub_cond = llvm.atomicrmw usub_cond %p, %i monotonic : !llvm.ptr, i32
  %usub_sat = llvm.atomicrmw usub_sat %p, %i monotonic : !llvm.ptr, i32
  %fadd = llvm.atomicrmw fadd %p, %f seq_cst : !llvm.ptr, f32
  %fsub = llvm.atomicrmw fsub %p, %f seq_cst : !llvm.ptr, f32
  %fmax = llvm.atomicrmw fmax %p, %f seq_cst : !llvm.ptr, f32
  %fmin = llvm.atomicrmw fmin %p, %f seq_cst : !llvm.ptr, f32
  %fmaximum = llvm.atomicrmw fmaximum %p, %f seq_cst : !llvm.ptr, f32
  %fminimum = llvm.atomicrmw fminimum %p, %f seq_cst : !llvm.ptr, f32
  llvm.return
}
