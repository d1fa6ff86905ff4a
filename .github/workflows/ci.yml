name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: node:26
      # Without --privileged, a container refuses bubblewrap its namespaces.
      options: --init --shm-size=1g --privileged
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: .ci/run
