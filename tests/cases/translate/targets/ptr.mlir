!p = !ptr.ptr<#llvm.address_space<0>>
!near = !ptr.ptr<#nvvm.memory_space<shared>>
module attributes {llvm.data_layout = "e-p3:32:32-i64:64"} {
  llvm.func @addresses(%p: !p, %q: !near, %ps: vector<4x!p>, %n: i32, %ns: vector<4xi64>) {
    %size = ptr.type_offset !llvm.struct<(i8, f64)> : i32
    %scaled = ptr.type_offset vector<[4]xf32> : i64
    %0 = ptr.ptr_add %p, %size : !p, i32
    %1 = ptr.ptr_add nusw %p, %scaled : !p, i64
    %2 = ptr.ptr_add nuw %p, %ns : !p, vector<4xi64>
    %3 = ptr.ptr_add inbounds %ps, %n : vector<4x!p>, i32
    %4 = ptr.ptr_diff %0, %1 : !p -> i32
    %5 = ptr.ptr_diff nuw %q, %q : !near -> i64
    %6 = ptr.ptr_diff nsw | nuw %2, %3 : vector<4x!p> -> vector<4xi64>
    %7 = "ptr.ptr_add"(%p, %n) <{flags = 3 : i32}> : (!p, i32) -> !p
    llvm.return
  }
  llvm.func @constants() -> !p {
    %null = ptr.constant #ptr.null : !near
    %page = ptr.constant #ptr.address<0x1000> : !near
    %last = ptr.constant #ptr.address<0xFFFFFFFFFFFFFFFF> : !p
    %0 = ptr.ptr_diff %page, %null : !near -> i64
    ptr.store %0, %page : i64, !near
    llvm.return %last : !p
  }
  llvm.func @accesses(%p: !p, %ps: vector<4x!p>, %mask: vector<4xi1>, %x: vector<4xf32>) {
    %0 = ptr.load %p : !p -> i64
    %1 = ptr.load volatile %p atomic syncscope("agent") acquire nontemporal invariant invariant_group alignment = 8 : !p -> i64
    ptr.store volatile %0, %p atomic seq_cst nontemporal invariant_group alignment = 16 : i64, !p
    %2 = ptr.gather %ps, %mask, %x alignment = 8 : vector<4x!p> -> vector<4xf32>
    ptr.scatter %2, %ps, %mask : vector<4xf32>, vector<4x!p>
    %3 = ptr.masked_load %p, %mask, %x : !p -> vector<4xf32>
    ptr.masked_store %3, %p, %mask alignment = 16 : vector<4xf32>, !p
    llvm.return
  }
}

// -----

// In the generic form, an optional property is a list, and a flag may be false.
!p = !ptr.ptr<#llvm.address_space<1>>
llvm.func @generic(%p: !p) {
  %0 = "ptr.load"(%p) <{alignment = [8], ordering = 2 : i32, nontemporal = false, volatile_}> : (!p) -> f32
  "ptr.store"(%0, %p) <{alignment = [], ordering = 0 : i32, volatile_ = false}> : (f32, !p) -> ()
  "ptr.store"(%0, %p) <{alignment = [4], ordering = 4 : i32}> : (f32, !p) -> ()
  llvm.return
}
