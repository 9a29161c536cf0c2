import sys

from snakemake.utils import min_version

min_version("9.0")

# A checkout runs its own package, whichever tilework is installed.
sys.path.insert(0, str(workflow.current_basedir.join("workflow")))

from tilework.jobs.start import start_run

# Checks the config, and splits the instances into shards. A shard's name ends in a digest of all
# that decides its result, so an output that exists is up to date.
plan = start_run(config, workflow)


report: "workflow/report/workflow.rst"


wildcard_constraints:
    arch=r"\w+",
    shard=r"\w+-[0-9a-f]+",


include: "workflow/rules/build.smk"
include: "workflow/rules/check.smk"
include: "workflow/rules/benchmark.smk"
include: "workflow/rules/report.smk"


rule all:
    default_target: True
    input:
        rules.gate.output,


onstart:
    plan.show_progress(workflow.output_settings.verbose)


onsuccess:
    plan.conclude(succeeded=True)


onerror:
    plan.conclude(succeeded=False)
