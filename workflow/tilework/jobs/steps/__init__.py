"""The work of each rule: a function that takes its `Job`."""
