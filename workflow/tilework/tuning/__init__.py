"""From problems to a library of the instances that run them best."""
