// translates 100000
#a0 = 1
`#a$i = [#a$h]
`llvm.func @f() attributes {my.note = #a$n}
