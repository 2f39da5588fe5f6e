#access_group = #llvm.access_group<id = distinct[0]<>>
#access_group1 = #llvm.access_group<id = distinct[1]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[2]<>, description = "domain">
#mmra_tag = #llvm.mmra_tag<"amdgpu":"local">
#mmra_tag1 = #llvm.mmra_tag<"a":"b">
#mmra_tag2 = #llvm.mmra_tag<"c":"d">
#tbaa_root = #llvm.tbaa_root<id = "root">
#tbaa_root1 = #llvm.tbaa_root
#alias_scope = #llvm.alias_scope<id = distinct[3]<>, domain = #alias_scope_domain, description = "a">
#alias_scope1 = #llvm.alias_scope<id = "b", domain = #alias_scope_domain>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "char", members = {<#tbaa_root1, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0, constant = true>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 4>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc, offset = 4>
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, i32, vector<2xi64>)>, linkage = #llvm.linkage<external>, sym_name = "accesses", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg3: !llvm.ptr, %arg4: i32, %arg5: vector<2xi64>):
    %23 = "llvm.alloca"(%arg4) <{elem_type = f64}> : (i32) -> !llvm.ptr
    %24 = "llvm.alloca"(%arg4) <{alignment = 32 : i64, elem_type = !llvm.struct<"S", (i8, i64)>}> : (i32) -> !llvm.ptr<5>
    %25 = "llvm.alloca"(%arg4) <{elem_type = !llvm.ptr, inalloca}> : (i32) -> !llvm.ptr
    %26 = "llvm.getelementptr"(%arg3, %arg4) <{elem_type = !llvm.struct<"S", (i8, i64)>, noWrapFlags = 3 : i32, rawConstantIndices = array<i32: -2147483648, 1>}> : (!llvm.ptr, i32) -> !llvm.ptr
    %27 = "llvm.getelementptr"(%arg3) <{elem_type = f32, noWrapFlags = 6 : i32, rawConstantIndices = array<i32: -3>}> : (!llvm.ptr) -> !llvm.ptr
    %28 = "llvm.getelementptr"(%arg3, %arg5) <{elem_type = i8, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, vector<2xi64>) -> vector<2x!llvm.ptr>
    %29 = "llvm.load"(%arg3) <{alignment = 2 : i64, nontemporal, ordering = 0 : i64, tbaa = [#tbaa_tag1], volatile_}> : (!llvm.ptr) -> i32
    %30 = "llvm.load"(%arg3) <{invariant, invariantGroup, ordering = 0 : i64, tbaa = [#tbaa_tag]}> : (!llvm.ptr) -> i8
    %31 = "llvm.load"(%arg3) <{dereferenceable = #llvm.dereferenceable<bytes = 4, mayBeNull = true>, ordering = 0 : i64}> : (!llvm.ptr) -> !llvm.ptr
    %32 = "llvm.load"(%arg3) <{alignment = 4 : i64, ordering = 4 : i64, syncscope = "agent"}> : (!llvm.ptr) -> f32
    "llvm.store"(%arg4, %arg3) <{access_groups = [#access_group], alias_scopes = [#alias_scope], noalias_scopes = [#alias_scope1], ordering = 0 : i64}> : (i32, !llvm.ptr) -> ()
    "llvm.store"(%arg4, %arg3) <{access_groups = [#access_group, #access_group1], invariantGroup, nontemporal, ordering = 0 : i64, volatile_}> : (i32, !llvm.ptr) -> ()
    "llvm.store"(%arg4, %arg3) <{alignment = 4 : i64, ordering = 5 : i64, syncscope = "singlethread"}> : (i32, !llvm.ptr) -> ()
    "llvm.store"(%arg4, %arg3) <{ordering = 0 : i64}> {llvm.mmra = #mmra_tag} : (i32, !llvm.ptr) -> ()
    "llvm.fence"() <{ordering = 7 : i64}> {llvm.mmra = [#mmra_tag1, #mmra_tag2]} : () -> ()
    "llvm.fence"() <{ordering = 6 : i64, syncscope = "workgroup"}> : () -> ()
    %33 = "llvm.va_arg"(%arg3) : (!llvm.ptr) -> f64
    "llvm.intr.memset"(%arg3, %30, %arg4) <{alias_scopes = [#alias_scope, #alias_scope1], isVolatile = false, tbaa = [#tbaa_tag1]}> : (!llvm.ptr, i8, i32) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, i32, f32)>, linkage = #llvm.linkage<external>, sym_name = "atomics", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32, %arg2: f32):
    %0 = "llvm.cmpxchg"(%arg0, %arg1, %arg1) <{failure_ordering = 2 : i64, success_ordering = 6 : i64}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32, i1)>
    %1 = "llvm.cmpxchg"(%arg0, %arg0, %arg0) <{alias_scopes = [#alias_scope], alignment = 16 : i64, failure_ordering = 4 : i64, success_ordering = 7 : i64, syncscope = "agent", volatile_, weak}> : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.struct<(ptr, i1)>
    %2 = "llvm.atomicrmw"(%arg0, %arg2) <{alignment = 8 : i64, bin_op = 0 : i64, ordering = 5 : i64, syncscope = "agent", tbaa = [#tbaa_tag1], volatile_}> : (!llvm.ptr, f32) -> f32
    %3 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 1 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %4 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 2 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %5 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 3 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %6 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 4 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %7 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 5 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %8 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 6 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %9 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 7 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %10 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 8 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %11 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 9 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %12 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 10 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %13 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 15 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %14 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 16 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %15 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 17 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %16 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 18 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %17 = "llvm.atomicrmw"(%arg0, %arg2) <{bin_op = 11 : i64, ordering = 7 : i64}> : (!llvm.ptr, f32) -> f32
    %18 = "llvm.atomicrmw"(%arg0, %arg2) <{bin_op = 12 : i64, ordering = 7 : i64}> : (!llvm.ptr, f32) -> f32
    %19 = "llvm.atomicrmw"(%arg0, %arg2) <{bin_op = 13 : i64, ordering = 7 : i64}> : (!llvm.ptr, f32) -> f32
    %20 = "llvm.atomicrmw"(%arg0, %arg2) <{bin_op = 14 : i64, ordering = 7 : i64}> : (!llvm.ptr, f32) -> f32
    %21 = "llvm.atomicrmw"(%arg0, %arg2) <{bin_op = 19 : i64, ordering = 7 : i64}> : (!llvm.ptr, f32) -> f32
    %22 = "llvm.atomicrmw"(%arg0, %arg2) <{bin_op = 20 : i64, ordering = 7 : i64}> : (!llvm.ptr, f32) -> f32
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

