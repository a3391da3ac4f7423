name: Preview build

# Runs the pull request's code, so it has no secret. preview.yml uploads what it builds.
on: pull_request

permissions:
  contents: read

concurrency:
  group: preview-build-${{ github.event.number }}
  cancel-in-progress: true

jobs:
  build:
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # The build of a deploy, which leaves out drafts and articles that wait for their day.
      - run: npm run build
        env:
          CLOUDFLARE_ENV: preview
      - uses: actions/upload-artifact@v7
        with:
          name: preview
          path: |
            dist/client
            dist/worker
          include-hidden-files: true
          retention-days: 1
