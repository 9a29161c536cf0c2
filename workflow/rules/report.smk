rule publish:
    """Compare with the baseline, and write the results folder with its report in one step."""
    input:
        builds=plan.inputs("publish", of="compile"),
        gtest=plan.inputs("publish", of="gtest"),
        pytest=plan.inputs("publish", of="pytest"),
        figures=plan.inputs("publish", of="measure"),
        baseline=plan.inputs("publish", of="baseline"),
        other_side=plan.counterparts("publish"),
    output:
        verdict=plan.output("publish"),
        page=report(
            plan.output("publish", ".html"),
            caption="../report/results.rst",
            category="Results",
            labels={"page": "tilework's report"},
        ),
    log:
        plan.log("publish"),
    benchmark:
        plan.benchmark("publish")
    localrule: True
    conda:
        "../envs/toolchain.yaml"
    params:
        tilework=plan.program,
    message:
        "Writing the results and the report"
    shell:
        "{params.tilework} publish --threads {threads} --output {output.verdict:q}"
        " --inputs {input.builds:q} {input.gtest:q} {input.pytest:q} {input.figures:q} {input.baseline:q}"
        " --counterparts {input.other_side:q} > {log:q}"


rule report:
    """Write the results and the report, whatever they hold."""
    input:
        rules.benchmark.output,
        plan.through("report"),
    output:
        touch(plan.marker("report")),


# Earlier rules record failures and succeed, because Snakemake deletes a failed job's output.
rule gate:
    """Fail if a build, a check or the comparison with the baseline failed."""
    input:
        rules.report.output,
        verdict=plan.outputs_of("publish"),
    output:
        touch(plan.marker("gate")),
    log:
        plan.marker("gate", ".log"),
    localrule: True
    conda:
        "../envs/toolchain.yaml"
    params:
        tilework=plan.program,
    message:
        "Enforcing the gate"
    shell:
        "{params.tilework} gate --inputs {input.verdict:q} > {log:q}"
