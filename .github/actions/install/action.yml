name: Install
description: Installs Node and the dependencies, in a step that has no secret.

runs:
  using: composite
  steps:
    # No cache, since a job that holds the token must not run what another job has left there.
    - uses: actions/setup-node@v7
      with:
        node-version: 24
    - run: node tools/install.mjs
      shell: bash
