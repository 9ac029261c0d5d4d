# Publishing needs Settings > Pages > Source set to "GitHub Actions".
name: Check and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each branch, so that an older site never replaces a newer one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  check:
    # Later Ubuntus confine mosquitto with AppArmor, and it cannot read the tests' configuration.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        python: ["3.14", "3.15"]
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # the upgrade tests build an earlier release
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: bash .ci/run
      - run: python3 build/check.py -m rebuilds
      - name: Keep the site that passed
        if: matrix.python == '3.14'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/out

  publish:
    needs: check
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
