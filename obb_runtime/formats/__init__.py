"""Label readers and writers."""
