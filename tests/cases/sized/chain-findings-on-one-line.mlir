// finds 100000
llvm.func @f(%v: i32) { `%v$i = llvm.zext %v : i32 to i8 `llvm.return }
