// translates 100000
llvm.func @f() attributes {my.a0`, my.a$i = $i`}
