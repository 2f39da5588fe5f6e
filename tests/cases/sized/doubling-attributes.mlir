// translates 100
#a0 = 1
`#a$i = [#a$h, {a = #a$h}]
`llvm.func @f() attributes {note = #a$n}
