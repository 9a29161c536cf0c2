# Snakemake finds this through the `profiles` link beside the Snakefile.
keep-going: true
scheduler: greedy
# tilework holds a lock of its own, which, unlike Snakemake's, ends with a killed run.
nolock: true
rerun-incomplete: true
# An output's name is a digest of all that decides it, so Snakemake need not track changes.
rerun-triggers: [mtime]
