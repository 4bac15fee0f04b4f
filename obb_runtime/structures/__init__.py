"""The ordered quad, and what is done with it on plain arrays."""
