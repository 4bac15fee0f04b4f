"""Merging the levels of features."""
