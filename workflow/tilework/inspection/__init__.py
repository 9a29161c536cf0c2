"""Rows of our own engines outside a run: lint, describe, sample and build them."""
