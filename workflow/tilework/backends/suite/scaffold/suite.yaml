# Each row of the table fills the template, which is built with hipcc and run as a gtest program.
# Paths are relative to this file.
template: test.hip.j2
table: instances.csv
include_dirs: [include]
flags: [-Wall]

# Optional: Python tests, which get the built program through the `instance` fixture.
# pytest: test_program.py

# Optional: timed on a card, counted on the emulator.
benchmark: "{{ program }} --gtest_also_run_disabled_tests --gtest_filter=*.DISABLED_Speed"
