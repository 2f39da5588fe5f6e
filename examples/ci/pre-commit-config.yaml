# For .pre-commit-config.yaml. irgate must be installed.
repos:
  - repo: local
    hooks:
      - id: irgate
        name: irgate
        entry: irgate check --force-exclude
        language: system
        files: \.mlir(bc)?$
        require_serial: true
