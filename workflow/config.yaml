# Every config key and its default; docs/workflow.md explains them. Change them with
# `--config KEY=VALUE` or `--configfile FILE`. Their schema is schemas/config.schema.yaml.

# What to run. An empty value stands for the default beside it.
tables: # the shipped tables; with ck, its library; with suites, none
problems: # the shipped problem lists
suites: []
ck:
backends: []
bind: {}
archs: # the site file's; else gfx90a gfx942 gfx1100 gfx928, gfx908 in the full tier, and any card here
tier: quick
families: []
names: []
only_failed: false
changed_since:
budget:
seed: 0
invalid_rows: stop

# How to build and run it.
compiler: auto
flags: []
kernels: # the shipped kernels
device: auto
checkers: true
emulator_limit: 1
cutoff: # none
timing: full
site: # site.yaml, if there is one
build_timeout_s: 600
test_timeout_s: 300
benchmark_timeout_s: 3600

# Where the results go, and what they are held against.
out: reports/latest
baseline: # the revision of changed_since; else reports/baseline, if there is one
gate:
history:
