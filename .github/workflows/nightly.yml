name: Nightly

# A file of its own, because GitHub disables the whole of a scheduled file after 60 quiet days in a public repository.
on:
  # Just after midnight in Oslo in winter, and an hour later in summer. A scheduled article goes live with the next build.
  schedule:
    - cron: "10 23 * * *"

permissions:
  actions: read
  contents: read

# Shared with Deploy, so that an older commit never goes live after a newer one.
concurrency:
  group: deploy
  cancel-in-progress: false

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: cloudflare
    outputs:
      changed: ${{ steps.compare.outputs.changed }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - id: compare
        run: node tools/run.mjs github compare
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}

  test:
    needs: compare
    if: needs.compare.outputs.changed == 'true'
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
      - uses: ./.github/actions/install
      - run: npm run deploy -- --if-changed
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
