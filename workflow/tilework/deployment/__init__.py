"""Getting tilework onto a machine: what the machine lacks, and packs for offline nodes."""
