// translates 998, refused 1001
#t0 = #llvm.tbaa_root<id = "root">
`#t$i = #llvm.tbaa_type_desc<id = "t$i", members = {<#t$h, 0>}>
`#tag = #llvm.tbaa_tag<base_type = #t$n, access_type = #t$n, offset = 0>
llvm.func @f(%p: !llvm.ptr) {
  %v = llvm.load %p {tbaa = [#tag]} : !llvm.ptr -> i8
  llvm.return
}
