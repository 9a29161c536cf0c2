rule gtest:
    """Check kernels exactly on sizes that follow their tiles, or run a suite's programs."""
    input:
        builds=plan.inputs("gtest", of="compile"),
        binaries=plan.inputs("gtest", of="native"),
        other_side=plan.counterparts("gtest"),
    output:
        outcomes=plan.output("gtest"),
    log:
        plan.log("gtest"),
    benchmark:
        plan.benchmark("gtest")
    conda:
        "../envs/toolchain.yaml"
    resources:
        **plan.resources("gtest"),
    params:
        tilework=plan.program,
    message:
        "Running gtest on {wildcards.shard} for {wildcards.arch}"
    shell:
        "{params.tilework} gtest --threads {threads} --output {output.outcomes:q}"
        " --inputs {input.builds:q} {input.binaries:q}"
        " --counterparts {input.other_side:q} > {log:q}"


rule pytest:
    """Check kernels on random data against float64, or run a suite's Python tests."""
    input:
        builds=plan.inputs("pytest", of="compile"),
        binaries=plan.inputs("pytest", of="native"),
        other_side=plan.counterparts("pytest"),
    output:
        outcomes=plan.output("pytest"),
    log:
        plan.log("pytest"),
    benchmark:
        plan.benchmark("pytest")
    priority: 1
    conda:
        "../envs/toolchain.yaml"
    resources:
        **plan.resources("pytest"),
    params:
        tilework=plan.program,
    message:
        "Running pytest on {wildcards.shard} for {wildcards.arch}"
    shell:
        "{params.tilework} pytest --threads {threads} --output {output.outcomes:q}"
        " --inputs {input.builds:q} {input.binaries:q}"
        " --counterparts {input.other_side:q} > {log:q}"


rule check:
    """Build and check every instance, and stop."""
    input:
        rules.build.output,
        plan.through("check"),
    output:
        touch(plan.marker("check")),
