// finds 100000
`dialect$i.op$i
`
