# Every check waits for these, so they start first.
rule native:
    """Build the host library, the gtest program or the emulator, which `arch` names."""
    input:
        host_library=plan.inputs("native", of="native"),
    output:
        binary=plan.output("native"),
    log:
        plan.log("native"),
    benchmark:
        plan.benchmark("native")
    priority: 3
    conda:
        "../envs/toolchain.yaml"
    threads: plan.native_threads
    resources:
        **plan.resources("native"),
    params:
        tilework=plan.program,
    message:
        "Building the {wildcards.arch} binary"
    shell:
        "{params.tilework} native --threads {threads} --output {output.binary:q}"
        " --inputs {input.host_library:q}"
        " > {log:q}"


rule compile:
    """Build a shard of one back end's instances for one architecture, through the cache."""
    output:
        builds=plan.output("compile"),
    log:
        plan.log("compile"),
    benchmark:
        plan.benchmark("compile")
    priority: 2
    conda:
        "../envs/toolchain.yaml"
    resources:
        **plan.resources("compile"),
    params:
        tilework=plan.program,
    message:
        "Building {wildcards.shard} for {wildcards.arch}"
    shell:
        "{params.tilework} compile --threads {threads} --output {output.builds:q}" " > {log:q}"


rule build:
    """Build every instance, and stop."""
    input:
        plan.through("build"),
    output:
        touch(plan.marker("build")),
