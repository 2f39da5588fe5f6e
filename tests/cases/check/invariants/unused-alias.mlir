#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#named = #llvm.alias_scope<id = "a", domain = #domain>
#numbered = #llvm.alias_scope<id = 1, domain = #domain> // <- here [invalid-attribute]
