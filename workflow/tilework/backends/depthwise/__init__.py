"""The depthwise engine: convolutions of one channel a group, without matrix instructions."""
