"""Composable Kernel's own templates, built from a checkout."""
