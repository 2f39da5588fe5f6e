// A load has a misspelled alignment attribute.
llvm.func @f(%p: !llvm.ptr) -> i64 {
  %v = llvm.load %p {align = 1 : i64} : !llvm.ptr -> i64 // <- here [ignored-attribute]
  llvm.return %v : i64
}

// -----

// Repaired.
llvm.func @f(%p: !llvm.ptr) -> i64 {
  %v = llvm.load %p {alignment = 1 : i64} : !llvm.ptr -> i64
  llvm.return %v : i64
}

// -----

// A TBAA tag has an offset that names no member of its base type.
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#s = #llvm.tbaa_type_desc<id = "S", members = {<#int, 0>, <#int, 4>}>
#tag = #llvm.tbaa_tag<base_type = #s, access_type = #int, offset = 2>
llvm.func @f(%p: !llvm.ptr) -> i32 {
  %v = llvm.load %p {tbaa = [#tag]} : !llvm.ptr -> i32 // <- here [invalid-metadata]
  llvm.return %v : i32
}

// -----

// Repaired.
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#s = #llvm.tbaa_type_desc<id = "S", members = {<#int, 0>, <#int, 4>}>
#tag = #llvm.tbaa_tag<base_type = #s, access_type = #int, offset = 4>
llvm.func @f(%p: !llvm.ptr) -> i32 {
  %v = llvm.load %p {tbaa = [#tag]} : !llvm.ptr -> i32
  llvm.return %v : i32
}
