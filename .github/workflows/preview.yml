name: Preview

# GitHub runs main's copy of this file, on main's code, whatever the pull request holds.
on:
  workflow_run:
    workflows: [Preview build]
    types: [completed]

permissions:
  actions: read
  contents: read
  pull-requests: write

concurrency:
  group: preview-${{ github.event.workflow_run.head_repository.full_name }}-${{ github.event.workflow_run.head_branch }}
  cancel-in-progress: false

jobs:
  upload:
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.pull_requests[0].number
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: cloudflare
    env:
      PULL_REQUEST: ${{ github.event.workflow_run.pull_requests[0].number }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      # Outside the project, where nothing in it can be taken for a script or a setting.
      - run: gh run download "$RUN" --name preview --dir "$RUNNER_TEMP/preview"
        env:
          GH_TOKEN: ${{ github.token }}
          RUN: ${{ github.event.workflow_run.id }}
      - id: upload
        run: node tools/run.mjs github preview "$PULL_REQUEST" "$RUNNER_TEMP/preview"
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
      - if: steps.upload.outputs.url
        run: gh pr comment "$PULL_REQUEST" --edit-last --create-if-none --body "Preview of $COMMIT, without drafts. $URL"
        env:
          GH_TOKEN: ${{ github.token }}
          COMMIT: ${{ github.event.workflow_run.head_sha }}
          URL: ${{ steps.upload.outputs.url }}
