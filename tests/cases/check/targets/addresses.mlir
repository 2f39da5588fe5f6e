!p = !ptr.ptr<#llvm.address_space<3>>
module attributes {llvm.data_layout = "p3:32:32"} {
  llvm.func @f() {
    %0 = ptr.constant #ptr.address<0xFFFFFFFF> : !p
    %1 = ptr.constant #ptr.address<-2147483648> : !p
    %2 = ptr.constant #ptr.address<0x100000000> : !p // <- here [constant-truncated]
    %3 = ptr.constant #ptr.address<0x1FFFFFFFFFFFFFFFF> : !p // <- here [constant-truncated]
    llvm.return
  }
}
