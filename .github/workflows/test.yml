name: Test

# Needs no secret, so it also runs on a fork's pull request.
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  changes:
    runs-on: ubuntu-latest
    timeout-minutes: 2
    outputs:
      content-only: ${{ steps.diff.outputs.content-only }}
    steps:
      - uses: actions/checkout@v7
        if: github.event_name == 'pull_request'
        with:
          persist-credentials: false
          # A pull request is checked out as a merge, whose first parent is the branch that it goes into.
          fetch-depth: 2
      - id: diff
        if: github.event_name == 'pull_request'
        run: |
          if git diff --quiet HEAD^ HEAD -- . ':!src/content' ':!public'; then
            echo "content-only=true" >> "$GITHUB_OUTPUT"
          fi

  # Its steps are chosen, not the job, so that a required check has the same name on every pull request.
  test:
    needs: changes
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - if: needs.changes.outputs.content-only != 'true'
        run: .ci/run
      - if: needs.changes.outputs.content-only == 'true' && matrix.node == 24
        run: npm run test:content

  firefox-and-webkit:
    needs: changes
    if: needs.changes.outputs.content-only != 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: node tools/install.mjs
      - run: npx playwright install --with-deps firefox webkit
      - run: npm run test:browsers
