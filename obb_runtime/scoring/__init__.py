"""Accuracy figures, on plain arrays."""
