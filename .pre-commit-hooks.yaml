- id: irgate
  name: irgate
  description: Check lowered MLIR. irgate must be installed.
  entry: irgate check --force-exclude
  language: system
  files: \.mlir(bc)?$
  require_serial: true
