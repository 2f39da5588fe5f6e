// Aliases, resources, odd spacing and both forms of ops.
!pair = !llvm.struct<"pair", (i32, array<2 x f32>)>
!sig = (i32, i32) -> i32
#four = 4 : i64
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<offset = 0, base_type = #int, access_type = #int>
module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, #dlti.dl_entry<"dlti.endianness", "little">>} {
  llvm.mlir.global internal constant @"odd name"("a\09\"\00")
  llvm.mlir.global @blob(dense_resource<blob> : tensor<2xi16>) : !llvm.array<2 x i16>
  llvm.mlir.global @sparse(sparse<[[0, 1], [1, 0]], [1.5, -2.0]> : tensor<2x2xf32>) : !llvm.array<2 x array<2 x f32>>
  llvm.mlir.global @wide(0x10000000000000000 : i80) : i80
  llvm.func @f(%p : !llvm.ptr {llvm.noalias} loc("p"), %a-b.c$: i32) -> (i32 {llvm.noundef}) {
    llvm.br ^first  // a comment with } and "
  ^second(%late: i32):
    %sum = "llvm.add"(%late, %field) : !sig loc(#place)
    llvm.switch %sum : i32, ^done [
      -1: ^second(%sum : i32),
      0x7f: ^done
    ]
  ^first:
    %at = llvm.getelementptr inbounds|nuw %p[0, 1, %a-b.c$] : (!llvm.ptr, i32) -> !llvm.ptr, !pair
    %field = llvm.load %at
        {alignment = #four, "tbaa" = [#tag]} : !llvm.ptr -> i32  llvm.br ^second(%field : i32)
  ^done:
    llvm.return %sum : i32 loc(callsite("a"("x.c":1:2) at unknown))
  }
}
#place = loc("x.c":3:4 to 5:6)
{-#
  dialect_resources: { builtin: { blob: "0x020000000100FEFF" } },
  external_resources: { tool: { enabled: true } }
#-}
