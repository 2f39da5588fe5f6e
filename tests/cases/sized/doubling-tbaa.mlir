// translates 100
#t0 = #llvm.tbaa_root<id = "root">
`#t$i = #llvm.tbaa_type_desc<id = "t$i", members = {<#t$h, 0>, <#t$h, 8>}>
`#c = #llvm.tbaa_type_desc<id = "c", members = {<#t0, 0>}>
#top = #llvm.tbaa_type_desc<id = "top", members = {<#c, 0>, <#t$n, 8>}>
#tag = #llvm.tbaa_tag<base_type = #top, access_type = #c, offset = 0>
llvm.func @f(%p: !llvm.ptr) {
  %v = llvm.load %p {tbaa = [#tag]} : !llvm.ptr -> i8
  llvm.return
}
