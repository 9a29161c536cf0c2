"""The portable tile engine."""
