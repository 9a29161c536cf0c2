rule measure:
    """Time the instances that passed on a card, or count their work on the emulator."""
    input:
        builds=plan.inputs("measure", of="compile"),
        gtest=plan.inputs("measure", of="gtest"),
        pytest=plan.inputs("measure", of="pytest"),
        binaries=plan.inputs("measure", of="native"),
        baseline=plan.inputs("measure", of="baseline"),
    output:
        figures=plan.output("measure"),
    log:
        plan.log("measure"),
    benchmark:
        plan.benchmark("measure")
    conda:
        "../envs/toolchain.yaml"
    resources:
        **plan.resources("measure"),
    params:
        tilework=plan.program,
    message:
        "Measuring {wildcards.shard} on {wildcards.arch}"
    shell:
        "{params.tilework} measure --threads {threads} --output {output.figures:q}"
        " --inputs {input.builds:q} {input.gtest:q} {input.pytest:q} {input.binaries:q} {input.baseline:q}"
        " > {log:q}"


rule baseline:
    """Gather the results of the revision that `baseline=git:REV` names."""
    input:
        builds=plan.inputs("baseline", of="compile"),
        gtest=plan.inputs("baseline", of="gtest"),
        pytest=plan.inputs("baseline", of="pytest"),
        figures=plan.inputs("baseline", of="measure"),
    output:
        results=plan.output("baseline"),
    log:
        plan.log("baseline"),
    benchmark:
        plan.benchmark("baseline")
    localrule: True
    conda:
        "../envs/toolchain.yaml"
    params:
        tilework=plan.program,
    message:
        "Gathering the baseline's results"
    shell:
        "{params.tilework} baseline --threads {threads} --output {output.results:q}"
        " --inputs {input.builds:q} {input.gtest:q} {input.pytest:q} {input.figures:q}"
        " > {log:q}"


rule benchmark:
    """Build, check and measure every instance, and stop."""
    input:
        rules.check.output,
        plan.through("benchmark"),
    output:
        touch(plan.marker("benchmark")),
