name: Test

# Needs no secret, so it also runs on a fork's pull request. On main, Deploy and Nightly call it.
on:
  pull_request:
  workflow_call:

permissions:
  actions: read
  contents: read

jobs:
  changes:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      content-only: ${{ steps.diff.outputs.content-only }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      # A pull request is checked out as a merge, whose first parent is the branch that it goes into. Main is compared
      # with its last deploy and not its last push, or an article would take along code that had failed its tests.
      - id: diff
        run: |
          if [ "$GITHUB_EVENT_NAME" = pull_request ]; then
            tested=HEAD^
          else
            tested=$(gh run list --workflow deploy.yml --branch main --status success --limit 1 --json headSha --jq '.[].headSha')
          fi
          if [ -n "$tested" ] && git diff --quiet "$tested" HEAD -- . ':!src/content' ':!public'; then
            echo "content-only=true" >> "$GITHUB_OUTPUT"
          fi
        env:
          GH_TOKEN: ${{ github.token }}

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
