"""A user's own kernels and tests, as whole programs."""
