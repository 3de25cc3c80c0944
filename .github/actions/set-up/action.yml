name: Set up
description: Installs Rust, Node.js and the npm packages, and restores the build cache.
inputs:
  targets:
    description: Further Rust targets, separated by commas
    default: ''
runs:
  using: composite
  steps:
    - uses: dtolnay/rust-toolchain@stable
      with:
        components: clippy, rustfmt
        targets: ${{ inputs.targets }}
    - uses: Swatinem/rust-cache@v2
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    - run: npm ci
      shell: bash
