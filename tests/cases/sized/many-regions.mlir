// finds 65534, refused 65535
"my.op"() (
  {}`,
  {}`) : () -> ()
