"""Plumbing that knows nothing of vehicles."""
