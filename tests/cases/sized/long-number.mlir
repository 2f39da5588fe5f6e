// translates 20000, refused 20001
llvm.func @f() attributes {my.number = `9` : i70000}
