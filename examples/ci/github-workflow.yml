# For .github/workflows/irgate.yml. It expects irgate as a submodule in third_party/irgate, and the
# lowered modules in lowered/.
name: irgate
on: [push, pull_request]
jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git
      - uses: actions/checkout@v4
        with:
          submodules: true
      - run: third_party/irgate/bootstrap
      - run: third_party/irgate/build/irgate check --format=github lowered
