"""Label readers and result writers."""
