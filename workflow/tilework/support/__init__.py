"""Plumbing that any program needs, each piece once."""
