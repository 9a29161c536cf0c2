"""A run as Snakemake jobs: the plan, and the work of each rule."""
