"""Writing what was found, and reading it back."""
