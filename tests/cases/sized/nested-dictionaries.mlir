// translates 500, refused 2000
llvm.func @f() attributes {note = `{a = `1`}`}
