name: Firefox and WebKit

# A file of its own, so that it reports, and no deploy waits for it.
on:
  push:
    branches: [main]
    paths-ignore: [src/content/**, public/**]
  pull_request:
    paths-ignore: [src/content/**, public/**]

permissions:
  contents: read

jobs:
  firefox-and-webkit:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - run: npx playwright install --with-deps firefox webkit
      - run: npm run test:browsers
