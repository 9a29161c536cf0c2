# Copy to .github/workflows/tilework.yml in a repository of Composable Kernel, and set the
# repository variable TILEWORK_PACKAGE to what pip is to install: git+URL@TAG, or a wheel's URL.
# The runner needs neither a card nor ROCm.
name: tilework

on: pull_request

permissions:
  contents: read

concurrency:
  group: tilework-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 240
    env:
      TILEWORK_PACKAGE: ${{ vars.TILEWORK_PACKAGE }}
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The base revision is built too.

      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - name: Install tilework
        run: pip install "${TILEWORK_PACKAGE:?set this repository variable}"

      # Saved in a step of its own, since actions/cache saves nothing when the gate fails.
      - name: Restore the toolchain, the listing and the objects
        uses: actions/cache/restore@v4
        with:
          path: ~/.cache/tilework
          key: tilework-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: tilework-

      - name: Build, check and gate what the change reaches
        run: >-
          tilework run --cores all
          --config ck=. changed_since="$BASE" archs=gfx90a,gfx942,gfx1100 budget=200

      - name: Show the verdict
        if: ${{ !cancelled() && hashFiles('reports/latest/summary.md') != '' }}
        run: cat reports/latest/summary.md >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: tilework-results
          path: reports/latest

      - name: Save the cache
        if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: ~/.cache/tilework
          key: tilework-${{ github.run_id }}-${{ github.run_attempt }}
