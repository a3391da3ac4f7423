name: Deploy

on:
  push:
    branches: [main]
  # Just after midnight in Oslo in winter, and an hour later in summer. A scheduled article goes live with the next build.
  schedule:
    - cron: "10 23 * * *"
  workflow_dispatch:

permissions:
  contents: read

# One at a time, and never stopped between the migrations and the deploy.
concurrency:
  group: deploy
  cancel-in-progress: false

jobs:
  # A job's `if` cannot read secrets, so this job reads them for it.
  secrets:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 2
    # It holds the secrets, and only main may use it: see docs/deploy.md.
    environment: cloudflare
    outputs:
      exist: ${{ steps.check.outputs.exist }}
    steps:
      - id: check
        env:
          EXIST: ${{ secrets.CLOUDFLARE_API_TOKEN != '' && secrets.CLOUDFLARE_ACCOUNT_ID != '' }}
        run: echo "exist=$EXIST" >> "$GITHUB_OUTPUT"

  test:
    needs: secrets
    if: needs.secrets.outputs.exist == 'true'
    uses: ./.github/workflows/test.yml

  deploy:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: cloudflare
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # A step of its own, so that the token is not there while packages are installed.
      - run: node tools/install.mjs
      - run: npm run deploy -- ${{ github.event_name == 'schedule' && '--if-changed' || '' }}
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
