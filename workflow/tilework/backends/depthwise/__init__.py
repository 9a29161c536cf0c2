"""The depthwise engine: convolutions of few channels a group, without matrix instructions."""
