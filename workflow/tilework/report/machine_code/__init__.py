"""Main loops, read from code objects, and how they differ from the baseline's."""
