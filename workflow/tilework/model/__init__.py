"""Records of what tilework knows: types, architectures, families and instances."""
