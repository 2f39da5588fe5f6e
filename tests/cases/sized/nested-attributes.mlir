// translates 510, refused 513
llvm.func @f() attributes {note = `[`1`]`}
